"""Seeded random actions, chosen from the actor's view alone. Many are refused, as a player's can be."""

import random

from kg.cards.card import Card, Face
from kg.codec import to_json
from kg.errors import RefusedError
from kg.table.actions.apply import ACTIONS
from kg.table.actions.arguments import PLACES
from kg.table.state import LOOKS

BIRD = Card("Bird", (Face("Bird", type_line="Token Creature — Bird", power="2", toughness="2"),), "token")
COMMON = ["play"] * 5 + ["move"] * 6 + ["draw", "next_turn", "attach", "look"] * 2


def random_action(view, rng):
    if view.opening:
        hand = [piece.id for piece in view.me.hand]
        return rng.choice([{"do": "mulligan"}, {"do": "keep", "bottom": rng.sample(hand, view.to_bottom)}])
    if view.looking and rng.random() < 0.7:
        action = {"do": "arrange"} | {flag: rng.random() < 0.3 for flag in ("shuffle", "random", "reveal")}
        for piece in rng.sample(view.looking.pieces, min(3, len(view.looking.pieces))):
            pile = rng.choice(["top", "bottom", "bottom", "hand", "battlefield", "graveyard", "exile"])
            action.setdefault(pile, []).append(piece.id)
        return action
    name = rng.choice([name for name in ACTIONS if name != "concede"] + COMMON)
    if name == "companion" and view.me.command:
        return {"do": name, "id": view.me.command[-1].id}
    step = ACTIONS[name]
    taken = step.__code__.co_varnames[1 : 1 + step.__code__.co_kwonlyargcount]
    wanted = [arg for arg in taken if arg not in (step.__kwdefaults__ or ()) or rng.random() < 0.3]
    return {"do": name} | {argument: _value(argument, view, rng) for argument in wanted}


def _value(argument, view, rng):
    board = [piece.id for side in view.sides for piece in side.battlefield]
    zones = [getattr(side, zone) for side in view.sides for zone in ("hand", "graveyard", "exile", "command")]
    zones += [[piece for _, piece in side.known] for side in view.sides] + [view.me.sideboard, view.me.hand]
    zones += [view.looking.pieces] if view.looking else []
    groups = [[piece.id for piece in zone] for zone in zones] + [board] * 4
    ids = rng.choice([group for group in groups if group] or [[0]])
    match argument:
        case "id" | "host":
            return rng.choice(ids if argument == "id" else board or [0])
        case "pay":
            return {"tap": rng.sample(board, min(1, len(board))), "add": "G", "life": 1}
        case "name":
            return rng.choice([card.name for card, _ in view.deck.main])
        case "found":
            return [{"name": _value("name", view, rng), "to": rng.choice(PLACES)}]
        case "hits":
            return [[piece.id, 2] for piece in view.me.battlefield if not piece.tapped]
        case "steps":
            return [{"do": "draw"}, {"do": "life", "by": -1}]
        case "remove":
            return [[rng.choice(board or [0]), "+1/+1", 1]]
        case "tapped" | "face_down" | "shuffle" | "random" | "reveal" | "draw" | "extra" | "held" | "fade":
            return rng.random() < 0.6
    choices = {
        "of": [0, 1],
        "owner": [0, 1],
        "face": [0, 1],
        "commander": [0, 1],
        "count": [1, 2, 3],
        "position": [1, 3, 200],
        "by": [-2, 1, 3],
        "life": [0, 2],
        "x": [0, 3],
        "poison": [0, 1],
        "sides": [6, 20],
        "chosen": ["G", "Elf"],
        "add": ["G", "UC"],
        "spend": ["G"],
        "to": PLACES,
        "how": LOOKS,
        "kind": ["+1/+1", "-1/-1", "stun", "poison"],
        "counters": [{"charge": 2}],
        "card": [to_json(BIRD)],
    }
    return (
        rng.choice(choices[argument])
        if argument in choices
        else rng.sample(ids, min(len(ids), rng.randint(1, 2)))
    )


def play_randomly(game, seed, steps):
    """Try so many actions, and yield (state before, action) for each that was taken."""
    rng = random.Random(seed)
    for _ in range(steps):
        before, action = game.state, random_action(game.view(), rng)
        try:
            game.apply(action)
        except RefusedError:
            assert game.state is before
        else:
            yield before, action
