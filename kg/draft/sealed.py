"""Sealed: six boosters from a seed."""

from kg.cards.pool import SetList
from kg.draft.boosters import boosters
from kg.draft.building import CANDIDATES, builds, finished
from kg.draft.guide import guide_for
from kg.duel.sets.registry import MAIN_SET

SEALED_PACKS = 6


def sealed_pool(seed: int, listed: SetList | None = None) -> list[str]:
    """The 84 cards of a seed's pool, as they were opened."""
    return [name for pack in boosters(seed, SEALED_PACKS, listed) for name in pack]


def sealed_deck(seed: int) -> list[str]:
    """The best two colours of a seed's FRA pool, with 17 lands. Seeded duels rely on its staying the same."""
    guide, pool = guide_for(MAIN_SET), sealed_pool(seed)
    return finished(guide, builds(guide, pool, CANDIDATES)[0], pool)
