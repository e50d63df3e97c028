"""Declaring attackers and blockers, a creature at a time (508, 509)."""

from collections.abc import Sequence

from kg.duel.decision import ATTACK, BLOCK, DECLINING, Decision, Option
from kg.duel.durations import END_OF_COMBAT
from kg.duel.events import (
    ATTACKING,
    ATTACKING_A_PLAYER,
    ATTACKING_ALONE,
    BEING_BLOCKED,
    BLOCKING,
    DECLARING_ATTACK,
    GOING_UNBLOCKED,
    STEP_EVENTS,
)
from kg.duel.objects import ATTACKED, BLOCKED, GameObject, Item
from kg.duel.places import END_COMBAT, NOBODY
from kg.duel.restrictions import AsItAttacks, AttackTax
from kg.duel.rules.attacks import able_attackers as able_attackers
from kg.duel.rules.attacks import attack_choices, guardian_of, tax_bill
from kg.duel.rules.attacks import attackers_of as attackers_of
from kg.duel.rules.attacks import can_attack as can_attack
from kg.duel.rules.blocks import block_choices, may_block
from kg.duel.rules.choices import distinct, put
from kg.duel.rules.imposing import expire
from kg.duel.rules.permanents import remove_from_combat, tap
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.traits import (
    IS_CREATURE,
    VIGILANCE,
)


def blockers_of(game: State, attacker: GameObject) -> list[GameObject]:
    return [permanent for permanent in game.permanents if permanent.blocking == attacker.id]


def defending_player(game: State, attacker: GameObject) -> int:
    """The player that a creature is attacking, or whose permanent it is or was attacking (802.2a)."""
    attacked = game.find(attacker.attacking)
    return guardian_of(game, attacked) if attacked else attacker.attacking


def attackers_against(game: State, seat: int) -> list[GameObject]:
    """The creatures that a player could block (802.4a)."""
    attackers = attackers_of(game)
    if len(game.seats) == 2:
        return attackers
    return [attacker for attacker in attackers if defending_player(game, attacker) == seat]


def begin_attacks(game: State) -> None:
    able = tuple(able_attackers(game))
    if able:
        game.then(_ask_attack, able)
    else:
        _skip_combat(game)


def _skip_combat(game: State) -> None:
    game.step = END_COMBAT
    if STEP_EVENTS[END_COMBAT] in game.listeners:
        emit(game, STEP_EVENTS[END_COMBAT], (), game.active)


def _ask_attack(game: State, undecided: tuple[int, ...]) -> bool:
    permanent = game.live[undecided[0]]
    answer = game.answered() or _ask(game, ATTACK, permanent, attack_choices(game, permanent, undecided[1:]))
    permanent.attacking = answer.object
    if len(undecided) > 1:
        game.then(_ask_attack, undecided[1:])
    elif AttackTax in game.standing:
        game.then(_pay_to_attack)
    else:
        _finish_attacks(game)
    return True


def _ask(game: State, kind: str, creature: GameObject, choices: Sequence[int]) -> Option:
    options = (
        (DECLINING, *distinct(game, choices[1:])) if choices[0] == NOBODY else tuple(distinct(game, choices))
    )
    return put(game, Decision(creature.controller, kind, options, creature.id, creature.face.name))


def _pay_to_attack(game: State, _: None) -> None:
    attackers = attackers_of(game)
    if bill := tax_bill(game, [(attacker, attacker.attacking) for attacker in attackers]):
        item = Item(game.active, attackers[0].id, attackers[0].face)
        bill.choose(item)
        bill.pay(item)
    _finish_attacks(game)


def _finish_attacks(game: State) -> None:
    attackers, seat = attackers_of(game), game.active
    if not attackers:
        _skip_combat(game)
        return
    for permanent in attackers:
        permanent.status |= ATTACKED
        if not permanent.keywords & VIGILANCE:
            tap(game, permanent)
        if game.log is not None:
            text = f"attack {game.name_of(permanent.attacking)} with {permanent.name}"
            game.note("attack", seat, text, permanent.id, permanent.attacking)
    game.touch()
    if AsItAttacks not in game.standing:
        _tell_of_attack(game, attackers, seat)
        return
    game.then(_tell_after_costs)
    for source, cost in reversed(game.in_force(AsItAttacks)):
        if source.attacking != NOBODY:
            item = Item(seat, source.id, source.face)
            item.id = game.new_id()
            game.then(cost.effect.resolve, item)


def _tell_after_costs(game: State, _: None) -> None:
    _tell_of_attack(game, attackers_of(game), game.active)


def _tell_of_attack(game: State, attackers: Sequence[GameObject], seat: int) -> None:
    for permanent in attackers:
        emit(game, ATTACKING, (permanent.id,), seat, 1, permanent.attacking)
    emit(game, DECLARING_ATTACK, tuple(permanent.id for permanent in attackers), seat, len(attackers))
    if at_player := tuple(permanent.id for permanent in attackers if permanent.attacking in game.seats):
        emit(game, ATTACKING_A_PLAYER, at_player, seat)
        if len(attackers) == 1:
            emit(game, ATTACKING_ALONE, at_player, seat)


def begin_blocks(game: State) -> None:
    able: tuple[int, ...] = ()
    for seat in game.seating.opponents[game.active]:
        attackers = attackers_against(game, seat)
        able += tuple(
            permanent.id
            for permanent in game.players[seat].battlefield
            if permanent.types & IS_CREATURE
            and any(may_block(game, permanent, attacker) for attacker in attackers)
        )
    if able:
        game.then(_ask_block, able)
    elif GOING_UNBLOCKED in game.listeners:
        _finish_blocks(game)


def _ask_block(game: State, undecided: tuple[int, ...]) -> bool:
    permanent = game.live[undecided[0]]
    answer = game.answered() or _ask(game, BLOCK, permanent, choices_of_blocker(game, undecided))
    permanent.blocking = answer.object
    if len(undecided) > 1:
        game.then(_ask_block, undecided[1:])
    else:
        _finish_blocks(game)
    return True


def choices_of_blocker(game: State, undecided: Sequence[int]) -> list[int]:
    """What the first of the creatures that are still to be declared may block."""
    blocker, *others = (game.live[one] for one in undecided)
    later = [other for other in others if other.controller == blocker.controller]
    return block_choices(game, attackers_against(game, blocker.controller), blocker, later)


def _finish_blocks(game: State) -> None:
    blockers = [permanent for permanent in game.permanents if permanent.blocking != NOBODY]
    for permanent in blockers:
        attacker = game.live[permanent.blocking]
        attacker.status |= BLOCKED
        if game.log is not None:
            game.note(
                "block",
                permanent.controller,
                f"block {attacker.name} with {permanent.name}",
                permanent.id,
                attacker.id,
            )
    game.touch()
    for permanent in blockers:
        emit(game, BLOCKING, (permanent.id,), permanent.controller, 1, permanent.blocking)
        emit(game, BEING_BLOCKED, (permanent.blocking,), game.active, 1, permanent.id)
    for attacker in attackers_of(game) if GOING_UNBLOCKED in game.listeners else ():
        if not attacker.status & BLOCKED:
            emit(game, GOING_UNBLOCKED, (attacker.id,), game.active, 1, attacker.attacking)


def end_combat(game: State) -> None:
    for permanent in game.permanents:
        if permanent.attacking != NOBODY or permanent.blocking != NOBODY:
            remove_from_combat(game, permanent)
    if game.effects or game.delayed or game.imposed:
        expire(game, END_OF_COMBAT.__eq__)
