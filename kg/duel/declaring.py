"""A whole attack or block at once, for a caller that doesn't think a creature at a time."""

from collections import Counter
from collections.abc import Mapping

from kg.duel.decision import ATTACK, BLOCK
from kg.duel.english import capital, spelled
from kg.duel.game import Game
from kg.duel.places import NOBODY
from kg.duel.rules.attacks import able_attackers, attack_choices, defenders_for
from kg.duel.rules.blocks import fewest_blockers, may_block
from kg.duel.rules.combat import attackers_against, choices_of_blocker
from kg.duel.traits import MENACE, MUST_ATTACK, MUST_BE_BLOCKED, ONE_ATTACKER_ONLY, ONE_BLOCKER_ONLY
from kg.errors import RefusedError


def possible_attacks(game: Game) -> dict[int, tuple[int, ...]]:
    """Each creature of the active player's that can attack, with the players and permanents it could."""
    return {one: tuple(defenders_for(game, game.live[one])) for one in able_attackers(game)}


def possible_blocks(game: Game) -> dict[int, tuple[int, ...]]:
    """Each creature of the defending player's that can block, with the attackers it could."""
    seat = _defender(game)
    blocks: dict[int, tuple[int, ...]] = {}
    for attacker in attackers_against(game, seat):
        able = [obj.id for obj in game.players[seat].battlefield if may_block(game, obj, attacker)]
        for one in able if len(able) >= fewest_blockers(game, attacker) else ():
            blocks[one] = (*blocks.get(one, ()), attacker.id)
    return blocks


def _defender(game: Game) -> int:
    """The player who is declaring blockers, or else the next in turn."""
    asked = game.decision
    return asked.seat if asked and asked.kind == BLOCK else game.next_seat(game.active)


def declare(game: Game, plan: Mapping[int, int]) -> None:
    """Answer all of one player's ATTACK or BLOCK decisions, from the first of them.

    `plan` gives what each creature attacks or blocks; the others stay home. An illegal plan is refused, and
    changes nothing. Where two objects are alike in every way, one may be taken for the other.
    """
    kind = game.decision.kind if game.decision else ""
    if kind not in (ATTACK, BLOCK):
        raise RefusedError("No attack or block is being declared.")
    _check(game, kind, plan)
    moment, happened = (game.turn, kind, game.decision and game.decision.seat), len(game.happened)
    while (decision := game.decision) and (game.turn, decision.kind, decision.seat) == moment:
        wanted = plan.get(decision.source, NOBODY)
        option = decision.options_for(wanted)[0]
        swap = {wanted: option.object, option.object: wanted}
        plan = {creature: swap.get(one, one) for creature, one in plan.items()}
        game.apply(option)
        if len(game.happened) != happened:  # it is declared, and any more questions are another combat's
            break


def _check(game: Game, kind: str, plan: Mapping[int, int]) -> None:
    possible = possible_attacks(game) if kind == ATTACK else possible_blocks(game)
    for one, count in Counter(plan.values()).items():
        obj = game.live.get(one)
        if obj and kind == ATTACK and count > 1 and obj.keywords & ONE_ATTACKER_ONLY:
            raise RefusedError(f"No more than one creature can attack {obj.name}.")
        if obj and kind == BLOCK and count == 1 and obj.keywords & MENACE:
            raise RefusedError(f"{obj.name} has menace: block it with two creatures or more, or with none.")
        if obj and kind == BLOCK and count < (fewest := fewest_blockers(game, obj)):
            raise RefusedError(f"Block {obj.name} with {spelled(fewest)} creatures or more, or with none.")
        if obj and kind == BLOCK and count > 1 and obj.keywords & ONE_BLOCKER_ONLY:
            raise RefusedError(f"No more than one creature can block {obj.name}.")
    for creature, one in plan.items():
        if one not in possible.get(creature, ()):
            other = "that player" if one in game.seats else game.name_of(one)
            raise RefusedError(f"{capital(game.name_of(creature))} can't {kind} {other}.")
    if game.standing or any(obj.keywords & (MUST_ATTACK | MUST_BE_BLOCKED) for obj in game.permanents):
        _rehearse(game.copy(), kind, plan)


def _rehearse(game: Game, kind: str, plan: Mapping[int, int]) -> None:
    """Refuse a plan that breaks a requirement, or a restriction on the declaration as a whole."""
    undecided: tuple[int, ...] = game.work[-1][1]
    seat = game.live[undecided[0]].controller
    for place, one in enumerate(undecided):
        creature, wanted = game.live[one], plan.get(one, NOBODY)
        if creature.controller != seat:
            return
        if kind == ATTACK:
            choices = attack_choices(game, creature, undecided[place + 1 :])
            creature.attacking = wanted
        else:
            choices = choices_of_blocker(game, undecided[place:])
            creature.blocking = wanted
        if wanted not in choices:
            for attacker in attackers_against(game, seat) if kind == BLOCK else ():
                if attacker.keywords & MUST_BE_BLOCKED and attacker.id not in plan.values():
                    raise RefusedError(f"{attacker.name} must be blocked if able.")
            rule = f"has to {kind}" if wanted == NOBODY else f"can't {kind} in that way"
            raise RefusedError(f"{creature.name} {rule}.")
