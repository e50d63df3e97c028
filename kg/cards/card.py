"""A card as printed: its faces and their text."""

from typing import NamedTuple

from kg.codec import without_defaults
from kg.mana.cost import Cost, UnknownCostError, parse_cost

UNKNOWN_LAYOUT = "unknown"
# Layouts whose every face can be played from the hand. Of any other, only the first can.
_EITHER_FACE = frozenset({"split", "adventure", "modal_dfc"})
_TWO_SIDED = frozenset({"transform", "modal_dfc", "flip", "double_faced_token"})


@without_defaults
class Face(NamedTuple):
    """One face or half of a card. A field that the card lacks is the empty text."""

    name: str
    mana_cost: str = ""
    type_line: str = ""
    text: str = ""
    power: str = ""
    toughness: str = ""
    loyalty: str = ""  # or a battle's defense
    colours: str = ""  # letters, in WUBRG order
    image: str = ""  # Scryfall's address for the picture, where the pool has it
    reads_as: str = ""  # read in place of `text`: the player's correction, or the facts below
    text_unknown: bool = False  # only its name, cost, type line and a land's mana are known: it isn't vanilla

    @property
    def texts(self) -> list[str]:
        """Every field that is text."""
        return [value for field, value in self._asdict().items() if field != "text_unknown"]

    def has_type(self, word: str) -> bool:
        """Whether a supertype, type or subtype is on the type line."""
        return word in self.type_line.split()

    @property
    def is_land(self) -> bool:
        return self.has_type("Land")

    @property
    def is_permanent(self) -> bool:
        return not (self.has_type("Instant") or self.has_type("Sorcery"))

    @property
    def cost(self) -> Cost | None:
        """What casting it costs. None when it can't be cast: a land, no cost (118.6), an unreadable cost."""
        if self.is_land or not self.mana_cost:
            return None
        try:
            return parse_cost(self.mana_cost)
        except UnknownCostError:
            return None


@without_defaults
class Card(NamedTuple):
    """A card by its full Oracle name (`Fire // Ice`), with Scryfall's word for its layout."""

    name: str
    faces: tuple[Face, ...]
    layout: str = "normal"
    identity: str = ""  # colour identity, as letters in WUBRG order
    legal: str = ""  # the formats that allow it, space-separated; empty when the pool doesn't say
    incomplete: bool = False  # the pool lacks one of its faces
    banned: str = ""  # the formats that ban it, like `legal`
    restricted: str = ""  # the formats in `legal` that allow one copy
    corrected: bool = False  # the player has edited it

    @classmethod
    def unknown(cls, name: str) -> "Card":
        """A blank for a name that the pool lacks: no land, and never castable."""
        return cls(name, (Face(name),), UNKNOWN_LAYOUT)

    @property
    def is_unknown(self) -> bool:
        return self.layout == UNKNOWN_LAYOUT

    @property
    def lacks_text(self) -> bool:
        """Whether any of its rules text is missing, so that a look-up could add to it."""
        return self.is_unknown or self.incomplete or any(face.text_unknown for face in self.faces)

    @property
    def front(self) -> Face:
        return self.faces[0]

    @property
    def is_two_sided(self) -> bool:
        """Whether a permanent of this card can show another face."""
        return self.layout in _TWO_SIDED and len(self.faces) > 1

    @property
    def playable_faces(self) -> tuple[Face, ...]:
        """The faces that can be cast or played from the hand. An aftermath half can't (702.127)."""
        if self.layout not in _EITHER_FACE:
            return self.faces[:1]
        return tuple(face for face in self.faces if not face.text.startswith("Aftermath"))

    @property
    def land_faces(self) -> tuple[Face, ...]:
        return tuple(face for face in self.playable_faces if face.is_land)

    @property
    def spells(self) -> tuple[tuple[Face, Cost], ...]:
        """Each face that can be cast from the hand, with its cost, in printed order."""
        return tuple((face, cost) for face in self.playable_faces if (cost := face.cost) is not None)

    @property
    def is_land(self) -> bool:
        """Whether it can be a land drop. A spell with a land face counts."""
        return bool(self.land_faces)

    @property
    def mana_value(self) -> int:
        """The mana value of its cheapest castable face, or 0 with none."""
        return min((cost.mana_value for _, cost in self.spells), default=0)
