"""The red cards of Lorwyn Eclipsed."""

from kg.duel.places import END_STEP, EXILE, FIRST_MAIN, GRAVEYARD, HAND, UPKEEP
from tests.duel.board import Board


def test_boneclub_berserker_grows_with_other_goblins():
    assert Board("field: Boneclub Berserker, Goblin, Boggart Mischief").size("Boneclub Berserker") == (6, 4)


def test_cinder_strike_deals_four_for_a_blight():
    line = "hand: Cinder Strike; field: Cadet; mana: R | field: Sun-Dappled Celebrant"
    assert [
        Board(line).play("Cinder Strike", way, "Sun-Dappled").card("Sun-Dappled").damage for way in (0, 1)
    ] == [2, 4]


def test_enraged_flamecaster_burns_for_big_spells():
    board = Board("hand: Tend the Sprigs, Safewright Cavalry; field: Enraged Flamecaster; mana: GGGGGGG")
    assert board.play("Tend the Sprigs", "done").play("Safewright Cavalry").life[1] == 18


def test_explosive_prodigy_deals_damage_for_each_colour():
    assert (
        Board("hand: Explosive Prodigy; field: Elf; mana: RR | field: Beast")
        .play("Explosive Prodigy")
        .card("Beast")
        .damage
        == 3
    )


def test_feed_the_flames_exiles_what_it_kills():
    assert Board("hand: Feed the Flames; mana: RRRR | field: Shimmercreep").play("Feed the Flames").names(
        EXILE, 1
    ) == ["Shimmercreep"]


def test_flamebraider_pays_in_two_colours_for_elementals_and_their_abilities_alone():
    board = Board("hand: Summit Sentinel, Stratosoarer, Scarblade Scout; field: Flamebraider")
    assert [bool(board.can(name)) for name in ("Summit Sentinel", "Stratosoarer", "Scarblade Scout")] == [
        True,
        True,
        False,
    ]


def test_giantfall_bites_or_breaks_an_artifact():
    line = "hand: Giantfall; field: Beast; mana: RR | field: Cadet, Treasure"
    assert [Board(line).play("Giantfall", mode).names(seat=1) for mode in (0, 1)] == [["Treasure"], ["Cadet"]]


def test_goliath_daydreamer_casts_a_spell_again_when_it_attacks():
    board = Board("hand: Tweeze; field: Goliath Daydreamer; mana: RRR").play("Tweeze", "opponent")
    assert board.card("Tweeze", EXILE).counters == {"dream": 1}
    board.attack("Goliath Daydreamer", answers=["Tweeze", "opponent"])
    assert (board.life[1], board.names(GRAVEYARD)) == (14, ["Tweeze"])


def test_lasting_tarfire_burns_after_you_put_a_counter():
    line = "hand: Blight Rot; field: Lasting Tarfire; mana: BBB | field: Beast"
    assert (Board(line).to(END_STEP).life[1], Board(line).play("Blight Rot").to(END_STEP).life[1]) == (20, 18)


def test_scuzzback_scrounger_blights_for_a_treasure():
    board = Board("field: Scuzzback Scrounger", step=UPKEEP).to(FIRST_MAIN, "yes")
    assert (board.has("Treasure"), board.size("Scuzzback Scrounger")) == (True, (2, 1))


def test_soulbright_seeker_beholds_and_adds_mana_the_third_time():
    assert not Board("hand: Soulbright Seeker; mana: RR").can("Soulbright Seeker")
    board = Board("hand: Soulbright Seeker, Shinestriker; mana: RRRR").play("Soulbright Seeker", 0)
    assert [len(board.use("Soulbright Seeker").game.players[0].pool) for _ in range(3)] == [0, 0, 4]


def test_tweeze_burns_and_rummages():
    board = Board("hand: Tweeze, Forest; mana: RRR").play("Tweeze", "opponent", "yes")
    assert (board.life[1], board.names(HAND)) == (17, ["Plains"])
