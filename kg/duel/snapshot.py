"""A position that was seen elsewhere, as JSON, and the game that goes on from it. Seat 0 is to decide.

An object has a `key` of the writer's choosing; keys 0 and 1 are the players. A token, a face or an ability is
given as a card's name and its key in `stored.keys`. docs/developing/formats.md lists the fields.
"""

from collections.abc import Iterator
from typing import Any

from kg.decks.formats import FORMATS
from kg.duel import events, tallies
from kg.duel.abilities import Activated, Triggered
from kg.duel.decision import KEEP, MULLIGAN, NORMALLY
from kg.duel.definition import UNKNOWN, Definition
from kg.duel.durations import FOR_GOOD, last_turn_of
from kg.duel.events import Happening
from kg.duel.game import Game
from kg.duel.language import Ability, Change, Effect
from kg.duel.objects import (
    FACE_DOWN,
    FOREVER,
    LEVEL_2,
    LEVEL_3,
    SADDLED,
    SOLVED,
    ContinuousEffect,
    Delayed,
    GameObject,
    Item,
    Link,
    Paid,
    Permit,
)
from kg.duel.places import BATTLEFIELD, CLEANUP, COMMAND, HAND, NOBODY, SEATS
from kg.duel.position import Position
from kg.duel.rules.casting import stack_spell
from kg.duel.rules.companions import waiting_companion
from kg.duel.rules.designations import designate
from kg.duel.rules.imposing import impose
from kg.duel.rules.layers import refresh
from kg.duel.rules.mulligan import keep_or_redraw
from kg.duel.rules.resolving import leave_stack, resolve_top
from kg.duel.rules.speed import RACING, SPEED
from kg.duel.rules.turn import begin_turn
from kg.duel.sets.fra.allowances import BY_TALLY_NAME
from kg.duel.sets.registry import definition_of
from kg.duel.state import ALWAYS, USUAL, State
from kg.duel.stored.keys import find_part
from kg.duel.stored.lasting import Resolved, lasting_in, modes_in, redo, run_unasked
from kg.duel.targets import Mode
from kg.duel.traits import IS_PERMANENT, IS_TOKEN, KEYWORD_NAMES, TYPE_NAMES
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.changes import (
    LOSES_ALL_ABILITIES,
    AlsoIs,
    Boost,
    CopyOf,
    DefinedSize,
    Has,
    IsNot,
    Loses,
)
from kg.duel.vocabulary.exiled_spells import as_main_face
from kg.duel.vocabulary.flow import MayPay
from kg.duel.vocabulary.kindred import ALL_TYPES, Colours, as_chosen
from kg.duel.vocabulary.mechanics.actions import Earthbend, Suspect
from kg.duel.vocabulary.refs import SELF
from kg.duel.vocabulary.sides import CLOAKED, DISGUISED, MANIFESTED, MORPHED, Designate, with_doors
from kg.mana.colours import mask_of

Json = dict[str, Any]

_FLAGS = (
    "tapped",
    "counters",
    "damage",
    "new",
    "sick",
    "prepared",
    "token",
    "loyalty_used",
    "owner",
    "chosen_colour",
)
_FACE_DOWN = {"morphed": MORPHED, "disguised": DISGUISED, "manifested": MANIFESTED, "cloaked": CLOAKED}
_HITS = (events.DAMAGING, events.HITTING_A_PLAYER)
_STATUSES = {"level 2": LEVEL_2, "level 3": LEVEL_3, "solved": SOLVED, "saddled": SADDLED}
_DESIGNATING: dict[str, Effect] = {"suspected": Suspect(SELF), "earthbent": Earthbend(SELF, 0)}
_DESIGNATING |= {name: Designate(SELF, status, name) for name, status in _STATUSES.items()}


def named_ability(named: list[Any]) -> Ability | None:
    """None if the card has been corrected, and has no such kind of ability now."""
    found = find_part(definition_of(named[0]), named[1])
    return found if isinstance(found, Ability) else None


def _card_of(entry: Json) -> Definition:
    """The card, or the token or emblem that is its `part`. With no name it is hidden from seat 0."""
    if entry["name"] == RACING.name:
        return RACING
    return _part_of(entry, "part", definition_of(entry["name"])) if entry["name"] else UNKNOWN


def _part_of(entry: Json, field: str, otherwise: Definition) -> Definition:
    found = find_part(definition_of(entry["name"]), entry[field]) if field in entry else None
    return found if isinstance(found, Definition) else otherwise


def _side_of(entry: Json, card: Definition) -> Definition:
    if "face_down" in entry:
        return _FACE_DOWN[entry["face_down"]]
    if "unlocked" in entry and card.halves:
        return with_doors(card, entry["unlocked"])
    return _part_of(entry, "side", card)


def _mask(names: list[str], table: dict[int, str]) -> int:
    return sum(bit for bit, name in table.items() if name in names)


def restore(snapshot: Json, legacy: bool = True) -> Game:
    """The game, waiting on seat 0. The opponent's hidden cards are blanks, for `Game.redeal`."""
    return Restoring(snapshot, legacy).game


class Restoring:
    """`ids` has the game's id for each key, and `began` each permanent before play went on."""

    def __init__(self, snapshot: Json, legacy: bool = True) -> None:
        self.ids = {seat: seat for seat in SEATS}
        life = snapshot["life"][0], snapshot["life"][1]
        self._position = Position(
            turn=snapshot["turn"], active=snapshot["active"], step=snapshot["step"], life=life
        )
        self._draft = self._position.game
        self._draft.legacy = legacy
        rules = FORMATS[snapshot.get("format", "constructed")]
        self._draft.starting_life, self._draft.free_mulligans = rules.life, int(rules.free_mulligan)
        for seat, player in enumerate(snapshot["players"]):
            self._add_player(seat, player)
        for entry in snapshot["objects"]:
            self._add_object(entry)
        for entry in snapshot["objects"]:
            self._relate(entry)
        self._draft.happened = [*map(self._happening, snapshot.get("happened", ()))]
        self._draft.happened_before = [*map(self._happening, snapshot.get("happened_before", ()))]
        refresh(self._draft)
        redo(self._draft, [*filter(None, map(self._resolved, snapshot.get("resolved", ())))])
        for entry in snapshot["effects"]:
            self._add_effect(entry)
        refresh(self._draft)
        self.began = {key: obj for key, one in self.ids.items() if (obj := self._draft.live.get(one))}
        for entry in snapshot["stack"]:
            self._add_item(entry)
        self._top = snapshot["stack"][-1]["key"] if snapshot["stack"] else NOBODY
        self.game = self._start(snapshot["asking"])

    def _add_player(self, seat: int, entry: Json) -> None:
        player = self._draft.players[seat]
        player.mulligans = entry["mulligans"]
        player.tally, player.last_tally = (
            {getattr(tallies, name): count for name, count in entry[key].items() if name not in BY_TALLY_NAME}
            for key in ("tally", "last_tally")
        )
        for name, allowance in BY_TALLY_NAME.items():
            for _ in range(entry["tally"].get(name, 0)):
                allowance.resolve(self._draft, Item(seat, NOBODY, UNKNOWN))
        self._position.float_mana(seat, entry["mana"])
        player.counters = entry.get("counters", {})
        player.commander_casts = entry.get("commanders", {})
        player.commanders = tuple(map(definition_of, player.commander_casts))
        if "companion" in entry:
            waiting = waiting_companion(definition_of(entry["companion"]["name"]))
            self.ids[entry["companion"]["key"]] = self._position.add(seat, COMMAND, waiting)
        if SPEED in entry:
            designate(self._draft, seat, SPEED, entry[SPEED])
            impose(self._draft, Item(seat, self._draft.next_id, RACING), RACING.ability_set, FOR_GOOD)

    def _add_object(self, entry: Json) -> None:
        position, seat, zone = self._position, entry["seat"], entry["zone"]
        if "unknown" in entry:
            position.add_unknown(seat, zone, entry["unknown"])
        elif zone == BATTLEFIELD:
            flags = {flag: entry[flag] for flag in _FLAGS if flag in entry}
            self.ids[entry["key"]] = one = position.permanent(seat, card := _card_of(entry), **flags)
            obj = self._draft.live[one]
            obj.show(_side_of(entry, card))
            if obj.side.is_face_down:
                obj.status, obj.known = obj.status | FACE_DOWN, 1 << seat
            obj.chosen |= as_chosen(entry.get("chosen_type", ""))
            used = (named_ability(each) for each in entry.get("used", ()))
            obj.used = tuple(each for each in used if isinstance(each, Activated | Triggered))
        else:
            self.ids[entry["key"]] = one = position.add(
                seat, zone, _card_of(entry), known_to=entry.get("known", ())
            )
            self._draft.live[one].counters = entry.get("counters", {})

    def _relate(self, entry: Json) -> None:
        position, ids, one = self._position, self.ids, self.ids.get(entry.get("key", NOBODY), NOBODY)
        if "host" in entry:
            position.attach(one, ids[entry["host"]])
        if "attacking" in entry:
            position.attack(one, ids[entry["attacking"]], blocked=entry["blocked"])
        if "blocking" in entry:
            position.block(one, ids[entry["blocking"]])
        if "held_by" in entry:
            origin = entry.get("origin", BATTLEFIELD)
            self._draft.links += (Link(ids[entry["held_by"]], one, entry["returns"], origin),)
            if entry["fresh"]:
                self._draft.became[self._draft.new_id()] = one
        if "playable" in entry:
            position.permit(entry["playable"][0], one, turns=entry["playable"][1])
        for name in entry.get("designations", ()):
            obj = self._draft.live[one]
            if name == "on an adventure":
                self._draft.permits += (Permit(one, obj.owner, FOREVER, way=as_main_face(obj.card)),)
            else:
                run_unasked(self._draft, _DESIGNATING[name], Item(obj.controller, one, obj.face))

    def _happening(self, entry: Json) -> Happening:
        """Its object is as it is now, or if it has gone as it was printed."""
        game, obj = self._draft, None
        if "key" in entry:
            if entry["key"] not in self.ids and "name" in entry:
                self.ids[entry["key"]] = self._gone(_card_of(entry), entry["seat"], entry["zone"])
                game.gone[self.ids[entry["key"]]].types |= IS_TOKEN * entry.get("token", False)
            obj = game.find(self.ids.get(entry["key"], NOBODY))
        return Happening(
            getattr(events, entry["event"]),
            (obj.id,) if obj else (),
            obj and obj.clone(),
            entry["player"],
            entry.get("amount", 1),
            self.ids.get(entry.get("other", NOBODY), NOBODY),
            *(entry.get(field, "") for field in ("origin", "goal", "kind")),
        )

    def _resolved(self, entry: Json) -> Resolved | None:
        modes = modes_in(named_ability(entry["ability"]))
        if not modes:
            return None
        card = _card_of(entry)
        item = Item(entry["seat"], self._source(entry, card), card)
        item.id, item.subjects = self._draft.new_id(), self._present(entry["subjects"])
        self._aim(item, modes, entry)
        return Resolved(item, entry["turn"], entry.get("waiting", False))

    def _present(self, keys: list[int]) -> tuple[int, ...]:
        return tuple(self.ids[key] for key in keys if self.ids.get(key) in self._draft.live)

    def _source(self, entry: Json, card: Definition) -> int:
        return self.ids.get(entry["source"]) or self._gone(card, entry["seat"])

    def _add_effect(self, entry: Json) -> None:
        game = self._draft
        if "waits" not in entry:
            on = (self.ids[entry["on"]],)
            game.effects += tuple(
                ContinuousEffect(game.new_id(), change, on, last) for change, last in self._changes(entry)
            )
        elif isinstance(ability := named_ability(entry["waits"]), Triggered):
            card = definition_of(entry["waits"][0])
            origin = Item(entry["seat"], self._gone(card, entry["seat"]), card)
            origin.subjects = tuple(self.ids[each] for each in entry["subjects"])
            game.delayed += (Delayed(ability, origin, game.turn, entry["once"]),)

    def _changes(self, entry: Json) -> Iterator[tuple[Change, int]]:
        """Each with its last turn."""
        game = self._draft
        last = FOREVER if entry.get("lasts") else game.turn
        if "boost" in entry:
            yield Boost(*entry["boost"]), last
        elif "base" in entry:
            yield DefinedSize(*entry["base"]), last
        elif "keywords" in entry:
            yield Has(_mask(entry["keywords"], KEYWORD_NAMES)), last
        elif "loses" in entry:
            everything = entry["loses"] == "all"
            yield LOSES_ALL_ABILITIES if everything else Loses(_mask(entry["loses"], KEYWORD_NAMES)), last
        elif "types" in entry:
            yield AlsoIs(_mask(entry["types"], TYPE_NAMES), tuple(entry["subtypes"])), last
        elif "not_types" in entry:
            yield IsNot(_mask(entry["not_types"], TYPE_NAMES)), last
        elif "colours" in entry:
            yield Colours(mask_of(entry["colours"])), last
        elif "face" in entry:
            yield CopyOf(SELF, _side_of(face := entry | {"name": entry["face"]}, _card_of(face))), FOREVER
            yield from [(ALL_TYPES, FOREVER)] * entry["all_types"]
        else:  # the first release's form of what is now `resolved`
            then = State(0, ALWAYS, log=False)
            then.turn, then.active = entry["turn"], game.active ^ (game.turn - entry["turn"]) % 2
            scope = game.live[self.ids[entry["on"]]]
            modes = modes_in(named_ability(entry["leaves"]))
            gifts = ([term for term in lasting_in([mode]) if isinstance(term, Give)] for mode in modes)
            for gift in next(filter(None, gifts), ()):
                last_turn = max(game.turn, last_turn_of(gift.duration, then, entry["seat"]))
                parts = (part for part in gift.change.parts if not isinstance(part, Boost | CopyOf))
                yield from ((part.fixed(game, scope), last_turn) for part in parts)

    def _add_item(self, entry: Json) -> None:
        game, seat, card = self._draft, entry["seat"], _card_of(entry)
        side = _side_of(entry, card)
        ability = named_ability(entry["ability"]) if "ability" in entry else None
        ability = RACING.abilities[0] if card is RACING else ability
        if isinstance(ability, Activated | Triggered):
            item, modes = Item(seat, self._source(entry, side), side, ability), ability.modes
            item.id, item.subjects = game.new_id(), tuple(self.ids.get(e, NOBODY) for e in entry["subjects"])
            subject = game.find(item.subjects[0]) if item.subjects else None
            item.player = subject.controller if subject else game.active
            if subject and any(each.event in _HITS for each in getattr(ability, "triggers", ())):
                item.player, item.amount = game.next_seat(subject.controller), subject.power
                item.others = (item.player,)
            game.stack.append(item)
        elif "ability" in entry:
            return
        else:
            item, modes = Item(seat, NOBODY, side), side.modes
            item.zone, item.way, item.x = HAND, NORMALLY, entry.get("x", 0)
            if entry.get("amount"):
                extras = (price for extra in side.ability_set.extra_costs for price in extra.prices)
                item.paid = Paid(tuple(name for price in extras for name in price.names))
            owner: Any = entry.get("owner", seat)
            spell = stack_spell(game, item, owner, copy="copy" in entry, card=card)
            spell.known = 1 << seat if side.is_face_down else spell.known
        self.ids[entry["key"]] = item.id
        self._aim(item, modes, entry)

    def _aim(self, item: Item, modes: tuple[Mode, ...], entry: Json) -> None:
        """Give a spell or ability its targets, and the first mode that they fit."""
        game = self._draft
        targets = [tuple(self.ids[key] for key in keys if key in self.ids) for keys in entry["targets"]]

        def fit(mode: Mode) -> tuple[int, int]:
            aimed = zip(mode.targets, targets, strict=False)
            legal = sum(target.is_legal(game, item, one) for target, chosen in aimed for one in chosen)
            return legal, -abs(len(mode.targets) - len(targets))

        item.mode, item.x, item.amount = (
            max(modes, key=fit),
            entry.get("x", 0),
            entry.get("amount") or item.amount,
        )
        item.targets = tuple((*targets, *[()] * len(item.mode.targets))[: len(item.mode.targets)])

    def _gone(self, card: Definition, seat: int, zone: str = BATTLEFIELD) -> int:
        """An object that has left, remembered as it was printed."""
        obj = GameObject(self._draft.new_id(), card, seat, zone)
        self._draft.gone[obj.id] = obj
        return obj.id

    def _start(self, asking: Json) -> Game:
        game, kind = self._draft, asking["kind"]
        if kind in ("trigger", "resolving") and self._top not in self.ids:  # a correction has taken it away
            kind = "priority"
        if kind in ("mulligan", "bottom"):
            game.then(begin_turn, game.active)
            game.then(keep_or_redraw, (0,))
        elif kind == "trigger":
            game.triggered = (game.stack.pop(),)
            game.triggered[0].targets = ()
        elif kind == "resolving":
            self._resume(game.stack[-1], asking["from"], asking["agreed"])
        elif kind == "cleanup":
            game.step = CLEANUP
        declaring = kind in ("declare", "cleanup")
        started = self._position.start(priority=0 if kind == "priority" else None, begin_step=declaring)
        if kind == "bottom" and started.decision and started.decision.kind == MULLIGAN:
            started.apply(next(option for option in started.decision.options if option.kind == KEEP))
        started.history, started.stops = [], USUAL
        return started

    def _resume(self, item: Item, step: int, agreed: bool) -> None:
        """Go on resolving the top of the stack from an instruction, whose price has been paid if `agreed`."""
        if item.ability is None and item.card.types & IS_PERMANENT:
            self._draft.then(resolve_top)
            return
        self._draft.then(leave_stack, item)
        steps = list(item.mode.steps[step:])
        if agreed and steps and isinstance(offer := steps[0][0], MayPay):
            steps[0] = offer.then, steps[0][1]
        for effect, first_target in reversed(steps):
            part = item.clone()
            part.first_target = first_target
            self._draft.then(effect.resolve, part)
