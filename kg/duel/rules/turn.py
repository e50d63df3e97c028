"""The steps of a turn (500 to 514)."""

from kg.duel.decision import DISCARD
from kg.duel.events import STEP_EVENTS
from kg.duel.objects import ATTACKED, ENTERED, LOYALTY_USED, SADDLED, SICK
from kg.duel.places import (
    ATTACKERS,
    BEGIN_COMBAT,
    BLOCKERS,
    CLEANUP,
    COMBAT_DAMAGE,
    DRAW,
    END_COMBAT,
    END_STEP,
    FIRST_MAIN,
    FIRST_STRIKE_DAMAGE,
    SECOND_MAIN,
    UNTAP,
    UPKEEP,
)
from kg.duel.rules.checks import check_state
from kg.duel.rules.choices import pick
from kg.duel.rules.combat import attackers_of, begin_attacks, begin_blocks, end_combat
from kg.duel.rules.combat_damage import deal_combat_damage, has_first_strike
from kg.duel.rules.layers import refresh
from kg.duel.rules.library import discard, draw
from kg.duel.rules.permanents import untap
from kg.duel.rules.triggers import emit
from kg.duel.state import CHECKED, State
from kg.duel.tallies import NO_LEGEND_RULE
from kg.duel.traits import STAYS_TAPPED

MAX_TURNS = 200  # for each two players. A game that outlasts them is a draw.
MAX_HAND = 7
_QUIET_STEPS = frozenset({UPKEEP, FIRST_MAIN, BEGIN_COMBAT, END_COMBAT, SECOND_MAIN, END_STEP})
_BEYOND_THE_TURN = ~(ENTERED | ATTACKED | LOYALTY_USED | SADDLED)


def begin_turn(game: State, seat: int) -> None:
    if game.turn >= MAX_TURNS * len(game.seats) // 2:
        game.finish(None, f"it has lasted {game.turn} turns")
        return
    game.turn += 1
    game.active = game.holder = seat
    game.passed = 0
    game.gone, game.became = {}, {}
    for player in game.players:
        player.last_tally, player.tally = player.tally, {}
        for permanent in player.battlefield:
            permanent.status &= _BEYOND_THE_TURN
            if permanent.used:
                permanent.used = tuple(ability for ability in permanent.used if not ability.once_a_turn)
    if game.watched:
        refresh(game)
    if game.log is not None:
        game.note("turn", seat, f"begin turn {game.turn}")
    begin_step_of_turn(game, UNTAP)


def begin_step_of_turn(game: State, step: int) -> None:
    """Enter a step: its turn-based actions, then the abilities that trigger at its beginning."""
    game.step = step
    if step in _QUIET_STEPS:
        pass
    elif step == UNTAP:
        _untap(game)
        step = game.step = UPKEEP
    elif step == DRAW:
        if game.turn == 1 and len(game.seats) == 2:  # 103.8a
            step = game.step = FIRST_MAIN
        else:
            draw(game, game.active)
            game.calm &= 0 if game.players[game.active].decked else CHECKED
    elif step == ATTACKERS:
        begin_attacks(game)
    elif step == BLOCKERS:
        begin_blocks(game)
    elif step in (FIRST_STRIKE_DAMAGE, COMBAT_DAMAGE):
        game.then(deal_combat_damage)
    elif step == CLEANUP:
        game.then(_clean_up)
    if STEP_EVENTS[step] in game.listeners:
        emit(game, STEP_EVENTS[step], (), game.active)


def end_step_of_turn(game: State) -> None:
    """Leave the step, all players having passed with the stack empty."""
    for player in game.players:
        player.pool = ()
    step = game.step + 1
    if step == BLOCKERS and not attackers_of(game):  # 508.8
        step = END_COMBAT
    elif step == FIRST_STRIKE_DAMAGE and not has_first_strike(game):
        step = COMBAT_DAMAGE
    elif step == SECOND_MAIN:
        end_combat(game)
    begin_step_of_turn(game, min(step, CLEANUP))  # a cleanup with priority in it is followed by another


def _untap(game: State) -> None:
    for permanent in game.players[game.active].battlefield:
        permanent.status &= ~SICK
        if permanent.tapped and not permanent.keywords & STAYS_TAPPED:
            untap(game, permanent)


def _clean_up(game: State, _: None) -> bool:
    seat, turn = game.active, game.turn
    hand = game.players[seat].hand
    if len(hand) > MAX_HAND:
        extra = len(hand) - MAX_HAND
        chosen = pick(game, seat, DISCARD, [card.id for card in hand], extra, extra, lean=-1)
        discard(game, seat, [game.live[one] for one in chosen])
    for permanent in game.permanents:
        permanent.damage = 0
    if game.permits:
        game.permits = tuple(
            permit for permit in game.permits if permit.last_turn > turn and permit.card in game.live
        )
    changed = bool(game.effects or game.delayed) and _end_effects(game)
    if sum([player.tally.pop(NO_LEGEND_RULE, 0) for player in game.players]):
        changed = True
    if (changed and check_state(game)) or game.triggered:  # then there is priority (514.3a)
        return False
    begin_turn(game, game.next_seat(seat))
    return True


def _end_effects(game: State) -> bool:
    """End what lasts until this turn's end. False if nothing does."""
    effects = tuple([effect for effect in game.effects if effect.last_turn > game.turn])
    delayed = tuple([trigger for trigger in game.delayed if trigger.last_turn > game.turn])
    if len(effects) + len(delayed) == len(game.effects) + len(game.delayed):
        return False
    game.effects, game.delayed = effects, delayed
    refresh(game)
    return True
