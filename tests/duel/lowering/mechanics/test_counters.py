from kg.duel.places import FIRST_MAIN, GRAVEYARD
from tests.duel.lowering.text_board import text_board, unread

CARDS = {
    "Bear": "{1}{G} Creature — Bear 2/2",
    "Ox": "{W} Creature — Ox 1/4",
    "Axe": "{1} Artifact — Equipment",
}


def cast(text, *answers, field="Bear[+1/+1=2], Ox", more=""):
    line = f"hand: Card; mana: G; field: {field}; {more}"
    return text_board(line, Card=f"{{G}} Sorcery: {text}", **CARDS).play("Card", *answers)


def test_removed_counters_are_counted():
    board = cast(
        "Remove all counters from target creature. You gain 3 life for each counter removed this way.", "Bear"
    )
    assert board.size("Bear") == (2, 2) and board.life == (26, 20)


def test_a_counter_that_isnt_there_cant_be_removed_by_choice():
    board = cast("You may remove a stun counter from target creature. If you do, you gain 3 life.", "Bear")
    assert board.life == (20, 20)


def test_a_player_chooses_which_kind_of_counter_to_remove():
    board = cast("Remove a counter from target creature.", "stun", field="Bear[+1/+1=1 stun=1]")
    assert board.card("Bear").counters == {"+1/+1": 1}


def test_a_counter_is_moved():
    board = cast("Move a +1/+1 counter from target creature onto another target creature.", "Bear")
    assert board.size("Bear") == (3, 3) and board.size("Ox") == (2, 5)


def test_counters_are_doubled():
    assert cast("Double the number of +1/+1 counters on each creature you control.").size("Bear") == (6, 6)


def test_counters_are_distributed_as_the_spell_is_cast():
    board = cast("Distribute three +1/+1 counters among one or two target creatures.", "Bear", "Ox", "1 for")
    assert board.size("Bear") == (5, 5) and board.size("Ox") == (3, 6)


def test_a_player_chooses_the_kind_of_counter_to_put():
    board = cast("Put your choice of a reach counter or a +1/+2 counter on target creature.", "Ox", "+1/+2")
    assert board.size("Ox") == (2, 6)


def test_a_creature_that_dies_passes_on_its_counters():
    board = text_board(
        "hand: Kill; mana: B; field: Card[+1/+1=2], Ox",
        Card="Creature 1/1: When ~ dies, put its counters on target creature you control.",
        Kill="{B} Instant: Destroy target creature.",
        **CARDS,
    )
    assert board.play("Kill", "Card").size("Ox") == (3, 6)


def test_counters_on_a_card_in_exile_are_unread():
    assert unread("Instant: Exile target creature. Put two time counters on it.")


def test_proliferating_reaches_players():
    board = cast("Each opponent gets two poison counters. Proliferate.", "opponent", "Bear")
    assert board.game.players[1].counters == {"poison": 3} and board.size("Bear") == (5, 5)


def test_a_players_counters_can_be_counted_and_asked_about():
    text = "You get two experience counters. You gain 1 life for each experience counter you have."
    assert cast(f"{text} If an opponent has three or more poison counters, you gain 9 life.").life == (22, 20)


def test_rad_counters_mill_and_cost_life_for_each_nonland_card():
    board = (
        cast("You get two rad counters.", more="library: Plains, Bear, 5 Plains")
        .to(FIRST_MAIN)
        .to(FIRST_MAIN)
    )
    assert board.life == (19, 20) and board.game.players[0].counters == {"rad": 1}
    assert board.names(GRAVEYARD) == ["Bear", "Card", "Plains"]


def test_a_permanent_is_tapped_or_untapped_by_choice():
    assert cast("Tap or untap target creature.", "Ox", "Tap Ox").card("Ox").tapped


def test_only_what_was_untapped_is_tapped_this_way():
    text = "Tap all creatures. You gain 1 life for each creature tapped this way."
    assert cast(text, field="Bear[tapped], Ox").life == (21, 20)


def test_an_equipment_is_attached_to_a_creature_but_not_to_a_land():
    board = cast("Attach target Equipment to target permanent.", "Ox", field="Axe, Ox")
    assert board.card("Axe").attached == board.card("Ox").id
    board = cast("Attach target Equipment to target permanent.", "Forest", field="Axe[on=Ox], Ox")
    assert board.card("Axe").attached == board.card("Ox").id


def test_equipment_is_unattached():
    board = cast("Unattach all Equipment from target creature.", field="Axe[on=Ox], Ox")
    assert board.card("Axe").attached != board.card("Ox").id


def test_a_player_gets_energy():
    assert cast("You get {E}{E}.").game.players[0].counters == {"energy": 2}
