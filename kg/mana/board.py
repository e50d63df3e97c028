"""The rules of `kg.mana.land`, in plain Python: the reference that the fast engines must agree with."""

from collections.abc import Iterator, Sequence, Set
from itertools import combinations
from typing import NamedTuple

from kg.mana.colours import SNOW
from kg.mana.land import Condition, Land


class Board(NamedTuple):
    """One player's lands during a turn."""

    ready: tuple[Land, ...] = ()
    tapped: tuple[Land, ...] = ()
    leaving: tuple[Land, ...] = ()  # tapped for mana, then returned or sacrificed: they pay this turn only

    @property
    def lands(self) -> tuple[Land, ...]:
        return self.ready + self.tapped

    def untap(self) -> "Board":
        """The board at the start of the next turn."""
        return Board(self.lands)


def granted(lands: Sequence[Land]) -> int:
    """The basic land types that all of these lands have by the gift of one of them."""
    types = 0
    for land in lands:
        types |= land.grants
    return types


def holds(condition: Condition, lands: Sequence[Land], hand: Sequence[int] = (), turn: int = 0) -> bool:
    """Whether a condition holds. `hand` has the `LandCard.traits` of each land card in the hand."""
    if condition.where == "turn":
        count = turn
    elif condition.where == "hand":
        count = sum(1 for traits in hand if traits & condition.traits)
    else:
        gift = granted(lands)
        count = sum(1 for land in lands if (land.traits | gift) & condition.traits)
    return condition.least <= count <= condition.most


def enters_tapped(land: Land, lands: Sequence[Land], hand: Sequence[int], turn: int) -> bool:
    """Whether `land` enters tapped beside `lands`. `hand` is without the card being played."""
    return land.tapped and not (land.unless and holds(land.unless, lands, hand, turn))


def play(
    land: Land, board: Board, hand: Sequence[int], turn: int
) -> Iterator[tuple[Board, tuple[Land, ...]]]:
    """Each board that playing `land` can lead to, with the lands that went back to the hand.

    There is one for an ordinary land, one for each choice of lands to give up, and none if there are too few.
    """
    arrives_tapped = enters_tapped(land, board.lands, hand, turn)
    for gone in combinations(range(len(board.lands)), land.returns + land.sacrifices):
        ready = tuple(other for index, other in enumerate(board.ready) if index not in gone)
        tapped = tuple(
            other for index, other in enumerate(board.tapped, len(board.ready)) if index not in gone
        )
        leaving = board.leaving + tuple(board.ready[index] for index in gone if index < len(board.ready))
        after = (
            Board(ready, (*tapped, land), leaving)
            if arrives_tapped
            else Board((*ready, land), tapped, leaving)
        )
        yield after, tuple(board.lands[index] for index in gone) if land.returns else ()


def units(land: Land, lands: Sequence[Land], spell: Set[str] = frozenset()) -> tuple[int, ...]:
    """A mask for each mana that `land` gives, filters apart, toward a spell with these words.

    `lands` is the whole battlefield. A granted type joins unit 0, unless the land always gives two or more.
    """
    masks = dict(enumerate(land.mana))
    for extra in land.extras:
        if all(holds(need, lands) for need in extra.needs) and (not extra.only or extra.only.fits(spell)):
            masks[extra.unit] = masks.get(extra.unit, 0) | extra.kinds
    if len(land.mana) <= 1:
        masks[0] = masks.get(0, 0) | granted(lands)
    return tuple(mask for _, mask in sorted(masks.items()) if mask & ~SNOW)
