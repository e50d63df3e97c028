"""All that a game is, in a form that is cheap to copy."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self, TypeVar

from kg.duel.abilities import Triggered
from kg.duel.control import ONCE, USUAL_CONTROL
from kg.duel.decision import Decision, Option
from kg.duel.events import Event, Happening, Trigger
from kg.duel.language import Rule, Standing
from kg.duel.log import LogEntry
from kg.duel.objects import (
    ContinuousEffect,
    Delayed,
    GameObject,
    Imposed,
    Item,
    Link,
    Permit,
    PhasedOut,
    Player,
)
from kg.duel.places import MOST_SEATS, NOBODY, UNTAP
from kg.duel.seating import seating_of
from kg.duel.traits import IS_TOKEN
from kg.rng import Rng

# When a seat is given priority as a decision.
USUAL = 0  # in its main phases, in combat, at the opponent's end step and in response, if it has a play
FULL_CONTROL = 1  # whenever it has a play. It also orders its own triggered abilities
ALWAYS = 2  # even when it can only pass: for a screen or a test that looks at every moment

# Bits of `State.calm`, which is 0 whenever anything has happened. Bit `1 << seat` says that the seat has
# nothing to play at instant speed, and this one that no state-based action applies.
CHECKED = 1 << MOST_SEATS

# A loop is told by `State.streak`. From the first of these it is broken at its next "may" (732), and at
# the second it is a draw.
LONG_STREAK, ENDLESS_STREAK = 1000, 1100

# Work to do: a function of the rules, and its one immutable argument. The function may return True to say
# that nothing it did can call for a state-based action.
Frame = tuple[Callable[["State", Any], bool | None], Any]
Listener = tuple[int, Trigger, Triggered, Delayed | None]
_S = TypeVar("_S", bound=Standing)


class Asked(Exception):
    """Unwinds a frame that has set `State.decision`. The frame runs again once that is answered."""


class Interrupted(Asked):
    """Unwinds a frame that has already changed the game, and so must be undone before it runs again."""


class State:
    """The state of a game. Whatever is a tuple, or is rebuilt by `rules.layers`, is shared between copies."""

    __slots__ = (
        "active",
        "actives",
        "answers",
        "became",
        "borrowed",
        "calm",
        "contested",
        "control",
        "cursor",
        "daytime",
        "decision",
        "delayed",
        "dirty",
        "earlier",
        "effects",
        "extra_turns",
        "free_mulligans",
        "gone",
        "happened",
        "happened_before",
        "history",
        "holder",
        "imposed",
        "in_rotation",
        "layered",
        "legacy",
        "links",
        "listeners",
        "live",
        "log",
        "many",
        "may_interrupt",
        "memory",
        "monarch",
        "next_id",
        "over",
        "passed",
        "permits",
        "phased",
        "phases",
        "players",
        "replacing",
        "reshaped",
        "rng",
        "rules",
        "seating",
        "seats",
        "stack",
        "standing",
        "starting_life",
        "step",
        "stops",
        "streak",
        "those",
        "triggered",
        "turn",
        "watched",
        "watchful",
        "winner",
        "work",
    )

    def __init__(self, seed: int, stops: int, log: bool, seats: int = 2) -> None:
        self.seats = tuple(range(seats))  # the players' ids, whether or not they are still in the game
        self.seating = seating_of(seats, self.seats)
        self.players = tuple(Player() for _ in self.seats)
        self.live: dict[int, GameObject] = {}  # every object, by id
        self.gone: dict[int, GameObject] = {}  # those that changed zone this turn, as they last were
        self.became: dict[int, int] = {}  # and the ids that they got
        self.next_id = seats
        self.stack: list[Item] = []  # its top is its end
        self.triggered: tuple[Item, ...] = ()  # waiting to go on the stack
        self.effects: tuple[ContinuousEffect, ...] = ()
        self.delayed: tuple[Delayed, ...] = ()
        self.permits: tuple[Permit, ...] = ()
        self.links: tuple[Link, ...] = ()
        self.memory: Mapping[
            tuple[int, str], tuple[int, ...]
        ] = {}  # by object and name. Replaced, never changed
        self.imposed: tuple[Imposed, ...] = ()
        self.phased: tuple[PhasedOut, ...] = ()
        self.borrowed: Mapping[
            int, int
        ] = {}  # who controls a permanent but for effects, where that is another
        self.monarch = NOBODY
        self.daytime = ""  # or DAY or NIGHT (731)
        self.starting_life = 20
        self.free_mulligans = 0  # 103.5c
        self.happened: list[Happening] = []  # this turn, in order
        self.happened_before: Sequence[Happening] = ()  # last turn
        self.rng = Rng(seed)

        self.turn = 0  # counts all players' turns from 1; 0 is the mulligans
        self.active = 0
        self.step = UNTAP
        self.holder = 0  # who has priority
        self.passed = 0  # how many players have just passed, one after another
        self.extra_turns: tuple[int, ...] = ()  # whose are to come, the next first
        self.in_rotation = NOBODY  # in an extra turn, who had the last ordinary one
        self.phases: tuple[int, ...] = ()  # the first step of each to come, where that is not the usual order
        self.streak = 0  # how much has resolved since a player last played or a step ended
        self.over = False
        self.winner: int | None = None  # None in a draw too

        self.stops = stops
        self.control: Mapping[int, int] = {}  # by seat, where it is not the usual: see `control`
        # The first release stored answers by their index. While this is on, the game offers that release's
        # options in their order, with its shuffles, and settles any newer kind of question as it did.
        self.legacy = False
        self.decision: Decision | None = None
        self.work: list[Frame] = []  # done from the end; when there is none, someone gets priority
        self.answers: tuple[Option, ...] = ()  # to the questions of the frame in hand
        self.cursor = 0  # how many of them it has read on this run
        self.those: tuple[int, ...] = ()  # what the last instruction made or moved
        self.many = 0  # and how many or how much that was
        self.replacing: tuple[tuple[int, Standing], ...] = ()  # those whose effects are in hand (614.5)
        self.earlier: tuple[Item, ...] = ()  # what had triggered before the frame in hand
        self.may_interrupt = False  # the frame in hand can be undone
        self.history: list[int] = []  # the index of each option taken
        self.log: list[LogEntry] | None = [] if log else None

        self.calm = 0  # what is known not to need another look
        self.dirty = True  # characteristics and the indexes below are out of date
        self.layered = 0  # the types of permanent whose coming or going some static ability may notice
        self.watched: frozenset[str] = frozenset()  # what else they depend on: see `Term.reads`
        self.watchful = False  # that is ANYTHING
        self.listeners: Mapping[Event, Sequence[Listener]] = {}
        self.rules: Sequence[tuple[int, Rule]] = ()
        self.standing: Mapping[object, Sequence[tuple[int, Standing]]] = {}  # by key
        self.contested = False  # a replacement may have to ask
        self.reshaped: tuple[GameObject, ...] = ()  # the cards that effects change, as they are without them
        self.actives: Sequence[Sequence[int]] = ((),) * seats  # each seat's permanents to activate

    def clone(self) -> Self:
        """An independent copy, with no log."""
        twin = object.__new__(type(self))
        twin.live = live = self.live.copy()
        twin.seats = self.seats
        twin.seating = self.seating
        twin.players = tuple([player.clone(live) for player in self.players])
        twin.gone = self.gone.copy()
        twin.became = self.became.copy()
        twin.next_id = self.next_id
        twin.stack = self.stack[:]
        twin.triggered = self.triggered
        twin.effects = self.effects
        twin.delayed = self.delayed
        twin.permits = self.permits
        twin.links = self.links
        twin.memory = self.memory
        twin.rng = Rng(self.rng.state)
        twin.turn = self.turn
        twin.active = self.active
        twin.step = self.step
        twin.holder = self.holder
        twin.passed = self.passed
        twin.over = self.over
        twin.winner = self.winner
        twin.stops = self.stops
        twin.control = self.control
        twin.legacy = self.legacy
        twin.decision = self.decision
        twin.work = self.work[:]
        twin.answers = self.answers
        twin.cursor = 0
        twin.those = self.those
        twin.many = self.many
        twin.history = self.history[:]
        twin.log = None
        twin.calm = self.calm
        twin.dirty = self.dirty
        twin.layered = self.layered
        twin.watched = self.watched
        twin.watchful = self.watchful
        twin.listeners = self.listeners
        twin.rules = self.rules
        twin.actives = self.actives
        twin.imposed = self.imposed
        twin.phased = self.phased
        twin.borrowed = self.borrowed
        twin.monarch = self.monarch
        twin.daytime = self.daytime
        twin.free_mulligans = self.free_mulligans
        twin.starting_life = self.starting_life
        twin.happened_before = self.happened_before
        twin.extra_turns = self.extra_turns
        twin.in_rotation = self.in_rotation
        twin.phases = self.phases
        twin.streak = self.streak
        twin.replacing = self.replacing
        twin.standing = self.standing
        twin.contested = self.contested
        twin.reshaped = self.reshaped
        twin.happened = self.happened[:]
        twin.earlier = self.earlier
        twin.may_interrupt = False
        return twin

    def go_back_to(self, saved: State) -> None:
        """Undo all since a `clone`, which is used up. The log, the pending decision and its answers stay."""
        self.work[:] = saved.work
        for name in State.__slots__:
            if name not in ("work", "log", "decision", "answers"):
                setattr(self, name, getattr(saved, name))

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def find(self, one: int) -> GameObject | None:
        """An object, or how it last was if it left its zone this turn."""
        return self.live.get(one) or self.gone.get(one)

    def name_of(self, one: int) -> str:
        """An object's name, or the log's mark for a player."""
        obj = self.find(one)
        return obj.name if obj else f"@{one}" if one in self.seats else "something that is gone"

    @property
    def permanents(self) -> list[GameObject]:
        permanents: list[GameObject] = []
        for player in self.players:
            permanents += player.battlefield
        return permanents

    @property
    def apnap(self) -> tuple[int, ...]:
        """The players in the game: the active one, then the others in turn order (101.4)."""
        return self.seating.starting_with[self.active]

    def opponents(self, seat: int) -> tuple[int, ...]:
        """A seat's opponents who are still in the game, in APNAP order."""
        others = self.seating.opponents[seat]
        return others if len(others) == 1 else tuple(other for other in self.apnap if other != seat)

    def next_seat(self, seat: int) -> int:
        """The player in the game who comes after a seat in turn order."""
        return self.seating.opponents[seat][0]

    def controls(self, seat: int, bits: int) -> bool:
        """Whether a seat has taken any of these kinds of `control`."""
        return bool(self.control.get(seat, 0) & bits)

    def set_control(self, seat: int, control: int) -> None:
        both = {**self.control, seat: control}
        self.control = {one: bits for one, bits in both.items() if bits != USUAL_CONTROL}

    def stop_once(self, seat: int) -> None:
        """Give a seat its next priority as a decision."""
        self.set_control(seat, self.control.get(seat, USUAL_CONTROL) | ONCE)

    def is_public(self, card: GameObject) -> bool:
        """Whether every seat knows which card it is."""
        return not self.seating.everyone & ~card.known

    def is_commander(self, obj: GameObject) -> bool:
        return obj.card in self.players[obj.owner].commanders and not obj.types & IS_TOKEN

    def in_force(self, kind: type[_S], key: object = None) -> list[tuple[GameObject, _S]]:
        """The abilities of a kind that apply now, each with its source. `key` is theirs, if not the kind."""
        if not (entries := self.standing.get(key or kind)):
            return []
        return [
            (source, ability)
            for one, ability in entries
            if isinstance(ability, kind)
            and (source := self.find(one))
            and (not ability.during or ability.during.holds(self, source))
        ]

    def touch(self) -> None:
        """Say that something has changed which only a static ability that reads ANYTHING could notice."""
        if self.watchful:
            self.dirty = True

    def then(self, work: Callable[[State, Any], bool | None], argument: object = None) -> None:
        """Do `work(game, argument)` next after the frame in hand. Of several, the last given is first."""
        self.work.append((work, argument))

    def answered(self) -> Option | None:
        """The answer to the next question of the frame in hand, if it has been given."""
        if self.cursor < len(self.answers):
            self.cursor += 1
            return self.answers[self.cursor - 1]
        return None

    def count(self, seat: int, key: str, amount: int = 1) -> None:
        """Add to one of a player's tallies for the turn."""
        tally = self.players[seat].tally
        tally[key] = tally.get(key, 0) + amount
        if self.watchful or key in self.watched:
            self.dirty = True

    def note(self, kind: str, seat: int, text: str, *objects: int, secret: str = "") -> None:
        """Write in the log, if there is one."""
        if self.log is not None:
            self.log.append(LogEntry(self.turn, kind, seat, text, objects, secret))

    def finish(self, winner: int | None, reason: str) -> None:
        self.over, self.winner, self.decision = True, winner, None
        if winner is None:
            self.note("end", NOBODY, f"the game is a draw: {reason}")
        else:
            self.note("end", winner, f"win the game: {reason}")
