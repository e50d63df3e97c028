"""Declaring attackers and blockers, a creature at a time (508, 509)."""

from collections.abc import Sequence
from itertools import combinations

from kg.duel.decision import ATTACK, BLOCK, DECLINING, PICK, Decision, Option
from kg.duel.events import (
    ATTACKING,
    ATTACKING_A_PLAYER,
    ATTACKING_ALONE,
    BLOCKING,
    DECLARING_ATTACK,
    STEP_EVENTS,
)
from kg.duel.objects import ATTACKED, BLOCKED, SICK, STRUCK_FIRST, Thing
from kg.duel.places import END_COMBAT, NOBODY, SEATS
from kg.duel.rules.choices import distinct, put
from kg.duel.rules.permanents import tap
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

_ATTACK_EVENTS = frozenset({ATTACKING, DECLARING_ATTACK, ATTACKING_A_PLAYER, ATTACKING_ALONE})
_AT_THE_PLAYER = tuple((DECLINING, Option(PICK, object=seat)) for seat in SEATS)


def can_attack(thing: Thing) -> bool:
    keywords = thing.keywords
    if not thing.types & IS_CREATURE or thing.tapped or keywords & CANT_ATTACK:
        return False
    if thing.status & SICK and not keywords & HASTE:
        return False
    return not keywords & DEFENDER or bool(keywords & IGNORES_DEFENDER)


def can_block(blocker: Thing, attacker: Thing) -> bool:
    """Whether one creature could block another. With menace it needs company too."""
    if not blocker.types & IS_CREATURE or blocker.tapped or blocker.keywords & CANT_BLOCK:
        return False
    if attacker.keywords & UNBLOCKABLE or (attacker.keywords & UNBLOCKABLE_BY_SMALL and blocker.power <= 2):
        return False
    return not attacker.keywords & FLYING or bool(blocker.keywords & (FLYING | REACH))


def attackers_of(game: State) -> list[Thing]:
    return [thing for thing in game.players[game.active].battlefield if thing.attacking != NOBODY]


def blockers_of(game: State, attacker: Thing) -> list[Thing]:
    return [thing for thing in game.players[1 - game.active].battlefield if thing.blocking == attacker.id]


def able_attackers(game: State) -> list[int]:
    return [
        thing.id
        for thing in game.players[game.active].battlefield
        if thing.types & IS_CREATURE and can_attack(thing)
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
    thing = game.live[undecided[0]]
    answer = game.answered() or put(
        game, Decision(game.active, ATTACK, _attack_options(game), thing.id, thing.face.name)
    )
    thing.attacking = answer.object
    if len(undecided) > 1:
        game.then(_ask_attack, undecided[1:])
    else:
        _finish_attacks(game)
    return True


def _attack_options(game: State) -> tuple[Option, ...]:
    defender = 1 - game.active
    walkers = [
        thing.id
        for thing in game.players[defender].battlefield
        if thing.types & IS_PLANESWALKER
        and not (
            thing.keywords & ONE_ATTACKER_ONLY
            and any(other.attacking == thing.id for other in attackers_of(game))
        )
    ]
    return (*_AT_THE_PLAYER[defender], *distinct(game, walkers)) if walkers else _AT_THE_PLAYER[defender]


def _finish_attacks(game: State) -> None:
    attackers, seat = attackers_of(game), game.active
    if not attackers:
        _skip_combat(game)
        return
    for thing in attackers:
        thing.status |= ATTACKED
        if not thing.keywords & VIGILANCE:
            tap(game, thing)
        if game.log is not None:
            game.note(
                "attack",
                seat,
                f"attack {game.name_of(thing.attacking)} with {thing.name}",
                thing.id,
                thing.attacking,
            )
    if game.watchful:
        game.dirty = True
    if game.dirty or not _ATTACK_EVENTS.isdisjoint(game.listeners):
        _tell_of_attack(game, attackers, seat)


def _tell_of_attack(game: State, attackers: Sequence[Thing], seat: int) -> None:
    for thing in attackers:
        emit(game, ATTACKING, (thing.id,), seat)
    emit(game, DECLARING_ATTACK, tuple(thing.id for thing in attackers), seat)
    if at_player := tuple(thing.id for thing in attackers if thing.attacking in SEATS):
        emit(game, ATTACKING_A_PLAYER, at_player, seat)
        if len(attackers) == 1:
            emit(game, ATTACKING_ALONE, at_player, seat)


def begin_blocks(game: State) -> None:
    attackers = attackers_of(game)
    able = tuple(
        thing.id
        for thing in game.players[1 - game.active].battlefield
        if thing.types & IS_CREATURE and any(can_block(thing, attacker) for attacker in attackers)
    )
    if able:
        game.then(_ask_block, able)


def _ask_block(game: State, undecided: tuple[int, ...]) -> bool:
    thing = game.live[undecided[0]]
    answer = game.answered() or put(
        game,
        Decision(
            thing.controller, BLOCK, _block_options(game, thing, undecided[1:]), thing.id, thing.face.name
        ),
    )
    thing.blocking = answer.object
    if len(undecided) > 1:
        game.then(_ask_block, undecided[1:])
    else:
        _finish_blocks(game)
    return True


def _block_options(game: State, blocker: Thing, later: Sequence[int]) -> tuple[Option, ...]:
    """Only the answers after which the `later` creatures can still make the whole block legal."""
    attackers = attackers_of(game)
    choices = [NOBODY, *(attacker.id for attacker in attackers if can_block(blocker, attacker))]
    if menacing := [attacker for attacker in attackers if attacker.keywords & MENACE]:
        choices = [one for one in choices if _menace_can_be_met(game, menacing, one, later)]
    if particular := [thing for thing in attackers if thing.keywords & (ONE_BLOCKER_ONLY | MUST_BE_BLOCKED)]:
        choices = _as_required(game, particular, choices, later)
    if choices[0] == NOBODY:
        return (DECLINING, *distinct(game, choices[1:]))
    return tuple(distinct(game, choices))


def _as_required(
    game: State, attackers: Sequence[Thing], choices: list[int], later: Sequence[int]
) -> list[int]:
    """The choices that overfill no attacker, and leave the most that must be blocked blockable (509.1c)."""
    full = [thing.id for thing in attackers if thing.keywords & ONE_BLOCKER_ONLY and blockers_of(game, thing)]
    choices = [one for one in choices if one not in full] or choices
    wanting = [
        thing for thing in attackers if thing.keywords & MUST_BE_BLOCKED and not blockers_of(game, thing)
    ]
    helpers = [game.live[one] for one in later]
    met = {
        one: any(t.id == one for t in wanting) + most_blockable([t for t in wanting if t.id != one], helpers)
        for one in choices
    }
    return [one for one in choices if met[one] == max(met.values())]


def most_blockable(attackers: Sequence[Thing], blockers: Sequence[Thing]) -> int:
    """How many of the attackers can each have a blocker of their own."""
    able = [sum(1 << place for place, a in enumerate(attackers) if can_block(b, a)) for b in blockers]
    sizes = range(len(attackers), 0, -1)
    groups = (group for size in sizes for group in combinations(range(len(attackers)), size))
    return next((len(g) for g in groups if match_pips([1 << place for place in g], able) is not None), 0)


def _menace_can_be_met(game: State, menacing: Sequence[Thing], blocked: int, later: Sequence[int]) -> bool:
    lonely = [thing for thing in menacing if len(blockers_of(game, thing)) + (thing.id == blocked) == 1]
    able = [
        sum(1 << place for place, thing in enumerate(lonely) if can_block(game.live[one], thing))
        for one in later
    ]
    return match_pips([1 << place for place in range(len(lonely))], able) is not None


def _finish_blocks(game: State) -> None:
    seat = 1 - game.active
    blockers = [thing for thing in game.players[seat].battlefield if thing.blocking != NOBODY]
    for thing in blockers:
        attacker = game.live[thing.blocking]
        attacker.status |= BLOCKED
        if game.log is not None:
            game.note("block", seat, f"block {attacker.name} with {thing.name}", thing.id, attacker.id)
    for thing in blockers:
        emit(game, BLOCKING, (thing.id,), seat)


def end_combat(game: State) -> None:
    fighters = attackers_of(game)
    fighters += [thing for thing in game.players[1 - game.active].battlefield if thing.blocking != NOBODY]
    for thing in fighters:
        thing.attacking = thing.blocking = NOBODY
        thing.status &= ~(BLOCKED | STRUCK_FIRST)
        if game.watchful:
            game.dirty = True
