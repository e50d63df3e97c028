"""Static abilities that change how a permanent enters, bend a rule, or restrict mana."""

from collections.abc import Sequence

from kg.duel.abilities import Price
from kg.duel.definition import Definition
from kg.duel.english import capital, listed, sentence
from kg.duel.language import Arrival, Condition, Number, Ref, Restriction, Rule, quantity, value_of
from kg.duel.objects import PREPARED, Item, Thing
from kg.duel.places import BEGIN_COMBAT, END_COMBAT, HAND
from kg.duel.rules.bills import pay_if_willing
from kg.duel.rules.choices import name_one
from kg.duel.state import State
from kg.duel.traits import TYPE_NAMES, names_of
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.tokens import token_words
from kg.mana.colours import ANY_COLOUR, NAME, bits


class EntersTapped(Arrival):
    """It enters tapped, unless a condition holds."""

    unless: Condition | None = None

    def arrive(self, game: State, thing: Thing, counters: dict[str, int]) -> None:
        if not (self.unless and self.unless.holds(game, thing)):
            thing.tapped = True

    def words(self) -> str:
        return f"~ enters tapped{f' unless {self.unless.words()}' if self.unless else ''}."


class EntersTappedUnlessYou(Arrival):
    """It enters tapped, unless you pay a price as it does."""

    price: Price

    def arrive(self, game: State, thing: Thing, counters: dict[str, int]) -> None:
        if not thing.tapped:
            thing.tapped = True
            game.then(self._offer, thing.id)

    def _offer(self, game: State, one: int) -> None:
        thing = game.live[one]
        if pay_if_willing(
            game, Item(thing.controller, one, thing.face), thing.controller, self.price, self.price
        ):
            thing.tapped = False

    def words(self) -> str:
        return f"~ enters tapped unless you {self.price.demand()}."


class EntersWith(Arrival):
    """It enters with counters."""

    kind: str
    amount: Number = 1

    def arrive(self, game: State, thing: Thing, counters: dict[str, int]) -> None:
        counters[self.kind] = counters.get(self.kind, 0) + value_of(self.amount, game, thing)

    def words(self) -> str:
        return f"~ enters with {quantity(self.amount, self.kind + ' counter')} on it."


class _EntersPrepared(Arrival):
    """It enters prepared."""

    def arrive(self, game: State, thing: Thing, counters: dict[str, int]) -> None:
        thing.status |= PREPARED

    def words(self) -> str:
        return "~ enters prepared."


class _ChoosesColour(Arrival):
    """You choose a colour as it enters."""

    def arrive(self, game: State, thing: Thing, counters: dict[str, int]) -> None:
        game.then(self._choose, thing.id)

    def _choose(self, game: State, one: int) -> None:
        thing, colours = game.live[one], bits(ANY_COLOUR)
        names = [capital(NAME[colour]) for colour in colours]
        thing.chosen = colours[
            name_one(game, thing.controller, names, Item(thing.controller, one, thing.face), self)
        ]
        game.note("choice", thing.controller, f"choose {NAME[thing.chosen]} for {thing.name}", one)

    def words(self) -> str:
        return "Choose a colour as ~ enters."


class SpellsCost(Rule):
    """Some spells cost `who` so much more generic mana, or below zero less."""

    who: Ref
    spells: Filter
    more: int

    def tax(self, game: State, source: Thing, seat: int, spell: Thing) -> int:
        return (
            self.more
            if self.who.includes(game, source, seat) and self.spells.fits(game, source, spell)
            else 0
        )

    def words(self) -> str:
        change = f"{{{abs(self.more)}}} {'more' if self.more > 0 else 'less'}"
        return sentence(f"{self.spells.noun(many=True)} cost {self.who.words()} {change}")


class CastsForFree(Rule):
    """You may cast these spells from your hand without paying their mana costs."""

    spells: Filter

    def waives(self, game: State, source: Thing, seat: int, spell: Thing) -> bool:
        return seat == source.controller and self.spells.fits(game, source, spell)

    def words(self) -> str:
        return f"From your hand, you may cast {self.spells.noun(many=True)} for free."


class CastsWhatItExiled(Rule):
    """While a condition holds, you may cast the card that this exiled, with any mana."""

    during: Condition

    def lends(self, game: State, source: Thing, seat: int) -> Sequence[int]:
        if seat != source.controller or not self.during.holds(game, source):
            return ()
        return [link.card for link in game.links if link.source == source.id]

    def words(self) -> str:
        return (
            f"As long as {self.during.words()}, you may cast the card that ~ exiled, with mana of any type."
        )


class OneMoreCounter(Rule):
    """Counters of a kind are put on these permanents with one more."""

    kind: str
    what: Filter

    def counters(self, game: State, source: Thing, thing: Thing, kind: str, amount: int) -> int:
        return amount + (
            kind == self.kind
            and thing.controller == source.controller
            and self.what.fits(game, source, thing)
        )

    def words(self) -> str:
        return f"When {self.kind} counters would be put on {self.what.yours.one()}, one more is put on it."


class OneMoreNoncombatDamage(Rule):
    """Your sources deal 1 more noncombat damage to the opponent and their permanents."""

    def damage(
        self, game: State, source: Thing, dealer: Thing, victim: int, amount: int, combat: bool
    ) -> int:
        seat = game.live[victim].controller if victim in game.live else victim
        return amount + (
            not combat and dealer.controller == source.controller and seat == 1 - source.controller
        )

    def words(self) -> str:
        return "Your sources deal 1 more noncombat damage to your opponent and to their permanents."


class TokensInstead(Rule):
    """Your tokens of some types are created as another token."""

    types: int
    instead: Definition

    def token(self, game: State, source: Thing, seat: int, token: Definition) -> Definition:
        return self.instead if seat == source.controller and token.types & self.types else token

    def words(self) -> str:
        kind = listed(names_of(self.types, TYPE_NAMES), "or").lower()
        return sentence(f"in place of each {kind} token, you create {token_words(self.instead, 1)}")


class NoPlaysInCombat(Rule):
    """Nobody can cast spells or activate abilities during combat."""

    def forbids_plays(self, game: State, source: Thing) -> bool:
        return BEGIN_COMBAT <= game.step <= END_COMBAT

    def words(self) -> str:
        return "During combat, nobody can cast spells or activate abilities, other than for mana."


class SplitSecond(Rule):
    """These spells have split second (702.61)."""

    spells: Filter

    def forbids_plays(self, game: State, source: Thing) -> bool:
        return bool(game.stack and self.spells.things(game, source))

    def words(self) -> str:
        return sentence(self.spells.does("have split second"))


class EntersUnnoticed(Rule):
    """These permanents entering causes nothing to trigger."""

    what: Filter

    def hushes(self, game: State, source: Thing, entering: Thing) -> bool:
        return self.what.fits(game, source, entering)

    def words(self) -> str:
        return f"No ability triggers on {self.what.one()} entering."


class OnlyFor(Restriction):
    """Mana for casting these spells alone."""

    spells: Filter

    def allows(self, game: State, spell: Thing | None) -> bool:
        return spell is not None and bool(spell.zone) and self.spells.fits(game, spell, spell)

    def words(self) -> str:
        return f"spend this mana only to cast {self.spells.one()}"


class NotFromHand(Restriction):
    """Mana for anything but a spell that is cast from hand."""

    def allows(self, game: State, spell: Thing | None) -> bool:
        return spell is None or spell.zone != HAND

    def words(self) -> str:
        return "it can't pay for a spell from your hand"


ENTERS_PREPARED = _EntersPrepared()
CHOOSES_A_COLOUR = _ChoosesColour()
