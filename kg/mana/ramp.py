"""A spell that makes mana, as the simulator plays it. `kg.cards.lowering.ramp` reads it from rules text."""

from typing import Literal, NamedTuple

from kg.mana.cost import Cost
from kg.mana.description import Description
from kg.mana.land import NO_LIMIT
from kg.mana.reading import Count, Fetch, Need, Palette

SOURCE = "mana-making"  # in a yield's descriptions: a land, or a permanent that the simulator taps for mana
ONLY_COLOURLESS = "{C}-making"  # such a source that makes nothing but {C}


class Yield(NamedTuple):
    """Mana that a card gives after it is cast, by a trigger or by an ability that counts other permanents.

    A "turn" yield comes from `first` to `last` turns after the cast: 0 is at once, and any other is as the
    turn begins. "landfall" and "cast" come with a turn's `first` to `last` such event. "spare" comes at the
    end of a turn that left `price` mana over, from `first` turns after the cast and `last` times in all.
    """

    when: Literal["turn", "landfall", "cast", "spare"] = "turn"
    first: int = 1
    last: int = NO_LIMIT
    mana: tuple[int, ...] = ()  # for this turn only
    treasures: int = 0
    drops: int = 0
    search: Fetch | None = None
    echoes: int = 0  # each land gives its mana so many more times
    spell: Description | None = None  # the spells that a "cast" yield waits for
    need: Need | None = None  # on your permanents, or your greatest power
    times: Count | None = None  # the same, or the turn; what it gives comes that many times...
    most: int = NO_LIMIT  # ...or this many, if it is fewer...
    price: int = 0  # ...less this
    taps: bool = False  # it taps what it counts, so no other yield can that turn
    sacrifices: Description | None = None  # it takes one permanent that is no ramp and no commander
    palette: Palette | None = None  # `mana` is in the colours among some of your permanents
    each: bool = False  # one mana of each colour in the palette
    only: Description | None = None  # the spells that `mana` may pay for


class Ramp(NamedTuple):
    """What casting one spell does for mana. With `skipped` set it does nothing."""

    mana: tuple[int, ...] = ()  # a mask for each mana that it gives every turn, less any that it takes
    ready: bool = True  # whether `mana` is there on the turn it is cast
    burst: tuple[int, ...] = ()  # mana at once, for this turn only
    treasures: int = 0  # mana of any colour, each kept until it is spent
    search: Fetch | None = None  # only `of`, `tapped`, `number` and `to_hand` apply
    sacrifices: int = 0  # lands given up, which may be tapped for mana first
    drops_each_turn: int = 0  # more land drops, from this turn on
    drops_now: int = 0  # more land drops, this turn only
    activation: int = 0  # generic mana paid with the spell's cost, to use an ability at once
    yields: tuple[Yield, ...] = ()
    from_hand: Cost | None = None  # the card isn't cast for this, but discarded at this cost
    pitch: Literal["", "land", "spell"] = ""  # it takes a card from the hand; a spell's colours are its mana
    leaves: bool = False  # it is a permanent that is sacrificed for this
    caveat: str = ""  # how it is approximated
    skipped: str = ""  # why the simulator leaves it out
    unread: str = ""  # the line that wasn't understood, when that is the reason

    def noting(self, caveat: str) -> "Ramp":
        return self if caveat in self.caveat else self._replace(caveat=f"{self.caveat} {caveat}".strip())
