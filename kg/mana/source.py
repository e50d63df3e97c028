"""Mana sources on a real table, with every count and condition already worked out."""

from typing import NamedTuple

from kg.mana.cost import Cost
from kg.mana.description import Description


class Use(NamedTuple):
    """One way to get mana from a source right now."""

    makes: tuple[int, ...]  # a mask for each mana, each chosen freely; SNOW is set for a snow source
    pay: Cost = Cost()  # mana put in
    life: int = 0
    taps: bool = True
    sacrifices: bool = False
    counter: str = ""  # it removes `counters` of this kind
    counters: int = 0
    only: Description | None = None  # the spells that the mana may pay for
    drawback: str = ""  # a sentence for the player to act on, such as not untapping it next turn
    by_hand: str = ""  # what the player must pay or confirm first; auto-tap never takes such a use


class Source(NamedTuple):
    """A permanent that can give mana now. `id` is the caller's name for it."""

    id: int
    uses: tuple[Use, ...]
    is_creature: bool = False
    is_land: bool = False
