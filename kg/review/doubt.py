"""How much of a measured loss can be believed.

More rounds remove the luck of the deals, but not the network's own error, nor the heuristic's in playing on.
So a loss is reduced by what the network is apt to be wrong by, and must show at other distances too.
"""

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from math import sqrt

from kg.bot.evaluation import Evaluator, valued
from kg.bot.findings import Tally
from kg.bot.moves import pending
from kg.bot.planning.plans import Plan, moves_in, play_plan
from kg.bot.planning.signature import names
from kg.bot.simulation import Memory, Simulator
from kg.duel.decision import ATTACK, BLOCK, PASSING, PRIORITY, TARGET
from kg.duel.game import Game
from kg.duel.objects import GameObject, Player

# The network's error in an even game: where the player simply got less, and where one thing is weighed
# against another.
_PLAIN_ERROR, _TRADE_ERROR = 0.02, 0.07
_OTHER_LOOKS = ((2, 16), (10, 40))  # the turns played out, and the most rounds
_FEWEST_ROUNDS = 12


def allowance(world: Game, best: Plan, own: Plan, chance: float) -> float:
    """What to take off a loss between two plans whose chances lie around `chance`."""
    return (_TRADE_ERROR if is_trade_off(world, best, own) else _PLAIN_ERROR) * sqrt(
        4 * chance * (1 - chance)
    )


def is_trade_off(world: Game, best: Plan, own: Plan) -> bool:
    """Whether it takes judgement to prefer `best`: the decision picks between cards, or `own` gets something
    that `best` doesn't, be it a use of a card, a bigger creature, damage or life."""
    decision = pending(world)
    if decision.kind not in (PRIORITY, ATTACK, BLOCK, TARGET):
        return True
    (bot, bots_rival), (player, rival) = (_players_after(world, plan, decision.seat) for plan in (best, own))
    return (
        _has_more(bot.hand, player.hand)
        or _has_more(player.battlefield, bot.battlefield)
        or _has_more(bots_rival.battlefield, rival.battlefield)
        or player.life > bot.life
        or rival.life < bots_rival.life
    )


def _players_after(world: Game, plan: Plan, seat: int) -> tuple[Player, Player]:
    """The seat and its opponent as the turn ends."""
    players = _end_of(world, plan).players
    return players[seat], players[1 - seat]


def _end_of(world: Game, plan: Plan) -> Game:
    end = world.copy()
    play_plan(end, plan)
    return end


def _has_more(zone: Iterable[GameObject], other: Iterable[GameObject]) -> bool:
    """Whether it has a card that the other lacks, or a bigger one."""
    sizes = Counter[str]()
    for objects, sign in ((zone, 1), (other, -1)):
        for obj in objects:
            sizes[obj.name] += sign * (1 + max(obj.power, 0) + max(obj.toughness, 0))
    return bool(+sizes)


def is_postponed(world: Game, evaluator: Evaluator, best: Plan, own: Plan) -> bool:
    """Whether `own` passes now, makes the plays of `best` later in the turn, and ends it no worse.

    Simulations would charge for that, since they drop a plan's later moves once the opponent does anything.
    If the opponent plays other cards in the two, the ends show the heuristic's whim, and aren't compared.
    """
    if own[0][1] != (PASSING.key,) or not _plays(world, best) or _plays(world, best) != _plays(world, own):
        return False
    ends = [_end_of(world, plan) for plan in (best, own)]
    seat = pending(world).seat
    if len({names(end.players[1 - seat].hand) for end in ends}) > 1 and not any(end.over for end in ends):
        return True
    after_best, after_own = valued(evaluator, ends, seat)
    return after_best - after_own <= _PLAIN_ERROR * 4 * after_best * (1 - after_best)


def _plays(world: Game, plan: Plan) -> list[tuple[str, str]]:
    firsts = (move[0] for game, move in moves_in(world, plan) if pending(game).kind == PRIORITY)
    return sorted(key[:2] for key in firsts if key != PASSING.key)


def confirmed(
    fresh: Simulator, plans: Sequence[Plan], loss: float, progress: float
) -> Generator[float, None, float]:
    """As much of the first plan's lead over the second as a shorter look and a far longer one bear out.

    Each chooses the opponent's replies anew, and has the benefit of one standard error. It yields
    `progress` after each round.
    """
    for turns, rounds in _OTHER_LOOKS:
        simulator = Simulator(fresh.dealer, Memory(fresh.evaluator), fresh.depth._replace(turns=turns))
        gaps = Tally()
        while loss > 0 and gaps.rounds < rounds and (gaps.rounds < _FEWEST_ROUNDS or gaps.mean < loss):
            after_best, after_own = simulator.round(plans)
            gaps = gaps.counting(after_best - after_own)
            yield progress
        loss = min(loss, gaps.mean + gaps.error)
    return max(loss, 0.0)
