"""Resolving and countering what is on the stack (608)."""

from kg.duel.abilities import Triggered
from kg.duel.objects import Item
from kg.duel.places import GRAVEYARD, NOBODY
from kg.duel.rules.zones import enter, send
from kg.duel.state import State
from kg.duel.traits import IS_PERMANENT, UNCOUNTERABLE


def resolve_top(game: State, _: None) -> None:
    item = game.stack[-1]
    ability = item.ability
    game.those, game.many = (), 0
    if isinstance(ability, Triggered) and ability.only_if and not ability.only_if.holds(game, item):
        game.stack.pop()
        return
    if any(item.targets):
        item = _with_legal_targets(game, item)
        if not any(item.targets):  # 608.2b
            game.note("fizzle", NOBODY, f"{item.card.name} has no legal target left", item.source)
            leave_stack(game, item)
            return
    if ability is None and item.card.types & IS_PERMANENT:
        host = item.targets[0][0] if item.card.enchants else NOBODY
        ids = enter(game, [game.live[item.id]], seat=item.controller, host=host)
        game.note("enter", NOBODY, f"{item.card.name} enters", *ids)
        return
    game.then(leave_stack, item)
    for effect, first_target in reversed(item.mode.steps):
        if first_target != item.first_target:
            item = item.clone()
            item.first_target = first_target
        game.then(effect.resolve, item)


def _with_legal_targets(game: State, item: Item) -> Item:
    legal = tuple(
        tuple(one for one in chosen if target.is_legal(game, item, one))
        for target, chosen in zip(item.mode.targets, item.targets, strict=True)
    )
    if legal != item.targets:
        item = item.clone()
        item.targets = legal
    return item


def leave_stack(game: State, item: Item) -> None:
    if item.ability:
        game.stack[:] = [other for other in game.stack if other.id != item.id]
    elif spell := game.live.get(item.id):
        send(game, [spell], GRAVEYARD, quietly=True)


def on_stack(game: State, one: int) -> Item | None:
    return next((item for item in game.stack if item.id == one), None)


def counter(game: State, item: Item) -> None:
    if item.ability or not game.live[item.id].keywords & UNCOUNTERABLE:
        game.note(
            "counter", NOBODY, f"{item.card.name}{'’s ability' if item.ability else ''} is countered", item.id
        )
        leave_stack(game, item)
