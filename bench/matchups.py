"""Simulated games beside real tournament matches, grouped by archetype."""

import gzip
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from math import atanh, sqrt, tanh
from statistics import correlation
from typing import NamedTuple

from bench.real_cards import DATA, RealDeck, all_cards, real_decks
from kg.stats import Z95

LEAST_SHARED = 0.55  # of a deck's spells, with the first list of its archetype
FEWEST_REAL, FEWEST_SIMULATED = 100, 20  # games


class Played(NamedTuple):
    a: RealDeck
    b: RealDeck
    wins: float  # a's
    games: int


@cache
def real_matches(name: str) -> list[Played]:
    """A format's matches between two decks whose cards are known."""
    decks = {deck.id: deck for deck in real_decks() if deck.format == name}
    with gzip.open(DATA / "tournaments" / "matches.jsonl.gz", "rt", encoding="utf-8") as lines:
        rows = [row for row in map(json.loads, lines) if row["a"] in decks and row["b"] in decks]
    results = [tuple(map(int, row["result"].split("-"))) for row in rows]
    return [
        Played(decks[row["a"]], decks[row["b"]], won, won + lost)
        for row, (won, lost, _) in zip(rows, results, strict=True)
    ]


@cache
def archetypes(name: str) -> dict[int, int]:
    """For each deck, the id of the most played list that it is like."""
    lands = {card for card, (each, _) in all_cards().items() if "Land" in each.front.type_line}
    leaders: dict[int, set[tuple[str, int]]] = {}
    found = {}
    for deck in sorted((deck for deck in real_decks() if deck.format == name), key=lambda d: -d.entries):
        spells = {(card, copy) for card in deck.cards.keys() - lands for copy in range(deck.cards[card])}
        shared = {one: len(spells & leader) for one, leader in leaders.items()}
        nearest = max(shared, key=shared.__getitem__, default=deck.id)
        if shared.get(nearest, 0) < LEAST_SHARED * len(spells):
            nearest, leaders[deck.id] = deck.id, spells
        found[deck.id] = nearest
    return found


def _win_rates(name: str, played: Iterable[Played], fewest: int) -> dict[tuple[int, ...], float]:
    """Of each archetype against the others, and of each pair of archetypes, one way round."""
    kinds, wins, games = archetypes(name), Counter[tuple[int, ...]](), Counter[tuple[int, ...]]()
    for each in played:
        a, b, won = kinds[each.a.id], kinds[each.b.id], round(2 * each.wins)  # in halves, for draws
        lost = 2 * each.games - won
        scores = {(a,): won, (b,): lost, (min(a, b), max(a, b)): won if a < b else lost}
        if a != b:
            wins.update(scores)
            games.update(dict.fromkeys(scores, each.games))
    return {key: wins[key] / 2 / count for key, count in games.items() if count >= fewest}


def _ranged(pairs: Sequence[tuple[float, float]]) -> str:
    """Pearson's correlation, with Fisher's interval."""
    if len(pairs) < 4:
        return "too few games"
    r = correlation([real for real, _ in pairs], [ours for _, ours in pairs])
    margin = Z95 / sqrt(len(pairs) - 3)
    return f"{r:.2f} ({tanh(atanh(r) - margin):.2f} to {tanh(atanh(r) + margin):.2f}) over {len(pairs)}"


def comparison(name: str, simulated: Iterable[Played]) -> str:
    real, ours = (
        _win_rates(name, real_matches(name), FEWEST_REAL),
        _win_rates(name, simulated, FEWEST_SIMULATED),
    )
    alone, paired = ([(real[k], ours[k]) for k in real.keys() & ours.keys() if len(k) == n] for n in (1, 2))
    return f"Correlation with real win rates: matchups {_ranged(paired)}; archetypes {_ranged(alone)}."
