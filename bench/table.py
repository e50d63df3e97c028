"""A tap on the table's model at the end of a long game, as a ratio to one at its start."""

import json
import time
from statistics import median
from typing import Any

from kg.cards.tokens import predefined
from kg.cli.output import table
from kg.cli.pool import open_pool
from kg.codec import from_json, to_json
from kg.decks.deck import Deck
from kg.decks.reading import read_deck
from kg.decks.samples.catalogue import SAMPLES
from kg.table.game import Game
from kg.table.proposals.playing import ways_to_play
from kg.table.proposals.tokens import custom_token
from kg.table.setup import Setup
from tooling.pyodide import in_pyodide

TURNS, TOKENS_A_TURN, TAPS_A_TURN, TIMED_TAPS = 40, 5, 60, 128


def play_turn(game: Game) -> None:
    """Play what can be played, make tokens one by one, and tap things."""
    for card in game.view().me.hand:
        if ways := [way.action for way in ways_to_play(game.view(), card.id) if way.action][:1]:
            game.apply(ways[0])
    for number in range(TOKENS_A_TURN):
        game.do("token", card=to_json(custom_token("Bird", "1", "1") if number else predefined("Clue")))
    for number in range(TAPS_A_TURN):
        tap(game, number)
    game.do("next_turn")


def tap(game: Game, number: int) -> str:
    """All that the model does for one tap: the action, the new view and the text to store."""
    permanents = game.state.seats[game.state.holder].battlefield
    game.do("untap" if number % 2 else "tap", ids=[permanents[number // 2 % len(permanents)].id])
    game.view()
    return json.dumps(game.progress())


def figures(game: Game) -> dict[str, float]:
    taps, reloads = [], []
    for number in range(TIMED_TAPS):
        start = time.perf_counter()
        progress = tap(game, number)
        taps.append(time.perf_counter() - start)
    constant = json.dumps(game.constant())
    for _ in range(5):
        start = time.perf_counter()
        Game.resume(json.loads(constant), json.loads(progress))
        reloads.append(time.perf_counter() - start)
    return {
        "actions": game.cursor,
        "permanents": sum(len(side.battlefield) for side in game.state.seats),
        "tap, median ms": 1000 * median(taps),
        "tap, slowest ms": 1000 * max(taps),
        "resume, best ms": 1000 * min(reloads),
        "written once, kB": len(constant) / 1000,
        "written each tap, kB": len(progress) / 1000,
    }


def measure(decks: list[dict[str, Any]]) -> list[dict[str, float]]:
    game = Game(Setup(tuple(from_json(list[Deck], decks)), 1, ("Ann", "Bo")))
    game.do("keep")
    game.do("keep")
    results = []
    for turns in (2, TURNS - 2):
        for _ in range(turns):
            play_turn(game)
        results.append(figures(game))
    return results


def main() -> None:
    pool = open_pool("snapshot")
    decks = [to_json(read_deck(SAMPLES[key].text, pool).deck) for key in ("kaalia", "tatyova")]
    for runtime, (early, late) in (("CPython", measure(decks)), ("Pyodide", in_pyodide(measure, decks))):
        rows = [
            (key, f"{early[key]:.2f}", f"{late[key]:.2f}", f"{late[key] / early[key]:.1f}") for key in early
        ]
        print(table((runtime, "turn 2", f"turn {TURNS}", "ratio"), rows), end="\n\n")


if __name__ == "__main__":
    main()
