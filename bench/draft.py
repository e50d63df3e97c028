"""Judge the draft advice: `python -m bench.draft [people] [scale] [calls] [games] [wheels] [speed]`, or all.

`people` reads 17Lands' figures and a real draft from `../shared/data`. Nothing is fitted on them.
"""

import argparse
import json
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from math import sqrt
from pathlib import Path
from statistics import correlation, fmean, median, quantiles
from time import perf_counter
from typing import Any

from bench.journal import Journal
from kg.bot.heuristic import choose
from kg.bot.match import play
from kg.cards.pool import SetList
from kg.cli.output import finish, table
from kg.cli.pool import open_pool
from kg.draft.advice import rank_pack
from kg.draft.drafters import RARITIES, AdvisedDrafter, Drafter, RarityDrafter, bots, draft_pools, drafting
from kg.draft.fitting.habits import sightings
from kg.draft.guide import Guide, Known, guide_for, unlisted
from kg.draft.jobs import read_cards
from kg.draft.picks import WHEEL
from kg.draft.pod import Pod
from kg.draft.ratings import read_ratings
from kg.draft.suggestions import suggest
from kg.draft.table import draftable
from kg.draft.worth import Outlook
from kg.duel.game import Game
from kg.duel.sets.registry import MAIN_SET, card_set, introduce
from kg.mana.colours import BASIC_TYPE
from kg.rng import Rng, game_seed
from kg.stats import Z95, proportion
from tooling.pyodide import in_pyodide

DATA = Path(__file__).parents[2] / "shared/data"
HUMAN = DATA / "arena/draft"
SETS = ("FRA", "SOS", "TMT", "ECL", "FDN", "BLB", "TDM", "DSK", "FIN")
SEED = 2_000_001  # of drafts and games that no fit has seen
SETTLES = 8
ENOUGH = 400  # sightings of a card at a pick for its wheel rate to be known within about 5 points
SWAPS = 7  # in each deck
GAMES_A_DRAFT = 100


@cache
def opened(code: str) -> tuple[Guide, SetList]:
    """A set's guide, as the page makes it. Its cards can be played from then on."""
    if code == MAIN_SET.upper():
        return guide_for(code), draftable([])[code]
    pool = open_pool(str(DATA / "cards/oracle-cards.jsonl.gz"))
    sets = draftable(pool.sets())
    cards = {name: pool.card(name) for name in sets[code].rarities}
    introduce(cards.values())
    known = Known(cards, finish(read_cards(unlisted(code, cards.values()))), sets)
    return guide_for(code, known=known), sets[code]


def ranks(values: Sequence[float]) -> list[float]:
    """Ties share their mean."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def spearman(measure: Callable[[str], float], rates: Mapping[str, float], names: Sequence[str]) -> float:
    return correlation(ranks([*map(measure, names)]), ranks([rates[name] for name in names]))


def people(args: argparse.Namespace) -> None:
    rows, rng = [], Rng(SEED)
    for code in args.sets:
        guide, _ = opened(code)
        ratings = read_ratings((HUMAN / f"{code.lower()}_ratings.csv").read_bytes())
        cards = [card for card in guide.rated(guide.facts) if not card.is_basic]
        rates = {card.name: rate for card in cards if (rate := ratings.win_rate(card.name))}
        names, shown = list(rates), cache(Outlook(guide).value)
        commons = [name for name in names if guide.facts[name].rarity == "common"]
        samples = ([names[rng.below(len(names))] for _ in names] for _ in range(400))
        low, *_, high = quantiles((spearman(shown, rates, sample) for sample in samples), n=40)
        rarity = {card.name: RARITIES.index(card.rarity) for card in cards}
        figures = [
            *(spearman(shown, rates, names), low, high, spearman(shown, rates, commons)),
            *(spearman(one.__getitem__, rates, names) for one in (guide.table.strength, rarity)),
        ]
        rows.append([code, guide.source, len(names), *(f"{figure:.3f}" for figure in figures)])
        if args.misses:
            misses(shown, rates, args.misses)
    header = ("Against GIH WR", "from", "cards", "shown", "low", "high", "commons", "strength", "rarity")
    print(table(header, rows, left=2), end="\n\n")
    agreement(guide_for(MAIN_SET))


def misses(shown: Callable[[str], float], rates: Mapping[str, float], count: int) -> None:
    ours, theirs = (
        {name: place / len(rates) for place, name in enumerate(sorted(rates, key=key))}
        for key in (shown, rates.__getitem__)
    )
    worst = sorted(rates, key=lambda name: -abs(ours[name] - theirs[name]))[:count]
    rows = [(name, f"{ours[name]:.0%}", f"{theirs[name]:.0%}") for name in worst]
    print(table(("Worst misses", "Our percentile", "17Lands'"), rows), end="\n\n")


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
        "our advice": matches(AdvisedDrafter(guide)),
        "rarity, then colour": fmean(matches(RarityDrafter(guide, Rng(seed))) for seed in range(200)),
        f"the same, colour first after {SETTLES} picks": fmean(
            matches(RarityDrafter(guide, Rng(seed), SETTLES)) for seed in range(200)
        ),
        "random": sum(pack.count(taken) / len(pack) for pack, taken in picks),
    }
    rows = [(name, f"{count:.1f}", f"{count / len(picks):.0%}") for name, count in counts.items()]
    print(table(("Agreement with a real draft", f"of {len(picks)}", ""), rows), end="\n\n")


def score_of(decks: Sequence[Sequence[str]], seed: int, first: int) -> float:
    winner = play(Game.new(decks, seed, first=first, log=False), (choose, choose))
    return 0.5 if winner is None else 1.0 - winner


def swapped(guide: Guide, deck: Sequence[str], sign: int, rng: Rng) -> tuple[list[str], float]:
    """The deck with a few spells swapped for better or worse ones of the same colours and kind, and the
    strength that it gains. Cards that the engine doesn't play whole are left alone."""
    strength, cards, gain = guide.table.strength, list(deck), 0.0
    whole = [
        card for card in guide.rated(guide.facts) if not card.is_land and not guide.is_partial(card.name)
    ]
    places = [place for place, name in enumerate(cards) if guide.facts[name] in whole]
    rng.shuffle(places)
    for place in places[:SWAPS]:
        old = guide.facts[cards[place]]
        others = [
            card.name
            for card in whole
            if (card.colours, card.is_creature) == (old.colours, old.is_creature)
            and sign * (strength[card.name] - strength[old.name]) >= 0
        ]
        cards[place] = others[rng.below(len(others))]
        gain += strength[cards[place]] - strength[old.name]
    return cards, gain


def swap_games(code: str, number: int) -> list[tuple[float, float]]:
    """For games between one draft's decks, what the swaps should gain seat 0, and what they do.

    Two decks meet twice on one seed, the swaps favouring each of them once. Both figures are differences.
    """
    (guide, listed), rng = opened(code), Rng(game_seed(SEED, number))
    seed = rng.next()
    decks = [suggest(guide, pool) for pool in draft_pools(seed, bots(guide, seed), 1, listed)]
    results = []
    for _ in range(GAMES_A_DRAFT // 2):
        rng.shuffle(decks)
        seed, first, outcomes = rng.next(), rng.below(2), []
        for sign in (1, -1):
            (own, gain), (theirs, loss) = (
                swapped(guide, decks[0], sign, rng),
                swapped(guide, decks[1], -sign, rng),
            )
            outcomes.append((gain - loss, score_of([own, theirs], seed, first)))
        results.append((outcomes[0][0] - outcomes[1][0], outcomes[0][1] - outcomes[1][1]))
    return results


def scale(args: argparse.Namespace) -> None:
    journal, numbers = Journal(args.journal), range(args.games // GAMES_A_DRAFT)
    pairs = {
        code: [pair for n in numbers for pair in journal.result(f"{code} {n}", partial(swap_games, code, n))]
        for code in args.sets
    }
    pairs["all"], rows = [pair for own in pairs.values() for pair in own], []
    for code, own in pairs.items():
        squares = sum(gap * gap for gap, _ in own)
        slope = sum(gap * won for gap, won in own) / squares
        error = sqrt(sum((gap * (won - slope * gap)) ** 2 for gap, won in own)) / squares
        rows.append((code, f"{2 * len(own):,}", f"{slope:.2f} ± {Z95 * error:.2f}"))
    print(table(("Swaps", "games", "points won for a point of strength"), rows), end="\n\n")


def calls(args: argparse.Namespace) -> None:
    """How often the advice is clear for a player who follows it, and what their deck comes to."""
    rows = []
    for code in args.sets:
        (guide, listed), rng = opened(code), Rng(SEED)
        advised, decks = [], []
        for seed in (rng.next() for _ in range(args.drafts // 20)):
            *pods, last = drafting(Pod.new(seed, 1, listed), [AdvisedDrafter(guide), *bots(guide, seed)[1:]])
            advised += [rank_pack(guide, pod.packs[0], pod.pools[0]) for pod in pods if len(pod.packs[0]) > 6]
            decks += [guide.rated(suggest(guide, pool)) for pool in last.pools]
        packs = (Pod.new(rng.next(), 1, listed).packs for _ in range(10))
        firsts = [rank_pack(guide, pack, []) for some in packs for pack in some]
        lands = Counter(sum(card.is_land for card in deck) for deck in decks)
        rows.append(
            (
                code,
                *(f"{fmean(one.call == 'clear' for one in some):.0%}" for some in (firsts, advised)),
                f"{fmean(len(one.close) for one in firsts if one.close):.1f}",
                f"{fmean(len({card.name for card in deck} & {*BASIC_TYPE}) > 2 for deck in decks):.0%}",
                ", ".join(f"{count}: {times / len(decks):.0%}" for count, times in sorted(lands.items())),
            )
        )
    header = ("Calls", "clear first picks", "clear in picks 1-8", "cards in a close first", "splash", "lands")
    print(table(header, rows), end="\n\n")


def games(args: argparse.Namespace) -> None:
    """Our advice in every other seat. Both kinds build with the table, so only their picks differ."""
    guide, rng, wins, played = guide_for(MAIN_SET), Rng(SEED), 0.0, 0
    while played < args.games:
        seated: list[Drafter] = [
            RarityDrafter(guide, Rng(rng.next()), SETTLES) if seat % 2 else AdvisedDrafter(guide)
            for seat in range(WHEEL)
        ]
        decks = [suggest(guide, pool) for pool in draft_pools(rng.next(), seated)]
        for ours in decks[::2]:
            wins += sum(score_of([ours, theirs], rng.next(), n % 2) for n, theirs in enumerate(decks[1::2]))
        played += (WHEEL // 2) ** 2
    share = proportion(wins, played)
    print(f"Our decks won {share.mean:.1%} ({share.low:.1%} to {share.high:.1%}) of {played:,} games.\n")


def wheels(args: argparse.Namespace) -> None:
    guide = guide_for(MAIN_SET)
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


def speed(args: argparse.Namespace) -> None:
    results = {"CPython": ranking_ms(), "Pyodide": in_pyodide(ranking_ms)}
    rows = [(name, f"{times['median']:.1f}", f"{times['longest']:.1f}") for name, times in results.items()]
    print(table(("Ranking a pack", "median ms", "longest ms"), rows))


def main() -> None:
    parts = {part.__name__: part for part in (people, scale, calls, games, wheels, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--drafts", type=int, default=500)
    parser.add_argument("--sets", nargs="+", type=str.upper, default=SETS, metavar="CODE")
    parser.add_argument("--misses", type=int, default=0, help="list so many of each set's worst")
    parser.add_argument("--journal", type=Path, metavar="FILE", help="keep the games of `scale` here")
    args = parser.parse_args()
    for name in args.parts or parts:
        parts[name](args)


if __name__ == "__main__":
    main()
