import pytest

from kg.bot.heuristic import choose
from kg.duel.places import SECOND_MAIN
from tests.bot.heuristic.turns import after_the_turn, board_of, names


def creatures(game):
    return [names(obj for obj in player.battlefield if obj.power) for player in game.players]


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("hand: Ballot; mana: W; field: Wall | field: Bear, Giant", [["Wall"], ["Bear"]]),
        ("hand: Ballot; mana: W; field: Wall | field: Pup", [["Wall"], ["Pup"]]),
        ("hand: Cull; mana: B; field: 2 Wall | field: Giant, Ogre", [["Wall", "Wall"], []]),
        ("hand: Cull; mana: B; field: Wall, Giant[new] | field: Pup", [["Giant", "Wall"], ["Pup"]]),
    ],
)
def test_a_spell_that_cannot_be_read_beforehand_is_cast_if_it_turns_out_well(line, left):
    assert creatures(after_the_turn(line)) == left


@pytest.mark.parametrize(("line", "kept"), [("| hand: 6 Giant", False), (", 5 Giant | hand: Giant", True)])
def test_a_wheel_is_cast_from_the_smaller_hand(line, kept):
    libraries = (f"{side}; library: 20 Giant" for side in f"mana: R; hand: Wheel{line}".split("|"))
    assert ("Wheel" in names(after_the_turn("|".join(libraries)).players[0].hand)) == kept


def test_what_is_gone_by_the_end_of_the_turn_is_no_gain():
    game = board_of("hand: Borrow; mana: R | field: Giant, Ogre", step=SECOND_MAIN).game
    assert len(game.decision.options) == 2
    assert choose(game) == 0


def test_a_trial_reads_no_hidden_card():
    chosen = {
        choose(board_of(f"hand: Gamble; mana: G; library: 9 {top}", step=SECOND_MAIN).game)
        for top in ("Giant, 9 Forest", "Forest, 9 Giant")
    }
    assert len(chosen) == 1
