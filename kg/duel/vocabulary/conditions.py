"""What can be true of a game."""

from collections.abc import Iterable

from kg.duel.english import negated
from kg.duel.language import WHOSE_TURN, Amount, Condition, Number, Ref, value_of
from kg.duel.objects import WAS_CAST, Scope
from kg.duel.state import State
from kg.duel.tallies import NONCOMBAT_DAMAGE_TAKEN, SURVEILS
from kg.duel.vocabulary.amounts import Count, Tally
from kg.duel.vocabulary.filters import CARD, Filter
from kg.duel.vocabulary.qualities import compare, comparison_words, number_words
from kg.duel.vocabulary.refs import OPPONENT, possessive

_SHORTER = (
    ("a card with", "has"),
    ("a card that is", "is"),
    ("a card that was", "was"),
    ("a card in", "is in"),
    ("a card cast", "was cast"),
)


class AtLeast(Condition):
    """An amount is so many or more."""

    amount: Amount
    number: int = 1
    steady = True

    def holds(self, game: State, scope: Scope) -> bool:
        return self.amount.value(game, scope) >= self.number

    def words(self) -> str:
        return self.amount.at_least(self.number)


class Not(Condition):
    """The opposite of a condition."""

    condition: Condition
    called: str = ""
    steady = True

    def holds(self, game: State, scope: Scope) -> bool:
        return not self.condition.holds(game, scope)

    def words(self) -> str:
        condition = self.condition
        if not self.called and isinstance(condition, AtLeast) and condition.number == 1:
            return condition.amount.none()
        if not self.called and isinstance(condition, Not):
            return condition.condition.words()
        if not self.called and isinstance(condition, AllOf | AnyHolds):
            parts = (Not(each).words() for each in condition.conditions)
            return (" or " if isinstance(condition, AllOf) else " and ").join(parts)
        return self.called or negated(condition.words())


class Is(Condition):
    """An object fits a description, or did when it left its zone."""

    what: Ref
    kind: Filter

    def holds(self, game: State, scope: Scope) -> bool:
        return any(self.kind.fits(game, scope, obj) for obj in self.what.last_known(game, scope))

    def words(self) -> str:
        return f"{self.what.words()} is {self.kind.one()}"


class Matches(Condition):
    """Some objects are among `kind`. Unless they must be `present`, it is enough that they last were."""

    what: Ref
    kind: Ref
    present: bool = False

    def holds(self, game: State, scope: Scope) -> bool:
        ids = [
            one
            for one in self.what.ids(game, scope)
            if not self.present or one in game.live or one in game.seats
        ]
        return bool(ids) and all(self.kind.includes(game, scope, one) for one in ids)

    def words(self) -> str:
        kind = self.kind.one()
        if kind.endswith(" card") and len(words := kind.split()) == 3 and self.kind.noun().islower():
            kind = (
                words[1]
                if isinstance(self.kind, Filter) and self.kind.qualities
                else kind.removesuffix(" card")
            )
        for plain, short in _SHORTER:
            if kind.startswith(plain + " "):
                return f"{self.what.words()} {short}{kind.removeprefix(plain)}"
        return f"{self.what.words()} is {kind}"


class Compares(Condition):
    """One number compares so with another. `sign` is one of SIGNS."""

    one: Number
    sign: str
    other: Number
    steady = True

    def holds(self, game: State, scope: Scope) -> bool:
        return compare(value_of(self.one, game, scope), self.sign, value_of(self.other, game, scope))

    def words(self) -> str:
        return f"{number_words(self.one)} is {comparison_words(self.sign, self.other)}"


class AllOf(Condition):
    """Each of these holds."""

    conditions: tuple[Condition, ...]
    steady = True

    def holds(self, game: State, scope: Scope) -> bool:
        return all(condition.holds(game, scope) for condition in self.conditions)

    def words(self) -> str:
        return " and ".join(condition.words() for condition in self.conditions)


class AnyHolds(Condition):
    """One of these holds."""

    conditions: tuple[Condition, ...]
    steady = True

    def holds(self, game: State, scope: Scope) -> bool:
        return any(condition.holds(game, scope) for condition in self.conditions)

    def words(self) -> str:
        return " or ".join(condition.words() for condition in self.conditions)


class SelfIs(Condition):
    """The source has a bit of `GameObject.status`."""

    status: int
    called: str

    def holds(self, game: State, scope: Scope) -> bool:
        source = game.find(scope.source)
        return bool(source and source.status & self.status)

    def words(self) -> str:
        return self.called


class CastFrom(Condition):
    """The spell was cast from this zone. A copy wasn't cast from anywhere."""

    zone: str

    def holds(self, game: State, scope: Scope) -> bool:
        return scope.zone == self.zone

    def words(self) -> str:
        return f"~ was cast from your {self.zone}"


class Exactly(Condition):
    """An amount is just so many."""

    amount: Amount
    number: int
    called: str

    def holds(self, game: State, scope: Scope) -> bool:
        return self.amount.value(game, scope) == self.number

    def words(self) -> str:
        return self.called


class _YourTurn(Condition):
    """You are the active player."""

    def holds(self, game: State, scope: Scope) -> bool:
        return game.active == scope.controller

    def reads(self) -> Iterable[str | int]:
        return (WHOSE_TURN,)

    def words(self) -> str:
        return "it is your turn"


class TurnOf(Condition):
    """One of these players is the active player."""

    who: Ref

    def holds(self, game: State, scope: Scope) -> bool:
        return self.who.includes(game, scope, game.active)

    def reads(self) -> Iterable[str | int]:
        return (WHOSE_TURN,)

    def words(self) -> str:
        return f"it is {possessive(self.who, 'turn')}"


class DuringSteps(Condition):
    """The turn is at one of these steps."""

    first: int
    last: int
    called: str

    def holds(self, game: State, scope: Scope) -> bool:
        return self.first <= game.step <= self.last

    def words(self) -> str:
        return f"it is {self.called}"


def there_is(what: Ref, number: int = 1) -> Condition:
    """There are at least so many of these."""
    return AtLeast(Count(what), number)


YOUR_TURN = _YourTurn()
THRESHOLD = there_is(CARD.in_your_graveyard, 7)
YOU_CAST_IT = SelfIs(WAS_CAST, "you cast it")
YOU_SURVEILLED = AtLeast(Tally(SURVEILS))
OPPONENT_WAS_PINGED = AtLeast(Tally(NONCOMBAT_DAMAGE_TAKEN, OPPONENT))
