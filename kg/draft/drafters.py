"""The bots that sit at a draft, and the two plain drafters that the table is measured against."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from kg.cards.pool import SetList
from kg.draft.facts import PAIRS
from kg.draft.guide import Guide
from kg.draft.picks import seats_for
from kg.draft.pod import Pod
from kg.draft.worth import Outlook
from kg.mana.colours import bits
from kg.rng import Rng

RARITIES = ("", "common", "uncommon", "rare", "mythic")
_TASTE = 0.02  # the most that a bot adds to the pairs of a colour that it likes


class Drafter(Protocol):
    def best(self, pack: Sequence[str]) -> str: ...

    def take(self, name: str) -> None: ...


class TableDrafter(Outlook):
    """Takes the card that adds most worth."""

    def best(self, pack: Sequence[str]) -> str:
        ranked = self.ranked(pack)
        return ranked[0][0] if ranked else pack[0]


class AdvisedDrafter(Outlook):
    """Takes the card that a player is told to."""

    def best(self, pack: Sequence[str]) -> str:
        advised = self.advised(pack)
        return advised[0][0] if advised else pack[0]


class RarityDrafter:
    """Takes the rarest card, and of those one in its two commonest colours.

    If it `settles`, it puts colour first once it holds that many cards.
    """

    def __init__(self, guide: Guide, rng: Rng, settles: int | None = None) -> None:
        self._facts, self._rng, self._settles = guide.facts, rng, settles
        self._held: Counter[int] = Counter()
        self._taken = 0

    def best(self, pack: Sequence[str]) -> str:
        colours = sum(colour for colour, _ in self._held.most_common(2))
        is_settled = self._settles is not None and self._taken >= self._settles

        def appeal(name: str) -> tuple[bool, int, bool, float]:
            card = self._facts[name]
            fits = card.fits(colours) and not card.is_land
            return fits and is_settled, RARITIES.index(card.rarity), fits, self._rng.fraction()

        return max(pack, key=appeal)

    def take(self, name: str) -> None:
        self._taken += 1
        self._held.update(bits(self._facts[name].colours))


def bot(guide: Guide, seed: int, seat: int, pool: Iterable[str] = ()) -> TableDrafter:
    """The bot in one seat of a seed's draft. It drafts by the table, with a slight taste in colours."""
    rng = Rng(Rng(~seed).next() + seat)
    taste = {colour: _TASTE * rng.fraction() for colour in "WUBRG"}
    return TableDrafter(guide, pool, [taste[pair[0]] + taste[pair[1]] for pair in PAIRS])


def bots(guide: Guide, seed: int) -> list[Drafter]:
    return [bot(guide, seed, seat) for seat in range(seats_for(guide.per_pick))]


def pick_from(drafter: Drafter, pack: Sequence[str], count: int) -> list[str]:
    """Have a drafter take so many cards, one after another."""
    left, taken = list(pack), []
    for _ in range(count):
        name = drafter.best(left)
        drafter.take(name)
        left.remove(name)
        taken.append(name)
    return taken


def drafting(pod: Pod, drafters: Sequence[Drafter]) -> Iterator[Pod]:
    """The pod before each pick, and last when the draft is over."""
    while not pod.is_over:
        yield pod
        pod = pod.after([pick_from(one, pod.packs[seat], pod.per_pick) for seat, one in enumerate(drafters)])
    yield pod


def draft_pools(
    seed: int, drafters: Sequence[Drafter], per_pick: int = 1, listed: SetList | None = None
) -> list[Sequence[str]]:
    *_, pod = drafting(Pod.new(seed, per_pick, listed), drafters)
    return list(pod.pools)
