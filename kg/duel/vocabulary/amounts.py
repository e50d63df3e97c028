"""Numbers that are read from the game."""

import re
from collections.abc import Iterable

from kg.duel.english import listed, spelled, that_many
from kg.duel.language import TRAITS, Amount, Number, Ref, value_of
from kg.duel.objects import GameObject, Scope
from kg.duel.state import State
from kg.duel.traits import IS_PERMANENT, LOYALTY
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.qualities import (
    COUNTERS,
    MANA_VALUE,
    POWER,
    TOUGHNESS,
    TRAITS_OF,
    number_words,
    stat_of,
)
from kg.duel.vocabulary.refs import EACH_PLAYER, YOU, possessive
from kg.mana.colours import NAME, bits


class _X(Amount):
    """The X that was chosen for the spell or ability, or for the spell that the permanent was."""

    def value(self, game: State, scope: Scope) -> int:
        return scope.x

    def of(self, nouns: str) -> str:
        return f"X {nouns}"

    def words(self) -> str:
        return "X"


class EventAmount(Amount):
    """The amount of the event that triggered the ability."""

    called: str

    def value(self, game: State, scope: Scope) -> int:
        return scope.amount

    def of(self, nouns: str) -> str:
        return that_many(nouns) if self.called == "that many" else super().of(nouns)

    def words(self) -> str:
        return self.called


class ResultAmount(Amount):
    """How many or how much the last instruction came to."""

    called: str

    def value(self, game: State, scope: Scope) -> int:
        return game.many

    def words(self) -> str:
        return self.called


class Count(Amount):
    """How many there are."""

    what: Ref
    steady = True

    def value(self, game: State, scope: Scope) -> int:
        return len(self.what.ids(game, scope))

    def words(self) -> str:
        return f"the number of {self.what.noun(many=True)}"

    def at_least(self, number: int) -> str:
        if number == 1:
            return _there("is", self.what.one())
        return _there("are", f"{spelled(number)} or more {self.what.noun(many=True)}")

    def none(self) -> str:
        return _there("is", f"no {self.what.noun()}")


def _there(verb: str, nouns: str) -> str:
    if found := re.fullmatch(r"(your opponent|a player) where (.*that player.*)", nouns):
        return found[2].replace("that player", found[1].replace("your", "an"), 1)
    for keeper in ("you control", "that player controls"):
        if f" {keeper}" in nouns:
            return f"{keeper} {nouns.replace(f' {keeper}', '', 1)}"
    return f"there {verb} {nouns}"


class StatOf(Amount):
    """The total of a stat, or of a kind of counter, over some objects as they last were."""

    stat: str
    what: Ref

    def value(self, game: State, scope: Scope) -> int:
        return sum(stat_of(obj, self.stat) for obj in self.what.last_known(game, scope))

    def words(self) -> str:
        stat = self.stat if self.stat in (POWER, TOUGHNESS, MANA_VALUE, LOYALTY) else f"{self.stat} counters"
        stat = "counters" if self.stat == COUNTERS else stat
        if stat.endswith("counters"):
            return f"the number of {stat} on {self.what.noun(many=True)}"
        if isinstance(self.what, Filter):
            return f"the total {stat} of {self.what.noun(many=True)}"
        return possessive(self.what, stat)


class Greatest(Amount):
    """The greatest of a stat among some objects, or the `least`; or 0 with none."""

    stat: str
    what: Ref
    least: bool = False

    def value(self, game: State, scope: Scope) -> int:
        stats = [stat_of(obj, self.stat) for obj in self.what.last_known(game, scope)]
        return (min if self.least else max)(stats or [0])

    def words(self) -> str:
        return f"the {'least' if self.least else 'greatest'} {self.stat} among {self.what.noun(many=True)}"


class LifeOf(Amount):
    """A player's life total."""

    who: Ref

    def value(self, game: State, scope: Scope) -> int:
        return sum(game.players[seat].life for seat in self.who.ids(game, scope))

    def words(self) -> str:
        return possessive(self.who, "life total")


def _symbols(objects: Iterable[GameObject], colours: int) -> int:
    costs = (obj.face.cost for obj in objects)
    return sum(bool(pip & colours) for cost in costs for pip in (*cost.pips, *cost.twobrid, *cost.phyrexian))


class ManaSymbols(Amount):
    """The mana symbols of a colour in some objects' costs."""

    colour: int
    what: Ref

    def value(self, game: State, scope: Scope) -> int:
        return _symbols(self.what.last_known(game, scope), self.colour)

    def words(self) -> str:
        return f"the number of {NAME[self.colour]} symbols in the cost of {self.what.words()}"


class Devotion(Amount):
    """The mana symbols of these colours in the costs of a player's permanents (700.5)."""

    colours: int
    who: Ref = YOU

    def value(self, game: State, scope: Scope) -> int:
        return sum(
            _symbols(game.players[seat].battlefield, self.colours) for seat in self.who.ids(game, scope)
        )

    def reads(self) -> Iterable[str | int]:
        return (IS_PERMANENT,)

    def words(self) -> str:
        return possessive(self.who, f"devotion to {listed(NAME[colour] for colour in bits(self.colours))}")


class _TurnNumber(Amount):
    def value(self, game: State, scope: Scope) -> int:
        return game.turn

    def words(self) -> str:
        return "the turn's number"


class Sum(Amount):
    """One number plus another, or `minus` it but no less than 0 (107.1b)."""

    first: Number
    second: Number
    minus: bool = False
    steady = True

    def value(self, game: State, scope: Scope) -> int:
        first, second = value_of(self.first, game, scope), value_of(self.second, game, scope)
        return max(first - second, 0) if self.minus else first + second

    def words(self) -> str:
        return f"{number_words(self.first)} {'minus' if self.minus else 'plus'} {number_words(self.second)}"


class Difference(Amount):
    """The greater of two amounts less the other."""

    first: Amount
    second: Amount
    steady = True

    def value(self, game: State, scope: Scope) -> int:
        return abs(self.first.value(game, scope) - self.second.value(game, scope))

    def words(self) -> str:
        return f"the difference between {self.first.words()} and {self.second.words()}"


class Product(Amount):
    """One amount times another."""

    first: Amount
    second: Amount
    steady = True

    def value(self, game: State, scope: Scope) -> int:
        return self.first.value(game, scope) * self.second.value(game, scope)

    def words(self) -> str:
        return f"{self.first.words()} times {self.second.words()}"


class Half(Amount):
    """Half of an amount, rounded down or `up`."""

    amount: Amount
    up: bool = False
    steady = True

    def value(self, game: State, scope: Scope) -> int:
        return (self.amount.value(game, scope) + self.up) // 2

    def words(self) -> str:
        return f"half of {self.amount.words()}, rounded {'up' if self.up else 'down'}"


class Variety(Amount):
    """How many different ones of a trait, such as COLOURS, there are among some objects."""

    trait: str
    what: Ref

    def value(self, game: State, scope: Scope) -> int:
        traits = TRAITS_OF[self.trait]
        return len({trait for obj in self.what.last_known(game, scope) for trait in traits(obj)})

    def reads(self) -> Iterable[str | int]:
        return (TRAITS,)

    def words(self) -> str:
        return f"the number of {self.trait} among {self.what.noun(many=True)}"


class Tally(Amount):
    """What players have done this turn, or last turn, by a key of `tallies`."""

    key: str
    who: Ref = YOU
    last_turn: bool = False

    def value(self, game: State, scope: Scope) -> int:
        players = [game.players[seat] for seat in self.who.ids(game, scope)]
        return sum(
            (player.last_tally if self.last_turn else player.tally).get(self.key, 0) for player in players
        )

    def _clause(self, number: str) -> str:
        deed = f"{self.key.format(number, s='s')} {'last' if self.last_turn else 'this'} turn"
        if self.who is EACH_PLAYER:
            return deed.removeprefix("had ").replace(" die ", " died ")
        return f"{self.who.words()} had {deed}" if self.last_turn else self.who.does(f"have {deed}")

    def reads(self) -> Iterable[str | int]:
        return (self.key,)

    def words(self) -> str:
        deed, _, nouns = self.key.partition(" {} ")
        when = f"{'last' if self.last_turn else 'this'} turn"
        stuff = f"number of {nouns.format(s='s')}" if "{s}" in nouns else nouns
        return f"the {stuff} {self.who.does(f'have {deed}')} {when}"

    def at_least(self, number: int) -> str:
        if number == 1:
            return self._clause("").replace("  times", "").replace("  ", " ")
        return self._clause(f"{spelled(number)} or more")

    def none(self) -> str:
        return self._clause("no")


class Scaled(Amount):
    """`times` for every `per` of an amount, and `plus` more."""

    amount: Amount
    times: int = 1
    per: int = 1
    plus: int = 0
    steady = True

    def value(self, game: State, scope: Scope) -> int:
        return self.amount.value(game, scope) // self.per * self.times + self.plus

    def words(self) -> str:
        words = self.amount.words()
        if self.per != 1:
            words = f"{self.times} for every {spelled(self.per)} {words.removeprefix('the number of ')}"
        elif self.times != 1:
            words = f"{'minus' if self.times == -1 else f'{self.times} times'} {words}"
        return f"{words} plus {self.plus}" if self.plus else words


X = _X()
TURN_NUMBER = _TurnNumber()
THAT_MANY = EventAmount("that many")
