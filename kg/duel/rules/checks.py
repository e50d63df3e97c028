"""State-based actions (704)."""

from kg.duel.decision import KEEP_LEGEND
from kg.duel.objects import DEATHTOUCHED, Thing
from kg.duel.places import GRAVEYARD, NOBODY
from kg.duel.rules.choices import pick
from kg.duel.rules.permanents import attach, remove_counters
from kg.duel.rules.zones import send
from kg.duel.state import State
from kg.duel.tallies import NO_LEGEND_RULE
from kg.duel.traits import (
    INDESTRUCTIBLE,
    IS_ARTIFACT,
    IS_CREATURE,
    IS_ENCHANTMENT,
    IS_LEGENDARY,
    IS_PLANESWALKER,
    LOYALTY,
    MINUS,
    PLUS,
    SURVIVES_NO_LOYALTY,
)

_CHECKED_TYPES = IS_CREATURE | IS_PLANESWALKER | IS_LEGENDARY | IS_ARTIFACT | IS_ENCHANTMENT


def check_state(game: State) -> bool:
    """Do all the state-based actions that apply, at once. False if there were none."""
    first, second = game.players
    if first.life <= 0 or second.life <= 0 or first.decked or second.decked:
        _end_game(game)
        return True
    doomed: list[Thing] = []
    acted = False
    for player in game.players:
        legends: list[Thing] = []
        for thing in player.battlefield:
            types = thing.types
            if not types & _CHECKED_TYPES:
                continue
            if types & IS_LEGENDARY:
                legends.append(thing)
            if types & IS_CREATURE:
                if (thing.damage or thing.toughness <= 0 or types & IS_PLANESWALKER) and _is_dead(thing):
                    doomed.append(thing)
                elif MINUS in thing.counters and PLUS in thing.counters:
                    _cancel_counters(game, thing)
                    acted = True
            elif types & IS_PLANESWALKER and LOYALTY not in thing.counters and _is_dead(thing):
                doomed.append(thing)
            if thing.attached != NOBODY or (types & IS_ENCHANTMENT and thing.face.enchants):
                acted |= _check_attachment(game, thing, doomed)
        if len(legends) > 1 and NO_LEGEND_RULE not in player.tally:
            acted |= _check_legends(game, legends)
    if doomed:
        send(game, list(dict.fromkeys(doomed)), GRAVEYARD)
    return acted or bool(doomed)


def _end_game(game: State) -> None:
    losers = [seat for seat, player in enumerate(game.players) if player.life <= 0 or player.decked]
    if len(losers) > 1:
        game.finish(None, "both players lost at once")
    else:
        out_of_life = game.players[losers[0]].life <= 0
        game.finish(1 - losers[0], f"@{losers[0]} ran out of {'life' if out_of_life else 'cards'}")


def _is_dead(thing: Thing) -> bool:
    if thing.types & IS_CREATURE:
        lethal = thing.damage >= thing.toughness or thing.status & DEATHTOUCHED
        if thing.toughness <= 0 or (lethal and not thing.keywords & INDESTRUCTIBLE):
            return True
        thing.status &= ~DEATHTOUCHED
    return bool(
        thing.types & IS_PLANESWALKER and not thing.loyalty and not thing.keywords & SURVIVES_NO_LOYALTY
    )


def _cancel_counters(game: State, thing: Thing) -> None:
    pairs = min(thing.counters[PLUS], thing.counters[MINUS])
    remove_counters(game, thing, PLUS, pairs)
    remove_counters(game, thing, MINUS, pairs)


def _check_attachment(game: State, thing: Thing, doomed: list[Thing]) -> bool:
    host = game.live.get(thing.attached)
    if enchants := thing.face.enchants:
        if host is None or not enchants.includes(game, thing, host.id):
            doomed.append(thing)
    elif host is None or not host.types & IS_CREATURE or thing.types & IS_CREATURE:
        attach(game, thing, NOBODY)
        return True
    return False


def _check_legends(game: State, legends: list[Thing]) -> bool:
    names = [thing.face.name for thing in legends]
    for name in names if len(set(names)) < len(names) else ():
        if names.count(name) > 1:
            game.then(_keep_one_legend, tuple(thing.id for thing in legends if thing.name == name))
            return True
    return False


def _keep_one_legend(game: State, ids: tuple[int, ...]) -> None:
    if namesakes := [game.live[one] for one in ids if one in game.live]:
        kept = pick(game, namesakes[0].controller, KEEP_LEGEND, [thing.id for thing in namesakes], lean=1)
        send(game, [thing for thing in namesakes if thing.id not in kept], GRAVEYARD)
