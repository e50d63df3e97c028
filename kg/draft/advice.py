"""A pack ranked for the cards already taken. Signals play no part in it."""

from collections.abc import Sequence
from typing import NamedTuple

from kg.draft.guide import Guide
from kg.draft.picks import PACK_SIZE, WHEEL
from kg.draft.pod import without
from kg.draft.worth import Outlook
from kg.mana.colours import BASIC_TYPE

CLEAR_LEAD = 0.010
LEADERS = 3  # cards that a close call names
_DIGITS = 6
_SETTLED = 4  # picks, before which nobody has colours
_UNPLAYABLE = -0.015
_TELLING = 0.001  # the least that a reason must be worth


class Ranked(NamedTuple):
    """A card of the pack. Each figure is None where there is none: never 0 in its place."""

    name: str
    value: float | None
    behind: float | None  # the best card's value minus its own
    wheels: float | None
    rating: float | None  # its games-in-hand win rate in the player's 17Lands file
    grade: str | None = None  # of its strength in its set, whatever the pool holds


class Advice(NamedTuple):
    call: str  # "clear", "close", or empty when no card has a value
    cards: tuple[Ranked, ...]  # the best first, and last those without a value
    take: tuple[str, ...]  # a card for each that may be taken
    close: tuple[str, ...]  # in a close call, the cards that it is between
    why: str = ""  # a few words on why the best card is

    @property
    def verdict(self) -> str:
        """What to take. A close call names the best three."""
        if self.call != "close":
            return " and ".join(self.take)
        best, *others = self.close[:LEADERS]
        rest = f", just ahead of {' and '.join(others)}" if others else ""
        return f"{' and '.join([*self.take[:-1], best])}{rest}"


def values(guide: Guide, pack: Sequence[str], pool: Sequence[str]) -> list[tuple[str, float]]:
    """The cards of a pack that have a value, the best first."""
    return [(name, round(value, _DIGITS)) for name, value in Outlook(guide, pool).advised(pack)]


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
            grade_of(guide, name),
        )
        for name, value in valued
    ]
    unvalued = without(pack, [name for name, _ in valued])
    cards += [Ranked(name, None, None, None, _rating(guide, name)) for name in unvalued]
    take = [name for name, _ in best_take(guide, pack, pool, guide.per_pick)]
    last = values(guide, without(pack, take[:-1]), [*pool, *take[:-1]]) if len(take) > 1 else valued
    near = tuple(
        dict.fromkeys(name for name, value in last if round(last[0][1] - value, _DIGITS) < CLEAR_LEAD)
    )
    is_close = len(last) > 1 and round(last[0][1] - last[1][1], _DIGITS) < CLEAR_LEAD
    call = "" if not valued else "close" if is_close else "clear"
    reason = why(guide, [name for name, _ in valued], pool) if valued else ""
    return Advice(call, tuple(cards), tuple(take), near if is_close else (), reason)


def grade_of(guide: Guide, name: str) -> str | None:
    table = guide.table
    return (
        table.spread.grade(table.strength[name])
        if name in table.strength and name not in BASIC_TYPE
        else None
    )


def why(guide: Guide, ranked: Sequence[str], pool: Sequence[str]) -> str:
    """What the first of some cards is, and what puts it ahead of the strongest of the others."""
    best, outlook = ranked[0], Outlook(guide, pool)
    others = [name for name in ranked if name != best and name not in BASIC_TYPE]
    if not others:
        return "Nothing else to take."
    rival = max(others, key=guide.table.strength.__getitem__)
    own, theirs = outlook.parts(best), outlook.parts(rival)
    is_settled, is_yours = len(pool) >= _SETTLED, outlook.fits(best)
    if is_settled and sum(own) < _UNPLAYABLE:
        return "Nothing here is likely to make your deck."
    if is_settled and outlook.is_splash(best):
        reason = "worth a splash"
    elif own.strength >= theirs.strength:
        reason = "the strongest card here"
        if is_settled and guide.facts[best].needs:
            reason += ", and in your colours" if is_yours else ", though it may not be your colours"
    else:
        colour = "the best in your colours" if is_settled and is_yours else "the likeliest to make your deck"
        theme = f"good with your {theme}" if (theme := outlook.theme(best)) else "the best fit for your deck"
        leads = {
            colour: own.colour - theirs.colour + _TELLING,
            "what your curve needs": own.curve - theirs.curve,
            theme: own.synergy - theirs.synergy,
        }
        reason = max(leads, key=leads.__getitem__)
    text = (
        f"{role}: {reason}" if (role := guide.table.roles.get(best, "")) not in ("", "creature") else reason
    )
    return f"{text[0].upper()}{text[1:]}."


def _rating(guide: Guide, name: str) -> float | None:
    return guide.ratings.win_rate(name) if guide.ratings else None


def _wheels(guide: Guide, name: str, pack: Sequence[str]) -> float | None:
    chances = guide.table.wheels.get(guide.per_pick, {}).get(name)
    if not chances or not WHEEL < len(pack) <= PACK_SIZE:
        return None
    return chances[(PACK_SIZE - len(pack)) // guide.per_pick]
