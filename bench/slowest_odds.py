"""The slowest castability table and the slowest chips, over every real deck and precon, in CPU time.

Tables are set beside landlord's 10,000 hands of deck99.txt, and chips beside the median hand's.
It exits with 1 if a table takes over 30 times as long, chips over 10 times, or any search is given up.
"""

import argparse
import json
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import NamedTuple

from bench.chips import opening
from bench.exact import clear_caches
from bench.landlord import bench_deck, landlord_seconds
from kg.cli.output import finish, progress, table
from kg.cli.pool import open_pool
from kg.decks.deck import Deck
from kg.decks.reading import read_deck
from kg.errors import RefusedError
from kg.odds.castability import Settings, castability_table
from kg.odds.helped import help_from_spells
from kg.sim.live.answer import Odds
from kg.sim.live.chips import live_odds
from kg.sim.live.position import InPlay, Position
from kg.sim.live.ramp.chips import odds_with_ramp
from tooling.site import ROOT

DATA = ROOT.parent / "shared" / "data"
MOST_FOR_A_TABLE, MOST_FOR_CHIPS = 30, 10
FILTERS = ("Mystic Gate", "Sunken Ruins", "Graven Cairns", "Fire-Lit Thicket")
HELD = ("Progenitus", "Arid Mesa", "Azorius Chancery")
MORE_HELD = (
    *("Flooded Strand", "Wooded Bastion", "Simic Growth Chamber", "Glacial Fortress", "Clearwater Pathway"),
    *(
        "Blazemire Verge",
        "Niv-Mizzet, Parun",
        "Cruel Ultimatum",
        "Reaper King",
        "Conflux",
        "Tiamat",
        "Cultivate",
    ),
)
CHIPS: dict[str, Callable[[Position], Odds]] = {
    "lands only": live_odds,
    "with spells": lambda position: finish(odds_with_ramp(position)),
}


class Timing(NamedTuple):
    seconds: float
    name: str
    given_up: int  # the cards whose search was


def real_decks(words: list[str]) -> Iterator[tuple[str, Deck]]:
    """Each list that reads as a deck, or those with one of `words` in their path."""
    pool = open_pool(str(DATA / "cards" / "oracle-cards.jsonl.gz"))
    listed = json.loads((DATA / "decks" / "index.json").read_text(encoding="utf-8"))["decks"]
    for path in [*(DATA / "decks" / each["file"] for each in listed), *sorted(DATA.glob("precons/*.txt"))]:
        if not words or any(word in path.as_posix() for word in words):
            yield f"{path.parent.name}/{path.name}", read_deck(path.read_bytes(), pool).deck


def filter_positions() -> Iterator[tuple[str, Position]]:
    """Progenitus on turn 5 with four filter lands in play, in a hand of 3 and in one of 15."""
    pool = open_pool(str(DATA / "cards" / "oracle-cards.jsonl.gz"))
    deck = read_deck(bench_deck("odd-lands.txt").read_bytes(), pool).deck
    for held in (HELD, HELD + MORE_HELD):
        cards = {card.front.name: card for card in deck.library}
        hand, lands = ([cards.pop(name) for name in names] for names in (held, FILTERS))
        position = opening(deck, 0)._replace(turn=5, hand=tuple(hand), library=tuple(cards.values()))
        yield f"filter lands, {len(hand)} in hand", position._replace(battlefield=tuple(map(InPlay, lands)))


def _timed(name: str, work: Callable[[], list[tuple[str, ...]]]) -> Timing:
    start = time.process_time()
    notes = work()
    given_up = sum(any("too many" in note for note in own) for own in notes)
    return Timing(time.process_time() - start, name, given_up)


def _table(deck: Deck, shuffles: int) -> list[tuple[str, ...]]:
    clear_caches()
    return [row.notes for row in finish(castability_table(deck, Settings(shuffles=shuffles))).rows]


def _chips(kind: str, position: Position) -> list[tuple[str, ...]]:
    return [chip.notes for chip in CHIPS[kind](position).chips]


def _report(title: str, timings: list[Timing], unit: float, most: int, also: str = "\0") -> bool:
    """Print the slowest, and return whether all are within `most` units with no search given up."""
    ranked = sorted(timings, reverse=True)
    shown = [each for place, each in enumerate(ranked) if place < 5 or each.given_up or also in each.name]
    rows = [(name, f"{1000 * seconds:.0f}", f"{seconds / unit:.1f}", cut) for seconds, name, cut in shown]
    middle = median(each.seconds for each in timings)
    print(f"{title}: {len(timings)} timed, median {1000 * middle:.0f} ms; 1× is {1000 * unit:.0f} ms")
    print(table(("Slowest", "ms", "×", "Given up"), rows), end="\n\n", flush=True)
    return ranked[0].seconds <= most * unit and not any(each.given_up for each in timings)


def time_tables(decks: list[tuple[str, Deck]], shuffles: int) -> bool:
    peer = partial(landlord_seconds, bench_deck("deck99.txt"), 10_000, clock="cpu")
    before, timings = peer(), []
    for done, (name, deck) in enumerate(decks, 1):
        try:
            timings.append(_timed(name, partial(_table, deck, shuffles)))
        except RefusedError as error:
            print(f"{name}: {error}")
        progress(done / len(decks))
    return _report("Castability tables", timings, min(before + peer()), MOST_FOR_A_TABLE)


def time_flags(decks: list[tuple[str, Deck]]) -> None:
    """The flags follow the table in the page, and have no limit."""

    def flags(deck: Deck) -> list[tuple[str, ...]]:
        finish(help_from_spells(deck, Settings()))
        return []

    timings = [_timed(name, partial(flags, deck)) for name, deck in decks if deck.main]
    _report("Flags with spells", timings, median(each.seconds for each in timings), MOST_FOR_CHIPS)


def time_chips(decks: list[tuple[str, Deck]], hands: int, kind: str, repeats: int) -> bool:
    positions = [
        (f"{name}, hand {seed}", opening(deck, seed)) for name, deck in decks for seed in range(hands)
    ]
    positions += filter_positions()
    timings = [
        min(_timed(name, partial(_chips, kind, position)) for _ in range(repeats))
        for name, position in positions
    ]
    return _report(
        f"Chips, {kind}", timings, median(each.seconds for each in timings), MOST_FOR_CHIPS, "filter lands"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the decks with one of these in their path")
    parser.add_argument("--only", choices=("tables", "flags", *CHIPS))
    parser.add_argument("--every", type=int, default=1, help="take one deck in so many")
    parser.add_argument("--hands", type=int, default=5, help="opening hands of each deck")
    parser.add_argument("--repeats", type=int, default=2, help="a hand's time is the best of so many")
    parser.add_argument("--shuffles", type=int, default=Settings().shuffles, help="for the tables")
    args = parser.parse_args()
    decks = list(real_decks(args.words))[:: args.every]
    if args.only in (None, "flags"):
        time_flags(decks)
    met = [time_chips(decks, args.hands, kind, args.repeats) for kind in CHIPS if args.only in (None, kind)]
    met += [time_tables(decks, args.shuffles)] if args.only in (None, "tables") else []
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
