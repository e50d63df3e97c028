"""The question that live odds answer: what one player knows of a game. Imports no numpy."""

from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.mana.scene import Permanent, Scene, buried
from kg.mana.colours import mask_of
from kg.mana.description import Description

SHUFFLES = 1000


class InPlay(NamedTuple):
    """A permanent. The odds by lands alone read only its first four fields."""

    card: Card
    face: int = 0  # index in `card.faces`
    choice: str = ""  # the colour chosen as it entered, as a letter
    tapped: bool = False
    new: bool = False  # it came under its controller this turn
    counters: tuple[tuple[str, int], ...] = ()
    creature_type: str = ""  # chosen as it entered
    host: int | None = None  # the place on the battlefield of what it is attached to
    stays_tapped: bool = False  # it doesn't untap with the rest
    is_commander: bool = False

    @property
    def shown(self) -> Face:
        return self.card.faces[self.face]


class Commander(NamedTuple):
    """A card that can be cast from the command zone."""

    card: Card
    tax: int = 0  # in generic mana


class Position(NamedTuple):
    """A main phase after the draw, or with `turn` 0 an opening hand. It never holds the library's real order.

    During another player's turn, give this player's last turn and `land_played`.
    """

    turn: int
    hand: tuple[Card, ...]
    library: tuple[Card, ...]  # the cards whose place is unknown, in any order
    battlefield: tuple[InPlay, ...] = ()
    land_played: bool = False
    pool: tuple[int, ...] = ()  # a mask of `kg.mana.colours` for each floating mana
    commanders: tuple[Commander, ...] = ()
    top: tuple[Card | None, ...] = ()  # top first; None is a place that one of `library` fills
    bottom: tuple[Card, ...] = ()  # the very last card last
    first_draw: bool = False  # whether turn 1 has a draw; matters only on turn 0
    identity: str = ""  # the commanders' colour identity, as letters
    opponents: int = 1
    seed: int = 0
    shuffles: int = SHUFFLES
    elsewhere: tuple[Card, ...] = ()  # the player's other cards; they settle what a Cavern of Souls names
    restricted: tuple[tuple[int, Description], ...] = ()  # more floating mana, and the spells that it is for
    # The rest matter only to the odds with spells, and the last only to an opening hand.
    graveyard: tuple[Card, ...] = ()
    life: int = 20
    theirs: tuple[InPlay, ...] | None = None  # the opponents' permanents, when they have any or are seated
    lowest_life: int | None = None  # among the opponents
    spells_cast: int = 0  # this turn
    is_my_turn: bool = True
    undealt: int = 0  # cards of the hand that each shuffle deals

    @property
    def has_drop(self) -> bool:
        """Whether a land can still be played this turn."""
        return self.turn > 0 and not self.land_played

    @property
    def order(self) -> list[Card | None]:
        """The whole library from the top, with None for each place that one of `library` fills."""
        return [*self.top, *[None] * (len(self.library) - self.top.count(None)), *self.bottom]

    def draws_by(self, turn: int) -> int:
        """How many more cards are drawn up to and including `turn`."""
        return self.undealt + turn - self.turn - (self.turn == 0 and not self.first_draw)

    def without_stuck_lands(self) -> "Position":
        """The position with a blank for each land that is tapped and won't untap."""
        blank = InPlay(Card.unknown(""))
        kept = (
            blank if each.tapped and each.stays_tapped and each.shown.is_land else each
            for each in self.battlefield
        )
        return self._replace(battlefield=tuple(kept))


def scene_of(position: Position) -> Scene:
    """The position as rules text sees it. A permanent's id is its place on the battlefield."""
    theirs = position.theirs
    return Scene(
        mine=[_permanent(id, each) for id, each in enumerate(position.battlefield)],
        hand=[card.front for card in position.hand],
        graveyard=[buried(card) for card in position.graveyard],
        theirs=None if theirs is None else [_permanent(-1, each) for each in theirs],
        opponents=position.opponents,
        identity=mask_of(position.identity),
        turn=position.turn,
        life=position.life,
        lowest_life=position.lowest_life,
        lands_played=int(position.land_played),
        went_first=not position.first_draw,
        spells_cast=position.spells_cast,
        is_my_turn=position.is_my_turn,
    )


def _permanent(id: int, each: InPlay) -> Permanent:
    chosen = mask_of(each.choice), each.creature_type
    return Permanent(
        id, each.shown, each.tapped, each.new, dict(each.counters), *chosen, each.host, each.is_commander
    )


def next_turn(position: Position) -> Position:
    """The position once it has untapped, had nothing been played or drawn."""
    untapped = (
        each._replace(tapped=each.tapped and each.stays_tapped, new=False) for each in position.battlefield
    )
    return position._replace(
        turn=position.turn + 1,
        battlefield=tuple(untapped),
        land_played=False,
        pool=(),
        restricted=(),
        spells_cast=0,
        is_my_turn=True,
    )
