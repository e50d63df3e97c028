"""All chips of a seven-card hand, in CPython and under Pyodide, beside landlord's 20,000 hands."""

import time
from statistics import median, quantiles
from typing import Any

from bench.landlord import bench_deck, landlord_seconds
from kg.cli.output import table
from kg.cli.pool import open_pool
from kg.codec import from_json, to_json
from kg.decks.deck import Deck
from kg.decks.reading import read_deck
from kg.decks.samples.catalogue import SAMPLES
from kg.rng import Rng
from kg.sim.live.chips import live_odds
from kg.sim.live.position import Commander, Position
from tooling.pyodide import in_pyodide

HANDS = 40


def opening(deck: Deck, seed: int) -> Position:
    library = deck.library
    Rng(seed).shuffle(library)
    return Position(
        1,
        tuple(library[-7:]),
        tuple(library[:-7]),
        commanders=tuple(Commander(card) for card, _ in deck.commanders),
        identity=deck.identity,
        opponents=deck.format.opponents,
        seed=seed,
    )


def time_hands(stored: dict[str, Any]) -> tuple[list[float], list[list[float]]]:
    """The seconds from request to answer for each hand, the best of three, and its chances."""
    deck = from_json(Deck, stored)
    requests = [to_json(opening(deck, seed)) for seed in range(HANDS)]
    seconds, chances = [float("inf")] * HANDS, []
    for _ in range(3):
        for hand, request in enumerate(requests):
            start = time.perf_counter()
            odds = live_odds(from_json(Position, request))
            seconds[hand] = min(seconds[hand], time.perf_counter() - start)
            chances.append([chip.chance for chip in odds.chips])
    return seconds, chances


def main() -> None:
    pool = open_pool("snapshot")
    lists = {name: bench_deck(name).read_text() for name in ("deck60.txt", "deck99.txt")}
    lists |= {key: SAMPLES[key].text for key in ("abzan", "kaalia")}
    times, peer = {}, float("inf")
    for name, text in lists.items():
        deck = to_json(read_deck(text, pool).deck)
        native, expected = time_hands(deck)
        wasm, chances = in_pyodide(time_hands, deck)
        if chances != expected:
            raise SystemExit(f"Pyodide and CPython disagree on {name}.")
        times[name] = (median(native), median(wasm), quantiles(wasm, n=20)[-1])
        # landlord's best of the whole run, so that a busy moment can't flatter the ratio.
        peer = min(peer, *landlord_seconds(bench_deck("deck60.txt"), 20_000))
    rows = [
        (name, *(f"{1000 * each:.1f}" for each in (*seconds, peer)), f"{seconds[1] / peer:.2f}")
        for name, seconds in times.items()
    ]
    print(table(("Deck", "CPython ms", "Pyodide ms", "95th pct", "landlord ms", "Pyodide/landlord"), rows))


if __name__ == "__main__":
    main()
