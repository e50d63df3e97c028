"""What happened in a game, in order, from the events in its state messages."""

from collections.abc import Iterator
from typing import NamedTuple

from kg.arena.board import SEATS, Annotation, Json
from kg.arena.log.state import State
from kg.arena.log.wire import read_annotation

_ACTIVATE = 2  # the actionType of UserActionTaken
_SCRY_OR_SURVEIL = (15, 11)  # SubCategory of MultistepEffectStarted


class Happening(NamedTuple):
    """One event. `kind` is Arena's category of a move (Draw, PlayLand, CastSpell, Destroy and so on), or one
    of Life, Damage, Token, Activate, Counter, Pump, Resolving, Scry, Target, Attack and Block.
    """

    kind: str
    turn: int
    state: int  # the id of the state message that told of it
    seat: int  # who did it, or whose card or life it is
    object_id: int = 0
    grp_id: int = 0  # 0 for a hidden card
    amounts: tuple[int, ...] = ()
    origin: str = ""  # a move's zones
    destination: str = ""
    other_id: int = 0  # the cause; or what was attacked, blocked or damaged
    other_grp_id: int = 0


class Teller:
    """Turns one game's events into happenings."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._state_id = 0
        self._in_combat: set[int] = set()

    def tell(self, message: Json, events: list[Annotation]) -> Iterator[Happening]:
        """The happenings of the message that the state has just taken in."""
        self._state_id = int(message.get("gameStateId", 0))
        was = {e.number("new_id"): e.number("orig_id") for e in events if "ObjectIdChanged" in e.kinds}
        yield from self._combat(message)
        for event in events:
            for target in event.affected:
                if happening := self._read(event, target, was):
                    yield happening
        for note in map(read_annotation, message.get("persistentAnnotations", ())):
            if "TargetSpec" in note.kinds:
                yield self._about("Target", note.source, 0, note.number("index"), *note.affected)

    def _card(self, object_id: int) -> int:
        found = self._state.objects.get(object_id)
        return 0 if found is None else found.source if found.kind == "Ability" else found.grp_id

    def _about(self, kind: str, subject: int, other_id: int = 0, *amounts: int) -> Happening:
        found = self._state.objects.get(subject)
        seat = found.controller if found else subject if subject in SEATS else 0
        told = Happening(kind, self._state.turn, self._state_id, seat, subject, self._card(subject), amounts)
        return told._replace(other_id=other_id, other_grp_id=self._card(other_id))

    def _read(self, event: Annotation, target: int, was: dict[int, int]) -> Happening | None:
        number = event.number
        match event.kinds[0] if event.kinds else "":
            case "ZoneTransfer":
                return self._move(event, target, was.get(target, target))
            case "ModifiedLife":
                return self._about("Life", target, event.source, number("life"))
            case "DamageDealt":
                return self._about("Damage", event.source, target, number("damage"), number("type"))
            case "TokenCreated":
                return self._about("Token", target, event.source)
            case "UserActionTaken" if number("actionType") == _ACTIVATE:
                ability = self._state.objects.get(target)
                told = self._about(
                    "Activate", target, ability.parent if ability else 0, number("abilityGrpId")
                )
                return told._replace(seat=event.source)
            case "CounterAdded":
                amounts = (
                    number("counter_type"),
                    number("transaction_amount"),
                    self._putter(event.source, target),
                )
                return self._about("Counter", target, event.source, *amounts)
            case "PowerToughnessModCreated":
                return self._about("Pump", target, event.source, number("power"), number("toughness"))
            case "ResolutionStart":
                ability = self._state.objects.get(target)
                return self._about("Resolving", target, ability.parent if ability else 0, number("grpid"))
            case "MultistepEffectStarted" if number("SubCategory") in _SCRY_OR_SURVEIL:
                return self._about("Scry", target, event.source)
        return None

    def _putter(self, source: int, target: int) -> int:
        """Who put a counter. With no source in view it was a cost, so it was the permanent's controller."""
        found = self._state.objects.get(source) or self._state.objects.get(target)
        return found.controller if found else 0

    def _move(self, event: Annotation, object_id: int, old_id: int) -> Happening:
        origin, destination = (
            self._state.zone_keys.get(event.number(k), "") for k in ("zone_src", "zone_dest")
        )
        told = self._about(str((event.details.get("category") or [""])[0]), object_id, event.source)
        owners = [int(key[-1]) for key in (origin, destination) if key[-1:].isdigit()]
        return told._replace(
            seat=told.seat or (owners[0] if owners else 0),
            grp_id=told.grp_id or self._card(old_id),
            amounts=(old_id,),
            origin=origin.rstrip("12"),
            destination=destination.rstrip("12"),
        )

    def _combat(self, message: Json) -> Iterator[Happening]:
        """Each attacker and blocker once, when it is no longer just a player's click."""
        if self._state.step in ("BeginCombat", "Main2"):
            self._in_combat.clear()
        for data in message.get("gameObjects", ()):
            creature = self._state.objects[int(data["instanceId"])]
            if creature.id in self._in_combat:
                continue
            if data.get("attackState") == "AttackState_Attacking":
                self._in_combat.add(creature.id)
                yield self._about("Attack", creature.id, creature.attacking)
            elif data.get("blockState") == "BlockState_Blocking" and creature.blocking:
                self._in_combat.add(creature.id)
                yield self._about("Block", creature.id, creature.blocking[0])
