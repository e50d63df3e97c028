import pytest

from kg.bot.evaluation import BoardCount
from kg.bot.guessing import quiet_world
from kg.bot.heuristic import play_on
from kg.bot.moves import candidates, play_move, starts_move
from kg.bot.planning.idling import Idling
from kg.bot.planning.planner import Planner, plan_turn
from kg.bot.planning.plans import moves_in, play_plan
from kg.bot.planning.signature import signature
from kg.duel.places import END_STEP
from kg.review.wording import describe
from tests.bot.games import game_of


def explored(game):
    planner = Planner(quiet_world(game, 0), BoardCount())
    planner.explore(10_000)
    return planner.lines()


def every_end(game, turn):
    """By brute force, with no two orders of play merged."""
    while game.decision and game.turn == turn and not (game.decision.seat == 0 and starts_move(game)):
        play_on(game)
    if game.over or game.turn != turn:
        return {signature(game)}
    ends = set()
    for move in candidates(game):
        play_move(after := game.copy(), move)
        ends |= every_end(after, turn)
    return ends


def test_it_finds_each_way_to_end_the_turn_once_and_its_plans_get_there():
    game = game_of(
        "hand: Plains, Swamp, Campus Crier, Rank Rat; mana: WWB; field: Cadet | field: Mowu", turn=5
    )
    lines = explored(game)
    assert len({line.end for line in lines}) == len(lines) > 10
    assert {line.end for line in lines} == every_end(quiet_world(game, 0), 5)
    for line in lines:
        play_plan(end := quiet_world(game, 0), line.plan)
        assert signature(end) == line.end


def test_it_plans_a_win_that_takes_three_unusual_moves():
    game = game_of("hand: 3 Unsummon; mana: UUU; field: Beast | field: 3 Living Library; life: 4")
    play_plan(game, plan_turn(game, BoardCount(), tries=300))
    assert game.winner == 0


def test_a_plan_owes_nothing_to_the_cards_that_it_would_draw():
    cards = ["Campus Crier"] * 5 + ["Forest"] * 5
    games = [
        game_of(f"field: Jace[loyalty=4]; mana: WWW; library: {', '.join(one)}")
        for one in (cards, cards[::-1])
    ]
    plans = [[line.plan for line in explored(game)] for game in games]
    assert plans[0] == plans[1]
    assert not any(key[1] in cards for plan in plans[0] for _, move in plan for key in move)


def test_a_plan_that_the_opponent_upsets_is_given_up():
    game = game_of("hand: 3 Unsummon; mana: UUU; field: Beast | field: 3 Living Library; life: 4")
    plan = plan_turn(game, BoardCount(), tries=300)
    upset = game_of("hand: 3 Unsummon; mana: UUU; field: Beast | field: 3 Living Library, Dragon; life: 4")
    assert sum("Unsummon" in describe(*step) for step in moves_in(upset, plan)) < 3


@pytest.mark.parametrize(
    ("board", "position", "is_idle"),
    [
        ("hand: Tethermage's Advantage; mana: G; field: Cadet", {"active": 1, "step": END_STEP}, True),
        ("hand: Tethermage's Advantage; mana: G; field: Cadet", {}, False),
        ("field: Tam Mindful", {"active": 1, "step": END_STEP}, True),
        ("field: Evolving Wilds", {"active": 1, "step": END_STEP}, False),
    ],
)
def test_a_play_that_changes_nothing_is_never_planned(board, position, is_idle):
    game = game_of(board, turn=6, **position)
    play = next(move for move in candidates(game) if move[0][0] != "pass")
    assert Idling(quiet_world(game, 0)).does_nothing(play) == is_idle
    assert any(line.move == play for line in explored(game)) != is_idle


def test_a_trick_after_blocks_is_another_plan_than_the_same_trick_before_them():
    game = game_of("hand: Last Gasp; mana: BB; field: Beast | field: Living Library, Angel", turn=7)
    planner = Planner(world := quiet_world(game, 0), BoardCount())
    planner.explore(40)
    plays = [[describe(*made) for made in moves_in(world, line.plan)] for line in planner.lines()]
    orders = [[words for words in line if words != "Pass"] for line in plays]
    gasp = "Cast Last Gasp (their Angel)"
    assert [gasp, "Attack with Beast"] in orders
    assert ["Attack with Beast", gasp] in orders


def test_it_finds_an_attack_that_is_several_changes_from_any_candidate():
    class WantsSixDamage(BoardCount):
        def encode(self, game, seat):
            return 0.9 - 0.05 * abs(game.players[1].life - 14)

    game = game_of("field: 6 Cadet |", turn=5)
    assert game.decision.kind == "attack"
    play_plan(game, plan_turn(game, WantsSixDamage()))
    assert game.players[1].life == 14
