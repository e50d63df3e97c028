"""Plans: the moves of a turn that differ from the heuristic's, each with the cue to make it."""

from collections.abc import Iterator

from kg.bot.heuristic import play_on
from kg.bot.moves import Move, pending, play_move, starts_move, steps
from kg.duel.game import Game

# What the deciding seat can see of a moment. Drawing one card or another doesn't change it.
Cue = tuple[str | int, ...]
# It begins with the move to make now, even if that is the heuristic's.
Plan = tuple[tuple[Cue, Move], ...]


def cue_of(game: Game) -> Cue:
    decision = pending(game)
    own = game.players[decision.seat]
    return (
        decision.kind,
        decision.name,
        game.step,
        len(game.stack),
        len(own.hand),
        sum([not obj.tapped for obj in own.battlefield]),
        *[len(player.battlefield) for player in game.players],
    )


def plan_of(game: Game, move: Move) -> Plan:
    """One move, and then whatever the heuristic does."""
    return ((cue_of(game), move),)


def is_due(game: Game, seat: int, cue: Cue) -> bool:
    decision = game.decision
    return decision is not None and decision.seat == seat and decision.kind == cue[0] and cue_of(game) == cue


def following(game: Game, plan: Plan) -> Iterator[None]:
    """Make each of a plan's moves when its cue comes, and yield for the caller to take any other decision.

    It ends with the plan or with the turn. So if the opponent upsets a plan, the caller plays on without it.
    """
    seat, turn = pending(game).seat, game.turn
    play_move(game, plan[0][1])
    for cue, move in plan[1:]:
        while game.decision and game.turn == turn and not is_due(game, seat, cue):
            yield
        if game.turn != turn:
            return
        play_move(game, move)


def moves_in(world: Game, plan: Plan) -> Iterator[tuple[Game, Move]]:
    """Each of the seat's moves this turn, the heuristic's too, with the position before it."""
    game, seat, waiting = world.copy(), pending(world).seat, list(plan)
    while game.decision and game.turn == world.turn:
        if game.decision.seat == seat and (len(waiting) == len(plan) or starts_move(game)):
            move = waiting.pop(0)[1] if waiting and is_due(game, seat, waiting[0][0]) else ()
            before = game.copy()
            yield before, tuple([option.key for _, option in steps(game, (), move)])
        else:
            play_on(game)


def play_plan(game: Game, plan: Plan) -> None:
    """Play to the end of the turn, with the heuristic wherever the plan is silent."""
    turn = game.turn
    for _ in following(game, plan):
        play_on(game)
    while game.decision and game.turn == turn:
        play_on(game)
