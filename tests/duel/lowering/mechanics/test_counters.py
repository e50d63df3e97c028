import pytest

from kg.duel.places import END_STEP, FIRST_MAIN, GRAVEYARD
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


def test_counters_on_a_card_in_a_graveyard_are_unread():
    assert unread("Instant: Destroy target creature. Put two time counters on it.")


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


def watching(ability, text, *answers, field="Bear, Watcher"):
    board = text_board(
        f"hand: Card; field: {field}",
        Card=f"{{0}} Sorcery: {text}",
        Watcher=f"Enchantment: {ability}",
        **CARDS,
    )
    return board.play("Card", *answers)


@pytest.mark.parametrize(
    ("trigger", "times"),
    [
        ("a +1/+1 counter is put on a creature", 5),
        ("one or more +1/+1 counters are put on a creature", 2),
        (
            "one or more +1/+1 counters are put on a creature, if it's the first time +1/+1 counters have "
            "been put on that creature this turn",
            1,
        ),
    ],
)
def test_counters_trigger_singly_together_or_once(trigger, times):
    text = "Put two +1/+1 counters on each creature. Put three +1/+1 counters on each creature."
    assert watching(f"Whenever {trigger}, you gain 1 life.", text).life[0] == 20 + times


def test_the_nth_counter_triggers_as_it_is_passed():
    text = "Put two plan counters on each enchantment. " * 3
    assert watching("When the third plan counter is put on ~, you gain 1 life.", text).life[0] == 21


def test_energy_is_increased_watched_and_counted_as_it_is_paid():
    ability = (
        "If you would get one or more {E}, you get twice that many {E} instead. | Whenever you get "
        "one or more {E}, each opponent loses that much life."
    )
    text = (
        "You get {E}{E}, then you may pay any amount of {E}. You gain life equal to the amount of "
        "{E} paid this way."
    )
    assert watching(ability, text, "yes", 3).life == (23, 16)


def test_a_creature_can_be_kept_from_untapping_and_from_counters():
    ability = "Creatures can't become untapped and can't have counters put on them."
    board = watching(
        ability, "Untap target creature. Put a +1/+1 counter on it.", field="Bear[tapped], Watcher"
    )
    assert board.card("Bear").tapped and board.size("Bear") == (2, 2)


def test_counters_are_odd_or_even():
    text = (
        "Put a +1/+1 counter on target creature. If it has an odd number of counters on it, you gain 1 life."
    )
    assert [cast(text, name).life[0] for name in ("Bear", "Ox")] == [21, 21]
    assert cast(text, field="Bear[+1/+1=1]").life[0] == 20


def test_that_many_is_the_counters_that_a_dead_creature_had():
    ability = "Whenever a creature with one or more counters on it dies, you gain that much life."
    assert watching(ability, "Destroy all creatures.", field="Bear[+1/+1=3], Watcher").life[0] == 23


def test_it_is_the_creature_that_a_spell_targets():
    board = text_board(
        "hand: Poke; field: Hero",
        Poke="{0} Instant: Untap target creature.",
        Hero="Creature 1/1: Whenever you cast a spell that targets ~, put a +1/+1 counter on it.",
    )
    assert board.play("Poke").size("Hero") == (2, 2)


def test_a_player_loses_all_their_counters_of_a_kind():
    assert not cast("You get two poison counters. You lose all poison counters.").game.players[0].counters


def test_a_familiar_returns_with_a_life_fewer():
    text = (
        "When this creature dies, if it had a revival counter on it, return it to the battlefield "
        "with one fewer revival counter on it at the beginning of the next end step."
    )
    board = text_board(
        "hand: Card; field: Cat[revival=3]",
        Card="{0} Sorcery: Destroy all creatures.",
        Cat=f"Creature 1/1: {text}",
    )
    assert board.play("Card").to(END_STEP).card("Cat").counters == {"revival": 2}


def test_a_cost_counts_the_counters_that_it_removes():
    text = (
        "Remove all charge counters from ~ and sacrifice it: You gain 2 life for each charge "
        "counter removed this way."
    )
    board = text_board("field: Card[charge=3]", Card=f"Artifact: {text}").use("Card")
    assert board.life == (26, 20) and not board.has("Card")


def test_a_permanent_gets_another_of_each_kind_of_counter():
    text = "For each kind of counter on target permanent, put another counter of that kind on it."
    assert cast(text, "Bear", field="Bear[+1/+1=2 stun=1]").card("Bear").counters == {"+1/+1": 3, "stun": 2}
