"""A moment of a game as plain JSON, for workers. `recording` has the form that is stored.

    {"start": {"decks": [names, names], "seed": 7, "first": 0}, "history": [0, 0, 2], "seat": 0, "set": "fra"}

`set` is what the opponent's unseen cards are guessed from: see `guessing`. `start` may also have
`sideboards`, `commanders`, `format`, `stops`, and the `cards` that no written set has. For a game that was
seen elsewhere it is `{"snapshot": …, "seed": 7}`, and the seed deals the cards that `seat` couldn't see.
`history` is the options taken since. Unless `start` has `"legacy": false`, they are counted as in the first
release: see `State.legacy`. A `state` in `start` is a game under way, which takes the place of all else
there. A `trust` below 1 draws the win chance that is shown towards even.
"""

from collections.abc import Sequence
from typing import Any

from kg.bot.guessing import guess_unseen
from kg.bot.moves import in_move
from kg.duel.decision import MANUAL
from kg.duel.game import Game
from kg.duel.sets.registry import MAIN_SET, introduce_stored, stored_cards
from kg.duel.snapshot import restore
from kg.duel.state import USUAL
from kg.duel.stored.state import thaw

Position = dict[str, Any]


def opening(
    decks: Sequence[Sequence[str]],
    seed: int,
    first: int = 0,
    sideboards: Sequence[Sequence[str]] = (),
    seat: int = 0,
    commanders: Sequence[Sequence[str]] = (),
    format: str = "",
    guess_from: str = MAIN_SET,
) -> Position:
    """The position before a game's first mulligan, followed for `seat`. It carries its cards."""
    start = {
        "decks": [*map(list, decks)],
        "seed": seed,
        "first": first,
        "sideboards": [*map(list, sideboards or [()] * len(decks))],
        "legacy": False,
    }
    cards = stored_cards(name for names in (*decks, *sideboards, *commanders) for name in names)
    extras = {"commanders": [*map(list, commanders)] * any(commanders), "format": format, "cards": cards}
    start |= {key: value for key, value in extras.items() if value}
    return {"start": start, "history": [], "seat": seat, "set": guess_from}


def game_at(position: Position, log: bool = False) -> Game:
    return _start_of(position, log).replay(position["history"])


def _start_of(position: Position, log: bool) -> Game:
    start = position["start"]
    introduce_stored(start.get("cards", ()))
    if "state" in start:
        return thaw(start["state"], log)
    legacy = start.get("legacy", True)
    if "snapshot" in start:
        return _dealt(start["snapshot"], start["seed"], position["set"], legacy).copy(log=log)
    sideboards, stops = start.get("sideboards", ((), ())), start.get("stops", USUAL)
    return Game.new(
        start["decks"],
        start["seed"],
        first=start["first"],
        sideboards=sideboards,
        stops=stops,
        log=log,
        legacy=legacy,
        commanders=start.get("commanders", ()),
        format=start.get("format", "constructed"),
    )


def _dealt(snapshot: dict[str, Any], seed: int, set_code: str, legacy: bool) -> Game:
    """A game that was seen from seat 0, with a guess in place of the cards that it couldn't see."""
    seen = restore(snapshot, legacy)
    game = seen.redeal(0, seed, guess_unseen(seen, 0, set_code, seed))
    game.stops = USUAL
    return game


def moves_made(position: Position) -> list[tuple[int, list[int]]]:
    """Each move of the position's seat: the length of the history before it, and its options.

    Routine decisions, which the game would usually have taken unasked, count only if something was played.
    A move that the history leaves half made doesn't count, nor does what was done by hand.
    """
    game, seat = _start_of(position, log=False), position["seat"]
    made: list[tuple[int, list[int]]] = []
    is_open = False
    for at, index in enumerate(position["history"]):
        decision = game.decision
        if index < 0 or (decision and decision.kind == MANUAL):
            game.choose(index)
            continue
        if is_open:
            made[-1][1].append(index)
        elif (
            decision
            and decision.seat == seat
            and len(decision.options) > 1
            and (index or not decision.routine)
        ):
            made.append((at, [index]))
            is_open = True
        game.choose(index)
        is_open = is_open and in_move(game, seat)
    return made[:-1] if is_open else made
