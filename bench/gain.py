"""What one search gains over another at a decision, in points of win chance: far cheaper than whole games.

Both choose at decisions sampled from games between heuristics. Where they differ, the heuristic plays each
plan to the end of the game, on the true decks and the same shuffles. That flatters a search that looks far
ahead with the same heuristic, so bench.strength has the last word.
"""

import argparse
from functools import partial
from pathlib import Path
from statistics import fmean

from bench.journal import Journal
from kg.bot.evaluation import result_of
from kg.bot.guessing import OPEN_LISTS
from kg.bot.heuristic import choose, play_on
from kg.bot.jobs import evaluator
from kg.bot.moves import pending, starts_move
from kg.bot.planning.plans import Plan, play_plan
from kg.bot.search import search
from kg.bot.simulation import Dealer, Depth, Memory, Simulator
from kg.cli.output import progress
from kg.draft.sealed import sealed_deck
from kg.duel.game import Game
from kg.stats import from_samples

FIRST_SEED = 9_000_000  # training uses none of these games
A_GAME = 8  # decisions
PLAYOUTS = 40


def _decisions(seed: int) -> list[Game]:
    game, found = Game.new([sealed_deck(2 * seed), sealed_deck(2 * seed + 1)], seed, log=False), []
    while game.decision:
        if game.turn > 2 and starts_move(game):
            found.append(game.copy())
        game.choose(choose(game))
    return [found[(2 * place + 1) * len(found) // (2 * A_GAME)] for place in range(A_GAME)]


def _result(world: Game, plan: Plan) -> float:
    game = world.copy()
    play_plan(game, plan)
    while game.decision:
        play_on(game)
    return result_of(game, pending(world).seat)


def gains(seed: int, simulations: list[int]) -> list[float | None]:
    """At each of a game's sampled decisions. None where the two make the same move."""
    found: list[float | None] = []
    for game in _decisions(seed):
        plans = []
        for most in simulations:
            simulator = Simulator(Dealer(game, seed), Memory(evaluator()), Depth.of_move(most))
            *_, findings = search(simulator, most)
            plans.append(findings.plan)
        dealer = Dealer(game, seed + 1, OPEN_LISTS)
        worlds = (dealer.deal() for _ in range(PLAYOUTS))
        gaps = (_result(world, plans[0]) - _result(world, plans[1]) for world in worlds)
        found.append(None if plans[0][0] == plans[1][0] else 100 * fmean(gaps))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--simulations", type=int, nargs=2, default=[400, 25])
    parser.add_argument("--games", type=int, default=125, help=f"of {A_GAME} decisions each")
    parser.add_argument("--journal", type=Path, help="a file that keeps each game's gains, to go on from")
    parser.add_argument("--so-far", action="store_true", help="play nothing, and sum up the journal")
    args = parser.parse_args()
    journal, games = Journal(args.journal, args.so_far), list[list[float | None]]()
    for seed in range(FIRST_SEED, FIRST_SEED + args.games):
        progress(len(games) / args.games)
        if found := journal.result(f"gain {args.simulations} {seed}", partial(gains, seed, args.simulations)):
            games.append(found)
    gain = from_samples([sum(filter(None, game)) / A_GAME for game in games])
    differing = sum(one is not None for game in games for one in game)
    print(f"{A_GAME * len(games)} decisions, {differing} with another move")
    print(f"Gain: {gain.mean:.2f} points a decision ({gain.low:.2f} to {gain.high:.2f})")


if __name__ == "__main__":
    main()
