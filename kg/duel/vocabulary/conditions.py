"""What can be true of a game."""

from collections.abc import Iterable

from kg.duel.language import WHOSE_TURN, Amount, Condition, Ref
from kg.duel.objects import WAS_CAST, Scope
from kg.duel.state import State
from kg.duel.tallies import NONCOMBAT_DAMAGE_TAKEN, SURVEILS
from kg.duel.vocabulary.amounts import Count, Tally
from kg.duel.vocabulary.filters import CARD, Filter
from kg.duel.vocabulary.refs import OPPONENT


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
        return self.called or f"it isn't so that {condition.words()}"


class Is(Condition):
    """An object fits a description, or did when it left its zone."""

    what: Ref
    kind: Filter

    def holds(self, game: State, scope: Scope) -> bool:
        return any(self.kind.fits(game, scope, obj) for obj in self.what.last_known(game, scope))

    def words(self) -> str:
        return f"{self.what.words()} is {self.kind.one()}"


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


def there_is(what: Ref, number: int = 1) -> Condition:
    """There are at least so many of these."""
    return AtLeast(Count(what), number)


YOUR_TURN = _YourTurn()
THRESHOLD = there_is(CARD.in_your_graveyard, 7)
YOU_CAST_IT = SelfIs(WAS_CAST, "you cast it")
YOU_SURVEILLED = AtLeast(Tally(SURVEILS))
OPPONENT_WAS_PINGED = AtLeast(Tally(NONCOMBAT_DAMAGE_TAKEN, OPPONENT))
