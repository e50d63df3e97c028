from kg.bot.network.encoding import FEATURES
from kg.bot.network.model import trained
from kg.bot.training.branches import TURNS, Explorer
from tests.bot.games import game_of

LIBRARY = "library: 6 Swamp, 6 Rank Rat"
BOARD = f"hand: Last Gasp, Rank Rat; mana: BB; field: Cadet; {LIBRARY} | field: Angel; {LIBRARY}"


def explored(board, times=1):
    explorer = Explorer(trained(), 1)
    for _ in range(times):
        explorer.move(game_of(board, turn=7))
    return explorer.branches()


def test_each_plan_is_played_out_beside_the_heuristics():
    branches = explored(BOARD)
    others, usual = branches.pairs
    assert (others.tolist(), usual.tolist()) == ([1, 2, 3], [0, 0, 0])
    assert (branches.ends[others] != branches.ends[usual]).any(axis=1).all()
    assert branches.lengths.tolist() == [TURNS] * 4
    turns = branches.turns[:, :, FEATURES.index("turn up to 24")]
    assert turns.tolist() == [list(range(8, 8 + TURNS))] * 4


def test_a_plan_is_not_tried_twice():
    branches = explored(BOARD, times=2)
    others, _ = branches.pairs
    assert len({end.tobytes() for end in branches.ends[others]}) == len(others) > 3


def test_a_decided_game_is_not_explored():
    branches = explored("hand: Last Gasp; mana: BB; field: 6 Dragon | field: Cadet; life: 1")
    assert branches.turns.shape == (0, TURNS, len(FEATURES))
