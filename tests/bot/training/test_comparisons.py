import numpy as np

from kg.bot.findings import PRIOR_GAP, TRUST
from kg.bot.network.encoding import FEATURES
from kg.bot.network.model import as_rows, trained
from kg.bot.planning.planner import Planner, quiet_world
from kg.bot.players import SearchPlayer
from kg.bot.policy import TRAITS, ordered
from kg.bot.training.comparisons import Comparisons, Notebook, fit_policy
from kg.duel.places import SECOND_MAIN
from kg.review.wording import describe
from tests.bot.games import game_of

BOARD = "hand: Last Gasp, Rank Rat; mana: BB; field: Cadet | field: Angel"


def comparisons(bonus):
    """Searches that found passing to be better by `bonus` than it looked."""
    random, network, count = np.random.default_rng(1), trained(), 600
    usual = as_rows([network.encode(game_of(BOARD, turn=7), 0)] * count)
    traits = np.zeros((count, len(TRAITS)), dtype=np.float32)
    traits[:, TRAITS.index("passes instead")] = passes = random.integers(0, 2, count)
    _, looks, scales = network.policy_inputs(usual, usual, traits)
    gaps = TRUST * looks + PRIOR_GAP * scales + bonus * passes + random.normal(0, 0.02, count)
    return Comparisons(usual, usual, traits, gaps, np.ones(count))


def test_a_policy_puts_last_what_searches_found_worse_than_it_looked():
    network, gain = fit_policy(trained(), comparisons(-0.4))
    world = quiet_world(game_of(BOARD.replace("; field: Cadet", ""), turn=7, step=SECOND_MAIN), 0)
    lines = Planner(world, network).lines()
    assert gain > 0.9
    assert describe(world, lines[1].move) == "Pass"
    assert ordered(world, lines, network)[-1].move == lines[1].move != lines[-1].move


def test_noise_teaches_it_nothing():
    _, gain = fit_policy(trained(), comparisons(0))
    assert gain < 0.01


def test_a_notebook_keeps_each_plan_that_raced_beside_the_heuristics():
    notebook = Notebook()
    SearchPlayer(25, trained(), 1, watcher=notebook)(game_of(BOARD, turn=7))
    seen = notebook.comparisons()
    assert seen.usual.shape == seen.ends.shape == (3, len(FEATURES))
    assert (seen.usual != seen.ends).any(axis=1).all()
    assert (seen.rounds >= 3).all()
