"""A review's decisions as they are stored.

Each entry is a stored `game` with a bookmark in `marks` for each of its decisions. A game against the bot is
one entry, and each decision of an Arena game has its own. Until a worker has recorded them so, each entry is
a position and the indices taken there, which is all that the first release stored. Each state after an
entry's first is `shortened` by the one before.
"""

from collections.abc import Generator, Iterable
from functools import reduce
from typing import Any

from kg.bot.positions import Position, game_at
from kg.bot.recording import Json, Recording, reopen
from kg.duel.stored.answers import follow
from kg.duel.stored.state import filled, shortened
from kg.errors import RefusedError

Entry = Json | list[Any]


def record_boards(decisions: Iterable[tuple[Position, list[int]]]) -> Generator[None, None, list[Entry]]:
    """A worker job: the same decisions, by name. One that doesn't replay is kept as it was."""
    recorded: list[Entry] = []
    recording: Recording | None = None  # of the last entry, while later decisions may lie in the same game
    stored: Json = {}
    state: Json | None = None  # the last of that entry's, in full
    for position, taken in decisions:
        yield
        history = position["history"]
        try:
            if recording and _leads_to(position, stored["game"]["start"], recording.game.history):
                recording.replay(history[len(recording.answers) :])
            else:
                recording, stored, state = Recording.of(position), {"marks": []}, None
            named = recording.copy().replay(taken).answers[len(history) :]
        except RefusedError:
            recording = None
            recorded.append([position, taken])
            continue
        if not stored["marks"]:
            recorded.append(stored)
        stored["game"] = recording.stored(position)
        mark: Json = recording.bookmark() | {"taken": named}
        if "state" in mark:
            mark["state"], state = shortened(mark["state"], state) if state else mark["state"], mark["state"]
        stored["marks"].append(mark)
    return recorded


def _leads_to(position: Position, start: Json, history: list[int]) -> bool:
    return bool(position["start"] == start and position["history"][: len(history)] == history)


def is_recorded(entries: Iterable[Entry]) -> bool:
    return any(isinstance(entry, dict) for entry in entries)


def _each_decision(entries: Iterable[Entry]) -> list[tuple[Entry, Json]]:
    return [
        (entry, mark) for entry in entries for mark in (entry["marks"] if isinstance(entry, dict) else [{}])
    ]


def count_decisions(entries: Iterable[Entry]) -> int:
    return len(_each_decision(entries))


def decision_at(entries: Iterable[Entry], number: int) -> tuple[Position, list[int]]:
    """A decision's position, and the options taken: none, if corrected rules no longer offer them."""
    entry, mark = _each_decision(entries)[number]
    if not isinstance(entry, dict):
        return entry[0], entry[1]
    if "state" in mark:
        states = [
            each["state"] for each in entry["marks"][: entry["marks"].index(mark) + 1] if "state" in each
        ]
        mark = mark | {"state": reduce(lambda earlier, short: filled(short, earlier), states)}
    position, _, at_bookmark = reopen(entry["game"], mark)
    return position, (at_bookmark and follow(game_at(position), mark["taken"])) or []
