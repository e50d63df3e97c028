"""The green cards of Lorwyn Eclipsed."""

import pytest

from kg.duel.decision import PRIORITY
from kg.duel.declaring import possible_blocks
from kg.duel.places import END_COMBAT, FIRST_MAIN, GRAVEYARD, HAND, LIBRARY, UPKEEP
from kg.duel.traits import HEXPROOF, INDESTRUCTIBLE, TRAMPLE
from kg.errors import RefusedError
from tests.duel.board import Board


def test_assert_perfection_bites_with_the_extra_power():
    assert (
        Board("hand: Assert Perfection; field: Cadet; mana: GG | field: Beast")
        .play("Assert Perfection", "Beast")
        .card("Beast")
        .damage
        == 3
    )


def test_blossoming_defense_pumps_and_gives_hexproof():
    board = Board("hand: Blossoming Defense; field: Cadet; mana: G | hand: Blight Rot; mana: BBB").play(
        "Blossoming Defense"
    )
    assert (board.size("Cadet"), board.can("Blight Rot", seat=1)) == ((4, 4), [])


def test_bristlebane_outrider_outruns_small_blockers_and_grows_when_a_creature_enters():
    board = Board(
        "hand: Dawn's Light Archer; field: Bristlebane Outrider; mana: GGG | field: Cadet, Beast"
    ).attack("Bristlebane Outrider")
    assert ([*possible_blocks(board.game)], board.size("Bristlebane Outrider")) == (
        [board.card("Beast").id],
        (3, 5),
    )
    assert board.play("Dawn's Light Archer").size("Bristlebane Outrider") == (5, 5)


def test_crossroads_watcher_grows_and_virulent_emissary_gains_life_as_others_enter():
    board = Board("hand: Clachan Festival; field: Crossroads Watcher, Virulent Emissary; mana: WWW").play(
        "Clachan Festival"
    )
    assert (board.size("Crossroads Watcher"), board.life[0]) == ((5, 3), 22)


def test_gilt_leafs_embrace_protects_for_a_turn_and_pumps_for_good():
    board = Board("hand: Gilt-Leaf's Embrace; field: Cadet; mana: GGG", active=1).play("Gilt-Leaf's Embrace")
    assert board.card("Cadet").keywords == TRAMPLE | INDESTRUCTIBLE
    assert (board.to(UPKEEP).card("Cadet").keywords, board.size("Cadet")) == (0, (4, 2))


def test_great_forest_druid_makes_any_colour():
    assert Board("hand: Wanderbrine Trapper; field: Great Forest Druid").can("Wanderbrine Trapper")


def test_lys_alana_dignitary_beholds_an_elf_and_needs_one_in_the_graveyard_for_mana():
    assert [
        bool(Board(f"hand: Lys Alana Dignitary; field: {card}; mana: GG").can("Lys Alana Dignitary"))
        for card in ("Elf", "Cadet")
    ] == [True, False]
    line = "hand: Great Forest Druid; field: Lys Alana Dignitary; graveyard: "
    assert [bool(Board(line + card).can("Great Forest Druid")) for card in ("Morcant's Eyes", "Forest")] == [
        True,
        False,
    ]


def test_lys_alana_informant_surveils_coming_and_going():
    board = (
        Board("hand: Lys Alana Informant, Blight Rot; mana: GGBBB")
        .play("Lys Alana Informant", "Plains")
        .play("Blight Rot", "Plains")
    )
    assert board.names(GRAVEYARD).count("Plains") == 2


def test_midnight_tilling_takes_a_permanent_of_the_four():
    board = Board("hand: Midnight Tilling; mana: GG; library: 3 Tweeze, Forest, Swamp").play(
        "Midnight Tilling", "Forest"
    )
    assert (board.names(HAND), board.names(LIBRARY)) == (["Forest"], ["Swamp"])


def test_mistmeadow_council_is_cheaper_beside_a_kithkin_and_draws():
    assert not Board("hand: Mistmeadow Council; mana: GGGG").can("Mistmeadow Council")
    assert Board("hand: Mistmeadow Council; field: Kithkin; mana: GGGG").play("Mistmeadow Council").names(
        HAND
    ) == ["Plains"]


def test_moon_vigil_adherents_counts_creatures_living_and_dead():
    assert Board("field: Moon-Vigil Adherents, Cadet; graveyard: Shore Lurker, Forest").size(
        "Moon-Vigil Adherents"
    ) == (3, 3)


def test_morcants_eyes_surveils_and_counts_itself_among_the_elves():
    board = (
        Board("field: Morcant's Eyes; mana: GGGGGG; library: Iron-Shield Elf, Forest", active=1)
        .to(UPKEEP, "Iron-Shield Elf")
        .to(FIRST_MAIN)
    )
    assert len(board.use("Morcant's Eyes").cards("Elf")) == 2


def test_mutable_explorer_brings_a_mutavault():
    assert Board("hand: Mutable Explorer; mana: GGG").play("Mutable Explorer").card("Mutavault").tapped
    assert Board("field: Mutavault, Deepchannel Duelist; mana: G").use("Mutavault").size("Mutavault") == (
        3,
        3,
    )


def test_pitiless_fists_fights_with_the_bonus():
    board = Board("hand: Pitiless Fists; field: Great Forest Druid; mana: GGGG | field: Cadet").play(
        "Pitiless Fists", "Cadet"
    )
    assert (board.has("Cadet"), board.card("Great Forest Druid").damage) == (False, 2)


def test_safewright_cavalry_takes_one_blocker_and_pumps_an_elf():
    board = (
        Board("field: Safewright Cavalry; mana: GGGGG | field: 2 Cadet")
        .use("Safewright Cavalry")
        .attack("Safewright Cavalry")
    )
    with pytest.raises(RefusedError, match="No more than one"):
        board.block(("Cadet", "Safewright Cavalry"), ("Cadet", "Safewright Cavalry"))
    board.game.choose(1)
    assert (board.game.decision.kind, board.size("Safewright Cavalry")) == (PRIORITY, (6, 6))


def test_selfless_safewright_shields_a_type():
    board = Board("hand: Selfless Safewright; field: Elf, Cadet; mana: GGGGG").play(
        "Selfless Safewright", "Elf"
    )
    assert (board.card("Elf").keywords, board.card("Cadet").keywords) == (HEXPROOF | INDESTRUCTIBLE, 0)


def test_tend_the_sprigs_makes_a_treefolk_at_seven():
    line = "hand: Tend the Sprigs; field: Great Forest Druid; mana: GGGG"
    assert [Board(line + more).play("Tend the Sprigs", "Plains").has("Treefolk") for more in ("", "G")] == [
        False,
        True,
    ]


def test_vinebred_brawler_must_be_blocked_and_pumps_another_elf():
    board = Board("field: Vinebred Brawler, Elf | field: Cadet, Beast").attack("Vinebred Brawler", "Elf")
    with pytest.raises(RefusedError, match="must be blocked"):
        board.block(("Cadet", "Elf"))
    board.game.choose(0)
    assert (board.card("Beast").blocking, board.size("Elf")) == (board.card("Vinebred Brawler").id, (4, 3))


def test_dawns_light_archer_comes_in_during_an_attack_and_blocks_a_flier():
    board = Board("hand: Dawn's Light Archer; mana: GGG | field: Thopter", active=1).attack("Thopter")
    board.play("Dawn's Light Archer").block(("Dawn's Light Archer", "Thopter")).to(END_COMBAT)
    assert (board.has("Thopter"), board.life) == (False, (20, 20))
