"""Permanents that can show another side: double-faced cards, face-down ones and Rooms."""

from collections.abc import Iterable
from functools import cache

from kg.duel.abilities import FACE_DOWN_ZONE, HALF, SPECIAL_ACTION, Activated, OtherFace, Price, Spell, pay
from kg.duel.decision import SELECT
from kg.duel.definition import Definition
from kg.duel.events import BEING_DESIGNATED, FULLY_UNLOCKING, MANIFESTING_DREAD, UNLOCKING
from kg.duel.language import Ability, Action, Condition, Effect, EntersReplacement, InOrder, Ref
from kg.duel.objects import FACE_DOWN, GameObject, Item, Scope
from kg.duel.places import BATTLEFIELD, GRAVEYARD, HAND, NOBODY
from kg.duel.rules.choices import pick
from kg.duel.rules.designations import DAY, NIGHT, set_daytime
from kg.duel.rules.faces import showing, transform, turn_face_up, turn_to
from kg.duel.rules.layers import refresh
from kg.duel.rules.library import look_at, top_cards
from kg.duel.rules.permanents import add_counters, remove_counters
from kg.duel.rules.triggers import emit
from kg.duel.rules.zones import enter, send
from kg.duel.state import State
from kg.duel.targets import Choose
from kg.duel.traits import IS_CREATURE, LORE, PLUS
from kg.duel.vocabulary.keywords import ward
from kg.duel.vocabulary.refs import SELF, YOU, orders
from kg.duel.ways import Afterwards, Way


class Transform(Action):
    """Transform permanents. A permanent's own ability doesn't if it has transformed since (701.27f)."""

    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        for obj in self.what.objects(game, item):
            is_stale = obj.id == item.source and item.ability and obj.face is not item.card
            if not (is_stale or obj.side.daytime):
                transform(game, obj)

    def words(self) -> str:
        return f"transform {self.what.words()}"


class Daybound(EntersReplacement):
    """It shows its front by day and its back by night (702.145)."""

    daytime: str = DAY

    def replace_entry(self, game: State, obj: GameObject, counters: dict[str, int]) -> None:
        if not game.daytime:
            set_daytime(game, self.daytime)
        elif game.daytime == NIGHT and obj.card.back:
            obj.show(obj.card.back)

    def words(self) -> str:
        return f"{self.daytime.capitalize()}bound"


class _Hidden(EntersReplacement):
    def replace_entry(self, game: State, obj: GameObject, counters: dict[str, int]) -> None:
        obj.status |= FACE_DOWN
        obj.known = 1 << obj.controller

    def words(self) -> str:
        return ""


class TurnFaceUp(Action):
    counters: int = 0  # the +1/+1 counters that it gets, as with megamorph
    role = "pump"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        for obj in self.what.objects(game, item):
            obj.x = item.x if obj.id == item.source else obj.x  # 702.37f
            turn_face_up(game, obj)
            add_counters(game, item.controller, obj, PLUS, self.counters)

    def words(self) -> str:
        return f"turn {self.what.words()} face up"


def _face_down(*abilities: Ability, for_mana_cost: bool = False) -> Definition:
    side = Definition("Face-down creature", "", "Creature 2/2", _Hidden(), *abilities)
    side.is_face_down, side.turns_up = True, _for_its_mana_cost if for_mana_cost else None
    return side


def turning_up(price: Price, called: str, counters: int = 0) -> Activated:
    effect, deed = TurnFaceUp(SELF, counters), f"pay {price.words()}"
    return Activated(price, effect, FACE_DOWN_ZONE, called=called, at_once=SPECIAL_ACTION, deed=deed)


@cache
def _for_its_mana_cost(card: Definition) -> tuple[Activated, ...]:
    """701.40b"""
    cost = card.mana_cost.replace("{X}", "") or "{0}"
    is_creature = card.types & IS_CREATURE and card.mana_cost
    return (turning_up(pay(cost), f"{cost}: Turn it face up."),) if is_creature else ()


MORPHED, DISGUISED = _face_down(), _face_down(ward(pay("{2}")))
MANIFESTED, CLOAKED = _face_down(for_mana_cost=True), _face_down(ward(pay("{2}")), for_mana_cost=True)


def morph(price: Price, name: str = "morph") -> list[Ability]:
    """Morph, megamorph or disguise (702.37, 702.168)."""
    side, called = DISGUISED if name == "disguise" else MORPHED, f"{name.capitalize()} {price.words()}"
    way = Way(name, pay("{3}"), face=side, text="You may cast ~ face down for {3}.", label=" face down")
    return [way, turning_up(price, called, counters=int(name == "megamorph"))]


class Manifest(Action):
    """Put cards onto the battlefield face down, under a player's control (701.40, 701.58)."""

    side: Definition = MANIFESTED
    who: Ref = YOU
    role = "token"

    def resolve(self, game: State, item: Item) -> None:
        cards = self.what.objects(game, item)
        for seat in self.who.ids(game, item)[:1]:
            game.those = tuple(_manifest(game, seat, cards, self.side))
            game.many = len(game.those)

    def words(self) -> str:
        return orders(self.who, f"{'cloak' if self.side is CLOAKED else 'manifest'} {self.what.words()}")


def _manifest(game: State, seat: int, cards: list[GameObject], side: Definition) -> list[int]:
    ids = enter(game, [showing(card, side) for card in cards], seat=seat)
    for one in ids:
        game.note("enter", seat, "put a card onto the battlefield face down", one)
    return ids


class ManifestDread(Effect):
    """Of your top two cards, manifest one and put the other into your graveyard (701.62)."""

    who: Ref = YOU
    role = "token"

    def resolve(self, game: State, item: Item) -> None:
        for seat in reversed(self.who.ids(game, item)):
            game.then(self._dread, (item, seat))

    def _dread(self, game: State, order: tuple[Item, int]) -> None:
        item, seat = order
        seen = look_at(game, seat, top_cards(game, seat, 2))
        chosen = pick(game, seat, SELECT, [card.id for card in seen], 1, 1, item, self, 1)
        made = _manifest(game, seat, [game.live[one] for one in chosen], MANIFESTED)
        binned = send(game, [card for card in seen if card.id not in chosen], GRAVEYARD)
        game.those, game.many = tuple(made), len(made)
        emit(game, MANIFESTING_DREAD, tuple(binned), seat)

    def words(self) -> str:
        return orders(self.who, "manifest dread")


Doors = tuple[Definition, ...]


class _Unlock(Effect):
    """Unlock a door of a Room, whose `unlocked` doors are then these."""

    doors: Doors
    door: Definition
    unlocked: Doors
    entering: bool = False  # it has just entered so
    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        for obj in SELF.objects(game, item):
            if not self.entering:
                turn_to(game, obj, _room_with(self.doors, self.unlocked))
                game.note("transform", NOBODY, f"{self.door.name} is unlocked", obj.id)
            emit(game, UNLOCKING, (obj.id,), item.controller, kind=self.door.name)
            if len(self.unlocked) == len(self.doors):
                emit(game, FULLY_UNLOCKING, (obj.id,), item.controller)

    def words(self) -> str:
        return f"unlock {self.door.name}"


@cache
def _room_with(doors: Doors, unlocked: Doors) -> Definition:
    """A Room has the name, mana cost and text of only its unlocked doors (709.5)."""
    keys = [
        Activated(
            pay(door.mana_cost),
            _Unlock(doors, door, tuple(each for each in doors if each is door or each in unlocked)),
            sorcery=True,
            called=f"{door.mana_cost}: Unlock {door.name}.",
            at_once=SPECIAL_ACTION,
            deed=f"pay {door.mana_cost}",
        )
        for door in doors
        if door not in unlocked
    ]
    name = " // ".join(door.name for door in unlocked) or "Locked Room"
    cost = "".join(door.mana_cost for door in unlocked)
    return Definition(name, cost, doors[0].line, *(each for d in unlocked for each in d.abilities), *keys)


def room(name: str, doors: Doors) -> Definition:
    """A card whose halves are these doors. The one that is cast enters unlocked."""
    halves = []
    for door in doors:
        opening = Afterwards(_Unlock(doors, door, (door,), entering=True))
        half = Definition(door.name, door.mana_cost, door.line, *door.abilities, opening)
        half.as_permanent = _room_with(doors, (door,))
        halves.append(half)
    card = split(name, tuple(halves))
    card.as_permanent = _room_with(doors, ())
    return card


def with_doors(card: Definition, places: Iterable[int]) -> Definition:
    """The side of a Room that has the doors at these places unlocked."""
    doors = next(term.doors for term in card.halves[0].afterwards if isinstance(term, _Unlock))
    return _room_with(doors, tuple(doors[place] for place in places))


def split(name: str, halves: tuple[Definition, ...], *abilities: Ability) -> Definition:
    """A card that has the costs and types of both its halves (709.4)."""
    types, subtypes = (
        " ".join(
            dict.fromkeys(word for half in halves for word in half.type_line.partition(" — ")[part].split())
        )
        for part in (0, 2)
    )
    cost, line = "".join(half.mana_cost for half in halves), " — ".join(filter(None, (types, subtypes)))
    return Definition(name, cost, line, *(OtherFace(half, HALF) for half in halves), *abilities)


def fused(name: str, halves: tuple[Definition, ...]) -> Way:
    """Both halves of a split card, cast as one spell from a hand (702.102)."""
    first, second = (
        next((a.effect for a in half.abilities if isinstance(a, Spell)), InOrder(())) for half in halves
    )
    both = split(name, halves)
    face = Definition(name, both.mana_cost, both.line, Spell(Choose((first, second), 2)))
    return Way("fuse", zone=HAND, face=face, text="Fuse", label=" (fused)")


class Designate(Action):
    """Permanents get a designation, which is a bit of their status: a level, solved or saddled."""

    status: int
    called: str
    role = "pump"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        for obj in self.what.objects(game, item):
            if obj.zone == BATTLEFIELD and not obj.status & self.status:
                obj.status |= self.status
                game.dirty = True
                game.note("designate", NOBODY, f"{obj.name} becomes {self.called}", obj.id)
                emit(game, BEING_DESIGNATED, (obj.id,), obj.controller, kind=self.called)

    def words(self) -> str:
        return self.what.does(f"become {self.called}")


class TakePlaceInCombat(Action):
    """Creatures are tapped and attack what the creature that was returned for them did (702.49c,
    702.190b)."""

    def resolve(self, game: State, item: Item) -> None:
        returned = [old for one in item.memory.get("returned", ()) if (old := game.find(one))]
        for obj in self.what.objects(game, item) if returned else ():
            if obj.zone == BATTLEFIELD:
                obj.tapped = True
                refresh(game)
                obj.attacking = returned[0].attacking if obj.types & IS_CREATURE else NOBODY

    def words(self) -> str:
        return f"{self.what.words()} is tapped and attacking"


class LoseCounter(Effect):
    kind: str

    def resolve(self, game: State, item: Item) -> None:
        for obj in SELF.objects(game, item):
            remove_counters(game, obj, self.kind, 1)

    def words(self) -> str:
        return f"remove a {self.kind} counter from ~"


class ReachesChapter(Condition):
    """The lore counters that were just put on a Saga have brought it to this chapter (714.2b)."""

    chapter: int

    def holds(self, game: State, scope: Scope) -> bool:
        saga = game.find(scope.source)
        return saga is not None and 0 <= saga.counters.get(LORE, 0) - self.chapter < scope.amount

    def words(self) -> str:
        return f"that makes it chapter {self.chapter}"
