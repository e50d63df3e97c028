"""The multicolour cards of Lorwyn Eclipsed."""

from kg.duel.places import (
    END_COMBAT,
    END_STEP,
    EXILE,
    FIRST_MAIN,
    GRAVEYARD,
    HAND,
    LIBRARY,
    SECOND_MAIN,
    UPKEEP,
)
from tests.duel.board import Board


def test_deceit_does_what_the_colours_spent_pay_for():
    line = "hand: Deceit; mana: UUUBBB | hand: Tweeze; field: Beast"
    both, evoked = (
        Board(line).play("Deceit", "pay {2}", "Beast"),
        Board(line).play("Deceit", "evoke it for {B}"),
    )
    assert (both.has("Deceit"), both.has("Beast"), both.names(HAND, 1)) == (True, False, [])
    assert (evoked.has("Deceit"), evoked.has("Beast"), evoked.names(HAND, 1)) == (False, True, [])


def test_deepchannel_duelist_leads_and_untaps_merfolk():
    board = Board("field: Deepchannel Duelist, Merfolk[tapped]").to(END_STEP, "Merfolk")
    assert (board.size("Merfolk"), board.card("Merfolk").tapped, board.size("Deepchannel Duelist")) == (
        (2, 2),
        False,
        (2, 2),
    )


def test_doran_discounts_sturdy_creatures_and_pumps_by_the_difference():
    board = Board("hand: Great Forest Druid, Lys Alana Informant; field: Doran Besieged; mana: G")
    assert (bool(board.can("Great Forest Druid")), board.can("Lys Alana Informant")) == (True, [])
    assert board.attack("Doran Besieged").size("Doran Besieged") == (5, 10)
    assert Board("field: Cadet | field: Doran Besieged").attack("Cadet").block(
        ("Doran Besieged", "Cadet")
    ).size("Doran Besieged") == (5, 10)


def test_eclipsed_elf_and_eclipsed_kithkin_dig_four_deep():
    for name, land in (("Eclipsed Elf", "Swamp"), ("Eclipsed Kithkin", "Plains")):
        board = Board(f"hand: {name}; mana: GGG; library: 3 Island, {land}, Tweeze").play(name, land)
        assert (board.names(HAND), board.names(LIBRARY)) == ([land], ["Tweeze", "Island", "Island", "Island"])


def test_figure_of_fable_grows_in_order_and_ends_protected():
    board = Board("field: Figure of Fable; mana: GGGGGGGGGGGGG | hand: Blight Rot; field: Cadet; mana: BBB")
    assert [board.use("Figure of Fable", ability=step).size("Figure of Fable") for step in (1, 0, 1, 2)] == [
        (1, 1),
        (2, 3),
        (4, 5),
        (7, 8),
    ]
    board.to(UPKEEP).attack("Cadet").block(("Figure of Fable", "Cadet")).to(END_COMBAT)
    assert (board.card("Figure of Fable").damage, board.can("Blight Rot", seat=1)) == (0, [])


def test_gangly_stompling_and_prideful_feastling_are_every_type():
    board = Board("field: Gangly Stompling, Prideful Feastling, Morcant's Loyalist")
    assert (board.size("Gangly Stompling"), board.size("Prideful Feastling")) == ((5, 3), (3, 4))


def test_high_perfect_morcant_blights_the_opponent_and_proliferates():
    board = Board("hand: High Perfect Morcant; field: 2 Elf; mana: BBGG | field: Beast").play(
        "High Perfect Morcant"
    )
    assert (board.size("Beast"), board.use("High Perfect Morcant", "Beast").size("Beast")) == ((3, 3), (2, 2))


def test_maralen_casts_one_exiled_card_free_on_the_turn_it_is_exiled():
    line = "hand: Maralen; field: Elf; mana: BGUUU | library: Summit Sentinel, Great Forest Druid, 9 Plains"
    board = Board(line).play("Maralen").play("Summit Sentinel")
    assert (board.has("my Summit Sentinel"), board.can("Great Forest Druid")) == (True, [])
    assert not Board(line).play("Maralen").to(FIRST_MAIN).to(FIRST_MAIN).can("Summit Sentinel")


def test_merrow_skyswimmer_is_convoked_and_brings_a_merfolk():
    assert (
        Board("hand: Merrow Skyswimmer; field: 2 Kithkin; mana: GGG").play("Merrow Skyswimmer").has("Merfolk")
    )


def test_morcants_loyalist_returns_another_elf_card():
    line = "hand: Blight Rot; field: Morcant's Loyalist; mana: BBB; graveyard: "
    assert [Board(line + card).play("Blight Rot").names(HAND) for card in ("Morcant's Eyes", "Forest")] == [
        ["Morcant's Eyes"],
        [],
    ]


def test_shadow_urchin_blights_and_plays_a_card_for_each_counter_until_the_end_step():
    board = Board(
        "field: Shadow Urchin, Cadet[-1/-1=1]; mana: G; library: Forest, Blossoming Defense, Swamp"
    ).attack("Shadow Urchin", answers=["Cadet"])
    assert (board.names(EXILE), bool(board.to(SECOND_MAIN).can("Forest"))) == (
        ["Blossoming Defense", "Forest"],
        True,
    )
    assert not board.to(END_STEP).can("Blossoming Defense")


def test_tam_gives_hexproof_from_each_creatures_own_colours():
    board = Board("field: Tam Mindful, Elf, Cadet | hand: Blight Rot; mana: BBB")
    board.use("Tam Mindful", "Cadet").play("Blight Rot", seat=1)
    assert board.names() == ["Cadet", "Elf"]


def test_vibrance_burns_for_red_and_fetches_for_green():
    board = Board("hand: Vibrance; mana: RRGGG").play("Vibrance", "pay {1}", "opponent", "Plains")
    assert (board.life, board.names(HAND), board.has("Vibrance")) == ((22, 17), ["Plains"], True)


def test_wary_farmer_surveils_after_another_creature_entered():
    assert Board("field: Wary Farmer[new]").to(END_STEP).names(GRAVEYARD) == []
    assert Board("field: Wary Farmer, Cadet[new]").to(END_STEP, "Plains").names(GRAVEYARD) == ["Plains"]
