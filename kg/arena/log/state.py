"""Keep one game's state up to date from Arena's full states and differences."""

from collections import Counter
from collections.abc import Sequence

from kg.arena.board import HOLDER, SEATS, Annotation, Board, GameObject, Json, other, zone_key
from kg.arena.log.wire import mana_letter, numbers, read_annotation, read_object, word

_PUBLIC = ("battlefield", "stack", "exile", "graveyard1", "graveyard2", "command")
_HIDDEN = ("hand1", "hand2", "library1", "library2")
_SHOWN = (*_PUBLIC, "hand1", "hand2", "revealed1", "revealed2")
_CHANGES_FACE = ("battlefield", "stack")


class State:
    """The game as the player in `seat` sees it."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.turn = self.active = 0
        self.step = ""
        self.life = [0, 0]
        self.mulligans = [0, 0]
        self.mana = ["", ""]
        self.zones: dict[str, tuple[int, ...]] = {}
        self.zone_keys: dict[int, str] = {}
        self.objects: dict[int, GameObject] = {}
        self.gaps = 0
        self._annotations: dict[int, Annotation] = {}
        self._state_ids: set[int] = set()
        self._placed: dict[int, int] = {}
        self._unordered: set[int] = set()  # placed together, in a random order
        self._lost = False  # a gap has been counted and no state has come since
        self._stale: set[str | int] | None = None  # after a gap: the zones, lives and objects not sent since
        self._gap_turn = 0
        self._fetcher: GameObject | None = None  # a permanent that may have been sacrificed in the gap

    @property
    def certain(self) -> bool:
        return self._stale is None

    def is_current(self, key: str) -> bool:
        """Whether a zone's list of ids has been sent since the last gap."""
        return self._stale is None or key not in self._stale

    def lose_track(self) -> None:
        """Note a gap: anything may have changed."""
        self.gaps += not self._lost
        self._lost = True
        self._gap_turn = self.turn
        self._placed.clear()
        fighters = (each.id for each in self.objects.values() if {"Creature", "Planeswalker"} & {*each.types})
        self._stale = {"battlefield", "life1", "life2", *_HIDDEN, *fighters}

    def blame_search(self, fetcher: GameObject, was_free: bool) -> None:
        """Say that the gap just now held no more than a permanent's ability that searches the library.

        Arena leaves out any message with over 50 cards, and so every early search of a 60-card deck.
        """
        self._fetcher = fetcher if fetcher.id in self.zones.get("battlefield", ()) else None
        if was_free:  # no land was tapped unseen, so nobody need untap first
            self._stale = {"battlefield", zone_key("library", self.seat), f"life{self.seat}"}
            self._gap_turn = self.turn - 2

    def _bury_fetcher(self, fetcher: GameObject, message: Json) -> None:
        """Arena lists it in the graveyard only once that changes again, and doesn't say which card it is."""
        key = zone_key("graveyard", self.seat)
        graveyard = self.zones.get(key, ())
        if fetcher.id in self.zones.get("battlefield", ()):
            self._fetcher = None if self.is_current("battlefield") else fetcher
        elif all(self.zone_keys.get(zone["zoneId"]) != key for zone in message.get("zones", ())):
            self.objects[fetcher.id] = fetcher
            self.zones[key] = tuple(dict.fromkeys((fetcher.id, *graveyard)))
        else:
            for each in [one for one in graveyard if one not in self.objects][:1]:
                self.objects[each] = fetcher._replace(id=each)
            self._fetcher = None

    def apply(self, message: Json) -> list[Annotation]:
        """Take in a state message, and return its events. Each part that it lists replaces the old one."""
        full = message.get("type") == "GameStateType_Full"
        before = dict(self.objects) if full else self.objects
        if full:
            self.zones, self.objects, self._annotations, self._stale = {}, {}, {}, None
            self._fetcher = None
        elif message.get("prevGameStateId") not in self._state_ids and not self._lost:
            self.lose_track()
        self._lost = False
        self._state_ids.add(int(message.get("gameStateId", 0)))
        events = [read_annotation(each) for each in message.get("annotations", ())]
        self._read_turn(message)
        self._read_zones(message)
        self._read_objects(message, events, before)
        self._follow_library(message, events)
        if self._fetcher:
            self._bury_fetcher(self._fetcher, message)
        for each in message.get("persistentAnnotations", ()):
            self._annotations[int(each["id"])] = read_annotation(each)
        for each in message.get("diffDeletedPersistentAnnotationIds", ()):
            self._annotations.pop(each, None)
        if self._stale is not None and self._has_caught_up(self._stale):
            self._stale = None
        return events

    def forget(self, message: Json) -> None:
        """Drop the objects that a message deletes. Its events may name them, so this comes last."""
        if message.get("type") != "GameStateType_Full":
            for each in message.get("diffDeletedInstanceIds", ()):
                self.objects.pop(each, None)

    def _refresh(self, part: str | int) -> None:
        if self._stale:
            self._stale.discard(part)

    def _read_turn(self, message: Json) -> None:
        if (turn := message.get("turnInfo")) is not None:
            self.turn, self.active = int(turn.get("turnNumber", 0)), int(turn.get("activePlayer", 0))
            self.step = word(turn.get("step") or turn.get("phase", ""))
        for player in message.get("players", ()):
            index = SEATS.index(player["systemSeatNumber"])
            self.life[index] = int(player.get("lifeTotal", 0))
            self.mulligans[index] = int(player.get("mulliganCount", 0))
            pool = player.get("manaPool", ())
            self.mana[index] = "".join(
                mana_letter(m["color"]) * min(int(m.get("count", 1)), 99) for m in pool
            )
            self._refresh(f"life{index + 1}")

    def _read_zones(self, message: Json) -> None:
        for zone in message.get("zones", ()):
            key = zone_key(word(zone["type"]).lower(), int(zone.get("ownerSeatId", 0)))
            self.zone_keys[int(zone["zoneId"])] = key
            if key != "limbo":
                self.zones[key] = numbers(zone.get("objectInstanceIds", ()))
            self._refresh(key)

    def _read_objects(self, message: Json, events: list[Annotation], before: dict[int, GameObject]) -> None:
        was: dict[int, int] = {}
        wished: set[int] = set()
        for event in events:
            if "ObjectIdChanged" in event.kinds:
                old = event.number("orig_id")
                was[event.number("new_id")] = was.get(old, old)
            elif self.zone_keys.get(event.number("zone_src"), "").startswith("sideboard"):
                wished.update(event.affected)
        for data in message.get("gameObjects", ()):
            new = read_object(data)
            past = before.get(new.id) or before.get(was.get(new.id, 0))
            may_differ = self.zone_keys.get(data.get("zoneId", 0)) in _CHANGES_FACE
            self.objects[new.id] = new._replace(
                printed=past.printed if past and may_differ and not past.face_down else new.grp_id,
                from_outside=new.id in wished or bool(past and past.from_outside),
            )
            self._refresh(new.id)

    def _follow_library(self, message: Json, events: list[Annotation]) -> None:
        library = self.zones.get(zone_key("library", self.seat), ())
        shown = {each["instanceId"] for each in message.get("gameObjects", ())}.intersection(library)
        if len(shown) < len(library) or len(library) == 1:  # a search shows all, but not their order
            self._placed.update({each: self.objects[each].grp_id for each in shown})
        for event in events:
            if "Shuffle" in event.kinds and self.seat in event.affected:
                self._shuffle(
                    event.details.get("OldIds") or library, event.details.get("NewIds", ()), library
                )
        if library and library[0] in self._unordered:
            self._placed = {each: card for each, card in self._placed.items() if each not in self._unordered}
            self._unordered.clear()
        if self._placed:
            self._placed = {each: self._placed[each] for each in library if each in self._placed}

    def _shuffle(self, old: Sequence[int], new: Sequence[int], library: Sequence[int]) -> None:
        """A few known cards put away in a random order stay known as a group; any other shuffle forgets."""
        cards = sorted(self._placed.pop(each) for each in old if each in self._placed)
        if len(cards) == len(old) == len(new) < len(library):
            self._placed.update(zip(new, cards, strict=True))
            self._unordered.update(new)

    def _has_caught_up(self, stale: set[str | int]) -> bool:
        """Whether both players have untapped since the gap, and all that matters has been sent again."""
        if self.turn < self._gap_turn + 2 or any(isinstance(part, str) for part in stale):
            return False
        visible = ("battlefield", "stack", "graveyard1", "graveyard2", zone_key("hand", self.seat))
        described = all(each in self.objects for key in visible for each in self.zones.get(key, ()))
        return described and stale.isdisjoint(self.zones["battlefield"])

    def opponents_cards(self) -> Counter[int]:
        """The opponent's cards that are in public view, or revealed in their hand, by grpId."""
        seat = other(self.seat)
        ids = (each for key in (*_PUBLIC, zone_key("revealed", seat)) for each in self.zones.get(key, ()))
        return Counter(
            card.printed
            for card in map(self.objects.get, ids)
            if card and card.owner == seat and (card.is_card or card.kind == "RevealedCard")
            if not card.face_down
        )

    def board(self, told: int) -> Board:
        zones = {key: self.zones[key] for key in (*_SHOWN, *_HIDDEN) if self.zones.get(key)}
        ids = [each for key in _SHOWN for each in zones.get(key, ())]
        ids += (one for one, each in self.objects.items() if each.kind == HOLDER)
        return Board(
            self.turn,
            self.active,
            self.step,
            (self.life[0], self.life[1]),
            (self.mulligans[0], self.mulligans[1]),
            (self.mana[0], self.mana[1]),
            zones,
            {each: self.objects[each] for each in ids if each in self.objects},
            tuple(self._annotations.values()),
            dict(self._placed),
            told,
            self.certain,
        )
