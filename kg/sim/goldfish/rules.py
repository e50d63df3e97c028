"""How goldfish games start, and their limits. Imports no numpy."""

import re
from typing import NamedTuple

from kg.cards.card import Card
from kg.errors import RefusedError

HAND = 7
ALWAYS_KEPT = 4
MOST_TURNS = 20
MOST_SLOTS = 29  # commanders, the opening hand and the draws
MOST_MANA = 120  # in one turn
MOST_FED = 4  # filter lands fed in one turn; the ways to feed more grow too fast to try
# Ramp that triggers or counts stops at so much mana in a turn, Treasures held, and lands in play.
MOST_YIELDED, MOST_SAVED, MOST_FOUND = 24, 12, 16


class KeepRule(NamedTuple):
    """The fewest and most lands in a kept hand of each size, after bottoming. Any four cards are kept."""

    seven: tuple[int, int] = (2, 5)
    six: tuple[int, int] = (2, 4)
    five: tuple[int, int] = (1, 4)
    land_percent: int = 43  # bottoming aims for this share of lands

    def lands(self, size: int) -> tuple[int, int]:
        return {7: self.seven, 6: self.six, 5: self.five}.get(size, (0, size))

    def wanted(self, size: int) -> int:
        """The lands that bottoming aims to leave in a hand of this size."""
        return (size * self.land_percent + 50) // 100

    @property
    def text(self) -> str:
        """`2-5,2-4,1-4,43`."""
        return ",".join([*(f"{fewest}-{most}" for fewest, most in self[:3]), str(self.land_percent)])

    @classmethod
    def from_text(cls, text: str) -> "KeepRule":
        """Read `text`. The share of lands may be left off."""
        if not (found := re.fullmatch(r"(\d)-(\d),(\d)-(\d),(\d)-(\d)(?:,(\d{1,3}))?", text)):
            raise RefusedError("A keep rule is three ranges of lands, such as 2-5,2-4,1-4.")
        *ends, percent = map(int, found.groups(str(cls().land_percent)))
        seven, six, five = zip(ends[::2], ends[1::2], strict=True)
        return cls(seven, six, five, percent).checked()

    def checked(self) -> "KeepRule":
        for size in range(HAND, ALWAYS_KEPT, -1):
            fewest, most = self.lands(size)
            if not 0 <= fewest <= most <= size:
                raise RefusedError(
                    f"A hand of {size} is kept with 0 to {size} lands, the smaller number first."
                )
        if not 0 <= self.land_percent <= 100:
            raise RefusedError("Bottoming aims for 0% to 100% lands.")
        return self


class Mulligans(NamedTuple):
    """London mulligans until the rule keeps a hand."""

    rule: KeepRule = KeepRule()
    first_free: bool = False

    def size(self, taken: int) -> int:
        """The cards kept after so many mulligans."""
        return HAND - max(0, taken - self.first_free)


class RandomHand(NamedTuple):
    """Draw `drawn` cards, bottom the worst until `kept` are left, and keep whatever they are."""

    kept: int = HAND
    drawn: int = HAND
    rule: KeepRule = KeepRule()


class GivenHand(NamedTuple):
    """These cards, with the rest of the library shuffled, but for those on the bottom."""

    hand: tuple[Card, ...]
    bottom: tuple[Card, ...] = ()
    top: tuple[Card | None, ...] = ()  # top first; None is a place that the shuffle fills


Opening = Mulligans | RandomHand | GivenHand
