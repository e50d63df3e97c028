"""The record of what happened, and how each seat reads it."""

from typing import NamedTuple

from kg.duel.english import sentence, third_person
from kg.duel.places import NOBODY


class LogEntry(NamedTuple):
    """One thing that happened. With a `seat`, `text` starts with a bare verb of which they are the subject.

    In the text `@0`, `@1`… are the players. `secret` is the text for that seat alone, where it says more.
    """

    turn: int
    kind: str
    seat: int
    text: str
    objects: tuple[int, ...] = ()
    secret: str = ""


class LogLine(NamedTuple):
    """An entry as one seat reads it. `kind` is a word such as turn, cast, attack, damage, move or mana."""

    turn: int
    kind: str
    seat: int
    text: str
    objects: tuple[int, ...]


def player_name(seat: int) -> str:
    """What the others call a player, in a game of three or more."""
    return f"Player {seat + 1}"


def read(entry: LogEntry, seat: int, seats: int = 2) -> LogLine:
    text = entry.text
    if entry.seat == seat:
        text = f"You {entry.secret or text}".replace("@'s", "your")
    elif entry.seat != NOBODY:
        subject = "Opponent" if seats == 2 else player_name(entry.seat)
        text = f"{subject} {third_person(text)}".replace("@'s", "their")
    for one in range(seats):
        text = text.replace(
            f"@{one}", "you" if one == seat else "the opponent" if seats == 2 else player_name(one)
        )
    return LogLine(entry.turn, entry.kind, entry.seat, sentence(text), entry.objects)
