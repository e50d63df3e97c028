import pytest

from kg.bot.evaluation import BoardCount
from kg.bot.guessing import quiet_world
from kg.bot.moves import candidates
from kg.bot.planning.plans import plan_of
from kg.bot.simulation import Dealer, Memory, Simulator
from kg.duel.places import ATTACKERS, FIRST_MAIN, SECOND_MAIN
from kg.review.doubt import allowance, confirmed, is_postponed, is_trade_off
from kg.review.wording import describe
from tests.bot.games import QUICK, finished, game_of

BOARD = "hand: Last Gasp, Rank Rat; mana: BB; field: Cadet | field: Cadet, Rank Rat"


def plans(game, *words):
    moves = {describe(game, move): move for move in candidates(game)}
    return [plan_of(game, moves[each]) for each in words]


@pytest.mark.parametrize(
    ("best", "own", "is_trade"),
    [
        ("Cast Rank Rat", "Pass", False),
        ("Cast Last Gasp (their Cadet)", "Cast Last Gasp (your Cadet)", False),
        ("Cast Last Gasp (their Cadet)", "Cast Last Gasp (their Rank Rat)", True),
        ("Cast Rank Rat", "Cast Last Gasp (their Cadet)", True),
    ],
)
def test_weighing_one_card_against_another_is_allowed_more_than_getting_less(best, own, is_trade):
    world = quiet_world(game_of(BOARD, turn=7, step=SECOND_MAIN), 0)
    both = plans(world, best, own)
    assert is_trade_off(world, *both) == is_trade
    assert (allowance(world, *both, 0.5) > 0.05) == is_trade


def test_damage_is_something_to_weigh_against_a_blocker_at_home():
    game = game_of("field: Angel | field: Cadet", turn=7, step=ATTACKERS, begin_step=True)
    world = quiet_world(game, 0)
    attack, stay = plans(world, "Attack with Angel", "No attack")
    assert is_trade_off(world, stay, attack)
    assert not is_trade_off(world, attack, stay)


@pytest.mark.parametrize(("step", "is_put_off"), [(FIRST_MAIN, True), (SECOND_MAIN, False)])
def test_a_pass_puts_a_play_off_only_if_it_is_still_made(step, is_put_off):
    world = quiet_world(game_of("hand: Wrecking Gecko; mana: GGGGG", turn=9, step=step), 0)
    assert is_postponed(world, BoardCount(), *plans(world, "Cast Wrecking Gecko", "Pass")) == is_put_off


def test_a_loss_stands_only_as_far_as_other_looks_bear_it_out():
    game = game_of("hand: Last Gasp; mana: BB; field: Angel | field: Angel", turn=7)
    right, wrong = plans(game, "Cast Last Gasp (their Angel)", "Cast Last Gasp (your Angel)")
    simulator = Simulator(Dealer(game, 1), Memory(BoardCount()), QUICK)
    assert finished(confirmed(simulator, [right, wrong], 0.1, 0))[0] == 0.1
    assert finished(confirmed(simulator, [wrong, right], 0.1, 0))[0] == 0
