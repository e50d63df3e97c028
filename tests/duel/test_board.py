import pytest

from kg.duel.places import END_COMBAT, HAND, LIBRARY
from tests.duel.board import Board


def test_a_line_sets_up_both_seats():
    board = Board(
        "hand: Last Gasp; mana: BB; library: Island, Swamp | field: 2 Cadet[tapped +1/+1=2]; life: 3"
    )
    assert board.names(HAND) == ["Last Gasp"]
    assert board.names(LIBRARY) == ["Island", "Swamp"]
    assert board.names(seat=1) == ["Cadet", "Cadet"]
    assert (board.size("Cadet"), board.card("Cadet").tapped, board.life) == ((4, 4), True, (20, 3))


def test_a_spell_takes_its_mode_and_target_as_answers():
    board = Board("hand: Stingerquill Charm; mana: BR | field: Cadet").play(
        "Stingerquill Charm", 0, "opponent"
    )
    assert board.life == (20, 17)


def test_the_only_target_may_be_named_or_left_out():
    for answers in (["Cadet"], []):
        assert not Board("hand: Last Gasp; mana: BB | field: Cadet").play("Last Gasp", *answers).has("Cadet")


def test_an_answer_that_nothing_asked_for_fails():
    with pytest.raises(AssertionError, match="Nothing asked"):
        Board("hand: Last Gasp; mana: BB | field: Cadet").play("Last Gasp", "yes")


def test_the_opponent_can_respond():
    board = Board("hand: Last Gasp; mana: BB | hand: Unsummon; mana: U; field: Rank Rat")
    board.play("Last Gasp", resolve=False).play("Unsummon", seat=1)
    assert board.names(HAND, 1) == ["Rank Rat"]


def test_a_combat_is_an_attack_a_block_and_damage():
    board = Board("field: Beast, Hunter's Axe[on=Beast] | field: Cadet")
    board.attack("Beast", answers=["deathtouch"]).block(("Cadet", "Beast")).to(END_COMBAT)
    assert board.life == (20, 15)


def test_a_loyalty_ability_is_chosen_by_its_words():
    board = Board("field: Jace[loyalty=4]").use("Jace", ability="Draw")
    assert (board.card("Jace").loyalty, board.names(HAND)) == (1, ["Plains"])
