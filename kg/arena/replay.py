"""A game's turns in words."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from kg.arena.board import SEATS, Board
from kg.arena.cards.names import Labels, called
from kg.arena.game import Game
from kg.arena.log.happenings import Happening

_DEEDS = {  # what "you" do, and what the opponent does
    "Draw": ("draw", "draws"),
    "PlayLand": ("play", "plays"),
    "CastSpell": ("cast", "casts"),
    "Activate": ("activate", "activates"),
    "Discard": ("discard", "discards"),
    "Sacrifice": ("sacrifice", "sacrifices"),
    "Mill": ("mill", "mills"),
    "Surveil": ("surveil away", "surveils away"),
    "Token": ("create", "creates"),
    "Attack": ("attack with", "attacks with"),
}
_PLACES = {
    "battlefield": "enters the battlefield",
    "graveyard": "goes to the graveyard",
    "exile": "is exiled",
    "hand": "goes to hand",
    "library": "goes into the library",
    "command": "goes to the command zone",
}


class ReplayLine(NamedTuple):
    mine: bool  # about the player or their card
    text: str


class Turn(NamedTuple):
    board: Board  # as the turn ended
    lines: list[ReplayLine]


def replay(game: Game, labels: Labels) -> list[Turn]:
    """Each turn, after the opening hands as turn 0."""
    told: dict[int, list[Happening]] = {}
    for happening in game.happenings:
        if _is_worth_telling(happening):
            told.setdefault(happening.turn, []).append(happening)
    turns = [Turn(board, list(_lines(told.get(board.turn, []), game, labels))) for board in game.turns]
    if turns[0].board.turn == 0:
        turns[0] = Turn(turns[0].board, list(_opening(game, labels)))
    return turns


def _is_worth_telling(happening: Happening) -> bool:
    if happening.destination and happening.kind not in _DEEDS:
        return happening.kind != "Resolve" and happening.destination in _PLACES
    return happening.kind in _DEEDS or happening.kind in ("Life", "Block")


def _opening(game: Game, labels: Labels) -> Iterator[ReplayLine]:
    for seat, count in zip(SEATS, game.board.mulligans, strict=True):
        if count:
            who = "You take" if seat == game.seat else "Opponent takes"
            yield ReplayLine(seat == game.seat, f"{who} {count} mulligan{'s' * (count > 1)}.")
    if game.opening:
        yield ReplayLine(True, f"You keep {listed([called(labels, card) for card in game.opening])}.")


def _lines(happenings: list[Happening], game: Game, labels: Labels) -> Iterator[ReplayLine]:
    for (kind, seat), run in groupby(happenings, lambda each: (each.kind, each.seat)):
        mine = seat == game.seat
        who = "You" if mine else "Opponent"
        if kind in _DEEDS:
            cards = listed([called(labels, each.grp_id) for each in run])
            yield ReplayLine(mine, f"{who} {_DEEDS[kind][not mine]} {cards}.")
        elif kind == "Life":
            if change := sum(each.amounts[0] for each in run):
                verb = ("gain" if change > 0 else "lose") + "s" * (not mine)
                yield ReplayLine(mine, f"{who} {verb} {abs(change)} life.")
        else:
            yield from (ReplayLine(mine, _fate(each, labels)) for each in run)


def _fate(happening: Happening, labels: Labels) -> str:
    name = called(labels, happening.grp_id) if happening.grp_id else "A card"
    if happening.kind == "Block":
        return f"{name} blocks {called(labels, happening.other_grp_id)}."
    if happening.kind == "Countered":
        return f"{name} is countered."
    return f"{name} {_PLACES[happening.destination]}."


def listed(names: list[str]) -> str:
    counts = {name: names.count(name) for name in names}
    parts = [
        name if count == 1 else f"{count} cards" if name == "a card" else f"{name} ×{count}"
        for name, count in counts.items()
    ]
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else parts[0]
