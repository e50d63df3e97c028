"""The white cards of Lorwyn Eclipsed."""

from kg.duel.places import ATTACKERS, EXILE, FIRST_MAIN, GRAVEYARD
from kg.duel.traits import CANT_ATTACK, CANT_BLOCK, FIRST_STRIKE, FLYING, VIGILANCE
from tests.duel.board import Board


def test_brigid_makes_a_kithkin_each_time_she_shows_her_front_and_mana_on_her_back():
    board = (
        Board("hand: Brigid Clachan; mana: WWWG").play("Brigid Clachan").to(FIRST_MAIN).to(FIRST_MAIN, "yes")
    )
    assert (len(board.cards("Kithkin")), board.card("Brigid Doun").mana_value) == (1, 3)
    board.to(FIRST_MAIN).to(FIRST_MAIN, "yes")
    assert (len(board.cards("Kithkin")), board.has("Brigid Clachan")) == (2, True)


def test_brigids_back_taps_for_a_mana_for_each_other_creature():
    assert Board("hand: Clachan Festival; field: Brigid Doun, 3 Cadet").can("Clachan Festival")
    assert not Board("hand: Clachan Festival; field: Brigid Doun, 2 Cadet").can("Clachan Festival")


def test_clachan_festival_makes_two_kithkin_and_more_for_five_mana():
    assert (
        len(
            Board("hand: Clachan Festival; mana: WWWWWWWW")
            .play("Clachan Festival")
            .use("Clachan Festival")
            .cards("Kithkin")
        )
        == 3
    )


def test_evershrikes_gift_returns_for_a_blight_and_gives_flying():
    board = (
        Board("graveyard: Evershrike's Gift; field: Beast; mana: WWW")
        .use("Evershrike's Gift")
        .play("Evershrike's Gift")
    )
    assert (board.size("Beast"), bool(board.card("Beast").keywords & FLYING)) == ((3, 2), True)


def test_kithkeeper_makes_a_kithkin_for_each_colour_and_taps_three_to_fly():
    board = (
        Board("hand: Kithkeeper; field: Elf; mana: WWWWWWW")
        .play("Kithkeeper")
        .use("Kithkeeper", "Kithkin", "Kithkin", "Kithkin")
    )
    assert (board.size("Kithkeeper"), [each.tapped for each in board.cards("Kithkin")]) == (
        (6, 3),
        [True] * 3,
    )


def test_liminal_hold_exiles_until_it_leaves():
    board = Board("hand: Liminal Hold, Pyrrhic Strike; mana: WWWWWWW | field: Summit Sentinel").play(
        "Liminal Hold", "Summit Sentinel"
    )
    assert (board.has("Summit Sentinel"), board.life[0]) == (False, 22)
    assert board.play("Pyrrhic Strike").has("Summit Sentinel")


def test_personify_flickers_and_makes_a_changeling():
    board = Board("hand: Personify; field: Summit Sentinel[-1/-1=1]; mana: WW").play("Personify")
    assert (board.size("Summit Sentinel"), board.card("Shapeshifter").has_subtype("Elf")) == ((1, 3), True)


def test_protective_response_is_convoked_against_an_attacker():
    assert not Board("hand: Protective Response; field: 3 Kithkin | field: Beast").can("Protective Response")
    board = Board(
        "hand: Protective Response; field: 3 Kithkin | field: Beast[attacking]", active=1, step=ATTACKERS
    )
    assert not board.play("Protective Response").has("Beast")


def test_pyrrhic_strike_does_both_only_for_a_blight():
    line = "hand: Pyrrhic Strike; field: Beast; mana: WWW | field: Treasure, Shore Lurker"
    both, one = Board(line).play("Pyrrhic Strike", 2), Board(line).play("Pyrrhic Strike", 1)
    assert (both.names(seat=1), both.size("Beast"), one.names(seat=1), one.size("Beast")) == (
        [],
        (2, 2),
        ["Treasure"],
        (4, 4),
    )


def test_riverguards_reflexes_pumps_and_untaps():
    cadet = (
        Board("hand: Riverguard's Reflexes; field: Cadet[tapped]; mana: WW")
        .play("Riverguard's Reflexes")
        .card("Cadet")
    )
    assert (cadet.power, cadet.tapped, cadet.keywords) == (4, False, FIRST_STRIKE)


def test_shore_lurker_surveils():
    assert Board("hand: Shore Lurker; mana: WWWW").play("Shore Lurker", "Plains").names(GRAVEYARD) == [
        "Plains"
    ]


def test_spiral_into_solitude_pacifies_and_then_exiles():
    board = Board("hand: Spiral into Solitude; field: Cadet; mana: WWWW | field: Summit Sentinel").play(
        "Spiral into Solitude", "Summit Sentinel"
    )
    assert board.card("Summit Sentinel").keywords == CANT_ATTACK | CANT_BLOCK
    assert (board.use("Spiral into Solitude").names(EXILE, 1), board.size("Cadet")) == (
        ["Summit Sentinel"],
        (1, 1),
    )


def test_sun_dappled_celebrant_is_convoked():
    assert (
        Board("hand: Sun-Dappled Celebrant; field: 6 Kithkin[new]")
        .play("Sun-Dappled Celebrant")
        .card("Sun-Dappled Celebrant")
        .keywords
        & VIGILANCE
    )


def test_timid_shieldbearer_pumps_the_team():
    board = Board("field: Timid Shieldbearer, Cadet; mana: WWWWW | field: Beast").use("Timid Shieldbearer")
    assert (board.size("Cadet"), board.size("Beast")) == ((3, 3), (4, 4))


def test_tributary_vaulter_pumps_another_merfolk_when_tapped():
    assert Board("field: Tributary Vaulter, Merfolk").attack("Tributary Vaulter").size("Merfolk") == (3, 1)


def test_wanderbrine_trapper_taps_a_creature_and_wanderbrine_preacher_gains_life_for_helping():
    board = Board("field: Wanderbrine Trapper, Wanderbrine Preacher; mana: W | field: Beast").use(
        "Wanderbrine Trapper"
    )
    assert (board.card("Beast").tapped, board.life[0]) == (True, 22)
