"""Which missing constructs keep the most decks from being played."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from kg.duel.lowering.compiler import Compiled


class Blocker(NamedTuple):
    """`decks` have a card that needs it. In `share`, a deck is split evenly among all that it lacks."""

    missing: str
    decks: float
    share: float
    cards: list[str]  # the most played first


def blockers(decks: Iterable[tuple[Sequence[str], float]], cards: Mapping[str, Compiled]) -> list[Blocker]:
    """For decks as names with a weight, what is missing, in the order that unlocks them soonest."""
    blocked: Counter[str] = Counter()
    shares: Counter[str] = Counter()
    played: dict[str, Counter[str]] = {}
    for names, weight in decks:
        lacks = {(line.missing, name) for name in names for line in cards[name].unread}
        constructs = {missing for missing, _ in lacks}
        blocked.update(dict.fromkeys(constructs, weight))
        shares.update({missing: weight / len(constructs) for missing in constructs})
        for missing, name in lacks:
            played.setdefault(missing, Counter()).update({name: weight})
    return [
        Blocker(
            missing,
            blocked[missing],
            share,
            sorted(played[missing], key=lambda name: (-played[missing][name], name)),
        )
        for missing, share in sorted(shares.items(), key=lambda pair: (-pair[1], pair[0]))
    ]
