"""A draft in progress: the packs going round, and what each seat has taken."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kg.cards.pool import SetList
from kg.draft.boosters import boosters
from kg.draft.picks import PACK_SIZE, PACKS, Pick, seats_for
from kg.errors import RefusedError

Cards = tuple[str, ...]


class Pod(NamedTuple):
    """`packs` holds the pack in front of each seat, then the unopened ones. Packs pass left, right, left."""

    per_pick: int
    packs: tuple[Cards, ...]
    pools: tuple[Cards, ...]

    @classmethod
    def new(cls, seed: int, per_pick: int = 1, listed: SetList | None = None) -> "Pod":
        seats = seats_for(per_pick)
        return cls(per_pick, tuple(map(tuple, boosters(seed, seats * PACKS, listed))), ((),) * seats)

    @property
    def is_over(self) -> bool:
        return not self.packs

    def offer(self, seat: int) -> Pick:
        pack, gone = divmod(len(self.pools[seat]), PACK_SIZE)
        return Pick(pack + 1, gone // self.per_pick + 1, self.packs[seat])

    def after(self, takes: Sequence[Sequence[str]]) -> "Pod":
        """The pod once every seat has taken its cards and passed the rest."""
        seats = len(self.pools)
        left = [self._without(pack, taken) for pack, taken in zip(self.packs[:seats], takes, strict=True)]
        step = 1 if self.offer(0).pack % 2 else -1
        passed = [left[(seat - step) % seats] for seat in range(seats)] if left[0] else []
        pools = tuple((*pool, *taken) for pool, taken in zip(self.pools, takes, strict=True))
        return Pod(self.per_pick, (*passed, *self.packs[seats:]), pools)

    def _without(self, pack: Cards, taken: Sequence[str]) -> Cards:
        if len(taken) != self.per_pick or any(taken.count(name) > pack.count(name) for name in taken):
            raise RefusedError(f"Take {('one card', 'two cards')[self.per_pick - 1]} from the pack.")
        return tuple(without(pack, taken))


def taken_since(picks: Sequence[Pick], per_pick: int) -> list[str]:
    """What the others took from the last of these packs, if it has been here before and both are known."""
    if not picks:
        return []
    now = picks[-1]
    place = now.pack, now.pick - seats_for(per_pick)
    before = next((pick for pick in picks if (pick.pack, pick.pick) == place), None)
    if not (before and before.taken and now.offered) or without(now.offered, before.offered):
        return []
    return without(before.offered, [*before.taken, *now.offered])


def without(cards: Sequence[str], taken: Sequence[str]) -> list[str]:
    """`cards` in their order, less one copy for each of `taken` that they hold."""
    rest = list(cards)
    for name, count in Counter(taken).items():
        for _ in range(min(count, rest.count(name))):
            rest.remove(name)
    return rest
