"""Replacement and prevention effects, as terms (614, 615). `rules.replacing` applies them."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from kg.duel.events import STEP_EVENTS, Happening, Trigger
from kg.duel.language import Effect, EntersReplacement, Number, Ref, Standing, Term, quantity, value_of

if TYPE_CHECKING:
    from kg.duel.objects import GameObject, Scope
    from kg.duel.state import State


class Outcome(Term):
    """What a replacement makes of a happening."""

    prevents: ClassVar[bool] = False

    def alter(self, game: State, scope: Scope, happening: Happening) -> Happening:
        """The happening in its place, changing nothing in the game. With an amount of 0 it doesn't happen."""
        raise NotImplementedError

    def uses(self, before: Happening, after: Happening) -> int:
        """How much this takes from an effect that can be used only so much."""
        return 1


class Replacement(Standing):
    """If something `would` happen, it happens as `instead` has it, and `then` an effect follows.

    That effect has the happening as a triggered ability does, with the amount that it had or that was
    prevented. In zone ANYWHERE the replacement is about its own card.
    """

    would: Trigger
    instead: Outcome
    then: Effect | None = None
    optional: bool = False

    @property
    def key(self) -> object:
        return self.would.event

    def clause(self) -> str:
        results = [self.instead.words(), self.then.words() if self.then else ""]
        may = "if you like " * self.optional
        when = (
            self.would.words() if self.would.event in STEP_EVENTS else f"if {self.would.clause(would=True)}"
        )
        return f"{when}, {may}instead {' and '.join(filter(None, results))}"


class AboutEntering(Standing):
    """A replacement on how some other permanents enter (614.1d)."""

    what: Ref

    @property
    def key(self) -> object:
        return AboutEntering

    def apply(self, game: State, source: GameObject, obj: GameObject, counters: dict[str, int]) -> None:
        raise NotImplementedError


class OthersEnter(AboutEntering):
    """They enter as though they had this replacement of their own."""

    how: EntersReplacement

    def apply(self, game: State, source: GameObject, obj: GameObject, counters: dict[str, int]) -> None:
        self.how.replace_entry(game, obj, counters)

    def clause(self) -> str:
        return self.how.words().replace("~", self.what.words(), 1)


class OthersEnterWith(AboutEntering):
    """They enter with more counters, whose number is read against the source."""

    kind: str
    amount: Number

    def apply(self, game: State, source: GameObject, obj: GameObject, counters: dict[str, int]) -> None:
        counters[self.kind] = counters.get(self.kind, 0) + max(value_of(self.amount, game, source), 0)

    def clause(self) -> str:
        return self.what.does(f"enter with {quantity(self.amount, f'additional {self.kind} counter')}")


class EnterUntapped(Standing):
    """Their controller would always apply this last (616.1), so nothing makes them enter tapped."""

    what: Ref

    def clause(self) -> str:
        return self.what.does("enter untapped")


def enters_untapped(game: State, one: int) -> bool:
    return any(rule.what.includes(game, source, one) for source, rule in game.in_force(EnterUntapped))
