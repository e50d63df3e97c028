"""State-based actions (704)."""

from kg.duel.decision import KEEP_LEGEND
from kg.duel.objects import DEATHTOUCHED, GameObject
from kg.duel.places import GRAVEYARD, NOBODY
from kg.duel.rules.choices import pick
from kg.duel.rules.losing import lose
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
    for player in game.players:
        if (player.life <= 0 or player.decked) and _check_losers(game):
            return True
    doomed: list[GameObject] = []
    acted = False
    for player in game.players:
        legends: list[GameObject] = []
        for permanent in player.battlefield:
            types = permanent.types
            if not types & _CHECKED_TYPES:
                continue
            if types & IS_LEGENDARY:
                legends.append(permanent)
            if types & IS_CREATURE:
                if (permanent.damage or permanent.toughness <= 0 or types & IS_PLANESWALKER) and _is_dead(
                    permanent
                ):
                    doomed.append(permanent)
                elif MINUS in permanent.counters and PLUS in permanent.counters:
                    _cancel_counters(game, permanent)
                    acted = True
            elif types & IS_PLANESWALKER and LOYALTY not in permanent.counters and _is_dead(permanent):
                doomed.append(permanent)
            if permanent.attached != NOBODY or (types & IS_ENCHANTMENT and permanent.face.enchants):
                acted |= _check_attachment(game, permanent, doomed)
        if len(legends) > 1 and NO_LEGEND_RULE not in player.tally:
            acted |= _check_legends(game, legends)
    if doomed:
        send(game, list(dict.fromkeys(doomed)), GRAVEYARD)
    return acted or bool(doomed)


def _check_losers(game: State) -> bool:
    players = game.players
    losers = [seat for seat in game.seating.playing if players[seat].life <= 0 or players[seat].decked]
    if losers:
        lose(game, losers, f"@{losers[0]} ran out of {'life' if players[losers[0]].life <= 0 else 'cards'}")
    return bool(losers)


def _is_dead(permanent: GameObject) -> bool:
    if permanent.types & IS_CREATURE:
        lethal = permanent.damage >= permanent.toughness or permanent.status & DEATHTOUCHED
        if permanent.toughness <= 0 or (lethal and not permanent.keywords & INDESTRUCTIBLE):
            return True
        permanent.status &= ~DEATHTOUCHED
    return bool(
        permanent.types & IS_PLANESWALKER
        and not permanent.loyalty
        and not permanent.keywords & SURVIVES_NO_LOYALTY
    )


def _cancel_counters(game: State, permanent: GameObject) -> None:
    pairs = min(permanent.counters[PLUS], permanent.counters[MINUS])
    remove_counters(game, permanent, PLUS, pairs)
    remove_counters(game, permanent, MINUS, pairs)


def _check_attachment(game: State, permanent: GameObject, doomed: list[GameObject]) -> bool:
    host = game.live.get(permanent.attached)
    if enchants := permanent.face.enchants:
        if host is None or not enchants.includes(game, permanent, host.id):
            doomed.append(permanent)
    elif host is None or not host.types & IS_CREATURE or permanent.types & IS_CREATURE:
        attach(game, permanent, NOBODY)
        return True
    return False


def _check_legends(game: State, legends: list[GameObject]) -> bool:
    names = [permanent.face.name for permanent in legends]
    for name in names if len(set(names)) < len(names) else ():
        if names.count(name) > 1:
            game.then(
                _keep_one_legend, tuple(permanent.id for permanent in legends if permanent.name == name)
            )
            return True
    return False


def _keep_one_legend(game: State, ids: tuple[int, ...]) -> None:
    if namesakes := [game.live[one] for one in ids if one in game.live]:
        kept = pick(
            game, namesakes[0].controller, KEEP_LEGEND, [permanent.id for permanent in namesakes], lean=1
        )
        send(game, [permanent for permanent in namesakes if permanent.id not in kept], GRAVEYARD)
