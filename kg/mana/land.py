"""A land as the odds and the simulator play it: a small, closed, hashable form.

`kg.cards.mana.lands.deck_lands` makes these from a deck's cards, and `kg.mana.board` states their rules
in plain Python. Life is always paid, and nothing but lands is on the battlefield.
"""

from typing import Literal, NamedTuple

from kg.mana.description import Description

# A land's traits are bits. The five lowest are the basic land types, each as its colour's bit: Plains is W.
LAND, BASIC, URZAS_MINE, URZAS_PLANT, URZAS_TOWER, LOCUS, GATE = (1 << bit for bit in range(5, 12))
MAKES_SHIFT = 12  # `kinds << MAKES_SHIFT` is the trait "could produce one of these kinds of mana"
NO_LIMIT = 9999


class Condition(NamedTuple):
    """Holds when a count lies in `least..most`.

    "battlefield" and "hand" count your lands there that have any of `traits`. "turn" is the turn's number.
    """

    traits: int
    least: int = 1
    most: int = NO_LIMIT
    where: Literal["battlefield", "hand", "turn"] = "battlefield"


class Extra(NamedTuple):
    """More kinds for one unit of a land's mana, while all of `needs` hold and the spell fits `only`.

    `needs` count the battlefield, the land itself included. A Verge adds a colour to unit 0;
    Urza's Tower adds {C} to units 1 and 2, which are otherwise empty.
    """

    unit: int
    kinds: int
    needs: tuple[Condition, ...] = ()
    only: Description | None = None


class Filter(NamedTuple):
    """Instead of the land's own mana: one mana of the kinds `takes` goes in, and `gives` comes out."""

    takes: int
    gives: tuple[int, ...]


class Land(NamedTuple):
    """One land on the battlefield, with every choice about it made. Equal lands play alike."""

    mana: tuple[int, ...] = ()  # a mask for each mana that it always gives; SNOW is set on a snow land's
    tapped: bool = False  # it enters tapped...
    unless: Condition | None = None  # ...unless this holds just before, the land itself not counted
    traits: int = LAND
    extras: tuple[Extra, ...] = ()
    filter: Filter | None = None
    returns: int = (
        0  # other lands that go back to the hand as it enters; without that many it can't be played
    )
    sacrifices: int = 0  # the same, to the graveyard
    grants: int = 0  # basic land types that it gives to every land, as colour bits

    @property
    def is_simple(self) -> bool:
        """Whether it gives one fixed mana or none, and always enters tapped or never."""
        special = self.unless or self.extras or self.filter or self.returns or self.sacrifices or self.grants
        return len(self.mana) <= 1 and not special

    @property
    def kinds(self) -> int:
        """Every kind of mana that it can ever give."""
        kinds = 0
        for unit in (*self.mana, *(self.filter.gives if self.filter else ())):
            kinds |= unit
        for extra in self.extras:
            kinds |= extra.kinds
        return kinds | self.grants

    @property
    def conditions(self) -> tuple[Condition, ...]:
        """Every count that it depends on."""
        needs = tuple(need for extra in self.extras for need in extra.needs)
        return (self.unless, *needs) if self.unless else needs


class Option(NamedTuple):
    """One way to play a land card."""

    land: Land
    face: int = 0  # the index in `Card.faces` of the face played
    colour: int = 0  # the colour chosen as it enters, if any
    finds: str = ""  # for a fetchland, the name of the card that leaves the library and becomes `land`


class LandCard(NamedTuple):
    """A card that can be a land drop, in one deck."""

    options: tuple[Option, ...]  # never empty, and in a fixed order
    traits: int = LAND  # its traits while it is in the hand: none for a spell with a land on its back
    caveat: str = ""  # how it is approximated, or what was not understood; empty when neither

    @property
    def is_simple(self) -> bool:
        """Whether the exact method can count it."""
        return all(option.land.is_simple for option in self.options)
