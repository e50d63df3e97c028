"""What lies on the table: a card in a zone, and one player's side."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from kg.cards.card import Card, Face
from kg.cards.effects import THIS_TURN
from kg.table.marks import Marks

ZONES = ("library", "hand", "battlefield", "graveyard", "exile", "command", "sideboard")
POOL_ORDER = "WUBRGC"
EVERYONE = 0xFF  # as a set of seats, in which seat n is bit n

FACE_DOWN = Face("Face-down card", type_line="Creature", power="2", toughness="2")  # 708.2a
HIDDEN = Card(FACE_DOWN.name, (FACE_DOWN,), "hidden")

Counters = tuple[tuple[str, int], ...]  # (kind, how many), sorted by kind, none of them 0


def add_counters(counters: Counters, kind: str, by: int) -> Counters:
    """Add or remove counters, down to none. +1/+1 and -1/-1 counters cancel in pairs (704.5q)."""
    counts = dict(counters)
    counts[kind] = counts.get(kind, 0) + by
    if (pairs := min(counts.get("+1/+1", 0), counts.get("-1/-1", 0))) > 0:
        counts["+1/+1"] -= pairs
        counts["-1/-1"] -= pairs
    return tuple(sorted(entry for entry in counts.items() if entry[1] > 0))


def _whole(text: str) -> int | None:
    digits = text[1:] if text.startswith(("+", "-")) else text
    return int(text) if digits.isascii() and digits.isdigit() and len(digits) < 10 else None


class Piece(NamedTuple):
    """A card or token in a zone. It gets a new `id` each time it changes zones (400.7).

    Ids count up in the order of public events, so they say nothing about a card. A library card that
    nobody has seen has none. A permanent's controller is the seat whose battlefield holds it.
    """

    card: Card
    id: int = 0
    owner: int = 0
    face: int = 0  # index in `card.faces` of the face that is up
    tapped: bool = False
    face_down: bool = False
    token: bool = False
    counters: Counters = ()
    host: int = 0  # the id of the permanent that it is attached to
    new: bool = False  # not controlled since its controller's latest turn began (302.6)
    held: bool = False  # doesn't untap at the start of a turn
    chosen: str = ""  # what was chosen as it entered, such as a colour's letter
    commander: int | None = None  # which of its owner's commanders it is
    companion: bool = False
    known: int = 0  # the seats that know it face down or in a library, or are shown it in a hand
    jumbled: bool = False  # put into the library with others in a random order
    exerted: bool = False  # doesn't untap at the start of its controller's next turn (701.43a)

    @property
    def shown(self) -> Face:
        """What it is to the game: the face that is up, or a nameless 2/2."""
        return FACE_DOWN if self.face_down else self.card.faces[self.face]

    @property
    def is_hidden(self) -> bool:
        """Whether a view has blanked this face-down card."""
        return self.card.layout == HIDDEN.layout

    @property
    def colour(self) -> str:
        """The letter of the colour chosen for it, if that is what was chosen."""
        return self.chosen if self.chosen in tuple("WUBRG") else ""

    @property
    def loyalty_kind(self) -> str:
        """The kind of counter that a planeswalker or a battle lives by. Empty for any other card."""
        face = self.shown
        return "loyalty" if face.has_type("Planeswalker") else "defense" if face.has_type("Battle") else ""

    @property
    def loyalty(self) -> str:
        """On the battlefield, loyalty or a battle's defence is its counters (306.5c, 310.4c)."""
        return str(dict(self.counters).get(self.loyalty_kind, 0)) if self.loyalty_kind else ""

    @property
    def size(self) -> tuple[str, str] | None:
        """Power and toughness with counters such as +1/+1 applied. None when it has neither."""
        face = self.shown
        if not (face.power or face.toughness):
            return None
        power, toughness = self.growth
        return _plus(face.power, power), _plus(face.toughness, toughness)

    @property
    def growth(self) -> tuple[int, int]:
        """What its counters add to its power and toughness."""
        bonus = 0, 0
        for kind, count in self.counters:
            power, toughness = map(_whole, kind.removesuffix(THIS_TURN).partition("/")[::2])
            if power is not None and toughness is not None:
                bonus = bonus[0] + power * count, bonus[1] + toughness * count
        return bonus

    def faded(self) -> "Piece":
        """Without the counters that stand for an effect until end of turn."""
        return self._replace(
            counters=tuple(each for each in self.counters if not each[0].endswith(THIS_TURN))
        )


def _plus(printed: str, bonus: int) -> str:
    if (number := _whole(printed)) is not None:
        return str(number + bonus)
    return f"{printed}{bonus:+}" if bonus else printed


class Seat(NamedTuple):
    """One player's side. The last piece of a library or a graveyard is its top."""

    name: str
    life: int = 20
    library: tuple[Piece, ...] = ()
    hand: tuple[Piece, ...] = ()
    battlefield: tuple[Piece, ...] = ()
    graveyard: tuple[Piece, ...] = ()
    exile: tuple[Piece, ...] = ()
    command: tuple[Piece, ...] = ()
    sideboard: tuple[Piece, ...] = ()
    counters: Counters = ()
    pool: str = ""  # a letter for each mana, in POOL_ORDER
    marks: Marks = ()  # of the pool's mana that is snow or restricted
    casts: tuple[int, ...] = ()  # from the command zone, for each commander
    damage: tuple[tuple[int, str, int], ...] = ()  # taken: a commander's owner, its name, how much
    turn: int = 0  # this player's own turns begun
    lands_played: int = 0  # this turn
    spells_cast: int = 0  # this turn
    mulligans: int = 0
    kept: bool = False
    decked: bool = False  # tried to draw from an empty library (704.5b)
    rng: int = 0  # where this seat's shuffle stream stands

    def zone(self, name: str) -> tuple[Piece, ...]:
        pieces: tuple[Piece, ...] = getattr(self, name)
        return pieces

    def with_zone(self, name: str, pieces: Iterable[Piece]) -> "Seat":
        fields: dict[str, Any] = {name: tuple(pieces)}
        return self._replace(**fields)
