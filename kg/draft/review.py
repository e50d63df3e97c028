"""A draft's picks against ours, each for the same pack and the same cards held."""

from collections.abc import Sequence
from typing import NamedTuple

from kg.draft.advice import best_take
from kg.draft.guide import Guide
from kg.draft.picks import Pick
from kg.draft.signals import passing_by_pick, passing_colour
from kg.mana.colours import BIT

COSTLIEST = 3


class Verdict(NamedTuple):
    """`lost` is None when the pick can't be judged: its pack isn't known, or the card taken has no value."""

    pick: Pick
    held: tuple[str, ...]
    best: tuple[str, ...] = ()
    lost: float | None = None
    signal: str = ""  # the passing colour, where the player took it and we didn't

    @property
    def is_same(self) -> bool:
        return self.lost is not None and sorted(self.best) == sorted(self.pick.taken)


class Review(NamedTuple):
    verdicts: tuple[Verdict, ...]

    @property
    def judged(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.lost is not None]

    @property
    def same(self) -> int:
        return sum(verdict.is_same for verdict in self.verdicts)

    @property
    def lost(self) -> float:
        return sum(verdict.lost or 0.0 for verdict in self.verdicts)

    @property
    def costliest(self) -> list[Verdict]:
        costly = (verdict for verdict in self.verdicts if verdict.lost)
        return sorted(costly, key=lambda verdict: -(verdict.lost or 0.0))[:COSTLIEST]


def review(guide: Guide, picks: Sequence[Pick]) -> Review:
    """A verdict on each pick that has been made."""
    verdicts: list[Verdict] = []
    held: tuple[str, ...] = ()
    for pick, signals in zip(picks, passing_by_pick(guide, picks), strict=True):
        if pick.taken:
            verdicts.append(_verdict(guide, pick, held, passing_colour(signals)))
            held += pick.taken
    return Review(tuple(verdicts))


def _verdict(guide: Guide, pick: Pick, held: tuple[str, ...], colour: str) -> Verdict:
    count = len(pick.taken)
    best, own = (best_take(guide, cards, held, count) for cards in (pick.offered, pick.taken))
    names = tuple(name for name, _ in best)
    if len(best) < count or len(own) < count:
        return Verdict(pick, held, names)
    last = guide.table.supply.strengths[0]  # a card below it makes no deck, so it is no worse than another
    lost = max(0.0, sum(max(value, last) for _, value in best) - sum(max(value, last) for _, value in own))
    follows = colour and _count(guide, pick.taken, colour) > _count(guide, names, colour)
    return Verdict(pick, held, names, lost, colour if follows else "")


def _count(guide: Guide, names: Sequence[str], colour: str) -> int:
    return sum(bool(card.colours & BIT[colour]) and not card.is_land for card in guide.rated(names))
