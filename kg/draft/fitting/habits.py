"""What drafts among the table's own bots show: the run of picks, wheels, usual packs and patience."""

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from statistics import quantiles
from typing import NamedTuple

from kg.cards.pool import SetList
from kg.draft.building import Build, builds
from kg.draft.drafters import TableDrafter, bots, draft_pools, drafting
from kg.draft.facts import PAIRS
from kg.draft.guide import Guide
from kg.draft.picks import DRAFT_SIZE, PACK_SIZE, WHEEL
from kg.draft.pod import Pod
from kg.draft.signals import card_weights, colours_in
from kg.draft.table import Supply

PATIENCES = (0.01, 0.02, 0.03, 0.05)
_BORROWED = 3  # packs' worth of the pick before, in a wheel figure

Sighting = tuple[str, int, bool]  # a card, the pick counting from 0, and whether it came back


class Packs(NamedTuple):
    wheels: dict[str, list[float]]
    usual: list[list[float]]


def supply_of(guide: Guide, pools: Sequence[Sequence[str]], built: Sequence[Build]) -> Supply:
    """What the later half of each draft brought to the colours that it ended in."""
    half, strength = DRAFT_SIZE // 2, guide.table.strength
    strengths = [
        strength[card.name]
        for pool, build in zip(pools, built, strict=True)
        for card in guide.rated(pool[half:])
        if not card.is_land and PAIRS.index(build.pair) in card.pairs
    ]
    steps = quantiles(strengths, n=24)[::2]
    return Supply(round(len(strengths) / len(pools) / half, 3), tuple(round(step, 4) for step in steps))


def best_patience(guide: Guide, listed: SetList, seeds: Iterable[int]) -> float:
    """The patience whose decks the table rates highest, when all the candidates sit at the same drafts."""
    guides = [guide._replace(table=guide.table._replace(patience=patience)) for patience in PATIENCES]
    totals = [0.0] * len(guides)
    for seed in seeds:
        for shift in range(len(guides)):  # the same packs from every seat, which cancels most of the luck
            seated = [(seat + shift) % len(guides) for seat in range(WHEEL)]
            pools = draft_pools(seed, [TableDrafter(guides[index]) for index in seated], 1, listed)
            for index, pool in zip(seated, pools, strict=True):
                totals[index] += builds(guide, pool, 1)[0].worth
    return PATIENCES[totals.index(max(totals))]


def sightings(pods: Sequence[Pod]) -> Iterable[Sighting]:
    """Each card of each pack that comes back, in one draft's pods."""
    seats = len(pods[0].pools)
    for now, later in zip(pods, pods[seats:], strict=False):
        if len(now.packs[0]) > WHEEL:
            pick = now.offer(0).pick - 1
            for pack, back in zip(now.packs[:seats], later.packs, strict=False):
                yield from ((name, pick, name in back) for name in dict.fromkeys(pack))


def watch_packs(guide: Guide, listed: SetList, seeds: Sequence[int]) -> Generator[float, None, Packs]:
    """How often each card wheels from each pick, and how much of each colour a pack then holds."""
    seen: Counter[Sighting] = Counter()
    held: list[Counter[str]] = [Counter() for _ in range(PACK_SIZE // guide.per_pick)]
    for done, seed in enumerate(seeds):
        pods = list(drafting(Pod.new(seed, guide.per_pick, listed), bots(guide, seed)))
        seen.update(sightings(pods))
        for pod in pods[:-1]:
            held[pod.offer(0).pick - 1].update(name for pack in pod.packs[: len(pod.pools)] for name in pack)
        yield done / len(seeds)
    weights, packs = card_weights(guide), held[0].total() / PACK_SIZE
    usual = [[round(total / packs, 3) for total in colours_in(cards.elements(), weights)] for cards in held]
    picks = (PACK_SIZE - WHEEL) // guide.per_pick
    return Packs({name: _wheels(seen, name, picks) for name in guide.table.strength}, usual)


def _wheels(seen: Counter[Sighting], name: str, picks: int) -> list[float]:
    """A card that is seldom still there at a pick leans on its figure from the pick before."""
    chances: list[float] = []
    for pick in range(picks):
        back, gone = seen[name, pick, True], seen[name, pick, False]
        before, borrowed = (chances[-1], _BORROWED) if chances else (0.0, int(not back + gone))
        chances.append(round((back + borrowed * before) / (back + gone + borrowed), 2))
    return chances
