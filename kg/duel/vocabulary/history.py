"""Questions about what has happened this turn or last, each described by a `Trigger`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from kg.duel.english import in_the_past, negated, spelled
from kg.duel.events import UNRECORDED, Event, Happening, Trigger
from kg.duel.language import Amount, Effect, Quality, Ref
from kg.duel.objects import GameObject, Item, Scope
from kg.duel.rules.triggers import record
from kg.duel.state import State

# What `Happened` counts.
TIMES, TOTAL, OBJECTS, PLAYERS = (
    "number of times",
    "total that",
    "number of objects where",
    "number of players where",
)


def _checked(trigger: Trigger) -> None:
    if trigger.event in UNRECORDED:
        raise ValueError(f"No record is kept of “{trigger.event.phrase}”.")


def happenings(game: State, scope: Scope, trigger: Trigger, last_turn: bool = False) -> Iterator[Happening]:
    for each in game.happened_before if last_turn else game.happened:
        if each.event is trigger.event and trigger.fits(game, scope, each):
            yield each


class Happened(Amount):
    """How often something has happened, or its TOTAL amount, or to how many OBJECTS or PLAYERS."""

    trigger: Trigger
    measure: str = TIMES
    last_turn: bool = False

    def __post_init__(self) -> None:
        _checked(self.trigger)

    def value(self, game: State, scope: Scope) -> int:
        found = list(happenings(game, scope, self.trigger, self.last_turn))
        if self.measure == TOTAL:
            return sum(each.amount for each in found)
        if self.measure == TIMES:
            return len(found)
        return len({each.subjects if self.measure == OBJECTS else each.player for each in found})

    def reads(self) -> Iterable[str | int]:
        return (self.trigger.event.phrase,)

    def words(self) -> str:
        return f"the {self.measure} {self._clause()}"

    def _clause(self) -> str:
        clause = in_the_past(replace(self.trigger, batch=False).clause())
        return f"{clause} {'last' if self.last_turn else 'this'} turn"

    def at_least(self, number: int) -> str:
        if number == 1:
            return self._clause()
        if self.measure == TOTAL:
            return re.sub(
                r"\b(life|(non)?combat damage|damage)\b", rf"{number} or more \1", self._clause(), count=1
            )
        return f"{self._clause()}, {spelled(number)} or more times"

    def none(self) -> str:
        return negated(self._clause())


class TookPart(Quality):
    """It was the subject of such a happening this turn, or with `as_other` what that was done to."""

    trigger: Trigger
    called: str
    as_other: bool = False

    def __post_init__(self) -> None:
        _checked(self.trigger)

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        found = happenings(game, scope, self.trigger)
        return any(obj.id == each.other if self.as_other else obj.id in each.subjects for each in found)

    def reads(self) -> Iterable[str | int]:
        return (self.trigger.event.phrase,)

    def words(self) -> str:
        return self.called


class Others(Ref):
    """What the event that triggered the ability was done to: what was damaged, attacked or blocked."""

    called: str

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return scope.others

    def words(self) -> str:
        return self.called


RESOLVING = Event("an ability of {what} resolves")


class NoteResolution(Effect):
    """Records that this ability is resolving, for `TimesResolved` to count."""

    def resolve(self, game: State, item: Item) -> None:
        record(game, Happening(RESOLVING, (item.source,), kind=item.mode.words()))

    def words(self) -> str:
        return ""


class TimesResolved(Amount):
    """How often this ability of this object has resolved this turn, this time included."""

    def value(self, game: State, scope: Scope) -> int:
        own = Happening(
            RESOLVING, (scope.source,), kind=scope.mode.words() if isinstance(scope, Item) else ""
        )
        return game.happened.count(own)

    def words(self) -> str:
        return "the number of times it has resolved this turn"
