"""Sealed: six boosters from a seed."""

from kg.draft.boosters import boosters
from kg.draft.building import suggest
from kg.draft.guide import guide_for
from kg.duel.sets.registry import MAIN_SET

SEALED_PACKS = 6


def sealed_pool(seed: int) -> list[str]:
    """The 84 cards of a seed's pool, as they were opened."""
    return [name for pack in boosters(seed, SEALED_PACKS) for name in pack]


def sealed_deck(seed: int) -> list[str]:
    """The suggested 40 of a seed's pool."""
    return suggest(guide_for(MAIN_SET), sealed_pool(seed))
