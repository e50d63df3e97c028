"""Choosing a colour, a type or a name, and what depends on the choice.

A choice is one number, as in `GameObject.chosen`: a colour's bit, or a word packed by `as_chosen`.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from kg.duel.ability_set import with_ability
from kg.duel.english import article, capital, listed
from kg.duel.language import (
    ABILITY_LAYER,
    COLOUR_LAYER,
    TYPE_LAYER,
    Amount,
    Change,
    Condition,
    Effect,
    Quality,
    Ref,
)
from kg.duel.objects import GameObject, Item, Scope
from kg.duel.protection import HexproofFrom, Protection
from kg.duel.rules.choices import name_one
from kg.duel.state import State
from kg.duel.traits import CARD_TYPES, TYPE_NAMES, is_creature_type, names_of
from kg.duel.vocabulary.changes import AlsoColoured, AlsoIs, Becomes, BecomesBasic, HasAbility
from kg.duel.vocabulary.filters import CARD, Filter
from kg.duel.vocabulary.kindred import Colours, as_chosen, word_chosen
from kg.duel.vocabulary.qualities import Coloured
from kg.duel.vocabulary.refs import orders
from kg.mana.colours import ANY_COLOUR, BASIC_TYPE, NAME, bits

COLOUR, CREATURE_TYPE, CARD_NAME = "colour", "creature type", "name"
_UNSEEN_TYPE, _UNSEEN_NAME = "Shapeshifter", "Another card"


class MakeChoice(Effect):
    """A player chooses. The choice is its result's number, and if it is `kept`, the source's from now on.

    Of creature types and names, those on offer are of the cards that the player has or has seen.
    """

    trait: str
    who: Ref
    words_on_offer: tuple[str, ...] = ()  # where they are fixed
    colours: int = ANY_COLOUR
    named: Filter = CARD  # what a name must be of
    kept: bool = False

    def resolve(self, game: State, item: Item) -> None:
        for seat in self.who.ids(game, item)[:1]:
            if self.trait == COLOUR:
                names, values = [capital(NAME[each]) for each in bits(self.colours)], bits(self.colours)
            else:
                names = list(self.words_on_offer) or self._known(game, item, seat)
                values = [as_chosen(name) for name in names]
            place = name_one(game, seat, names, item, self)
            game.many = values[place]
            game.note("choice", seat, f"choose {names[place]} for {item.card.name}", item.source)
            if self.kept and (source := game.live.get(item.source)):
                others = source.chosen & (~ANY_COLOUR if self.trait == COLOUR else ANY_COLOUR)
                source.chosen, game.dirty = others | values[place], True

    def _known(self, game: State, item: Item, seat: int) -> list[str]:
        """The commonest first: types among the player's own cards, and names among the opponents'."""
        cards = [obj for obj in game.live.values() if obj.owner == seat or obj.known >> seat & 1]
        scores: Counter[str] = Counter()
        for card in cards:
            if self.trait == CREATURE_TYPE:
                scores.update(dict.fromkeys(filter(is_creature_type, card.subtypes), card.owner == seat))
            elif not card.face.is_token and self.named.fits(game, item, card):
                scores[card.name] += card.owner != seat
        names = sorted(scores, key=lambda name: (-scores[name], name))
        return names or [_UNSEEN_TYPE if self.trait == CREATURE_TYPE else _UNSEEN_NAME]

    def words(self) -> str:
        is_short = 0 < len(self.words_on_offer) < len(BASIC_TYPE)
        choice = listed(self.words_on_offer, "or") if is_short else article(self.trait)
        if self.trait == CARD_NAME and self.named.noun() != "card":
            choice = f"the name of {self.named.one()}"
        if barred := bits(ANY_COLOUR & ~self.colours):
            choice += f" other than {listed(NAME[each] for each in barred)}"
        return orders(self.who, f"choose {choice}")


class _SourceChoice(Amount):
    steady = True

    def value(self, game: State, scope: Scope) -> int:
        source = game.find(scope.source)
        return source.chosen if source else 0

    def words(self) -> str:
        return "the choice for ~"


SOURCE_CHOICE = _SourceChoice()


class WasChosen(Condition):
    word: str
    steady = True

    def holds(self, game: State, scope: Scope) -> bool:
        return word_chosen(SOURCE_CHOICE.value(game, scope)) == self.word

    def words(self) -> str:
        return f"{self.word} was chosen"


class OfChoice(Quality):
    """It has the colour, the type or the name that was chosen."""

    trait: str
    choice: Amount = SOURCE_CHOICE
    steady = True

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        choice = self.choice.value(game, scope)
        if self.trait == COLOUR:
            return bool(obj.colours & choice & ANY_COLOUR)
        word = word_chosen(choice)
        if self.trait == CARD_NAME:
            return obj.name == word
        if word in TYPE_NAMES.values():
            return word in names_of(obj.types & CARD_TYPES, TYPE_NAMES)
        return bool(word) and obj.has_subtype(word)

    def words(self) -> str:
        return f"of the chosen {self.trait}"


class _ByChoice(Change):
    """A change that a choice fills in."""

    choice: Amount
    steady = True

    def given(self, choice: int) -> Change:
        raise NotImplementedError

    def fixed(self, game: State, scope: Scope) -> Change:
        return _given(self, self.choice.value(game, scope))

    def apply(self, game: State, scope: Scope, obj: GameObject) -> None:
        if self.choice.value(game, scope):
            self.fixed(game, scope).apply(game, scope, obj)


@lru_cache(maxsize=512)
def _given(change: _ByChoice, choice: int) -> Change:
    return change.given(choice)


class ChosenColour(_ByChoice):
    also: bool = False
    layer = COLOUR_LAYER

    def given(self, choice: int) -> Change:
        return (AlsoColoured if self.also else Colours)(choice & ANY_COLOUR)

    def phrase(self, lasting: bool) -> str:
        return f"are {'also ' * self.also}the chosen colour"


class ChosenSubtype(_ByChoice):
    also: bool = False
    layer = TYPE_LAYER

    def given(self, choice: int) -> Change:
        subtype = word_chosen(choice)
        return (AlsoIs if self.also else BecomesBasic if subtype in BASIC_TYPE else Becomes)(0, (subtype,))

    def phrase(self, lasting: bool) -> str:
        return f"are {'also ' * self.also}the chosen type"


class GuardedFromChoice(_ByChoice):
    hexproof: bool = False
    layer = ABILITY_LAYER

    def given(self, choice: int) -> Change:
        colour = choice & ANY_COLOUR
        return HasAbility(
            (HexproofFrom if self.hexproof else Protection)(CARD.where(Coloured(colour)), NAME[colour])
        )

    def phrase(self, lasting: bool) -> str:
        guard = "hexproof" if self.hexproof else "protection"
        return f"{'have' if lasting else 'gain'} {guard} from the chosen colour"


class Sparing(Change):
    """A gift of protection that doesn't remove some of what is attached already."""

    gift: Change
    kept: Ref
    layer = ABILITY_LAYER

    def apply(self, game: State, scope: Scope, obj: GameObject) -> None:
        gift = self.gift.fixed(game, scope) if SOURCE_CHOICE.value(game, scope) else self.gift
        if isinstance(gift, HasAbility) and isinstance(gift.ability, Protection):
            kept = tuple(each.id for each in self.kept.objects(game, scope) if each.attached == obj.id)
            obj.ability_set = with_ability(obj.ability_set, _sparing(gift.ability, kept))

    def phrase(self, lasting: bool) -> str:
        return f"{self.gift.phrase(lasting)}, which doesn't remove {self.kept.words()}"


@lru_cache(maxsize=256)
def _sparing(protection: Protection, kept: tuple[int, ...]) -> Protection:
    return replace(protection, spared=kept)


class OneOf(Change):
    """The change that the controller of a spell or ability picks as it resolves."""

    options: tuple[Change, ...]
    layer = ABILITY_LAYER

    def fixed(self, game: State, scope: Scope) -> Change:
        assert isinstance(scope, Item)
        names = [capital(option.phrase(False)) for option in self.options]
        return self.options[name_one(game, scope.controller, names, scope, self)].fixed(game, scope)

    def words(self) -> str:
        return "choose one"

    def phrase(self, lasting: bool) -> str:
        phrases = [option.phrase(lasting) for option in self.options]
        places = zip(*(phrase.split()[:-1] for phrase in phrases), strict=False)
        shared = " ".join(words[0] for words in takewhile(lambda words: len(set(words)) == 1, places))
        options = listed((phrase.removeprefix(shared).strip() for phrase in phrases), "or")
        return f"{shared} {options}, as you choose".strip()


class _ChosenPlayer(Ref):
    """The player who was chosen as the source entered."""

    steady = True

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        word = word_chosen(SOURCE_CHOICE.value(game, scope))
        return (int(word),) if word.isdecimal() else ()

    def words(self) -> str:
        return "the chosen player"


class KeepPlayer(Effect):
    """The source keeps a player as its choice."""

    who: Ref

    def resolve(self, game: State, item: Item) -> None:
        for seat in self.who.ids(game, item):
            if source := game.live.get(item.source):
                source.chosen, game.dirty = source.chosen & ANY_COLOUR | as_chosen(str(seat)), True
                game.note("choice", item.controller, f"choose @{seat} for {source.name}", source.id)

    def words(self) -> str:
        return f"choose {self.who.words()}"


CHOSEN_PLAYER = _ChosenPlayer()
