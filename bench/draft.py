"""Judge the draft table: `python -m bench.draft [people] [games] [wheels] [speed]`, or all four.

`people` reads 17Lands' figures and a real draft from `../shared/data`. The table is never fitted on them.
"""

import argparse
import csv
import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import correlation, fmean, median
from time import perf_counter
from typing import Any

from kg.bot.heuristic import choose
from kg.bot.match import play
from kg.cli.output import table
from kg.draft.advice import rank_pack
from kg.draft.building import suggest
from kg.draft.drafters import RARITIES, Drafter, RarityDrafter, TableDrafter, bots, draft_pools, drafting
from kg.draft.fitting.habits import sightings
from kg.draft.guide import Guide, guide_for
from kg.draft.picks import WHEEL
from kg.draft.pod import Pod
from kg.duel.game import Game
from kg.duel.sets.registry import MAIN_SET, card_set
from kg.rng import Rng
from kg.stats import proportion
from tooling.pyodide import in_pyodide

HUMAN = Path(__file__).parents[2] / "shared/data/arena/draft"
SEED = 2_000_001  # of drafts and games that no fit has seen
MISSES = 15
SETTLES = 8
ENOUGH = 400  # sightings of a card at a pick for its wheel rate to be known within about 5 points


def ranks(values: Sequence[float]) -> list[float]:
    """From 0 for the lowest to 1 for the highest, with ties sharing their mean."""
    ordered = sorted(values)
    return [(ordered.index(value) + (ordered.count(value) - 1) / 2) / (len(values) - 1) for value in values]


def people(guide: Guide, args: argparse.Namespace) -> None:
    with (HUMAN / "fra_ratings.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["gih_wr_pct"] and row["name"] in guide.facts]
    rates = {row["name"]: float(row["gih_wr_pct"]) for row in rows}
    alone = TableDrafter(guide)
    measures: dict[str, Callable[[str], float]] = {
        "strength": guide.table.strength.__getitem__,
        "worth at the first pick": alone.worth,
        "rarity alone": lambda name: RARITIES.index(guide.facts[name].rarity),
    }
    groups = {
        rarity: [name for name in rates if guide.facts[name].rarity == rarity] for rarity in RARITIES[1:]
    }

    def spearman(measure: Callable[[str], float], names: Iterable[str]) -> str:
        ours, theirs = zip(*((measure(name), rates[name]) for name in names), strict=True)
        return f"{correlation(ranks(ours), ranks(theirs)):.3f}" if len(set(ours)) > 1 else ""

    lines = [
        [label, *(spearman(one, names) for names in (rates, *groups.values()))]
        for label, one in measures.items()
    ]
    print(table(["Rank correlation with GIH WR", f"all {len(rates)}", *groups], lines), end="\n\n")
    ours, theirs = ranks([guide.table.strength[name] for name in rates]), ranks(list(rates.values()))
    worst = sorted(zip(rates, ours, theirs, strict=True), key=lambda miss: -abs(miss[1] - miss[2]))[
        : args.misses
    ]
    misses = [
        (name, f"{own:.0%}", f"{their:.0%}", f"{guide.table.margin[name]:.3f}") for name, own, their in worst
    ]
    print(table(("Worst misses", "Our percentile", "17Lands'", "Our margin"), misses), end="\n\n")
    agreement(guide)


def agreement(guide: Guide) -> None:
    """How often each drafter takes the person's card, holding the person's earlier picks."""
    drafts = json.loads((HUMAN / "picks.json").read_text(encoding="utf-8"))["drafts"]
    cards = card_set(MAIN_SET).by_arena_id
    picks = [
        ([cards[one].name for one in pick["offered"] if one in cards], cards[pick["picked"][0]].name)
        for pick in next(draft for draft in drafts if "_FRA_" in draft["event"])["picks"]
    ]

    def matches(drafter: Drafter) -> int:
        count = 0
        for pack, taken in picks:
            count += drafter.best(pack) == taken
            drafter.take(taken)
        return count

    counts = {
        "the table": matches(TableDrafter(guide)),
        "rarity, then colour": fmean(matches(RarityDrafter(guide, Rng(seed))) for seed in range(200)),
        f"the same, colour first after {SETTLES} picks": fmean(
            matches(RarityDrafter(guide, Rng(seed), SETTLES)) for seed in range(200)
        ),
        "random": sum(pack.count(taken) / len(pack) for pack, taken in picks),
    }
    rows = [(name, f"{count:.1f}", f"{count / len(picks):.0%}") for name, count in counts.items()]
    print(table(("Agreement with a real draft", f"of {len(picks)}", ""), rows), end="\n\n")


def games(guide: Guide, args: argparse.Namespace) -> None:
    """Table drafters in every other seat. Both kinds build with the table, so only their picks differ."""
    rng, wins, played = Rng(SEED), 0.0, 0
    while played < args.games:
        seated: list[Drafter] = [
            RarityDrafter(guide, Rng(rng.next()), args.settles) if seat % 2 else TableDrafter(guide)
            for seat in range(WHEEL)
        ]
        decks = [suggest(guide, pool) for pool in draft_pools(rng.next(), seated)]
        for seat in range(0, WHEEL, 2):
            winner = play(
                Game.new(decks[seat : seat + 2], rng.next(), first=seat // 2 % 2, log=False), (choose, choose)
            )
            wins, played = wins + (0.5 if winner is None else 1 - winner), played + 1
    share = proportion(wins, played)
    print(
        f"The table's decks won {share.mean:.1%} ({share.low:.1%} to {share.high:.1%}) of {played:,} games.\n"
    )


def wheels(guide: Guide, args: argparse.Namespace) -> None:
    for per_pick in (1, 2):
        figures, rng = guide.table.wheels[per_pick], Rng(SEED)
        seen: Counter[tuple[str, int]] = Counter()
        back: Counter[tuple[str, int]] = Counter()
        for seed in (rng.next() for _ in range(args.drafts)):
            pods = list(drafting(Pod.new(seed, per_pick), bots(guide._replace(per_pick=per_pick), seed)))
            for name, pick, came_back in sightings(pods):
                seen[name, pick] += 1
                back[name, pick] += came_back
        gaps = {key: back[key] / count - figures[key[0]][key[1]] for key, count in seen.items()}
        bands = [
            [key for key in seen if min(9, int(figures[key[0]][key[1]] * 10)) == band] for band in range(10)
        ]
        band_gaps = [
            fmean([gaps[key] for key in keys], [seen[key] for key in keys]) for keys in bands if keys
        ]
        known = [abs(gap) for key, gap in gaps.items() if seen[key] >= ENOUGH] or [float("nan")]
        print(
            f"Wheels in {args.drafts} fresh drafts, {per_pick} a pick: mean gap "
            f"{100 * fmean([*map(abs, gaps.values())], [*seen.values()]):.1f} points; worst band of ten "
            f"{100 * max(map(abs, band_gaps)):.1f}; of {len(known)} figures seen {ENOUGH} times, "
            f"{fmean(gap <= 0.05 for gap in known):.1%} within 5 and the worst {100 * max(known):.1f}.\n"
        )


def ranking_ms() -> dict[str, Any]:
    """The median and the longest time to rank a pack, over one seat's draft."""
    guide, times = guide_for(MAIN_SET), []
    for pod in list(drafting(Pod.new(SEED), bots(guide, SEED)))[:-1]:
        started = perf_counter()
        rank_pack(guide, pod.packs[0], pod.pools[0])
        times.append(1000 * (perf_counter() - started))
    return {"median": median(times), "longest": max(times)}


def speed(guide: Guide, args: argparse.Namespace) -> None:
    results = {"CPython": ranking_ms(), "Pyodide": in_pyodide(ranking_ms)}
    rows = [(name, f"{times['median']:.1f}", f"{times['longest']:.1f}") for name, times in results.items()]
    print(table(("Ranking a pack", "median ms", "longest ms"), rows))


def main() -> None:
    parts = {part.__name__: part for part in (people, games, wheels, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--drafts", type=int, default=500)
    parser.add_argument("--misses", type=int, default=MISSES)
    parser.add_argument(
        "--settles", type=int, help="the rarity drafter puts colour first after so many picks"
    )
    args = parser.parse_args()
    for name in args.parts or parts:
        parts[name](guide_for(MAIN_SET), args)


if __name__ == "__main__":
    main()
