"""The colourless cards of Lorwyn Eclipsed."""

from kg.duel.places import EXILE, GRAVEYARD, HAND, UPKEEP
from tests.duel.board import Board


def test_changeling_wayfinder_finds_a_basic_land():
    assert Board("hand: Changeling Wayfinder; mana: GGG").play("Changeling Wayfinder", "yes", "Plains").names(
        HAND
    ) == ["Plains"]


def test_rooftop_percher_exiles_from_both_graveyards():
    board = Board("hand: Rooftop Percher; mana: GGGGG; graveyard: Forest | graveyard: Tweeze").play(
        "Rooftop Percher", "Forest", "Tweeze"
    )
    assert (board.names(EXILE), board.names(EXILE, 1), board.life[0]) == (["Forest"], ["Tweeze"], 23)


def test_chronicle_of_victory_rewards_the_chosen_type():
    board = (
        Board("hand: Chronicle of Victory, Iron-Shield Elf; field: Cadet; mana: BBBBBBBB")
        .play("Chronicle of Victory", "Elf")
        .play("Iron-Shield Elf")
    )
    assert (board.size("Iron-Shield Elf"), board.size("Cadet"), board.names(HAND)) == (
        (5, 3),
        (2, 2),
        ["Plains"],
    )


def test_gathering_stone_takes_and_discounts_the_chosen_type():
    board = Board("hand: Gathering Stone; mana: BBBBB; library: Iron-Shield Elf, Forest, Swamp").play(
        "Gathering Stone", "Elf", "Iron-Shield Elf"
    )
    assert board.play("Iron-Shield Elf").to(UPKEEP).to(UPKEEP, "Forest").names(GRAVEYARD) == ["Forest"]


def test_pucas_eye_becomes_a_colour_and_draws_at_five():
    line = "hand: Puca's Eye; field: Elf, Merfolk; mana: GGGGG"
    assert not Board(line).play("Puca's Eye", "Green").can("Puca's Eye")
    assert len(Board(line).play("Puca's Eye", "Red").use("Puca's Eye").names(HAND)) == 2


def test_evolving_wilds_fetches_a_tapped_basic():
    board = Board("field: Evolving Wilds").use("Evolving Wilds", "Plains")
    assert (board.names(), board.card("Plains").tapped) == (["Plains"], True)
