"""A position that was seen elsewhere, as JSON, and the game that goes on from it. Seat 0 is to decide.

An object has a `key` of the writer's choosing; keys 0 and 1 are the players. An ability is given as a card's
name and its key in `stored.keys`. docs/developing/formats.md lists the fields.
"""

from collections.abc import Iterator
from typing import Any

from kg.duel import tallies
from kg.duel.abilities import Activated, Spell, Triggered
from kg.duel.decision import KEEP
from kg.duel.definition import UNKNOWN, Definition
from kg.duel.game import Game
from kg.duel.language import Ability, Change
from kg.duel.objects import FOREVER, ContinuousEffect, Delayed, GameObject, Item
from kg.duel.places import BATTLEFIELD, CLEANUP, NOBODY, SEATS
from kg.duel.position import Position
from kg.duel.rules.layers import refresh
from kg.duel.rules.mulligan import keep_or_redraw
from kg.duel.rules.resolving import leave_stack, resolve_top
from kg.duel.rules.turn import begin_turn
from kg.duel.sets.fra.allowances import BY_TALLY_NAME
from kg.duel.sets.registry import definition_of
from kg.duel.state import ALWAYS, USUAL, State
from kg.duel.stored.keys import find_part, key_of
from kg.duel.targets import Mode, modes_of
from kg.duel.traits import IS_PERMANENT, KEYWORD_NAMES
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.changes import Boost, CopyOf, Has
from kg.duel.vocabulary.flow import MayPay, last_turn_of
from kg.duel.vocabulary.kindred import ALL_TYPES, Colours, as_chosen
from kg.duel.vocabulary.refs import SELF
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


def abilities_of(card: Definition) -> list[Ability]:
    """A card's abilities in reading order, with those that it grants or sets up."""
    return [term for ability in card.abilities for term in ability.walk() if isinstance(term, Ability)]


def name_ability(card: Definition, ability: Ability) -> list[str]:
    return [card.name, key_of(ability)]


def named_ability(named: list[Any]) -> Ability | None:
    """None if the card has been corrected, and has no such kind of ability now."""
    found = find_part(definition_of(named[0]), named[1])
    return found if isinstance(found, Ability) else None


def _gifts(ability: Ability | None) -> list[Give]:
    """The lasting effects of a spell or ability, in the first of its modes that has any."""
    modes = modes_of(ability.effect) if isinstance(ability, Spell | Activated | Triggered) else ()
    for mode in modes:
        terms = (term for effect in mode.effects for term in effect.walk(deep=False))
        if gifts := [term for term in terms if isinstance(term, Give)]:
            return gifts
    return []


def restore(snapshot: Json, legacy: bool = True) -> Game:
    """The game, waiting on seat 0. The opponent's hidden cards are blanks, for `Game.redeal`."""
    return Restoring(snapshot, legacy).game


class Restoring:
    """`ids` has the game's id for each key, and `sizes` each object's power and toughness as it began."""

    def __init__(self, snapshot: Json, legacy: bool = True) -> None:
        self.ids = {seat: seat for seat in SEATS}
        life = snapshot["life"][0], snapshot["life"][1]
        self._position = Position(
            turn=snapshot["turn"], active=snapshot["active"], step=snapshot["step"], life=life
        )
        self._draft = self._position.game
        self._draft.legacy = legacy
        for seat, player in enumerate(snapshot["players"]):
            self._add_player(seat, player)
        for entry in snapshot["objects"]:
            self._add_object(entry)
        for entry in snapshot["objects"]:
            self._relate(entry)
        for entry in snapshot["effects"]:
            self._add_effect(entry)
        refresh(self._draft)
        objects = {key: self._draft.live.get(one) for key, one in self.ids.items()}
        self.sizes = {key: (obj.power, obj.toughness) for key, obj in objects.items() if obj}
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

    def _add_object(self, entry: Json) -> None:
        position, seat, zone = self._position, entry["seat"], entry["zone"]
        if "unknown" in entry:
            position.add_unknown(seat, zone, entry["unknown"])
        elif zone == BATTLEFIELD:
            flags = {flag: entry[flag] for flag in _FLAGS if flag in entry}
            self.ids[entry["key"]] = one = position.permanent(seat, entry["name"], **flags)
            obj = self._draft.live[one]
            obj.chosen |= as_chosen(entry.get("chosen_type", ""))
            used = (named_ability(each) for each in entry.get("used", ()))
            obj.used = tuple(each for each in used if isinstance(each, Activated | Triggered))
        else:
            self.ids[entry["key"]] = one = position.add(
                seat, zone, entry["name"], known_to=entry.get("known", ())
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
            position.hold(ids[entry["held_by"]], one, returns=entry["returns"])
            if entry["fresh"]:
                self._draft.became[self._draft.new_id()] = one
        if "playable" in entry:
            position.permit(entry["playable"][0], one, turns=entry["playable"][1])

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
        if "boost" in entry:
            yield Boost(*entry["boost"]), game.turn
        elif "keywords" in entry:
            yield Has(sum(bit for bit, name in KEYWORD_NAMES.items() if name in entry["keywords"])), game.turn
        elif "colours" in entry:
            yield Colours(mask_of(entry["colours"])), FOREVER if entry["lasts"] else game.turn
        elif "face" in entry:
            yield CopyOf(SELF, definition_of(entry["face"])), FOREVER
            yield from [(ALL_TYPES, FOREVER)] * entry["all_types"]
        else:
            then = State(0, ALWAYS, log=False)
            then.turn, then.active = entry["turn"], game.active ^ (game.turn - entry["turn"]) % 2
            scope = game.live[self.ids[entry["on"]]]
            for gift in _gifts(named_ability(entry["leaves"])):
                last_turn = max(game.turn, last_turn_of(gift.duration, then, entry["seat"]))
                parts = (part for part in gift.change.parts if not isinstance(part, Boost | CopyOf))
                yield from ((part.fixed(game, scope), last_turn) for part in parts)

    def _add_item(self, entry: Json) -> None:
        """Put a spell or ability on the stack, in the first mode that its targets fit."""
        game, seat, card = self._draft, entry["seat"], definition_of(entry["name"])
        ability = named_ability(entry["ability"]) if "ability" in entry else None
        if isinstance(ability, Activated | Triggered):
            source = self.ids.get(entry["source"]) or self._gone(card, seat)
            item, modes = Item(seat, source, card, ability), ability.modes
            item.id, item.subjects = game.new_id(), tuple(self.ids.get(e, NOBODY) for e in entry["subjects"])
            game.stack.append(item)
        elif "ability" in entry:
            return
        else:
            self._position.spell(seat, card, [()] * len(card.modes[0].targets))
            item, modes = game.stack[-1], card.modes
        self.ids[entry["key"]] = item.id
        targets = [tuple(self.ids[key] for key in keys if key in self.ids) for keys in entry["targets"]]

        def fit(mode: Mode) -> tuple[int, int]:
            aimed = zip(mode.targets, targets, strict=False)
            legal = sum(target.is_legal(game, item, one) for target, chosen in aimed for one in chosen)
            return legal, -abs(len(mode.targets) - len(targets))

        item.mode, item.x, item.amount = max(modes, key=fit), entry.get("x", 0), entry.get("amount", 0)
        item.targets = tuple((*targets, *[()] * len(item.mode.targets))[: len(item.mode.targets)])

    def _gone(self, card: Definition, seat: int) -> int:
        """A source that has left, remembered as it was printed."""
        obj = GameObject(self._draft.new_id(), card, seat, BATTLEFIELD)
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
        if kind == "bottom" and started.decision:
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
