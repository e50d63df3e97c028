"""Declaring attackers and blockers, a creature at a time (508, 509)."""

from collections.abc import Sequence
from itertools import combinations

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
from kg.duel.objects import ATTACKED, BLOCKED, SICK, GameObject
from kg.duel.places import END_COMBAT, NOBODY
from kg.duel.rules.choices import distinct, put
from kg.duel.rules.imposing import expire
from kg.duel.rules.permanents import remove_from_combat, tap
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.traits import (
    CANT_ATTACK,
    CANT_BLOCK,
    DEFENDER,
    FLYING,
    HASTE,
    IGNORES_DEFENDER,
    IS_CREATURE,
    IS_PLANESWALKER,
    MENACE,
    MUST_BE_BLOCKED,
    ONE_ATTACKER_ONLY,
    ONE_BLOCKER_ONLY,
    REACH,
    UNBLOCKABLE,
    UNBLOCKABLE_BY_SMALL,
    VIGILANCE,
)
from kg.mana.payment import match_pips


def can_attack(permanent: GameObject) -> bool:
    keywords = permanent.keywords
    if not permanent.types & IS_CREATURE or permanent.tapped or keywords & CANT_ATTACK:
        return False
    if permanent.status & SICK and not keywords & HASTE:
        return False
    return not keywords & DEFENDER or bool(keywords & IGNORES_DEFENDER)


def can_block(blocker: GameObject, attacker: GameObject) -> bool:
    """Whether one creature could block another. With menace it needs company too."""
    if not blocker.types & IS_CREATURE or blocker.tapped or blocker.keywords & CANT_BLOCK:
        return False
    if attacker.keywords & UNBLOCKABLE or (attacker.keywords & UNBLOCKABLE_BY_SMALL and blocker.power <= 2):
        return False
    return not attacker.keywords & FLYING or bool(blocker.keywords & (FLYING | REACH))


def attackers_of(game: State) -> list[GameObject]:
    return [permanent for permanent in game.players[game.active].battlefield if permanent.attacking != NOBODY]


def blockers_of(game: State, attacker: GameObject) -> list[GameObject]:
    return [permanent for permanent in game.permanents if permanent.blocking == attacker.id]


def attackable(game: State) -> list[int]:
    """The opponents of the active player, then their planeswalkers (802.3)."""
    opponents = game.seating.opponents[game.active]
    defenders = list(opponents)
    for seat in opponents:
        defenders += [obj.id for obj in game.players[seat].battlefield if obj.types & IS_PLANESWALKER]
    return defenders


def defending_player(game: State, attacker: GameObject) -> int:
    """The player that a creature is attacking, or whose permanent it is or was attacking (802.2a)."""
    attacked = game.find(attacker.attacking)
    return attacked.controller if attacked else attacker.attacking


def attackers_against(game: State, seat: int) -> list[GameObject]:
    """The creatures that a player could block (802.4a)."""
    attackers = attackers_of(game)
    if len(game.seats) == 2:
        return attackers
    return [attacker for attacker in attackers if defending_player(game, attacker) == seat]


def able_attackers(game: State) -> list[int]:
    return [
        permanent.id
        for permanent in game.players[game.active].battlefield
        if permanent.types & IS_CREATURE and can_attack(permanent)
    ]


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
    answer = game.answered() or put(
        game, Decision(game.active, ATTACK, _attack_options(game), permanent.id, permanent.face.name)
    )
    permanent.attacking = answer.object
    if len(undecided) > 1:
        game.then(_ask_attack, undecided[1:])
    else:
        _finish_attacks(game)
    return True


def _attack_options(game: State) -> tuple[Option, ...]:
    defenders = [
        one
        for one in attackable(game)
        if one in game.seats
        or not game.live[one].keywords & ONE_ATTACKER_ONLY
        or all(other.attacking != one for other in attackers_of(game))
    ]
    return (DECLINING, *distinct(game, defenders))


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
            game.note(
                "attack",
                seat,
                f"attack {game.name_of(permanent.attacking)} with {permanent.name}",
                permanent.id,
                permanent.attacking,
            )
    if game.watchful:
        game.dirty = True
    _tell_of_attack(game, attackers, seat)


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
            if permanent.types & IS_CREATURE and any(can_block(permanent, attacker) for attacker in attackers)
        )
    if able:
        game.then(_ask_block, able)
    elif GOING_UNBLOCKED in game.listeners:
        _finish_blocks(game)


def _ask_block(game: State, undecided: tuple[int, ...]) -> bool:
    permanent = game.live[undecided[0]]
    answer = game.answered() or put(
        game,
        Decision(
            permanent.controller,
            BLOCK,
            _block_options(game, permanent, undecided[1:]),
            permanent.id,
            permanent.face.name,
        ),
    )
    permanent.blocking = answer.object
    if len(undecided) > 1:
        game.then(_ask_block, undecided[1:])
    else:
        _finish_blocks(game)
    return True


def _block_options(game: State, blocker: GameObject, later: Sequence[int]) -> tuple[Option, ...]:
    """Only the answers after which the `later` creatures can still make the whole block legal."""
    attackers = attackers_against(game, blocker.controller)
    later = [one for one in later if game.live[one].controller == blocker.controller]
    choices = [NOBODY, *(attacker.id for attacker in attackers if can_block(blocker, attacker))]
    if menacing := [attacker for attacker in attackers if attacker.keywords & MENACE]:
        choices = [one for one in choices if _menace_can_be_met(game, menacing, one, later)]
    if particular := [
        permanent for permanent in attackers if permanent.keywords & (ONE_BLOCKER_ONLY | MUST_BE_BLOCKED)
    ]:
        choices = _as_required(game, particular, choices, later)
    if choices[0] == NOBODY:
        return (DECLINING, *distinct(game, choices[1:]))
    return tuple(distinct(game, choices))


def _as_required(
    game: State, attackers: Sequence[GameObject], choices: list[int], later: Sequence[int]
) -> list[int]:
    """The choices that overfill no attacker, and leave the most that must be blocked blockable (509.1c)."""
    full = [
        permanent.id
        for permanent in attackers
        if permanent.keywords & ONE_BLOCKER_ONLY and blockers_of(game, permanent)
    ]
    choices = [one for one in choices if one not in full] or choices
    wanting = [
        permanent
        for permanent in attackers
        if permanent.keywords & MUST_BE_BLOCKED and not blockers_of(game, permanent)
    ]
    helpers = [game.live[one] for one in later]
    met = {
        one: any(t.id == one for t in wanting) + most_blockable([t for t in wanting if t.id != one], helpers)
        for one in choices
    }
    return [one for one in choices if met[one] == max(met.values())]


def most_blockable(attackers: Sequence[GameObject], blockers: Sequence[GameObject]) -> int:
    """How many of the attackers can each have a blocker of their own."""
    able = [sum(1 << place for place, a in enumerate(attackers) if can_block(b, a)) for b in blockers]
    sizes = range(len(attackers), 0, -1)
    groups = (group for size in sizes for group in combinations(range(len(attackers)), size))
    return next((len(g) for g in groups if match_pips([1 << place for place in g], able) is not None), 0)


def _menace_can_be_met(
    game: State, menacing: Sequence[GameObject], blocked: int, later: Sequence[int]
) -> bool:
    lonely = [
        permanent
        for permanent in menacing
        if len(blockers_of(game, permanent)) + (permanent.id == blocked) == 1
    ]
    able = [
        sum(1 << place for place, permanent in enumerate(lonely) if can_block(game.live[one], permanent))
        for one in later
    ]
    return match_pips([1 << place for place in range(len(lonely))], able) is not None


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
