import pytest

from kg.cards.card import Card
from kg.duel.game import Game
from kg.duel.places import END_STEP, UPKEEP
from kg.duel.sets.registry import introduce
from kg.duel.traits import FIRST_STRIKE, TRAMPLE
from tests.duel.lowering.text_board import face, text_board

KILL = "{0} Instant: Destroy target creature."


def test_mana_can_last_until_end_of_turn():
    text = (
        "Whenever ~ attacks, add {R}{R}{G}. Until end of turn, you don't lose this mana as steps "
        "and phases end."
    )
    board = text_board("field: Card", Card=f"Creature 1/1: {text}").attack("Card").to(END_STEP)
    assert len(board.game.players[0].pool) == 3 and not board.to(UPKEEP).game.players[0].pool


def test_a_card_revealed_from_an_opening_hand_acts_in_the_first_upkeep():
    text = (
        "You may reveal ~ from your opening hand. If you do, at the beginning of your first upkeep, "
        "look at the top four cards of your library. You may put one of those cards back on top of "
        "your library. Exile the rest."
    )
    introduce([Card("Early Omen", (face("Early Omen", f"{{9}} Creature 1/1: {text}"),))])
    game = Game.new([["Early Omen"] * 40, ["Plains"] * 40], seed=1)
    game.choose(0)
    game.choose(0)
    game.choose(1)
    while game.turn < 2:
        game.choose(0)
    assert len(game.players[0].exile) == 4


@pytest.mark.parametrize("keyword", ["Hexproof", "Ward {2}"])
def test_nothing_hides_from_nowhere_to_run(keyword):
    text = (
        "Creatures your opponents control can be the targets of spells and abilities as though they "
        "didn't have hexproof. Ward abilities of those creatures don't trigger."
    )
    board = text_board(
        "hand: Kill; field: Card | field: Ox",
        Card=f"Enchantment: {text}",
        Kill=KILL,
        Ox=f"Creature 1/1: {keyword}",
    )
    assert not board.play("Kill").has("Ox")


def test_the_scion_gives_a_keyword_for_each_colour():
    text = (
        "Each creature you control has vigilance if it's white, hexproof if it's blue, lifelink if "
        "it's black, first strike if it's red, and trample if it's green."
    )
    board = text_board("field: Card, Ox", Card=f"Creature 4/4: {text}", Ox="{R}{G} Creature 1/1")
    assert board.card("Ox").keywords == FIRST_STRIKE | TRAMPLE and not board.card("Card").keywords


def test_a_land_of_every_basic_type_makes_any_colour():
    text = "Lands you control are every basic land type in addition to their other types."
    assert text_board(
        "hand: Ox; field: Card; mana: G", Card=f"Enchantment: {text}", Ox="{U} Creature 1/1"
    ).can("Ox")


def test_an_ability_triggers_on_entering_and_on_being_sacrificed():
    text = "When ~ enters and when you sacrifice it, you gain 1 life. | Sacrifice ~: You gain 10 life."
    assert text_board("hand: Card", Card=f"{{0}} Artifact: {text}").play("Card").use("Card").life == (32, 20)


def test_that_many_is_the_life_that_was_paid():
    text = (
        "Whenever a creature enters, you may pay life equal to its power. If you do, put that many "
        "+1/+1 counters on it."
    )
    board = text_board("hand: Ox; field: Card", Card=f"Enchantment: {text}", Ox="{0} Creature 3/3").play(
        "Ox", "yes"
    )
    assert board.life == (17, 20) and board.size("Ox") == (6, 6)
