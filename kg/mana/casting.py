"""What casting a face really costs, as data. `kg.cards.lowering.casting` reads it from rules text."""

from typing import Literal, NamedTuple

from kg.mana.cost import Cost
from kg.mana.description import Description
from kg.mana.reading import Count, Need, Toll

Counters = tuple[tuple[str, int], ...]


class CostParts(NamedTuple):
    """A cost with all that it takes."""

    mana: str = ""  # in symbols
    life: int = 0
    tolls: tuple[Toll, ...] = ()
    taps: bool = False  # the card itself
    itself: Literal["", "sacrifice", "discard", "exile"] = ""
    counters: Counters = ()  # put on the card itself, or if negative taken off
    by_hand: str = ""  # the words of what the table can't settle


class Alternative(NamedTuple):
    """A cost in place of the mana cost (118.9)."""

    name: str  # its keyword, if it has one
    parts: CostParts
    needs: tuple[Need, ...] = ()
    only_if: str = ""  # a condition that the table can't check
    zone: str = "hand"
    ends: str = ""  # the zone that the card goes to, if not the usual one
    counters: Counters = ()  # those that it then enters with
    note: str = ""  # what is left to the player afterwards

    @property
    def is_counted(self) -> bool:
        """Whether the odds can tell when a card in hand can be cast this way."""
        return self.zone == "hand" and not (self.only_if or self.parts.by_hand or self.ends == "face down")


class Discount(NamedTuple):
    """A spell costs `amount` less, so many `times`, while all of `needs` hold (601.2f)."""

    amount: Cost
    times: Count | None = None
    needs: tuple[Need, ...] = ()
    more: bool = False  # it is an increase
    of: Description | None = None  # on a permanent: the spells that it is for...
    whose: Literal["yours", "theirs", "everyone's"] = "yours"  # ...as its controller sees them


class HeadStart(NamedTuple):
    """A card may begin the game on the battlefield (103.6a)."""

    second: bool = False  # only for a player who doesn't go first
    counters: Counters = ()
    toll: Toll | None = None


class Costs(NamedTuple):
    """Everything on one face that bears on what it, or another spell, costs."""

    discounts: tuple[Discount, ...] = ()
    alternatives: tuple[Alternative, ...] = ()
    helpers: tuple[str, ...] = ()  # "convoke", "delve", "improvise"
    no_mana: bool = False  # only its helpers can pay
    for_others: tuple[Discount, ...] = ()  # while it is on the battlefield
    imprint: Toll | None = None  # what it may exile as it enters, for its mana
    head_start: HeadStart | None = None
    added: tuple[str, ...] = ()  # the lines of additional costs, which are left to the player
    unread: tuple[str, ...] = ()  # lines that change its own cost, and aren't followed
    unread_for_others: tuple[str, ...] = ()  # the same, of other spells' costs

    @property
    def is_printed(self) -> bool:
        """Whether nothing that is counted changes its own cost from the hand."""
        changes = self.discounts or self.helpers or self.no_mana
        return not (changes or any(each.is_counted for each in self.alternatives))

    @property
    def uncounted(self) -> tuple[str, ...]:
        """In a word or a line, each thing about its own cost that the odds leave out."""
        others = (each for each in self.alternatives if each.zone == "hand" and not each.is_counted)
        return (*(each.name or "its other cost" for each in others), *self.unread)
