"""A real table as one player's mana sees it, and the counts and conditions that cards ask of it."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import or_
from types import MappingProxyType
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.reading.reader import read_face
from kg.cards.reading.words import CHOSEN_TYPE, COUNTERED, words_of
from kg.mana.colours import BASIC_TYPE, mask_of
from kg.mana.description import Description
from kg.mana.reading import IMPRINTED, Count, Measure, Need

_BASIC_WORDS = frozenset(name.lower() for name in BASIC_TYPE)
_COUNTED_TYPES = {
    "basic land types": tuple(BASIC_TYPE),
    "card types": (
        *("Artifact", "Battle", "Creature", "Enchantment", "Instant", "Kindred", "Land", "Planeswalker"),
        "Sorcery",
    ),
}


class Permanent(NamedTuple):
    """A face-up permanent. Leave face-down ones out, or give them a blank face."""

    id: int
    face: Face
    tapped: bool = False
    new: bool = False  # it came under its controller this turn
    counters: Mapping[str, int] = MappingProxyType({})
    colour: int = 0  # the colour, or basic land type, chosen as it entered; with 0 any counts
    creature_type: str = ""  # the type chosen, or the card exiled, as it entered; with none any type counts
    attached_to: int | None = None  # the id of the permanent that it enchants
    is_commander: bool = False


class Scene(NamedTuple):
    mine: Sequence[Permanent] = ()
    hand: Sequence[Face] = ()  # front faces
    graveyard: Sequence[Face] = ()
    theirs: Sequence[Permanent] | None = None  # None when no opponent is seated
    opponents: int = 1
    identity: int = 0  # the commanders' colour identity
    turn: int = 1  # the player's own turns, from 1
    life: int = 20
    lowest_life: int | None = None  # among the opponents, when they are seated
    lands_played: int = 0
    went_first: bool = True
    spells_cast: int = 0  # this turn
    is_my_turn: bool = True


class Survey:
    """Answers questions about one scene. Make one and ask it many times."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.granted = 0
        for permanent in (*scene.mine, *(scene.theirs or ())):
            grants = read_face(permanent.face).grants
            if grants and (permanent.face.is_land or permanent in scene.mine):
                self.granted |= grants
        self._counted: dict[tuple[str, Description | None], list[Face]] = {}

    def words(self, permanent: Permanent) -> frozenset[str]:
        """A permanent's words, with the basic land types that it chose or was given."""
        words, types = words_of(permanent.face), self.granted
        if any(permanent.counters.values()):
            words |= {COUNTERED}
        if permanent.is_commander:
            words |= {"commander"}
        if permanent.colour and read_face(permanent.face).entry.chooses == "basic land type":
            types |= permanent.colour
        if not types or "land" not in words:
            return words
        return words | {name.lower() for name, bit in BASIC_TYPE.items() if bit & types}

    def faces(self, count: Count, source: Permanent) -> list[Face]:
        """The cards that a count is of."""
        of = count.of and with_chosen_type(count.of, source)
        if count.what == "others":
            return self._fitting([other for other in self.scene.mine if other.id != source.id], of)
        if (count.what, of) not in self._counted:
            self._counted[count.what, of] = self._in_zone(count.what, of)
        return self._counted[count.what, of]

    def _in_zone(self, zone: str, of: Description | None) -> list[Face]:
        scene = self.scene
        if zone in ("hand", "graveyard"):
            faces = scene.hand if zone == "hand" else scene.graveyard
            return [face for face in faces if not of or of.fits(words_of(face))]
        mine = scene.mine if zone in ("yours", "everyone's") else ()
        theirs = scene.theirs if zone in ("theirs", "everyone's") else ()
        return self._fitting([*mine, *(theirs or ())], of)

    def _fitting(self, permanents: Sequence[Permanent], of: Description | None) -> list[Face]:
        return [permanent.face for permanent in permanents if not of or of.fits(self.words(permanent))]

    def count(self, count: Count, source: Permanent, colour: int = 0) -> int | None:
        """The number, or None where the table can't know it. `colour` is the one that devotion is to."""
        scene = self.scene
        match count.what:
            case "unknown":
                return 1 if count == IMPRINTED and source.creature_type else None
            case "spells cast":
                return scene.spells_cast
            case "your turn":
                return int(scene.is_my_turn)
            case "opponents":
                return scene.opponents
            case "turn":
                return scene.turn
            case "life":
                return scene.life
            case "lowest life":
                return scene.life if scene.lowest_life is None else min(scene.life, scene.lowest_life)
            case "lands played":
                return scene.lands_played
            case "went first":
                return int(scene.went_first)
            case "entered":
                return int(source.new)
            case "counters":
                return sum(n for kind, n in source.counters.items() if kind.lower() == count.name.lower())
            case "devotion":
                return sum(_devotion(permanent.face, colour) for permanent in scene.mine)
            case "power":
                return power_of(source)
            case "greatest power":
                return max(
                    (power_of(one) or 0 for one in scene.mine if one.face.has_type("Creature")), default=0
                )
        if count.measure == "basic land types" and self.granted:
            lands = (self.words(one) for one in scene.mine if one.face.is_land)
            return len(_BASIC_WORDS.intersection(word for words in lands for word in words))
        if count.measure.endswith("power"):
            of = count.of
            powers = [power_of(one) or 0 for one in scene.mine if not of or of.fits(self.words(one))]
            return measured(count.measure, powers)
        return measured(count.measure, [share_of(count.measure, face) for face in self.faces(count, source)])

    def holds(self, need: Need, source: Permanent) -> bool | None:
        """Whether a need is met, or None where the table can't know."""
        found = self.count(need.subject, source)
        return None if found is None else need.least <= found <= need.most

    def colours(self, count: Count, source: Permanent) -> int:
        return mask_of("".join(face.colours for face in self.faces(count, source)))


def share_of(measure: Measure, face: Face) -> int:
    """What one card brings to a count: a number, or for types a bit for each."""
    if measure in _COUNTED_TYPES:
        return sum(face.has_type(word) << bit for bit, word in enumerate(_COUNTED_TYPES[measure]))
    if measure.endswith("mana value"):
        return face.cost.mana_value if face.cost else 0
    return (power_of(Permanent(0, face)) or 0) if measure else 1


def measured(measure: Measure, shares: Sequence[int]) -> int:
    if measure in _COUNTED_TYPES:
        return reduce(or_, shares, 0).bit_count()
    return max(shares, default=0) if measure.startswith("greatest") else sum(shares)


def buried(card: Card) -> Face:
    """A card as a count of the graveyard sees it: its front, and whether it has an Adventure."""
    front = card.front
    has_adventure = card.layout == "adventure" and not card.faces[-1].has_type("Omen")
    return front._replace(type_line=f"{front.type_line} Adventurer") if has_adventure else front


def with_chosen_type(of: Description, source: Permanent) -> Description:
    """A description with the source's chosen creature type filled in, or left open if it chose none."""
    chosen = source.creature_type.lower() or "creature"
    return Description(
        tuple(tuple(chosen if word == CHOSEN_TYPE else word for word in words) for words in of.any_of)
    )


def _devotion(face: Face, colour: int) -> int:
    cost = face.cost
    return sum(1 for pip in cost.pips + cost.twobrid + cost.phyrexian if pip & colour) if cost else 0


def power_of(permanent: Permanent) -> int | None:
    printed, counters = permanent.face.power, permanent.counters
    if not (printed.isascii() and printed.isdigit()):
        return None
    return max(0, int(printed) + counters.get("+1/+1", 0) - counters.get("-1/-1", 0))
