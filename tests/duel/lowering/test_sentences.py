import pytest

from kg.duel.places import END_STEP, EXILE, GRAVEYARD, HAND, LIBRARY, UPKEEP
from tests.duel.lowering.text_board import spell, text_board, unread

BEARS = "Grizzly Bears"


def test_a_pronoun_means_the_creature_as_it_last_was():
    board = spell(
        "Exile target creature. Its controller gains life equal to its power.", f"| field: {BEARS}[+1/+1=2]"
    )
    assert board.play("Card").life == (20, 24)


def test_a_pronoun_follows_a_card_to_its_new_zone():
    board = spell(
        "Exile target creature, then return it to the battlefield under its owner's control. Tap it.",
        f"| field: {BEARS}[+1/+1=2]",
    ).play("Card")
    assert board.size(f"their {BEARS}") == (2, 2) and board.card(BEARS).tapped


def test_a_delayed_trigger_remembers_the_exiled_card():
    board = spell(
        "Exile target creature. Draw a card. Return that card to the battlefield under its owner's control "
        "at the "
        "beginning of the next end step.",
        f"| field: {BEARS}",
    ).play("Card")
    assert board.has(BEARS, EXILE) and board.to(END_STEP).has(f"their {BEARS}")


def test_the_next_turns_upkeep_comes_on_the_next_turn():
    board = spell("Draw a card at the beginning of the next turn's upkeep.").play("Card")
    assert not board.names(HAND) and board.to(UPKEEP).names(HAND) == ["Plains"]


@pytest.mark.parametrize(
    ("hand", "answers", "drawn"), [("hand: Forest", ["yes"], 2), ("hand: Forest", ["no"], 0), ("", [], 0)]
)
def test_if_you_do_needs_it_to_be_both_possible_and_chosen(hand, answers, drawn):
    board = spell("You may discard a card. If you do, draw two cards.", hand).play("Card", *answers)
    assert board.names(HAND).count("Plains") == drawn


def test_if_you_cant_follows_what_could_not_be_done():
    text = "Sacrifice a creature. If you can't, you lose 3 life."
    assert spell(text).play("Card").life == (17, 20)
    assert spell(text, f"field: {BEARS}").play("Card").life == (20, 20)


def test_a_player_may_pay_to_stop_it():
    text, line = "Destroy target creature unless its controller pays {1}.", f"| field: {BEARS}; mana: G"
    assert spell(text, line).play("Card", "yes").has(BEARS)
    assert not spell(text, line).play("Card", "no").has(BEARS)


def test_instead_takes_the_place_of_the_line_before():
    text = "~ deals 2 damage to target player. | Raid — ~ deals 4 damage instead if you control a Bear."
    assert spell(text).play("Card", "opponent").life == (20, 18)
    assert spell(text, f"field: {BEARS}").play("Card", "opponent").life == (20, 16)


def test_otherwise_is_the_other_branch():
    text = "If you control a creature, you gain 2 life. Otherwise, you lose 1 life."
    assert spell(text).play("Card").life == (19, 20)


def test_a_sentence_about_a_conditional_target_is_conditional_too():
    board = spell(
        "If you control an artifact, untap target creature. It gets +2/+2 until end of turn.",
        f"field: {BEARS}",
    )
    assert board.play("Card").size(BEARS) == (2, 2)


def test_each_player_counts_their_own():
    board = spell(
        "~ deals damage to each player equal to the number of lands that player controls.", "| mana: G"
    )
    assert board.play("Card").life == (17, 19)


def test_players_sacrifice_at_once_each_of_their_own():
    board = spell(
        "Each player sacrifices a creature of their choice.", f"field: {BEARS} | field: Hill Giant, Gray Ogre"
    )
    assert board.play("Card", "Gray Ogre").names(seat=1) == ["Hill Giant"] and not board.has(BEARS)


def test_a_subject_carries_on_until_a_bare_verb():
    board = spell("Target opponent draws a card and loses 2 life, then draw two cards.").play("Card")
    assert (board.life, len(board.names(HAND)), len(board.names(HAND, 1))) == ((20, 18), 2, 1)


def test_for_each_multiplies_and_counts_tokens_that_are_gone():
    board = spell(
        "Destroy all creatures. You gain 2 life for each creature destroyed this way.",
        f"field: {BEARS}[token] | field: Hill Giant, Darksteel Myr",
    )
    assert board.play("Card").life == (24, 20)


def test_x_is_settled_once():
    board = spell(
        "Put X +1/+1 counters on target creature, where X is its power. You gain X life.", f"field: {BEARS}"
    ).play("Card")
    assert (board.size(BEARS), board.life) == ((4, 4), (22, 20))


def test_that_many_is_what_the_last_instruction_came_to():
    board = spell("Discard any number of cards, then draw that many cards.", "hand: Forest, Island, Swamp")
    assert board.play("Card", "Forest", "Island", "done").names(HAND) == ["Plains", "Plains", "Swamp"]


def test_the_rest_leaves_out_what_was_chosen():
    board = spell(
        "Look at the top three cards of your library. You may reveal a creature card from among them and "
        "put it "
        "into your hand. Put the rest into your graveyard.",
        f"library: Forest, {BEARS}, Island, Swamp",
    ).play("Card", "yes")
    assert (board.names(HAND), board.names(GRAVEYARD), board.names(LIBRARY)) == (
        [BEARS],
        ["Card", "Forest", "Island"],
        ["Swamp"],
    )


def test_a_reflexive_trigger_chooses_its_target_afterwards():
    board = spell(
        "You may sacrifice a creature. When you do, ~ deals damage equal to that creature's power to any "
        "target.",
        "field: Hill Giant",
    )
    assert board.play("Card", "yes", "opponent").life == (20, 17)


def test_one_of_two_things_is_chosen_among_the_possible():
    board = spell("Discard a card or sacrifice a creature.", f"field: {BEARS}").play("Card")
    assert board.has(BEARS, GRAVEYARD)


@pytest.mark.parametrize(
    "text",
    [
        "Destroy target creature with a hat.",
        "Destroy it.",
        "Draw X cards.",
        "Until end of turn, draw a card.",
        "Tap target creature for each land you control.",
        "Draw a card and gain 1 life for each land you control.",
        "That player draws a card.",
    ],
)
def test_a_line_that_cant_be_run_as_written_is_unread(text):
    assert unread(f"{{W}} Instant: {text}")


def test_that_creature_is_never_the_one_that_deals_the_damage():
    board = spell(
        "Tap target creature an opponent controls. Target creature you control deals damage equal to its "
        "power to that creature.",
        f"field: Hill Giant | field: {BEARS}",
    ).play("Card")
    assert board.has("Hill Giant") and not board.has(BEARS)


def test_another_card_is_not_the_one_that_pays_the_cost():
    board = text_board(
        f"graveyard: Card, {BEARS}",
        Card="{1} Creature 1/1: Exile ~ from your graveyard: Return another target creature card from your "
        "graveyard to your hand.",
    )
    assert board.use("Card").names(HAND) == [BEARS]
