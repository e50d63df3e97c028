"""Adding mana, restricting it, and asking what was spent."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import combinations_with_replacement
from math import comb
from operator import or_

from kg.duel.abilities import ManaKinds, mana_words
from kg.duel.english import capital, listed, sentence
from kg.duel.events import CASTING
from kg.duel.language import Amount, Condition, Effect, Number, Ref, Restriction, value_of
from kg.duel.objects import ContinuousEffect, Floating, GameObject, Item, Scope
from kg.duel.places import HAND
from kg.duel.rules.choices import name_one
from kg.duel.state import State
from kg.duel.traits import KEYWORD_NAMES, RULE_PHRASES, names_of
from kg.duel.vocabulary.changes import Has
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.refs import SELF, YOU, orders
from kg.duel.ways import PlayRule
from kg.mana.colours import ANY_COLOUR, NAME, bits, letters, mask_of

_MOST_COMBINATIONS = 15  # that are offered at once. Beyond that, each mana is asked for


class AddMana(Effect):
    """So many mana go to a pool, until the step ends: all of one of `kind`'s letters, unless `mixed`."""

    kind: str
    amount: Number = 1
    restriction: Restriction | None = None
    mixed: bool = False
    also: str = ""  # a letter for each mana besides
    among: ManaKinds | None = None
    who: Ref = YOU
    role = "mana"

    def resolve(self, game: State, item: Item) -> None:
        source, amount = game.find(item.source), value_of(self.amount, game, item)
        kinds = mask_of(self.kind) | (self.among.mask(game, source) if self.among and source else 0)
        restriction = (
            self.restriction.bound(game, source) if self.restriction and source else self.restriction
        )
        if kinds and amount > 0:
            made = {seat: self._choose(game, item, seat, kinds, amount) for seat in self.who.ids(game, item)}
            for seat, mana in made.items():
                floating = (Floating(kind, restriction) for kind in (*mana, *map(mask_of, self.also)))
                game.players[seat].pool += tuple(floating)

    def _choose(self, game: State, item: Item, seat: int, kinds: int, amount: int) -> Sequence[int]:
        each = bits(kinds)
        if len(each) == 1:
            return each * amount
        names = [capital(NAME[kind]) for kind in each]
        if not self.mixed or amount == 1:
            return [each[name_one(game, seat, names, item, self)]] * amount
        if comb(len(each) + amount - 1, amount) > _MOST_COMBINATIONS:
            return [each[name_one(game, seat, names, item, self)] for _ in range(amount)]
        ways = list(combinations_with_replacement(each, amount))
        symbols = ["".join(f"{{{letters(kind)}}}" for kind in way) for way in ways]
        return ways[name_one(game, seat, symbols, item, self)]

    def words(self) -> str:
        if isinstance(self.amount, Amount) and len(self.kind) == 1:
            mana = self.amount.of(f"{{{self.kind}}}")
        else:
            mana = mana_words(self.kind, self.amount, self.mixed, self.also, self.among)
        text = orders(self.who, f"add {mana}")
        return f"{text}; {self.restriction.words()}" if self.restriction else text


class _ChosenColour(ManaKinds):
    def mask(self, game: State, source: GameObject) -> int:
        return source.chosen & ANY_COLOUR

    def words(self) -> str:
        return "the chosen colour"


class _CommanderColours(ManaKinds):
    def mask(self, game: State, source: GameObject) -> int:
        return reduce(or_, (card.identity for card in game.players[source.controller].commanders), 0)

    def words(self) -> str:
        return "any colour in your commander's identity"


class ColoursAmong(ManaKinds):
    """The colours of some objects."""

    what: Ref

    def mask(self, game: State, source: GameObject) -> int:
        kinds = 0
        for obj in self.what.objects(game, source):
            kinds |= obj.colours
        return kinds

    def words(self) -> str:
        return f"any colour among {self.what.noun(many=True)}"


class CouldProduce(ManaKinds):
    """What some permanents' mana abilities could make, whatever their costs (106.7)."""

    what: Ref
    colours_only: bool = True

    def mask(self, game: State, source: GameObject) -> int:
        return self._made(game, source, (source.id,))

    def _made(self, game: State, source: GameObject, asking: tuple[int, ...]) -> int:
        kinds = 0
        for obj in self.what.objects(game, source):
            for mana in obj.ability_set.mana:
                if not isinstance(mana.among, CouldProduce):
                    kinds |= mana.kinds_for(game, obj) | mask_of(mana.also)
                elif obj.id not in asking:
                    kinds |= mana.among._made(game, obj, (*asking, obj.id))
        return kinds & ANY_COLOUR if self.colours_only else kinds

    def words(self) -> str:
        return f"any {'colour' if self.colours_only else 'type'} that {self.what.one()} could produce"


class MoreMana(PlayRule):
    """Tapping one of `what` for mana adds more: a mana for each of `letters`, or as `among` or
    `same` says."""

    what: Ref
    letters: str = ""
    among: ManaKinds | None = None
    any_colour: int = 0  # so many of any colours
    same: bool = False  # one of a type that it made

    @property
    def adds_mana(self) -> bool:
        return True

    def more_mana(self, game: State, source: GameObject, tapped: GameObject, made: int) -> tuple[int, ...]:
        if not self.what.includes(game, source, tapped.id):
            return ()
        others = (self.among.mask(game, source) if self.among else 0, made * self.same)
        return (*map(mask_of, self.letters), *filter(None, others), *(ANY_COLOUR,) * self.any_colour)

    def words(self) -> str:
        mana = [
            "".join(f"{{{letter}}}" for letter in self.letters),
            f"one mana of {self.among.words()}" if self.among else "",
            f"{self.any_colour} mana of any colour" * bool(self.any_colour),
            "one mana of a type that it made" * self.same,
        ]
        return sentence(
            f"whenever {self.what.one()} is tapped for mana, it adds {listed(filter(None, mana))} more"
        )


class OnlyFor(Restriction):
    """Mana for casting some `spells`, or for the abilities of some `sources`. With neither, for anything.

    A spell that it pays for `gains` keywords, for the turn, if it fits `spells` or is among the `favoured`.
    """

    spells: Filter | None = None
    sources: Filter | None = None
    gains: int = 0
    favoured: Filter | None = None
    maker: GameObject | None = None  # the mana's source, for "the chosen type"

    def bound(self, game: State, source: GameObject) -> Restriction:
        return replace(self, maker=source) if source.chosen else self

    def allows(self, game: State, spell: GameObject | None) -> bool:
        if not (self.spells or self.sources):
            return True
        kind = spell and (self.spells if spell.zone else self.sources)
        return bool(spell and kind and kind.fits(game, self.maker or spell, spell))

    def spent_on(self, game: State, spell: GameObject) -> None:
        if self.gains and (not self.favoured or self.favoured.fits(game, self.maker or spell, spell)):
            spell.keywords |= self.gains
            if kept := self.gains & sum(KEYWORD_NAMES):
                game.effects += (ContinuousEffect(game.new_id(), Has(kept), (spell.id,), game.turn),)

    def words(self) -> str:
        uses = [f"to cast {self.spells.one()}"] if self.spells else []
        uses += [f"on abilities of {self.sources.noun(many=True)}"] if self.sources else []
        clauses = [f"spend this mana only {listed(uses, 'or')}"] if uses else []
        if self.gains:
            phrases = [f"gains {name}" for name in names_of(self.gains, KEYWORD_NAMES)]
            phrases += names_of(self.gains, RULE_PHRASES)
            clauses.append(
                f"{self.favoured.one() if self.favoured else 'a spell'} that it pays for {listed(phrases)}"
            )
        return ", and ".join(clauses)


class NotFor(Restriction):
    """Mana for anything but casting these spells."""

    spells: Filter

    def allows(self, game: State, spell: GameObject | None) -> bool:
        return spell is None or not spell.zone or not self.spells.fits(game, spell, spell)

    def words(self) -> str:
        return f"it can't pay for {self.spells.one()}"


class NotFromHand(Restriction):
    """Mana for anything but a spell that is cast from hand."""

    def allows(self, game: State, spell: GameObject | None) -> bool:
        return spell is None or spell.zone != HAND

    def words(self) -> str:
        return "it can't pay for a spell from your hand"


class ManaSpent(Amount):
    """How much mana was spent to cast a spell, or the spell that a permanent was."""

    what: Ref = SELF

    def value(self, game: State, scope: Scope) -> int:
        return sum(obj.paid.mana for obj in self.what.last_known(game, scope))

    def words(self) -> str:
        return f"the mana spent to cast {self.what.words()}"


class Expended(Condition):
    """The spell that was just cast brought the mana that you have spent on spells this turn to so much."""

    amount: int

    def holds(self, game: State, scope: Scope) -> bool:
        casts = (each for each in game.happened if each.event is CASTING and each.player == scope.controller)
        spent = [each.obj.paid.mana for each in casts if each.obj]
        return sum(spent[:-1]) < self.amount <= sum(spent)

    def words(self) -> str:
        return f"that brings the mana that you spent on spells this turn to {self.amount}"


class _ColoursSpent(Amount):
    """How many colours were spent to cast it. As many are as can be."""

    wishes = tuple("WUBRG")

    def value(self, game: State, scope: Scope) -> int:
        return len({*scope.paid.colours} - {"C"})

    def words(self) -> str:
        return "the number of colours spent to cast ~"


class WasSpent(Condition):
    """At least this mana was spent to cast it: a letter for each."""

    mana: str

    @property
    def wishes(self) -> tuple[str, ...]:
        return (self.mana,)

    def holds(self, game: State, scope: Scope) -> bool:
        return all(scope.paid.colours.count(kind) >= self.mana.count(kind) for kind in self.mana)

    def words(self) -> str:
        return f"{''.join(f'{{{kind}}}' for kind in self.mana)} was spent to cast ~"


COMMANDER_COLOURS = _CommanderColours()
CHOSEN_COLOUR = _ChosenColour()
COLOURS_SPENT = _ColoursSpent()
