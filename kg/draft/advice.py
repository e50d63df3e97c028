"""A pack ranked for the cards already taken. Signals play no part in it."""

from collections.abc import Sequence
from typing import NamedTuple

from kg.draft.guide import Guide
from kg.draft.picks import PACK_SIZE, WHEEL
from kg.draft.pod import without
from kg.draft.worth import Outlook
from kg.mana.colours import BASIC_TYPE

CLEAR_LEAD = 0.010
_DIGITS = 6


class Ranked(NamedTuple):
    """A card of the pack. Each figure is None where there is none: never 0 in its place."""

    name: str
    value: float | None  # its worth by our table, or for a set without one its win rate in the file
    behind: float | None  # the best card's value minus its own
    wheels: float | None
    rating: float | None  # its games-in-hand win rate in the player's 17Lands file


class Advice(NamedTuple):
    call: str  # "clear", "close", or empty when no card has a value
    cards: tuple[Ranked, ...]  # the best first, and last those without a value
    take: tuple[str, ...]  # a card for each that may be taken
    close: tuple[str, ...]  # in a close call, the cards that it is between


def values(guide: Guide, pack: Sequence[str], pool: Sequence[str]) -> list[tuple[str, float]]:
    """The cards of a pack that have a value, the best first."""
    if guide.is_fitted:
        return [(name, round(worth, _DIGITS)) for name, worth in Outlook(guide, pool).ranked(pack)]
    rates = [(name, _rating(guide, name)) for name in pack]
    return sorted(((name, rate) for name, rate in rates if rate is not None), key=lambda entry: -entry[1])


def best_take(guide: Guide, pack: Sequence[str], pool: Sequence[str], count: int) -> list[tuple[str, float]]:
    """The best so many cards, each valued with those before it in the pool."""
    take: list[tuple[str, float]] = []
    for _ in range(count):
        taken = [name for name, _ in take]
        take += values(guide, without(pack, taken), [*pool, *taken])[:1]
    return take


def rank_pack(guide: Guide, pack: Sequence[str], pool: Sequence[str]) -> Advice:
    """With two cards to take, the call is on the second of them, given the first."""
    valued = values(guide, pack, pool)
    cards = [
        Ranked(
            name,
            value,
            round(valued[0][1] - value, _DIGITS),
            _wheels(guide, name, pack),
            _rating(guide, name),
        )
        for name, value in valued
    ]
    unvalued = without(pack, [name for name, _ in valued])
    cards += [Ranked(name, None, None, None, _rating(guide, name)) for name in unvalued]
    cards.sort(key=lambda card: (card.value is None, card.value is None and card.name in BASIC_TYPE))
    take = [name for name, _ in best_take(guide, pack, pool, guide.per_pick)]
    last = values(guide, without(pack, take[:-1]), [*pool, *take[:-1]]) if len(take) > 1 else valued
    near = [name for name, value in last if round(last[0][1] - value, _DIGITS) < CLEAR_LEAD]
    call = "" if not valued else "close" if len(near) > 1 else "clear"
    return Advice(call, tuple(cards), tuple(take), tuple(dict.fromkeys(near)) if call == "close" else ())


def _rating(guide: Guide, name: str) -> float | None:
    return guide.ratings.win_rate(name) if guide.ratings else None


def _wheels(guide: Guide, name: str, pack: Sequence[str]) -> float | None:
    chances = guide.table.wheels.get(guide.per_pick, {}).get(name)
    if not chances or not WHEEL < len(pack) <= PACK_SIZE:
        return None
    return chances[(PACK_SIZE - len(pack)) // guide.per_pick]
