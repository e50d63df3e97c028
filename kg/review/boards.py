"""A review's decisions as they are stored.

Each entry is a stored `game` with a bookmark in `marks` for each of its decisions. A game against the bot is
one entry, and each decision of an Arena game has its own. Until a worker has recorded them so, each entry is
a position and the indices taken there, which is all that the first release stored. The bookmarks' states
share their `parts`. The positions of an Arena game have their `cards` in the first entry.
"""

from collections.abc import Generator, Iterable, Sequence
from typing import Any, NamedTuple

from kg.bot.findings import Findings
from kg.bot.positions import Position, game_at
from kg.bot.recording import Json, Recording, reopen
from kg.duel.stored.answers import follow
from kg.errors import RefusedError

Entry = Json | list[Any]


class Searched(NamedTuple):
    """A decision, with what each worker found while the player thought."""

    position: Position
    live: Sequence[Findings] = ()


def unrecorded(decisions: Iterable[tuple[Position, list[int]]]) -> list[Entry]:
    """Entries that wait to be recorded. Where a start with cards is the first entry's, it is left out."""
    entries: list[list[Any]] = []
    for position, taken in decisions:
        is_repeated = entries and "cards" in position["start"] and position["start"] == entries[0][0]["start"]
        entries.append([position | {"start": None} if is_repeated else position, taken])
    return _pooling_cards([*entries])


def _position_in(entry: Entry) -> Position:
    position: Position = entry["game"] if isinstance(entry, dict) else entry[0]
    return position


def _with_cards(entry: Entry, cards: list[Json] | None) -> Entry:
    position = _position_in(entry)
    position = position | {"start": position["start"] | {"cards": cards}}
    return entry | {"game": position} if isinstance(entry, dict) else [position, entry[1]]


def _pooling_cards(entries: list[Entry]) -> list[Entry]:
    starts = [_position_in(entry)["start"] or {} for entry in entries]
    cards = {card["name"]: card for start in starts for card in start.get("cards", ())}
    if not cards or not all("snapshot" in start for start in starts):
        return entries
    return [_with_cards(entry, None if place else [*cards.values()]) for place, entry in enumerate(entries)]


def record_boards(decisions: Iterable[tuple[Position, list[int]]]) -> Generator[None, None, list[Entry]]:
    """The same decisions, by name. One that doesn't replay is kept as it was."""
    recorded: list[Entry] = []
    recording: Recording | None = None  # of the last entry, while later decisions may lie in the same game
    stored: Json = {}
    numbers: dict[str, int] = {}
    for position, taken in decisions:
        yield
        history = position["history"]
        try:
            if recording and _leads_to(position, stored["game"]["start"], recording.game.history):
                recording.replay(history[len(recording.answers) :])
            else:
                recording, stored, numbers = Recording.of(position), {"marks": [], "parts": []}, {}
            named = recording.copy().replay(taken).answers[len(history) :]
        except RefusedError:
            recording = None
            recorded.append([position, taken])
            continue
        if not stored["marks"]:
            recorded.append(stored)
        stored["game"] = recording.stored(position)
        stored["marks"].append(_shared(recording.bookmark(), stored["parts"], numbers) | {"taken": named})
    return _pooling_cards(recorded)


def _shared(data: Any, parts: list[Json], numbers: dict[str, int]) -> Any:
    """`data` with each object in it put in `parts`, unless it is there, and left as its number."""
    if isinstance(data, list):
        return [_shared(each, parts, numbers) for each in data]
    if not isinstance(data, dict):
        return data
    part = {key: _shared(each, parts, numbers) for key, each in data.items()}
    if "class" not in part:
        return part
    number = numbers.setdefault(repr(part), len(parts))
    if number == len(parts):
        parts.append(part)
    return {"=": number}


def _whole(data: Any, parts: list[Json]) -> Any:
    if isinstance(data, list):
        return [_whole(each, parts) for each in data]
    if not isinstance(data, dict):
        return data
    return {key: _whole(each, parts) for key, each in (parts[data["="]] if "=" in data else data).items()}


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
    decisions = _each_decision(entries)
    entry, mark = decisions[number]
    if (_position_in(entry)["start"] or {}).get("cards", ()) is None:
        entry = _with_cards(entry, _position_in(decisions[0][0])["start"]["cards"])
    if not isinstance(entry, dict):
        first: Any = decisions[0][0]
        return entry[0] | {"start": entry[0]["start"] or first[0]["start"]}, entry[1]
    position, _, at_bookmark = reopen(entry["game"], _whole(mark, entry["parts"]))
    return position, (at_bookmark and follow(game_at(position), mark["taken"])) or []
