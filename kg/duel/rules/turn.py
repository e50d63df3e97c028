"""The steps of a turn (500 to 514)."""

from functools import partial

from kg.duel.decision import DISCARD, STAY_TAPPED
from kg.duel.durations import END_OF_COMBAT, END_OF_TURN_OF, START_OF_TURN_OF
from kg.duel.events import (
    ENDING_COMBAT,
    EXTRA,
    PUTTING_COUNTERS,
    SETTLING_IN,
    STEP_EVENTS,
    TAKING_A_TURN,
    Event,
    Happening,
)
from kg.duel.objects import SICK, SKIPS_UNTAP, THIS_TURN_ONLY
from kg.duel.permissions import (
    LARGER_HAND,
    MAXIMUM_HAND,
    NO_MAXIMUM_HAND,
    UntapsInOtherTurns,
    holds_for,
    numbers_for,
)
from kg.duel.places import (
    ATTACKERS,
    BEGIN_COMBAT,
    BLOCKERS,
    CLEANUP,
    COMBAT_DAMAGE,
    DRAW,
    END_COMBAT,
    END_STEP,
    EXILE,
    FIRST_MAIN,
    FIRST_STRIKE_DAMAGE,
    NOBODY,
    SECOND_MAIN,
    UNTAP,
    UPKEEP,
)
from kg.duel.rules.checks import check_state
from kg.duel.rules.choices import pick
from kg.duel.rules.combat import attackers_of, begin_attacks, begin_blocks, end_combat
from kg.duel.rules.combat_damage import deal_combat_damage, has_first_strike
from kg.duel.rules.designations import check_daytime
from kg.duel.rules.imposing import end_with_this_turn, expire
from kg.duel.rules.layers import refresh
from kg.duel.rules.library import discard, draw
from kg.duel.rules.permanents import add_counters, untap
from kg.duel.rules.phasing import phase_in, phase_out
from kg.duel.rules.replacing import replaced
from kg.duel.rules.triggers import emit, record
from kg.duel.rules.zones import send
from kg.duel.state import CHECKED, State
from kg.duel.tallies import NO_LEGEND_RULE
from kg.duel.traits import LORE, MAY_STAY_TAPPED, PHASING, STAYS_TAPPED

MAX_TURNS = 200  # for each two players. A game that outlasts them is a draw.
MAX_HAND = 7
_QUIET_STEPS = frozenset({UPKEEP, FIRST_MAIN, BEGIN_COMBAT, END_COMBAT, SECOND_MAIN, END_STEP})
_ON_UNTAPPING = ~(SICK | SKIPS_UNTAP)
_ON_NEW_TURN = ~THIS_TURN_ONLY
_COMBAT_OVER = Happening(ENDING_COMBAT)
_PHASE_STARTS = (FIRST_MAIN, BEGIN_COMBAT, SECOND_MAIN, END_STEP)


def begin_turn(game: State, seat: int) -> None:
    if game.turn >= MAX_TURNS * len(game.seats) // 2:
        game.finish(None, f"it has lasted {game.turn} turns")
        return
    previous = game.active
    game.turn += 1
    game.active = game.holder = seat
    game.passed = 0
    game.gone, game.became, game.memory = {}, {}, {}
    game.happened_before, game.happened = game.happened, []
    game.players[seat].turns += 1
    for player in game.players:
        player.last_tally, player.tally = player.tally, {}
        for permanent in player.battlefield:
            permanent.status &= _ON_NEW_TURN
            if permanent.used:
                permanent.used = tuple(ability for ability in permanent.used if not ability.once_a_turn)
    _reach_turn_of(game, seat)
    if game.watched or game.dirty:
        refresh(game)
    if game.log is not None:
        game.note("turn", seat, f"begin turn {game.turn}")
    if game.daytime:
        check_daytime(game, previous)
    begin_step_of_turn(game, UNTAP)


def _has_durations(game: State) -> bool:
    return bool(game.effects or game.delayed or game.permits or game.imposed)


def _reach_turn_of(game: State, seat: int) -> None:
    if _has_durations(game):
        if expire(game, START_OF_TURN_OF[seat].__eq__):
            game.calm = 0
        end_with_this_turn(game, END_OF_TURN_OF[seat])


def _next_turn(game: State) -> None:
    """Begin the next turn that isn't skipped: an extra one (500.7), or else the next in rotation."""
    last = game.active if game.in_rotation == NOBODY else game.in_rotation
    for _ in range(MAX_TURNS):
        if game.extra_turns:
            seat, game.extra_turns, game.in_rotation = game.extra_turns[0], game.extra_turns[1:], last
        else:
            seat = last = (last + 1) % len(game.seats)
            game.in_rotation = NOBODY
        if seat not in game.seating.playing:  # 800.4m
            _reach_turn_of(game, seat)
        elif not (
            game.standing and _is_skipped(game, TAKING_A_TURN, seat, EXTRA * (game.in_rotation != NOBODY))
        ):
            begin_turn(game, seat)
            return
    game.finish(None, "every turn is skipped")


def _is_skipped(game: State, event: Event, seat: int, kind: str = "") -> bool:
    return (
        event in game.standing
        and not replaced(game, Happening(event, player=seat, amount=1, kind=kind)).amount
    )


def begin_step_of_turn(game: State, step: int) -> None:
    """Enter a step: its turn-based actions, then the abilities that trigger at its beginning."""
    while game.standing and STEP_EVENTS[step] in game.standing:
        if not _is_skipped(game, STEP_EVENTS[step], game.active):
            break
        if step == UNTAP:
            _end_summoning_sickness(game)
        step = _following(game, END_COMBAT if step == BEGIN_COMBAT else step)
    game.step = step
    if step in _QUIET_STEPS:
        pass
    elif step == UNTAP:
        _untap(game)
        return
    elif step == DRAW:
        if game.turn == 1 and len(game.seats) == 2:  # 103.8a
            step = game.step = FIRST_MAIN
        elif game.contested:
            game.then(_draw_for_turn)
        else:
            _draw_for_turn(game, None)
    elif step == ATTACKERS:
        begin_attacks(game)
    elif step == BLOCKERS:
        begin_blocks(game)
    elif step in (FIRST_STRIKE_DAMAGE, COMBAT_DAMAGE):
        game.then(deal_combat_damage)
    elif step == CLEANUP:
        game.then(_clean_up)
    if step == FIRST_MAIN and PUTTING_COUNTERS in game.listeners:
        game.then(_add_lore)
    if STEP_EVENTS[step] in game.listeners:
        emit(game, STEP_EVENTS[step], (), game.active)


def _add_lore(game: State, _: None) -> None:
    """714.3c"""
    for permanent in game.players[game.active].battlefield[:]:
        if permanent.ability_set.last_chapter:
            add_counters(game, game.active, permanent, LORE, 1, by_effect=False)


def _draw_for_turn(game: State, _: None) -> None:
    if game.active in game.seating.playing:
        draw(game, game.active)
    game.calm &= 0 if game.players[game.active].decked else CHECKED


def end_step_of_turn(game: State) -> None:
    """Leave the step, all players having passed with the stack empty."""
    for player in game.players:
        if player.pool:
            player.pool = tuple(
                mana for mana in player.pool if mana.restriction and mana.restriction.outlasts(game.step)
            )
    game.streak = 0
    if game.step == END_COMBAT:
        end_combat(game)
        game.happened.append(_COMBAT_OVER)
    step = _following(game, game.step) if game.phases else game.step + 1
    if step in _QUIET_STEPS and not (
        game.standing or STEP_EVENTS[step] in game.listeners or step == FIRST_MAIN
    ):
        game.step = step  # the usual case, and a quicker way to the same end
        return
    if step == BLOCKERS and not attackers_of(game):  # 508.8
        step = END_COMBAT
    elif step == FIRST_STRIKE_DAMAGE and not has_first_strike(game):
        step = COMBAT_DAMAGE
    elif step > CLEANUP:  # a cleanup with priority in it is followed by another
        step = CLEANUP
    begin_step_of_turn(game, step)


def _following(game: State, step: int) -> int:
    if game.phases and step + 1 in _PHASE_STARTS:
        step, game.phases = game.phases[0], game.phases[1:]
        return step
    return step + 1


def add_phases(game: State, firsts: tuple[int, ...]) -> None:
    """Add phases, each given by its first step, directly after this one (500.8)."""
    if usual := [step for step in _PHASE_STARTS if step > game.step]:
        game.phases = (*firsts, *(game.phases or usual[:1]))


def end_turn(game: State) -> None:
    """Exile the stack and skip to the cleanup (724.1)."""
    game.triggered, game.phases = (), ()
    send(game, [game.live[item.id] for item in game.stack if not item.ability], EXILE)
    game.stack.clear()
    end_combat(game)
    game.step = END_STEP
    game.work.insert(0, (_skip_to_cleanup, None))


def _skip_to_cleanup(game: State, _: None) -> None:
    check_state(game)
    end_step_of_turn(game)


def _end_summoning_sickness(game: State) -> None:
    for permanent in game.players[game.active].battlefield:
        permanent.status &= ~SICK


def _untap(game: State) -> None:
    """Phase, untap, and go on to the upkeep (502)."""
    seat, keywords = game.active, 0
    for permanent in game.players[seat].battlefield:
        keywords |= permanent.keywords
    if game.phased or keywords & PHASING:
        returning = [
            each for each in game.phased if each.seat == seat or each.seat not in game.seating.playing
        ]
        phase_out(game, [obj for obj in game.players[seat].battlefield if obj.keywords & PHASING])
        phase_in(game, returning)
        refresh(game)
    if keywords & MAY_STAY_TAPPED:
        game.then(_finish_untapping, True)
    else:
        _finish_untapping(game, False)


def _finish_untapping(game: State, asking: bool) -> None:
    seat = game.active
    permanents = game.players[seat].battlefield
    free = [obj.id for obj in permanents if obj.tapped and obj.keywords & MAY_STAY_TAPPED] if asking else []
    kept = pick(game, seat, STAY_TAPPED, free, 0, len(free), lean=-1) if free else ()
    if STEP_EVENTS[UPKEEP] in game.listeners:
        record(game, Happening(SETTLING_IN, tuple(obj.id for obj in permanents if obj.status & SICK)))
    for permanent in permanents[:]:
        status = permanent.status
        permanent.status = status & _ON_UNTAPPING
        if permanent.tapped and not (
            permanent.keywords & STAYS_TAPPED or status & SKIPS_UNTAP or permanent.id in kept
        ):
            untap(game, permanent)
    for source, rule in game.in_force(UntapsInOtherTurns) if game.standing else ():
        for permanent in rule.what.objects(game, source) if source.controller != seat else ():
            untap(game, permanent)
    begin_step_of_turn(game, UPKEEP)


def maximum_hand(game: State, seat: int) -> int | None:
    """How many cards a player may keep at the end of their turn, or None for any number (402.2)."""
    if not game.standing:
        return MAX_HAND
    if holds_for(game, seat, NO_MAXIMUM_HAND):
        return None
    return max(
        [MAX_HAND, *numbers_for(game, seat, MAXIMUM_HAND)][-1] + sum(numbers_for(game, seat, LARGER_HAND)), 0
    )


def _clean_up(game: State, _: None) -> bool:
    seat = game.active
    hand, most = game.players[seat].hand, maximum_hand(game, seat)
    if most is not None and len(hand) > most:
        extra = len(hand) - most
        chosen = pick(game, seat, DISCARD, [card.id for card in hand], extra, extra, lean=-1)
        discard(game, seat, [game.live[one] for one in chosen])
    changed = False
    for player in game.players:
        for permanent in player.battlefield:
            permanent.damage = 0
        if player.tally.pop(NO_LEGEND_RULE, 0):
            changed = True
    if _has_durations(game) and expire(game, partial(_ends_by, game.turn)):
        changed = True
        refresh(game)
    if (changed and check_state(game)) or game.triggered or game.work:  # then there is priority (514.3a)
        return False
    _next_turn(game)
    return True


def _ends_by(turn: int, last_turn: int) -> bool:
    return last_turn <= turn or last_turn == END_OF_COMBAT
