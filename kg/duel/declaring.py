"""A whole attack or block at once, for a caller that doesn't think a creature at a time."""

from collections import Counter
from collections.abc import Mapping

from kg.duel.decision import ATTACK, BLOCK
from kg.duel.english import capital
from kg.duel.game import Game
from kg.duel.places import NOBODY
from kg.duel.rules.combat import attackable, attackers_against, can_attack, can_block, most_blockable
from kg.duel.traits import MENACE, MUST_BE_BLOCKED, ONE_ATTACKER_ONLY, ONE_BLOCKER_ONLY
from kg.errors import RefusedError


def possible_attacks(game: Game) -> dict[int, tuple[int, ...]]:
    """Each creature of the active player's that can attack, with the player and planeswalkers it could."""
    defenders = tuple(attackable(game))
    return {obj.id: defenders for obj in game.players[game.active].battlefield if can_attack(obj)}


def possible_blocks(game: Game) -> dict[int, tuple[int, ...]]:
    """Each creature of the defending player's that can block, with the attackers it could."""
    seat = _defender(game)
    defenders = game.players[seat].battlefield
    blocks: dict[int, tuple[int, ...]] = {}
    for attacker in attackers_against(game, seat):
        able = [obj.id for obj in defenders if can_block(obj, attacker)]
        for one in able if len(able) > 1 or not attacker.keywords & MENACE else ():
            blocks[one] = (*blocks.get(one, ()), attacker.id)
    return blocks


def _defender(game: Game) -> int:
    """The player who is declaring blockers, or else the next in turn."""
    asked = game.decision
    return asked.seat if asked and asked.kind == BLOCK else game.next_seat(game.active)


def declare(game: Game, plan: Mapping[int, int]) -> None:
    """Answer all the ATTACK or BLOCK decisions of a declaration, from the first of them.

    `plan` gives what each creature attacks or blocks; the others stay home. An illegal plan is refused, and
    changes nothing. Where two objects are alike in every way, one may be taken for the other.
    """
    kind = game.decision.kind if game.decision else ""
    if kind not in (ATTACK, BLOCK):
        raise RefusedError("No attack or block is being declared.")
    _check(game, kind, plan)
    moment = game.turn, kind, game.decision and game.decision.seat
    while (decision := game.decision) and (game.turn, decision.kind, decision.seat) == moment:
        wanted = plan.get(decision.source, NOBODY)
        option = decision.options_for(wanted)[0]
        swap = {wanted: option.object, option.object: wanted}
        plan = {creature: swap.get(one, one) for creature, one in plan.items()}
        game.apply(option)


def _check(game: Game, kind: str, plan: Mapping[int, int]) -> None:
    possible = possible_attacks(game) if kind == ATTACK else possible_blocks(game)
    for one, count in Counter(plan.values()).items():
        obj = game.live.get(one)
        if obj and kind == ATTACK and count > 1 and obj.keywords & ONE_ATTACKER_ONLY:
            raise RefusedError(f"No more than one creature can attack {obj.name}.")
        if obj and kind == BLOCK and count == 1 and obj.keywords & MENACE:
            raise RefusedError(f"{obj.name} has menace: block it with two creatures or more, or with none.")
        if obj and kind == BLOCK and count > 1 and obj.keywords & ONE_BLOCKER_ONLY:
            raise RefusedError(f"No more than one creature can block {obj.name}.")
    wanting = [
        obj
        for obj in attackers_against(game, _defender(game))
        if kind == BLOCK and obj.keywords & MUST_BE_BLOCKED
    ]
    unblocked = [obj for obj in wanting if obj.id not in plan.values()]
    if unblocked and len(wanting) - len(unblocked) < most_blockable(
        wanting, [game.live[e] for e in possible]
    ):
        raise RefusedError(f"{unblocked[0].name} must be blocked if able.")
    for creature, one in plan.items():
        if one not in possible.get(creature, ()):
            other = "that player" if one in game.seats else game.name_of(one)
            raise RefusedError(f"{capital(game.name_of(creature))} can't {kind} {other}.")
