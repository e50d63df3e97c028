"""Games and positions for the tests of the bot and the review."""

from kg.bot.evaluation import BoardCount
from kg.bot.heuristic import choose
from kg.bot.moves import move_of
from kg.bot.positions import game_at, opening
from kg.bot.simulation import Dealer, Depth, Memory, Simulator
from kg.draft.sealed import sealed_deck
from kg.duel.state import USUAL
from kg.review.wording import describe
from tests.duel.board import Board

QUICK = Depth(turns=2, tries=30, width=12, replies=False)


def game_of(line, **position):
    return Board(line, stops=USUAL, **position).game


def heuristic_move(game):
    return describe(game, move_of(game))


def simulator(game, seed=1, deals=range(8), depth=QUICK):
    return Simulator(Dealer(game, seed, deals=deals), Memory(BoardCount()), depth)


def played(seed, until=lambda game: False):
    """The position that two heuristics reach with Sealed decks: the end, or where `until` first holds."""
    position = opening([sealed_deck(seed), sealed_deck(seed + 1)], seed)
    game = game_at(position)
    while game.decision and not until(game):
        game.choose(choose(game))
    return {**position, "history": game.history}


def midgame(seed):
    return played(
        seed, lambda game: game.turn >= 7 and game.decision.seat == 0 and len(game.decision.options) > 2
    )


def finished(job):
    """What a job returns, and all that it yields."""
    steps = []
    try:
        while True:
            steps.append(next(job))
    except StopIteration as end:
        return end.value, steps
