"""How long a player waits for the bot under Pyodide, with real decks: `python -m bench.bot_wait`.

A wait is the processor time from one of the player's decisions to their next, if the bot decided between.
"""

import argparse
import statistics
from typing import Any

from bench.clock import processor_seconds
from bench.real_cards import FORMATS, all_cards
from bench.real_duels import decks_for, lists
from kg.bot.heuristic import choose
from kg.cards.card import Card
from kg.cli.output import table
from kg.codec import from_json, to_json
from kg.duel.lists import Lists
from kg.duel.sets.registry import introduce
from tooling.pyodide import in_pyodide


def waits(cards: list[Any], games: list[Any]) -> list[list[float]]:
    """For each game. The heuristic plays the player's seat too, off the clock."""
    introduce(from_json(Card, card) for card in cards)
    found: list[list[float]] = []
    for number, data in enumerate(games):
        game = from_json(Lists, data).new_game(number, first=number % 2)
        found.append([])
        while game.decision:
            index, began = choose(game), processor_seconds()
            game.choose(index)
            decisions = 0
            while game.decision and game.decision.seat:
                game.choose(choose(game))
                decisions += 1
            if decisions:
                found[-1].append(processor_seconds() - began)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="for each format")
    count = parser.parse_args().games
    names = [name for name in (*FORMATS, "precons") for _ in range(count)]
    decks = [decks_for(name, number) for number, name in enumerate(names)]
    cards = {name: to_json(all_cards()[name][0]) for each in decks for deck in each for name in deck.cards}
    games = [to_json(lists(each)) for each in decks]
    in_page, here = in_pyodide(waits, [*cards.values()], games), waits([], games)
    rows = []
    for kind, is_precon in (("60 cards", False), ("precons", True)):
        for runtime, found in (("Pyodide", in_page), ("CPython", here)):
            chosen = (
                each for name, each in zip(names, found, strict=True) if (name == "precons") == is_precon
            )
            times = [seconds for each in chosen for seconds in each]
            cuts = statistics.quantiles(times, n=100, method="inclusive")
            rows.append(
                [kind, runtime, len(times), *(f"{1000 * x:.0f} ms" for x in (cuts[49], cuts[98], max(times)))]
            )
    print(table(["decks", "runtime", "waits", "median", "99th percentile", "longest"], rows))


if __name__ == "__main__":
    main()
