from kg.duel.places import EXILE, GRAVEYARD, HAND, LIBRARY
from tests.duel.lowering.moving.cards_in_play import BEARS, BOLT, ELVES, GIANT, spell

DECK = f"library: Island, {BOLT}, {BEARS}, Forest, {GIANT}, Swamp"


def test_targets_in_a_single_graveyard_leave_out_the_other():
    board = spell(
        "Exile up to three target cards from a single graveyard.",
        f"graveyard: {BEARS}, {BOLT} | graveyard: {GIANT}",
    ).play("Card", BEARS, BOLT)
    assert board.names(EXILE) == [BEARS, BOLT] and board.has(GIANT, GRAVEYARD)


def test_a_total_mana_value_limits_what_is_chosen():
    board = spell(
        "Return up to two creature cards with total mana value 4 or less from your graveyard to the "
        "battlefield.",
        f"graveyard: {BEARS}, {GIANT}, {ELVES}",
    ).play("Card", GIANT)
    assert board.names(GRAVEYARD) == ["Card", BEARS, ELVES]


def test_a_card_at_random_is_not_asked_for():
    text = "Return a creature card at random from your graveyard to your hand."
    board = spell(text, f"graveyard: {BEARS}, {GIANT}, {BOLT}").play("Card")
    assert board.names(HAND) in ([BEARS], [GIANT])


def test_an_opponent_chooses_the_card():
    board = spell(
        "Return a card of an opponent's choice from your graveyard to your hand.",
        f"graveyard: {BEARS}, {BOLT}",
    ).play("Card", resolve=False)
    board.game.choose(0)
    board.game.choose(0)
    assert board.game.decision.seat == 1 and board.resolve(BOLT).names(HAND) == [BOLT]


def test_one_card_is_taken_for_each_card_type():
    board = spell(
        "Reveal the top five cards of your library. For each card type, you may put a card of that type from "
        "among the revealed cards into your hand. Put the rest into your graveyard.",
        DECK,
    )
    board.play("Card", resolve=False)
    while board.game.stack:
        board.game.choose(0)
    assert board.names(HAND) == [BEARS, "Island", BOLT] and board.names(LIBRARY) == ["Swamp"]


def test_a_player_keeps_one_of_each_kind_and_sacrifices_the_rest():
    board = spell(
        "Each opponent chooses an artifact, a creature, and an enchantment from among the nonland permanents "
        "they control, then sacrifices the rest.",
        f"field: 2 {ELVES} | field: {BEARS}, {GIANT}, {ELVES}, 2 Swamp",
    ).play("Card", GIANT)
    assert board.names(seat=1) == [GIANT, "Swamp", "Swamp"] and len(board.cards(ELVES)) == 2


def test_each_player_keeps_a_creature():
    board = spell(
        "Each player chooses a creature they control, then sacrifices the rest.",
        f"field: {ELVES}, {BEARS} | field: {BEARS}, {GIANT}, Swamp",
    ).play("Card", ELVES, GIANT)
    assert board.names(seat=1) == [GIANT, "Swamp"] and not board.has(BEARS) and board.has(ELVES)


def test_an_opponent_makes_the_piles_and_you_take_one():
    board = spell(
        "Reveal the top three cards of your library. An opponent separates those cards into two piles. Put "
        "one "
        "pile into your hand and the other into your graveyard.",
        DECK,
    ).play("Card", BOLT, "done", "Island and Grizzly")
    assert board.names(HAND) == [BEARS, "Island"] and board.has(BOLT, GRAVEYARD)


def test_a_face_down_pile_is_offered_by_its_size():
    board = spell(
        "Look at the top three cards of your library and separate them into a face-down pile and a face-up "
        "pile. "
        "An opponent chooses one of those piles. Put that pile into your hand and the other into your "
        "graveyard.",
        DECK,
    ).play("Card", BOLT, "done", "two face-down cards")
    assert board.names(HAND) == [BEARS, "Island"]


def test_a_player_sacrifices_the_pile_of_their_choice():
    board = spell(
        "Separate all permanents target player controls into two piles. That player sacrifices all "
        "permanents "
        "in the pile of their choice.",
        f"| field: {BEARS}, {GIANT}, Swamp",
    ).play("Card", "opponent", GIANT, "done", "Swamp")
    assert board.names(seat=1) == [GIANT]


def test_you_choose_what_an_opponent_discards():
    board = spell(
        "Target opponent reveals their hand. You choose a nonland card from it. That player discards that "
        "card.",
        f"| hand: {BEARS}, {BOLT}, Swamp",
    ).play("Card", BOLT)
    assert board.names(GRAVEYARD, 1) == [BOLT] and len(board.game.view(0).players[1].hand) == 2


def test_one_of_some_exiled_cards_is_chosen_where_they_now_are():
    text = "Exile the top two cards of your library. Put one of them into your hand."
    board = spell(text, DECK).play("Card", BOLT)
    assert board.names(HAND) == [BOLT] and board.names(EXILE) == ["Island"]
