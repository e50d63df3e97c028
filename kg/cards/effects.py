"""What a face does that the table can do for the player, as data. `kg.cards.lowering.effects` reads it."""

from typing import Literal, NamedTuple

from kg.cards.card import Card
from kg.mana.casting import CostParts
from kg.mana.description import Description
from kg.mana.reading import Count, Need

THIS_TURN = " this turn"  # ends the name of a counter that stands for an effect until end of turn

Verb = Literal[
    "draw",
    "mill",
    "scry",
    "surveil",
    "look",  # at the top cards: `take` of those that fit `of` go to the hand, and the rest to `place`
    "search",  # for cards that fit `of`, which go to `place`
    "discard",
    "put back",  # from the hand, on top of the library
    "token",
    "mana",  # the letters in `kind`
    "life",  # you gain it, or lose it
    "damage",  # to an opponent, or to each
    "player counter",
    "counter",
    "explore",
    "attach",  # the card itself
]
Event = Literal["", "resolves", "enters", "dies", "attacks", "upkeep", "cast", "another enters", "activated"]


class Step(NamedTuple):
    """One instruction."""

    verb: Verb
    number: int = 1
    times: Count | None = None
    whom: Literal["", "itself", "target", "each"] = ""  # among your creatures, or for damage your opponents
    of: Description | None = None
    kind: str = ""  # of counter
    token: Card | None = None
    tapped: bool = False
    take: int = 0
    place: str = ""
    shuffles: bool = False  # after a look, the player may


class Effect(NamedTuple):
    """A spell's instructions, or one ability's. With no `event`, the player says when it happens."""

    event: Event
    steps: tuple[Step, ...]
    name: str = ""  # its keyword, or its trigger's words
    cost: CostParts = CostParts()
    zone: str = "battlefield"  # where the card is for it
    of: Description | None = None  # the spells or permanents of yours that it waits for
    needs: tuple[Need, ...] = ()
    by_hand: tuple[str, ...] = ()  # its words that the steps leave out
    is_mode: bool = False


class Bonus(NamedTuple):
    """Power and keywords that a permanent gives to an attacker."""

    to: Literal["itself", "host", "yours", "others"]
    power: int = 0
    keywords: tuple[str, ...] = ()
    of: Description | None = None
    times: Count | None = None
    needs: tuple[Need, ...] = ()
    attacking: bool = False  # only if the permanent attacks too


class Effects(NamedTuple):
    all: tuple[Effect, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    sways_combat: bool = False  # a line that could change an attack's damage isn't followed
