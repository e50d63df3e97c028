"""Resolving and countering what is on the stack (608)."""

from typing import cast

from kg.duel.abilities import Triggered
from kg.duel.events import RESOLVED
from kg.duel.objects import Item, SpellObject
from kg.duel.places import GRAVEYARD, NOBODY
from kg.duel.rules.zones import enter, send
from kg.duel.state import State
from kg.duel.traits import IS_PERMANENT, UNCOUNTERABLE
from kg.duel.ways import play_rules


def resolve_top(game: State, _: None) -> None:
    item = game.stack[-1]
    ability = item.ability
    game.those, game.many = (), 0
    if isinstance(ability, Triggered) and ability.only_if and not ability.only_if.holds(game, item):
        game.stack.pop()
        return
    if any(item.targets):
        item = _with_legal_targets(game, item)
        if not any(item.targets) and ability is None and item.card.unattached:  # 702.103e
            item.card = item.card.unattached
            game.live[item.id] = cast(SpellObject, game.live[item.id]).with_item(item)
        elif not any(item.targets):  # 608.2b
            game.note("fizzle", NOBODY, f"{item.card.name} has no legal target left", item.source)
            leave_stack(game, item)
            return
    if ability is None and item.card.types & IS_PERMANENT:
        host = item.targets[0][0] if item.card.enchants else NOBODY
        spell = game.live[item.id]
        ids = enter(game, [spell], seat=item.controller, counters=spell.counters, host=host)
        game.note("enter", NOBODY, f"{item.card.name} enters", *ids)
        for place, effect in enumerate(game.effects):  # 400.7a
            if item.id in effect.affected:
                moved = effect._replace(affected=tuple(ids))
                game.effects, game.dirty = (*game.effects[:place], moved, *game.effects[place + 1 :]), True
        if item.card.afterwards and ids:
            item = item.clone()
            item.source = ids[0]
            _do_afterwards(game, item)
        return
    game.then(_finish_resolving, item)
    if ability is None and item.card.afterwards:
        _do_afterwards(game, item)
    follow(game, item)


def _do_afterwards(game: State, item: Item) -> None:
    for effect in reversed(item.card.afterwards):
        game.then(effect.resolve, item)


def follow(game: State, item: Item) -> None:
    """Follow an item's instructions, next."""
    for effect, first_target in reversed(item.mode.steps):
        if first_target != item.first_target:
            item = item.clone()
            item.first_target = first_target
        game.then(effect.resolve, item)


def _with_legal_targets(game: State, item: Item) -> Item:
    legal: tuple[tuple[int, ...], ...] = ()
    for target, first, chosen in zip(item.mode.targets, item.mode.firsts, item.targets, strict=True):
        if first != item.first_target:
            item = item.clone()
            item.first_target = first
        legal += (tuple(one for one in chosen if target.is_legal(game, item, one)),)
    if legal != item.targets:
        item = item.clone()
        item.targets = legal
    return item


def _finish_resolving(game: State, item: Item) -> None:
    leave_stack(game, item, RESOLVED)


def leave_stack(game: State, item: Item, cause: str = "") -> None:
    if item.ability:
        game.stack[:] = [other for other in game.stack if other.id != item.id]
    elif spell := game.live.get(item.id):
        send(game, [spell], GRAVEYARD, quietly=True, cause=cause)


def on_stack(game: State, one: int) -> Item | None:
    return next((item for item in game.stack if item.id == one), None)


def can_be_countered(game: State, item: Item) -> bool:
    spell = game.live.get(item.id)
    if isinstance(spell, SpellObject) and game.rules:
        spell = spell.with_item(item)
        for source, rule in play_rules(game):
            rule.shape(game, source, spell)
    return not (spell and spell.keywords & UNCOUNTERABLE)


def counter(game: State, item: Item, zone: str = GRAVEYARD) -> list[int]:
    """Counter a spell or ability, if it can be. Gives the card that a spell becomes in `zone`."""
    if not can_be_countered(game, item):
        return []
    name = f"{item.card.name}{'’s ability' if item.ability else ''}"
    game.note("counter", NOBODY, f"{name} is countered", item.id)
    if item.ability:
        leave_stack(game, item)
        return []
    return send(game, [game.live[item.id]], zone, quietly=zone == GRAVEYARD)
