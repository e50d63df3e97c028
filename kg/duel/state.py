"""All that a game is, in a form that is cheap to copy."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

from kg.duel.abilities import Triggered
from kg.duel.decision import Decision, Option
from kg.duel.events import Event, Trigger
from kg.duel.language import Rule
from kg.duel.log import LogEntry
from kg.duel.objects import ContinuousEffect, Delayed, GameObject, Item, Link, Permit, Player
from kg.duel.places import MOST_SEATS, NOBODY, UNTAP
from kg.duel.seating import seating_of
from kg.rng import Rng

# When a seat is given priority as a decision.
USUAL = 0  # in its main phases, in combat, at the opponent's end step and in response, if it has a play
FULL_CONTROL = 1  # whenever it has a play. It also orders its own triggered abilities
ALWAYS = 2  # even when it can only pass: for a screen or a test that looks at every moment

# Bits of `State.calm`, which is 0 whenever anything has happened. Bit `1 << seat` says that the seat has
# nothing to play at instant speed, and this one that no state-based action applies.
CHECKED = 1 << MOST_SEATS

# Work to do: a function of the rules, and its one immutable argument. The function may return True to say
# that nothing it did can call for a state-based action.
Frame = tuple[Callable[["State", Any], bool | None], Any]
Listener = tuple[int, Trigger, Triggered, Delayed | None]


class Asked(Exception):
    """Unwinds a frame that has set `State.decision`. The frame runs again once that is answered."""


class State:
    """The state of a game. Whatever is a tuple, or is rebuilt by `rules.layers`, is shared between copies."""

    __slots__ = (
        "active",
        "actives",
        "answers",
        "became",
        "calm",
        "cursor",
        "decision",
        "delayed",
        "dirty",
        "effects",
        "gone",
        "history",
        "holder",
        "layered",
        "legacy",
        "links",
        "listeners",
        "live",
        "log",
        "many",
        "memory",
        "next_id",
        "over",
        "passed",
        "permits",
        "players",
        "rng",
        "rules",
        "seating",
        "seats",
        "stack",
        "step",
        "stops",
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
        self.rng = Rng(seed)

        self.turn = 0  # counts all players' turns from 1; 0 is the mulligans
        self.active = 0
        self.step = UNTAP
        self.holder = 0  # who has priority
        self.passed = 0  # how many players have just passed, one after another
        self.over = False
        self.winner: int | None = None  # None in a draw too

        self.stops = stops
        # The first release stored answers by their index. While this is on, the game offers that release's
        # options in their order, with its shuffles, and settles any newer kind of question as it did.
        self.legacy = False
        self.decision: Decision | None = None
        self.work: list[Frame] = []  # done from the end; when there is none, someone gets priority
        self.answers: tuple[Option, ...] = ()  # to the questions of the frame in hand
        self.cursor = 0  # how many of them it has read on this run
        self.those: tuple[int, ...] = ()  # what the last instruction made or moved
        self.many = 0  # and how many or how much that was
        self.history: list[int] = []  # the index of each option taken
        self.log: list[LogEntry] | None = [] if log else None

        self.calm = 0  # what is known not to need another look
        self.dirty = True  # characteristics and the indexes below are out of date
        self.layered = 0  # the types of permanent whose coming or going some static ability may notice
        self.watched: frozenset[str] = frozenset()  # what else they depend on: see `Term.reads`
        self.watchful = False  # that is ANYTHING
        self.listeners: Mapping[Event, Sequence[Listener]] = {}
        self.rules: Sequence[tuple[int, Rule]] = ()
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
        return twin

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

    def is_public(self, card: GameObject) -> bool:
        """Whether every seat knows which card it is."""
        return not self.seating.everyone & ~card.known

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
