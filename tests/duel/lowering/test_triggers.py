import pytest

from kg.duel.places import END_COMBAT, END_STEP, GRAVEYARD, HAND
from tests.duel.lowering.text_board import text_board

BEARS = "Grizzly Bears"


def watching(text, line="", deed="Draw a card.", body="Enchantment", **position):
    """A permanent with this text, and three of a spell called Deed that costs nothing."""
    mine, _, theirs = line.partition("|")
    mine = mine.replace("field:", "field: Card,") if "field:" in mine else f"field: Card; {mine}"
    mine = mine.replace("hand:", "hand: 3 Deed,") if "hand:" in mine else f"hand: 3 Deed; {mine}"
    return text_board(
        f"{mine} | {theirs}", Card=f"{{1}} {body}: {text}", Deed=f"{{0}} Instant: {deed}", **position
    )


@pytest.mark.parametrize(
    ("trigger", "deed", "line", "times"),
    [
        ("you draw a card", "Draw two cards.", "", 2),
        ("you draw your second card each turn", "Draw three cards.", "", 1),
        ("an opponent draws a card", "Draw a card.", "", 0),
        (
            "an opponent draws a card except the first one they draw in each of their draw steps",
            "Each player draws a card.",
            "",
            1,
        ),
        ("you discard a creature card", "Discard your hand.", f"hand: {BEARS}", 1),
        ("you discard one or more cards", "Discard your hand.", "", 1),
        ("a creature dies", "Destroy all creatures.", f"field: 2 {BEARS}", 2),
        ("one or more creatures die", "Destroy all creatures.", f"field: 2 {BEARS}", 1),
        ("a creature an opponent controls dies", "Destroy all creatures.", f"field: {BEARS}", 0),
        ("you sacrifice a creature", "Destroy all creatures.", f"field: {BEARS}", 0),
        ("you sacrifice a creature", "Sacrifice a creature.", f"field: {BEARS}", 1),
        (
            "a creature card is put into your graveyard from anywhere",
            "Destroy all creatures.",
            f"field: {BEARS}, {BEARS}[token]",
            1,
        ),
        ("a land card is put into your graveyard from your library", "Mill two cards.", "", 2),
        ("a creature is put into exile from the battlefield", "Exile all creatures.", f"field: {BEARS}", 1),
        ("one or more cards leave your graveyard", "Exile your graveyard.", f"graveyard: 2 {BEARS}", 1),
        ("a creature you control becomes tapped", "Tap all creatures.", f"field: 2 {BEARS}", 2),
        (
            "a creature you control becomes the target of a spell",
            "Untap target creature.",
            f"field: {BEARS}",
            1,
        ),
        (
            "a creature you control becomes the target of an ability",
            "Untap target creature.",
            f"field: {BEARS}",
            0,
        ),
        ("you cast a spell that targets a creature", "Untap target creature.", f"field: {BEARS}", 1),
        ("you cast an instant spell from your hand", "Draw a card.", "", 1),
        ("you cast a spell from anywhere other than your hand", "Draw a card.", "", 0),
        ("you cast a spell during an opponent's turn", "Draw a card.", "", 0),
        ("you commit a crime", "Untap target creature.", f"| field: {BEARS}", 1),
        ("an opponent loses life", "Each opponent loses 2 life.", "", 1),
        (
            "a source you control deals noncombat damage to an opponent",
            "~ deals 1 damage to each player.",
            "",
            1,
        ),
        ("a creature is dealt damage", "~ deals 1 damage to each creature.", f"field: 2 {BEARS}", 2),
        (
            "one or more +1/+1 counters are put on a creature you control",
            "Put two +1/+1 counters on target creature.",
            f"field: {BEARS}",
            1,
        ),
        ("you create a token", "Create two 1/1 white Soldier creature tokens.", "", 2),
        ("a creature enters tapped", "Create a tapped 1/1 white Soldier creature token.", "", 1),
        ("you scry or surveil", "Scry 1.", "library: ", 1),
    ],
)
def test_a_trigger_fires_as_often_as_its_event_happens(trigger, deed, line, times):
    board = watching(f"Whenever {trigger}, put a charge counter on ~.", line, deed).play("Deed")
    assert board.card("Card").counters.get("charge", 0) == times


def test_the_first_time_each_turn_is_once():
    board = watching(
        "Whenever you gain life for the first time each turn, draw a card.", deed="You gain 1 life."
    )
    assert board.play("Deed").play("Deed").names(HAND).count("Plains") == 1


def test_that_player_and_that_much_come_from_the_event():
    board = watching(
        "Whenever an opponent gains life, that player mills that many cards.",
        deed="Each player gains 2 life.",
    )
    assert board.play("Deed").names(GRAVEYARD, 1) == ["Plains", "Plains"]


def test_a_card_triggers_from_the_graveyard_if_it_says_so():
    board = text_board(
        "graveyard: Card; hand: Deed",
        Card="{1} Creature 1/1: When you draw your second card in a turn, "
        "return ~ from your graveyard to the battlefield.",
        Deed="{0} Instant: Draw two cards.",
    )
    assert board.play("Deed").has("Card")


def test_it_is_the_card_in_the_graveyard_and_its_power_is_the_creatures():
    board = watching(
        "When ~ dies, you gain life equal to its power and return it to its owner's hand.",
        deed="Put a +1/+1 counter on each creature, then destroy all creatures.",
        body="Creature 2/2",
    ).play("Deed")
    assert board.life == (23, 20) and board.has("Card", HAND)


@pytest.mark.parametrize(
    ("trigger", "attackers", "times"),
    [
        ("~ attacks alone", ["Card"], 1),
        ("~ attacks alone", ["Card", BEARS], 0),
        ("you attack", ["Card", BEARS], 1),
        ("you attack with two or more creatures", ["Card"], 0),
        ("you attack with two or more creatures", ["Card", BEARS], 1),
        ("~ and at least two other creatures attack", ["Card", BEARS, BEARS], 1),
        ("~ and at least two other creatures attack", ["Card", BEARS], 0),
        ("one or more creatures you control deal combat damage to a player", ["Card", BEARS], 1),
        ("a creature you control deals combat damage to a player", ["Card", BEARS], 2),
        ("~ attacks and isn't blocked", ["Card"], 1),
    ],
)
def test_combat_triggers(trigger, attackers, times):
    board = watching(f"Whenever {trigger}, you gain 1 life.", f"field: 2 {BEARS}", body="Creature 1/1")
    assert board.attack(*attackers).to(END_COMBAT).life[0] == 20 + times


def test_that_creature_is_the_other_one_in_the_block():
    board = watching(
        "Whenever ~ blocks or becomes blocked by a creature, destroy that creature.",
        "| field: Hill Giant",
        body="Creature 1/1",
    )
    board.attack("Card").block(("Hill Giant", "Card"))
    assert board.has("Card") and not board.has("Hill Giant")


def test_a_state_trigger_fires_when_the_game_is_so():
    board = watching(
        "When you control no creatures, sacrifice ~.", f"field: {BEARS}", "Destroy all creatures."
    )
    assert board.has("Card") and not board.play("Deed").has("Card")


@pytest.mark.parametrize(
    ("condition", "deed", "line", "holds"),
    [
        ("a creature died this turn", "Destroy all creatures.", f"field: {BEARS}", True),
        ("a creature died this turn", "Exile all creatures.", f"field: {BEARS}", False),
        (
            "a permanent left the battlefield under your control this turn",
            "Exile all creatures.",
            f"| field: {BEARS}",
            False,
        ),
        ("you gained 3 or more life this turn", "You gain 2 life.", "", False),
        ("you gained or lost life this turn", "You lose 1 life.", "", True),
        ("an opponent lost life this turn", "You lose 1 life.", "", False),
        ("you've cast two or more spells this turn", "You gain 1 life.", "", False),
        ("you haven't cast a spell from your hand this turn", "You gain 1 life.", "", False),
        ("you didn't attack with a creature this turn", "You gain 1 life.", "", True),
        ("you descended this turn", "Mill a card.", "", True),
        ("a card left your graveyard this turn", "Exile your graveyard.", f"graveyard: {BEARS}", True),
    ],
)
def test_a_condition_asks_what_happened_this_turn(condition, deed, line, holds):
    board = watching(f"At the beginning of your end step, if {condition}, draw a card.", line, deed)
    assert ("Plains" in board.play("Deed").to(END_STEP).names(HAND)) == holds


def test_the_turns_record_is_counted():
    board = watching(
        "At the beginning of your end step, each opponent who lost life this turn mills a card for each "
        "creature that died this turn.",
        f"field: 2 {BEARS}",
        "Destroy all creatures. Each opponent loses 1 life.",
    )
    assert len(board.play("Deed").to(END_STEP).names(GRAVEYARD, 1)) == 2


def test_each_opponent_who_cant_is_counted():
    board = watching("", deed="Each opponent discards a card. For each opponent who can't, you draw a card.")
    assert "Plains" in board.play("Deed").names(HAND)


def test_the_second_resolution_in_a_turn_is_told_from_the_first():
    board = watching(
        "Whenever you cast a spell, you gain 1 life. If this is the second time this ability has resolved "
        "this turn, you gain 5 life."
    )
    assert [board.play("Deed").life[0] for _ in range(3)] == [21, 27, 28]
