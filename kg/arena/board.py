"""A moment of an Arena game, as plain values. Seats are Arena's, 1 and 2, and so are all ids."""

from collections.abc import Iterator
from typing import Any, NamedTuple

Json = dict[str, Any]

SEATS = (1, 2)
HOLDER = "TriggerHolder"
_SHARED_ZONES = frozenset({"battlefield", "stack", "exile", "command", "limbo", "pending", "suppressed"})
_COUNTERS = {1: "+1/+1", 2: "-1/-1", 3: "poison", 5: "time", 7: "loyalty", 108: "lore", 172: "stun"}
_COUNTERS |= {35: "energy", 173: "oil", 174: "defense", 185: "finality"}


def other(seat: int) -> int:
    return 3 - seat


def zone_key(kind: str, seat: int = 0) -> str:
    return kind if kind in _SHARED_ZONES else f"{kind}{seat}"


class GameObject(NamedTuple):
    """A card, token or ability as Arena last described it. Its id changes when it changes zone."""

    id: int
    grp_id: int  # Arena's number for the face that shows, or for the ability
    kind: str  # Card, Token, Ability, RevealedCard and a few more
    owner: int
    controller: int
    printed: int = 0  # the grpId of the card itself, whatever it has turned into
    types: tuple[str, ...] = ()  # supertypes, then card types
    subtypes: tuple[str, ...] = ()
    colours: str = ""
    power: int | None = None
    toughness: int | None = None
    damage: int = 0
    tapped: bool = False
    sick: bool = False
    attacking: int = 0  # a seat, or a planeswalker's id
    blocked: bool = False
    blocking: tuple[int, ...] = ()
    abilities: tuple[int, ...] = ()
    source: int = 0  # the grpId of the card that an ability or token came from
    parent: int = 0  # the id of the object that it came from
    is_copy: bool = False
    from_outside: bool = False  # it came from the sideboard during the game
    face_down: bool = False
    title: int = 0  # Arena's number for its name

    @property
    def is_card(self) -> bool:
        return self.kind == "Card" and not self.is_copy


class Annotation(NamedTuple):
    """Arena's note of an event, or of state that objects lack: counters, attachments, targets."""

    kinds: tuple[str, ...]
    source: int
    affected: tuple[int, ...]
    details: dict[str, list[Any]]

    def number(self, key: str) -> int:
        """A detail's first value. Arena leaves out a zero."""
        return int((self.details.get(key) or [0])[0])


class Board(NamedTuple):
    """What the player could see at one moment."""

    turn: int  # counts both players' turns; 0 before the first
    active: int
    step: str  # Arena's word: Upkeep, Draw, Main1, BeginCombat, DeclareAttack and so on
    life: tuple[int, int]
    mulligans: tuple[int, int]
    mana: tuple[str, str]  # each seat's pool, a letter a mana
    zones: dict[str, tuple[int, ...]]  # by zone_key; a library and the stack are top first
    objects: dict[int, GameObject]  # a hidden card has none; a waiting delayed ability has, in no zone
    annotations: tuple[Annotation, ...]
    placed: dict[int, int]  # the grpIds of the cards whose place in the player's library is known
    told: int  # how many of the game's happenings came before
    certain: bool  # False while a gap in the log may have changed it

    def ids(self, kind: str, seat: int = 0) -> tuple[int, ...]:
        return self.zones.get(zone_key(kind, seat), ())

    def seen(self, kind: str, seat: int = 0) -> list[GameObject]:
        """The objects of a zone that aren't hidden."""
        return [self.objects[each] for each in self.ids(kind, seat) if each in self.objects]

    @property
    def waiting(self) -> list[GameObject]:
        """What holds each delayed ability. Its source is the spell or ability that set it up."""
        return [each for each in self.objects.values() if each.kind == HOLDER]

    def noted(self, kind: str) -> Iterator[Annotation]:
        return (note for note in self.annotations if kind in note.kinds)

    def counters(self, object_id: int) -> dict[str, int]:
        """An object's counters by name. A kind that we don't know is `counter N`."""
        return {
            _COUNTERS.get(kind := note.number("counter_type"), f"counter {kind}"): note.number("count")
            for note in self.noted("Counter")
            if object_id in note.affected and note.number("count")
        }

    def host(self, object_id: int) -> int:
        """The id of what an Aura or Equipment is on, or 0."""
        notes = self.noted("Attachment")
        return next((note.affected[0] for note in notes if note.source == object_id and note.affected), 0)
