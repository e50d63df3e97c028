from kg.duel.places import DRAW, END_STEP, EXILE, GRAVEYARD, HAND, NOBODY
from tests.duel.board import Board


def test_a_player_with_no_life_loses():
    game = Board("hand: No Admittance; mana: RR | life: 3").play("No Admittance", "opponent").game
    assert (game.over, game.winner, game.decision) == (True, 0, None)
    assert game.lines(1)[-1].text == "Opponent wins the game: you ran out of life."


def test_both_players_losing_at_once_is_a_draw():
    game = Board("hand: Cast Away Doubt; mana: BBB; life: 2 | life: 1").play("Cast Away Doubt").game
    assert (game.over, game.winner) == (True, None)


def test_an_empty_library_loses_only_when_it_is_drawn_from():
    board = Board("| library: ").to(END_STEP)
    assert not board.game.over
    assert board.to(DRAW).game.winner == 0


def test_indestructible_stops_lethal_damage_but_not_zero_toughness():
    board = Board("field: Cadet; hand: Vigorbloom Charm, Wrath of the Bloodmane, Last Gasp; mana: GWRRRBB")
    board.play("Vigorbloom Charm", 0, "Cadet").play("Wrath of the Bloodmane")
    assert board.card("Cadet").damage == 4
    assert not board.play("Last Gasp").has("Cadet")


def test_plus_and_minus_counters_cancel():
    assert Board("field: Beast[+1/+1=1 -1/-1=3]").card("Beast").counters == {"-1/-1": 2}


def test_the_controller_of_two_legends_of_a_name_keeps_one():
    board = Board("field: Yargle Goliath[tapped]; hand: Yargle Goliath; mana: UUUUU | field: Yargle Goliath")
    board.play("Yargle Goliath", "Yargle")
    assert [len(board.cards(f"{side} Yargle Goliath")) for side in ("my", "their")] == [1, 1]
    assert board.names(GRAVEYARD) == ["Yargle, Goliath of Otaria"]


def test_an_aura_goes_with_its_creature_and_equipment_stays():
    board = Board(
        "field: Cadet, Hunter's Axe[on=Cadet], Infinite Coursework[on=Cadet]; hand: Unsummon; mana: U"
    )
    board.play("Unsummon")
    assert (board.names(GRAVEYARD), board.names(HAND)) == (["Infinite Coursework", "Unsummon"], [])
    assert board.card("Hunter's Axe").attached == NOBODY


def test_a_planeswalker_dies_of_its_last_ability_which_still_resolves():
    board = Board("field: Jace[loyalty=3]").use("Jace", ability="Draw", resolve=False)
    assert not board.has("Jace")
    assert board.resolve().names(HAND) == ["Plains"]


def test_nothing_is_checked_in_the_middle_of_a_spell():
    assert Board("hand: Protege's Awakening; mana: UUUU").play("Protege's").card("Jace").loyalty == 6


def test_creatures_that_die_together_see_each_other_die():
    board = Board("field: Edgar Ancient, 2 Cadet; hand: Rise of the Deathbringer; mana: BBBBB")
    assert board.play("Rise of the Deathbringer", 1).life == (22, 20)


def test_a_finality_counter_exiles_so_nothing_dies():
    board = Board("field: Simulacrum Shaper[finality=1]; hand: Last Gasp; mana: BB").play("Last Gasp")
    assert (board.names(EXILE), board.names(HAND)) == (["Simulacrum Shaper"], [])
