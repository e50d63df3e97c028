"""The goldfish on 20 archetypes and 10 precons: `python -m bench.kill_turns [--games N] [--journal FILE]`."""

import argparse
from functools import partial
from math import comb
from pathlib import Path
from typing import Any

from bench.archetypes import ARCHETYPES, PRECONS, deck_called
from bench.journal import Journal
from bench.real_cards import all_cards
from kg.cli.output import table
from kg.decks.deck import Deck, section
from kg.decks.formats import FORMATS
from kg.goldfish.caveats import why_no_figure
from kg.goldfish.playing import Goldfish
from kg.goldfish.records import Batch
from kg.goldfish.setup import Setup, usual_turns
from kg.goldfish.tally import Tally
from kg.stats import proportion
from tooling.goldfish.peeking import peeks

_THREATS = ("Tolarian Terror", "Cryptic Serpent")
_WOLVES = {"Forest": 12, "Plains": 12, "Watchwolf": 4, "Craw Wurm": 32}


def _row(name: str, games: int) -> list[Any]:
    deck = deck_called(name)
    tally = Tally(Setup(deck, usual_turns(deck)))
    goldfish = Goldfish(tally.setup)
    records = [*map(goldfish.play, range(games))]
    tally.add(Batch(records, goldfish.notes))
    early = sum(any(0 < each.cast.get(threat, 0) <= 5 for threat in _THREATS) for each in records)
    timings = ["", "first out", deck.commanders[0][0].front.name] if deck.commanders else [""]
    medians = " / ".join(str(tally.timing(each).median(games) or "-") for each in timings)
    figure = "no figure" if why_no_figure(tally) else medians
    counts = len(tally.notes.unread), tally.faults.total(), *peeks(goldfish, 0), early / games
    return [name, figure, f"{-tally.mean_score.mean:.2f}", *counts]


def _against_exact(games: int) -> str:
    """Watchwolf by turn 3 takes one of each land and a wolf in nine cards."""
    cards = section(card for name, count in _WOLVES.items() for card in [all_cards()[name][0]] * count)
    setup = Setup(Deck("", FORMATS["constructed"], cards), takes_mulligans=False)
    goldfish = Goldfish(setup.playing_for('"Watchwolf" cast by turn 3'))
    share = proportion(sum(bool(goldfish.play(number).turn) for number in range(games)), games)
    without = {0: 1, 12: -2, 4: -1, 24: 1, 16: 2, 28: -1}  # by inclusion and exclusion
    exact = sum(sign * comb(60 - count, 9) for count, sign in without.items()) / comb(60, 9)
    return f"Watchwolf by turn 3: {share.mean:.1%} ± {share.margin:.1%}, and exactly {exact:.1%}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="of each archetype; a precon plays a quarter")
    parser.add_argument("--journal", type=Path)
    args = parser.parse_args()
    journal = Journal(args.journal)
    rows = {
        name: journal.result(name, partial(_row, name, max(args.games // (4 if name in PRECONS else 1), 1)))
        for name in (*ARCHETYPES, *PRECONS)
    }
    header = ("Deck", "Median kill / first out / commander", "Mean", "Unread", "Faults")
    print(table(header, [row[:5] for row in rows.values()]))
    made, changed = (sum(row[at] for row in rows.values()) for at in (5, 6))
    print(f"Another hidden order changed {changed} of {made:,} decisions.")
    print(f"Terror casts a Terror or a Serpent by turn 5 in {rows['Terror'][7]:.0%} of games.")
    print(journal.result("exact", partial(_against_exact, 25 * args.games)))


if __name__ == "__main__":
    main()
