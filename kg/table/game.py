"""A game: its set-up, the actions taken, and a cursor in them for undo and redo."""

import json
import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple, Self

from kg.errors import RefusedError
from kg.table import encoding
from kg.table.actions.apply import Action, apply, perform
from kg.table.encoding import check_schema, reading, typed
from kg.table.links import write_link
from kg.table.log import ActionSentence
from kg.table.opening import start
from kg.table.packing import pack, unpack
from kg.table.setup import Setup, take_out
from kg.table.state import State
from kg.table.view import View, view

SCHEMA = 1
EXPORT_KIND = "king-goldfish-game"
MAX_ACTIONS = 20_000
MAX_FILE = 10_000_000  # characters
PAGE = 32  # actions. A full page of history is packed once, so that saving stays quick in a long game.


class NumberedLine(NamedTuple):
    """A log line for one reader. `game.go_to(number)` returns to just after it."""

    number: int  # from 1
    turn: int
    seat: int  # who acted
    text: str
    undone: bool


class Game:
    """Mutable, over frozen states. A refused action or step changes nothing.

    With two players, undo stops at the latest hand-off or new turn.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.cursor = 0  # how many of the actions stand; the rest can be redone
        self.floor = 0  # the cursor can't go below this
        self._history: list[tuple[Action, ActionSentence]] = []
        self._states = {0: start(setup)}  # by cursor; after `resume`, older ones are rebuilt when needed
        self._pages: list[str] = []
        self._checkpoint = (0, "")
        self._fingerprint = 0

    @staticmethod
    def kept(setup: Setup, mulligans: int = 0, bottom: Iterable[str] = ()) -> "Game":
        """A game at its first turn, after so many mulligans and with the named cards put on the bottom."""
        game = Game(setup)
        for _ in range(mulligans):
            game.do("mulligan")
        hand = list(game.view().me.hand)
        cards = take_out([piece.card for piece in hand], bottom, "hand")
        ids = [hand.pop([piece.card for piece in hand].index(card)).id for card in cards]
        game.do("keep", bottom=ids)
        return game

    @property
    def state(self) -> State:
        """The whole state, secrets included. Screens use `view`."""
        return self._state_at(self.cursor)

    @property
    def actions(self) -> list[Action]:
        """The actions that stand."""
        return [action for action, _ in self._history[: self.cursor]]

    def view(self, seat: int | None = None) -> View:
        """The table as a seat sees it: by default, the one that holds the device."""
        return view(self.state, self.state.holder if seat is None else seat)

    def do(self, name: str, /, **arguments: Any) -> str:
        """Take an action: `game.do("draw", count=2)`. Returns its log line, as the actor reads it."""
        return self.apply({"do": name, **arguments})

    def apply(self, action: Action) -> str:
        """As `do`, for an action that is already data, such as a proposal's."""
        if self.cursor >= MAX_ACTIONS:
            raise RefusedError(f"A game holds at most {MAX_ACTIONS:,} actions. Export it and start another.")
        before = self.state
        after, line = perform(before, action)
        self._drop_undone()
        self._history.append((json.loads(json.dumps(action)), line))
        self.cursor += 1
        self._states[self.cursor] = after
        if self.setup.players > 1 and (after.holder, after.turn) != (before.holder, before.turn):
            self.floor = self.cursor
        return line.text(line.seat)

    def _drop_undone(self) -> None:
        for cursor in range(self.cursor + 1, len(self._history) + 1):
            self._states.pop(cursor, None)
        del self._history[self.cursor :]
        del self._pages[self.cursor // PAGE :]
        if self._checkpoint[0] > self.cursor:
            self._checkpoint = (0, "")

    def _state_at(self, cursor: int) -> State:
        known = cursor
        while known not in self._states:
            known -= 1
        for index in range(known, cursor):
            self._states[index + 1] = apply(self._states[index], self._history[index][0])
        return self._states[cursor]

    @property
    def can_undo(self) -> bool:
        return self.cursor > self.floor

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self._history)

    def undo(self) -> str:
        """Take back the latest action, and return its log line."""
        if not self.cursor:
            raise RefusedError("There is nothing to undo.")
        self.go_to(self.cursor - 1)
        return self._history[self.cursor][1].text(self.state.holder)

    def redo(self) -> str:
        """Take an undone action again, and return its log line."""
        if not self.can_redo:
            raise RefusedError("There is nothing to redo.")
        self.go_to(self.cursor + 1)
        return self._history[self.cursor - 1][1].text(self.state.holder)

    def go_to(self, number: int) -> None:
        """Go to just after a line of the log, or with 0 to the deal. Later lines can be redone."""
        if not 0 <= number <= len(self._history):
            raise RefusedError("The log has no such line.")
        if number < self.floor:
            raise RefusedError("Undo can’t go back past a hand-off or into an earlier turn.")
        self._state_at(number)
        self.cursor = number

    def log(self, seat: int | None = None, last: int | None = None) -> list[NumberedLine]:
        """The log, or its `last` lines, as a seat reads it: by default, the one that holds the device."""
        holder = self.state.holder
        reader = holder if seat is None else seat
        end = len(self._history) if reader == holder else self.cursor
        first = 0 if last is None else max(0, self.cursor - last)
        return [
            NumberedLine(number, line.turn, line.seat, line.text(reader), number > self.cursor)
            for number, (_, line) in enumerate(self._history[first:end], first + 1)
        ]

    def log_text(self, seat: int | None = None) -> str:
        """The lines that stand, numbered, for copying."""
        return "\n".join(f"{entry.number}. {entry.text}" for entry in self.log(seat) if not entry.undone)

    @property
    def seed(self) -> int | None:
        """The seed, where it may be shown."""
        return self.setup.seed

    def link(self) -> str:
        """Text for a URL fragment that deals this game again."""
        return write_link(self.setup)

    def export(self) -> str:
        """The game as the text of a JSON file. It gives away every hidden card."""
        setup = encoding.setup_to_json(self.setup)
        return json.dumps({"kind": EXPORT_KIND, "schema": SCHEMA, "setup": setup, "actions": self.actions})

    @staticmethod
    def replay(text: str | bytes) -> "Game":
        """The game in an exported file, at its end, with every line open to `go_to`."""
        if len(text) > MAX_FILE:
            raise RefusedError(f"A game file can have at most {MAX_FILE:,} characters.")
        with reading("The game file"):
            data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
            if data["kind"] != EXPORT_KIND:
                raise ValueError("another kind of file")
            check_schema(data, SCHEMA, "The game file")
            setup, actions = encoding.setup_from_json(data["setup"]), typed(data["actions"], list)
        if len(actions) > MAX_ACTIONS:
            raise RefusedError(f"A game holds at most {MAX_ACTIONS:,} actions.")
        game = Game(setup)
        for number, action in enumerate(actions, 1):
            try:
                game.apply(action)
            except RefusedError as error:
                raise RefusedError(f"Action {number} of the game file can’t be replayed. {error}") from error
        game.floor = 0
        return game

    def constant(self) -> dict[str, Any]:
        """The part of a save that is written once: the set-up, with the decks' cards."""
        return {"schema": SCHEMA, "setup": encoding.setup_to_json(self.setup)}

    def progress(self) -> dict[str, Any]:
        """The part of a save that changes: the history, and a recent state to resume from."""
        for page in range(len(self._pages), len(self._history) // PAGE):
            self._pages.append(pack(self._history[page * PAGE : (page + 1) * PAGE]))
        # A page behind the cursor, so that the first undos after a reload need no long replay.
        at = max(0, self.cursor // PAGE - 1) * PAGE
        if at and not at - PAGE < self._checkpoint[0] <= self.cursor:
            self._checkpoint = (at, pack(encoding.state_to_json(self._state_at(at))))
        elif self._checkpoint[0] > self.cursor:
            self._checkpoint = (0, "")
        return {
            "schema": SCHEMA,
            "game": self._identity(),
            "cursor": self.cursor,
            "floor": self.floor,
            "checkpoint": list(self._checkpoint),
            "pages": [*self._pages, pack(self._history[len(self._pages) * PAGE :])],
        }

    def _identity(self) -> int:
        """A checksum of what the deal depends on, which ties the two parts of a save together."""
        if not self._fingerprint:
            lists = [[(card.name, count) for card, count in deck.main] for deck in self.setup.decks]
            self._fingerprint = zlib.crc32(json.dumps([self.setup.seed, lists]).encode())
        return self._fingerprint

    @classmethod
    def resume(cls, constant: Any, progress: Any) -> Self:
        """The game that was saved, with its undo and redo. Refuses a damaged or newer save."""
        with reading("The saved game"):
            check_schema(constant, SCHEMA, "The saved game")
            check_schema(progress, SCHEMA, "The saved game")
            game = cls(encoding.setup_from_json(constant["setup"]))
            if progress["game"] != game._identity():
                raise ValueError("parts of two games")
            game._read_history(typed(progress["pages"], list))
            game.cursor, game.floor = typed(progress["cursor"], int), typed(progress["floor"], int)
            at, packed = progress["checkpoint"]
            if not 0 <= min(game.floor, at) <= max(game.floor, at) <= game.cursor <= len(game._history):
                raise ValueError("no such line")
            if typed(at, int):
                game._states[at] = encoding.state_from_json(unpack(packed, MAX_FILE), game.setup)
                game._checkpoint = (at, packed)
            view(game.state, game.state.holder)
        return game

    def _read_history(self, pages: list[str]) -> None:
        for number, page in enumerate(pages):
            if len(self._history) != number * PAGE or len(self._history) > MAX_ACTIONS:
                raise ValueError("a page of the wrong length")
            for action, (turn, seat, public, private) in unpack(page, MAX_FILE):
                self._history.append((action, ActionSentence(turn, seat, public, tuple(private))))
        self._pages = pages[:-1]
