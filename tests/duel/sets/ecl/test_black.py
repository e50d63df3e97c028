"""The black cards of Lorwyn Eclipsed."""

from kg.duel.places import END_COMBAT, EXILE, GRAVEYARD, HAND
from kg.duel.traits import INDESTRUCTIBLE
from tests.duel.board import Board


def test_aunties_sentence_takes_a_permanent_card_or_shrinks():
    line = "hand: Auntie's Sentence; mana: BB | hand: Tweeze, Shore Lurker, Forest; field: Beast"
    assert Board(line).play("Auntie's Sentence", 0).names(GRAVEYARD, 1) == ["Shore Lurker"]
    assert Board(line).play("Auntie's Sentence", 1).size("Beast") == (2, 2)


def test_blight_rot_leaves_four_counters():
    assert Board("hand: Blight Rot; mana: BBB | field: Sun-Dappled Celebrant").play("Blight Rot").size(
        "Sun-Dappled Celebrant"
    ) == (1, 2)


def test_bloodline_bidding_returns_a_type_and_changelings():
    board = Board(
        "hand: Bloodline Bidding; mana: BBBBBBBB; graveyard: Iron-Shield Elf, Gangly, Summit Sentinel"
    ).play("Bloodline Bidding", "Elf")
    assert board.names(GRAVEYARD) == ["Bloodline Bidding", "Summit Sentinel"]


def test_boggart_mischief_blights_for_goblins_and_drains_when_one_dies():
    board = Board("hand: Boggart Mischief; field: Goblin; mana: BBB").play("Boggart Mischief", "yes")
    assert (len(board.cards("Goblin")), board.life) == (2, (21, 19))


def test_boggart_prankster_pumps_an_attacking_goblin():
    assert Board("field: Boggart Prankster, Goblin").attack("Goblin").size("Goblin") == (2, 1)


def test_bogslithers_embrace_costs_a_blight_or_three_more():
    assert not Board("hand: Bogslither's Embrace; mana: BBBB | field: Beast").can("Bogslither's Embrace")
    board = Board("hand: Bogslither's Embrace; field: Cadet; mana: BB | field: Shore Lurker").play(
        "Bogslither's Embrace", "Shore Lurker"
    )
    assert (board.names(EXILE, 1), board.size("Cadet")) == (["Shore Lurker"], (1, 1))


def test_dawnhand_dissident_casts_what_it_exiled_for_three_counters():
    line = "field: Dawnhand Dissident, Beast[-1/-1=1]; graveyard: Summit Sentinel; mana: UU"
    board = Board(line).use("Dawnhand Dissident", "Beast", ability=1).play("Summit Sentinel")
    assert (board.has("Summit Sentinel"), board.size("Beast")) == (True, (4, 4))
    assert (
        not Board(line.replace("[-1/-1=1]", ""))
        .use("Dawnhand Dissident", "Beast", ability=1)
        .can("Summit Sentinel")
    )
    assert len(Board(line).use("Dawnhand Dissident", "Beast", "Plains", ability=0).names(GRAVEYARD)) == 2


def test_dawnhand_eulogist_drains_if_it_mills_an_elf():
    line = "hand: Dawnhand Eulogist; mana: BBBB; library: 2 Swamp, "
    assert [Board(line + card).play("Dawnhand Eulogist").life for card in ("Morcant's Eyes", "Swamp")] == [
        (22, 18),
        (20, 20),
    ]


def test_dose_of_dawnglow_blights_outside_your_main_phase():
    line = "hand: Dose of Dawnglow; mana: BBBBB; graveyard: Summit Sentinel"
    assert [Board(line, active=seat).play("Dose of Dawnglow").size("Summit Sentinel") for seat in (0, 1)] == [
        (1, 3),
        (-1, 1),
    ]


def test_dream_seizer_blights_for_a_discard():
    board = Board("hand: Dream Seizer; mana: BBBB | hand: Forest").play("Dream Seizer", "yes")
    assert (board.size("Dream Seizer"), board.names(HAND, 1)) == ((2, 1), [])


def test_gloom_ripper_counts_elves_in_play_and_in_the_graveyard():
    board = Board("hand: Gloom Ripper; graveyard: Morcant's Eyes; mana: BBBBB | field: Beast").play(
        "Gloom Ripper", "Beast"
    )
    assert (board.size("Gloom Ripper"), board.size("Beast")) == ((6, 4), (4, 2))


def test_gnarlbark_elm_sheds_its_counters_to_shrink_a_creature():
    board = (
        Board("hand: Gnarlbark Elm; mana: BBBBBBBBB | field: Beast")
        .play("Gnarlbark Elm")
        .use("Gnarlbark Elm", "Beast")
    )
    assert (board.size("Gnarlbark Elm"), board.size("Beast"), board.can("Gnarlbark Elm")) == (
        (3, 4),
        (2, 2),
        [],
    )


def test_graveshifter_returns_a_creature_card():
    assert Board("hand: Graveshifter; graveyard: Shore Lurker; mana: BBBB").play("Graveshifter", "yes").names(
        HAND
    ) == ["Shore Lurker"]


def test_iron_shield_elf_discards_to_be_indestructible():
    elf = Board("hand: Forest; field: Iron-Shield Elf").use("Iron-Shield Elf").card("Iron-Shield Elf")
    assert (elf.tapped, elf.keywords) == (True, INDESTRUCTIBLE)


def test_moonglove_extractor_draws_for_a_life():
    board = Board("field: Moonglove Extractor").attack("Moonglove Extractor")
    assert (board.names(HAND), board.life[0]) == (["Plains"], 19)


def test_nameless_inversion_takes_away_creature_types():
    board = Board("hand: Nameless Inversion; mana: BB | field: Safewright Cavalry, Morcant's Loyalist").play(
        "Nameless Inversion", "Safewright Cavalry"
    )
    assert board.size("Safewright Cavalry") == (7, 1)


def test_requiting_hex_gains_life_only_for_a_blight():
    line = "hand: Requiting Hex; field: Shore Lurker; mana: B | field: Cadet"
    assert [
        (board.life[0], board.has("Cadet"))
        for board in (Board(line).play("Requiting Hex", way) for way in (0, 1))
    ] == [(20, False), (22, False)]


def test_scarblade_scout_mills_two():
    assert len(Board("hand: Scarblade Scout; mana: BB").play("Scarblade Scout").names(GRAVEYARD)) == 2


def test_scarblades_malice_leaves_an_elf_when_the_creature_dies():
    board = Board("hand: Scarblade's Malice; field: Cadet; mana: B | field: Beast").play("Scarblade's Malice")
    board.attack("Cadet").block(("Beast", "Cadet")).to(END_COMBAT)
    assert (board.has("Elf"), board.has("Beast"), board.life[0]) == (True, False, 22)


def test_shimmercreep_drains_for_each_colour():
    assert Board("hand: Shimmercreep; field: Kithkin; mana: BBBBB").play("Shimmercreep").life == (23, 17)


def test_twilight_diviner_copies_one_risen_creature_a_turn():
    board = Board(
        "hand: 2 Dose of Dawnglow; field: Twilight Diviner; graveyard: 2 Summit Sentinel; mana: BBBBBBBBBB"
    )
    assert len(board.play("Dose of Dawnglow").play("Dose of Dawnglow").cards("Summit Sentinel")) == 3
    assert (
        len(
            Board("hand: Twilight Diviner; mana: BBB")
            .play("Twilight Diviner", "Plains", "Plains")
            .names(GRAVEYARD)
        )
        == 2
    )
