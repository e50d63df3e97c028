"""What a face says about mana, as data. `kg.cards.reading.reader.read_face` makes it from rules text."""

from typing import Literal, NamedTuple

from kg.mana.cost import Cost
from kg.mana.description import Description
from kg.mana.land import NO_LIMIT

Counted = Literal[
    "yours",  # permanents that you control
    "others",  # the same, without the source
    "theirs",  # permanents that your opponents control
    "everyone's",
    "hand",
    "graveyard",
    "opponents",
    "turn",
    "life",
    "lowest life",
    "counters",  # on the source
    "entered",  # 1 if the source entered this turn
    "went first",  # 1 if you were the starting player
    "lands played",  # this turn
    "spells cast",  # this turn
    "your turn",  # 1 if it is
    "devotion",  # to the colour being made
    "power",  # the source's
    "greatest power",  # among your creatures
    "unknown",  # something that the table doesn't track
]
Measure = Literal[
    "",
    "card types",
    "basic land types",
    "total power",
    "greatest power",
    "total mana value",
    "greatest mana value",
]


class Count(NamedTuple):
    """A number that the game supplies. `name` is the kind of counter, or the words for an unknown count."""

    what: Counted
    of: Description | None = None
    name: str = ""
    measure: Measure = ""  # of the cards, in place of their number


IMPRINTED = Count("unknown", name="cards exiled with it")  # known once the table has noted one


class Need(NamedTuple):
    """Holds when `subject` lies in `least..most`. `words` is the card's own wording."""

    subject: Count
    least: int = 1
    most: int = NO_LIMIT
    words: str = ""


class Palette(NamedTuple):
    """Narrows an ability's kinds of mana to those that the game supplies."""

    source: Literal["identity", "chosen", "could produce", "colours"]
    among: Count | None = None  # the cards whose mana or colours count


class Ability(NamedTuple):
    """A mana ability. One with a choice between fixed outputs has a mask for it: {W} or {U} is `(W | U,)`."""

    makes: tuple[int, ...]
    mix: Literal["free", "same", "different", "each"] = "free"  # "each": one mana of each kind in the palette
    palette: Palette | None = None
    times: Count | None = None
    pay: Cost = Cost()
    taps: bool = True
    life: int = 0  # paid, or dealt as damage
    sacrifices: bool = False  # the source itself
    removes: str = ""  # a kind of counter: one is removed, or with `times`, one for each mana
    runs_out: bool = False  # the source is sacrificed once the last such counter is removed
    other_cost: str = ""  # a cost that the player settles by hand, such as "Sacrifice a creature"
    needs: tuple[Need, ...] = ()  # all must hold
    replaced_if: tuple[Need, ...] = ()  # when all hold, an "instead" ability takes its place
    only: Description | None = None  # the spells that it may pay for
    drawback: str = ""  # what follows that costs mana later, such as not untapping

    @property
    def is_plain(self) -> bool:
        """Whether it costs only tapping, mana and life, turn after turn."""
        return self.taps and not (self.sacrifices or self.removes or self.other_cost)


class Toll(NamedTuple):
    """What a cost takes, or a permanent as it enters: `number` cards that fit `of`, or mana for "pay"."""

    action: Literal["return", "sacrifice", "discard", "tap", "pay", "exile"]
    number: int = 1
    of: Description | None = None
    untapped: bool = False
    buried: bool = False  # the cards are exiled from the graveyard, and not from the hand
    least_value: int = 0  # the mana value that each must have

    @property
    def zone(self) -> str:
        return (
            "graveyard" if self.buried else "hand" if self.action in ("discard", "exile") else "battlefield"
        )


class HowItEnters(NamedTuple):
    """How a permanent enters the battlefield."""

    tapped: bool = False
    unless: tuple[Need, ...] = ()  # untapped when any one holds
    life: int = 0  # untapped when this much life is paid
    colours: int = 0  # one of these colours is chosen
    chooses: Literal["", "creature type", "basic land type"] = ""
    counter: str = ""
    counters: int = 0
    toll: Toll | None = None
    adds: int = 0  # one mana of these kinds is added as it enters
    if_played: bool = False  # `tapped` is only for a land drop: a search brings it untapped


class Fetch(NamedTuple):
    """A search of the library for lands to put onto the battlefield."""

    of: Description
    tapped: bool = False
    number: int = 1
    to_hand: int = 0  # more of them, which go to the hand
    alike: bool = False  # they must share a land type
    untapped_if: Need | None = None  # checked once the land is on the battlefield
    pay: Cost = Cost()
    life: int = 0
    sacrifices: bool = False  # the source itself
    other_cost: str = ""


class Gift(NamedTuple):
    """A mana ability that your permanents have, if they fit `to`."""

    to: Description
    ability: Ability


class Boost(NamedTuple):
    """More mana whenever you tap a permanent that fits `of` for mana (605.1b)."""

    of: Description
    adds: tuple[int, ...] = ()  # with none, one more of a kind that the permanent made
    enchanted: bool = False  # only the permanent that the source is attached to
    chosen: bool = False  # `adds` is in the colour that the source chose
    factor: int = 1  # above 1, the permanent makes that many times its mana instead
    when_making: int = 0  # only when it is tapped for this kind of mana


class Reading(NamedTuple):
    """Everything on one face that bears on the mana it gives as a permanent."""

    abilities: tuple[Ability, ...] = ()  # those of its basic land types included (305.6)
    entry: HowItEnters = HowItEnters()
    fetch: Fetch | None = None
    grants: int = 0  # basic land types that every land has, as colour bits
    gifts: tuple[Gift, ...] = ()
    buried_gifts: tuple[Gift, ...] = ()  # given while it is in your graveyard
    boosts: tuple[Boost, ...] = ()
    untapped: Description | None = None  # your permanents that fit this enter untapped
    fickle: bool = False  # it is sacrificed when you play another land
    by_hand: tuple[str, ...] = ()  # lines that were recognised, and are left to the player
    unread: tuple[str, ...] = ()  # lines that seem to bear on mana, and were not understood


class NoUntap(NamedTuple):
    """What one face keeps tapped. A line with any other condition is left to the player."""

    itself: bool = False
    counter: str = ""  # itself, but only while it has a counter of this kind
    host: bool = False  # what it is attached to
    every: Description | None = None
