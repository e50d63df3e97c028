"""Every position that a move can lead to in phase-python."""

import json
import re
from functools import cache

from kg.duel import places
from kg.duel.objects import PREPARED, SICK
from kg.duel.traits import IS_TOKEN, KEYWORD_NAMES
from kg.mana.colours import letters, mask_of
from tests.duel.outside.ours import different_ids
from tests.duel.outside.scenarios import ZONES, permanent_words, position
from tooling.duels.phase_peer import phase_engine

_STEPS = {
    places.UPKEEP: "Upkeep",
    places.DRAW: "Draw",
    places.FIRST_MAIN: "PreCombatMain",
    places.BEGIN_COMBAT: "BeginCombat",
    places.END_COMBAT: "EndCombat",
    places.SECOND_MAIN: "PostCombatMain",
    places.END_STEP: "End",
}
_COLOURS = {"White": "W", "Blue": "U", "Black": "B", "Red": "R", "Green": "G", "Colorless": "C"}
_COUNTERS = {"+1/+1": "P1P1", "-1/-1": "M1M1"}
_OUR_COUNTERS = {theirs: ours for ours, theirs in _COUNTERS.items()}
_DECLARATIONS = {"attack": "DeclareAttackers", "block": "DeclareBlockers"}
_NOT_ANSWERS = ("CancelCast", "TapLandForMana", "UntapLandForMana", "BackToManaPayment", "Concede")
_PASS = {"type": "PassPriority"}
MAX_BRANCHES = 400

engine = cache(phase_engine)


class TooManyBranchesError(Exception):
    """A move has more ways to go than are worth following."""


def set_up(ours):
    """A phase-python game in the position of one of ours, at the start of a scenario."""
    zones = (places.BATTLEFIELD, *ZONES)
    objects = [[obj for zone in zones for obj in player.zone(zone)] for player in ours.players]
    decks = [[obj.name for obj in owned] + ["Plains"] * 7 for owned in objects]
    game = engine().new_game(*decks, first_player=0)
    for seat in places.SEATS:
        game.apply(seat, game.actions()[0])
    saved = game.state()
    state, objects = saved["state"], {}
    for seat, player in enumerate(state["players"]):
        spare = [one for one in state["objects"].values() if one["owner"] == seat]
        player.update(hand=[], library=[], life=ours.players[seat].life)
        for obj in objects[seat]:
            objects[obj.id] = one = next(one for one in spare if one["name"] == obj.name)
            spare.remove(one)
            _place(state, one, obj)
        player["library"].reverse()
    state.update(objects={str(one["id"]): one for one in objects.values()}, debug_mode=True)
    state.update(phase=_STEPS[ours.step], turn_number=ours.turn, zone_changes_this_turn=[])
    state.update(active_player=ours.active, priority_player=ours.active)
    state["waiting_for"]["data"]["player"] = ours.active
    game = engine().load_game(saved)
    for obj in ours.permanents:
        own = {"object_id": objects[obj.id]["id"]}
        if obj.status & PREPARED:
            _debug(game, "SetPrepared", own | {"prepared": True})
        if obj.attached != places.NOBODY:
            _debug(game, "Attach", own | {"target": {"type": "Object", "data": objects[obj.attached]["id"]}})
    _debug(game, "RunStateBasedActions")
    return game


def _place(state, one, obj):
    one["zone"] = obj.zone.capitalize()
    (state if obj.zone in state else state["players"][one["owner"]])[obj.zone].append(one["id"])
    if obj.zone == places.BATTLEFIELD:
        one.update(tapped=obj.tapped, damage_marked=obj.damage, is_token=bool(obj.types & IS_TOKEN))
        one.update(summoning_sick=bool(obj.status & SICK), loyalty=obj.loyalty or None)
        one["counters"] = {_COUNTERS.get(kind, kind): count for kind, count in obj.counters.items()}


def _debug(game, kind, data=None):
    game.apply(0, {"type": "Debug", "data": {"type": kind} | ({"data": data} if data else {})})


def position_of(game):
    if game.waiting_for()["type"] == "GameOver":
        return frozenset({"over"})
    field, seats = game.battlefield(), []
    for seat in places.SEATS:
        player = game.player(seat)
        own = [one for one in field if one["controller"] == seat]
        exile = [one for one in game.exile() if one["owner"] == seat and not one.get("is_copy")]
        library = [game.object(one) for one in player["library"]]
        seats.append(
            (
                player["life"],
                [letters(mask_of(_COLOURS[mana["color"]])) for mana in player["mana_pool"]["mana"]],
                sum(one["tapped"] for one in own if _is_basic(one)),
                [_words(game, one) for one in own],
                [
                    [one["name"] for one in zone]
                    for zone in (game.hand(seat), game.graveyard(seat), exile, library)
                ],
            )
        )
    return position(seats, len(game.stack()))


def _is_basic(one):
    return "Basic" in one["card_types"]["supertypes"]


def _words(game, one):
    marks = [f"{_OUR_COUNTERS.get(kind, kind)}={count}" for kind, count in one["counters"].items() if count]
    marks += ["tapped"] * (one["tapped"] and not _is_basic(one)) + ["prepared"] * bool(one.get("prepared"))
    marks += [f"damage={one['damage_marked']}"] * bool(one["damage_marked"])
    keywords = {
        re.sub(r"\B(?=[A-Z])", " ", word).lower() for word in one["keywords"] if isinstance(word, str)
    }
    marks += keywords.intersection(KEYWORD_NAMES.values())
    if one["attached_to"]:
        marks.append(f"on={game.object(one['attached_to']['data'])['name']}")
    is_creature = "Creature" in one["card_types"]["core_types"]
    return permanent_words(one["name"], is_creature and (one["power"], one["toughness"]), marks)


def outcomes(game, move):
    """As `ours.outcomes`. It leaves `game` as it was."""
    start, budget = (game.turn, game.phase), iter(range(MAX_BRANCHES))
    game = engine().load_game(game.state())
    if move.verb == "to":
        goal = _STEPS[move.step]
        return _run(game, budget, lambda g: g.phase == goal and (g.turn, goal) != start and not g.stack())
    if stop_at := _DECLARATIONS.get(move.verb):
        waiting = _run(game, budget, lambda g: g.turn != start[0], stop_at)
        begun = [_declared(one, move) for one in waiting if one.waiting_for()["type"] == stop_at]
    else:
        if _actor(game) != move.seat:
            _take(game, _PASS)
        begun = _branches(game, [action for action in game.actions() if _is_move(game, action, move)], budget)
    return [end for one in begun for end in _run(one, budget, lambda g: not (move.resolve and g.stack()))]


def _actor(game):
    return game.waiting_for()["data"].get("player", game.priority_player())


def _take(game, action):
    game.apply(_actor(game), action)
    return game


def _is_move(game, action, move):
    data = action.data or {}
    one = data.get("object_id") or data.get("source_id") or data.get("source")
    if not one or action.kind in _NOT_ANSWERS:
        return False
    card = game.object(one)
    if action.kind == "CastPreparedCopy":
        card = card["back_face"]
    is_ability = not action.kind.startswith(("Cast", "Play"))
    if action.kind == "ActivateAbility" and len(card["abilities"]) > data["ability_index"]:
        ability = card["abilities"][data["ability_index"]]
        if ability["effect"]["type"] == "Mana" and "Loyalty" not in json.dumps(ability["cost"]):
            return False
    return card["name"] == move.names[0] and is_ability == (move.verb == "use")


def _declared(game, move):
    seat = _actor(game)
    own = [(one["id"], one["name"]) for one in game.battlefield() if one["controller"] == seat]
    other = {one["name"]: one["id"] for one in game.battlefield() if one["controller"] != seat}
    if move.verb == "attack":
        aim = (
            {"type": "Planeswalker", "data": other[move.at]}
            if move.at
            else {"type": "Player", "data": 1 - seat}
        )
        data = {"attacks": [[one, aim] for one in different_ids(move.names, own)]}
    else:
        blockers = different_ids([name for name, _ in move.names], own)
        data = {
            "assignments": [[one, other[name]] for one, (_, name) in zip(blockers, move.names, strict=True)]
        }
    return _take(game, {"type": _DECLARATIONS[move.verb], "data": data})


def _branches(game, actions, budget):
    """A game for each action, but one for all those that differ only in which like card they name."""
    actions = list({_likeness(game, action): action for action in actions}.values())
    if len(actions) == 1:
        return [_take(game, actions[0])]
    if any(next(budget, None) is None for _ in actions):
        raise TooManyBranchesError
    saved = game.state()
    return [_take(engine().load_game(saved), action) for action in actions]


def _likeness(game, action):
    def look(one):
        card = game.object(one)
        return str([card[key] for key in ("name", "zone", "controller", "tapped", "counters", "power")])

    data = action.data or {}
    if action.kind == "SelectCards":
        return str(list(map(look, data["cards"])))
    if "card_id" in data:
        data = data | {"card_id": 0, "object_id": look(data["object_id"])}
    return action.kind + re.sub(r'"Object": (\d+)', lambda found: look(int(found[1])), json.dumps(data))


def _run(game, budget, arrived, stop_at=None):
    while (kind := game.waiting_for()["type"]) not in (stop_at, "GameOver"):
        if kind == "Priority":
            if arrived(game):
                break
            _take(game, _PASS)
        elif kind in _DECLARATIONS.values():
            _take(game, {"type": kind, "data": {"attacks": [], "assignments": []}})
        else:
            if next(budget, None) is None:
                raise TooManyBranchesError
            answers = [action for action in game.actions() if action.kind not in _NOT_ANSWERS]
            return [
                end for one in _branches(game, answers, budget) for end in _run(one, budget, arrived, stop_at)
            ]
    return [game]
