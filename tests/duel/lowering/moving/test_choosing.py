from kg.duel.places import EXILE, GRAVEYARD, HAND, LIBRARY
from tests.duel.lowering.moving.cards_in_play import BEARS, BOLT, ELVES, GIANT, spell
from tests.duel.lowering.text_board import unread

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


def test_a_place_after_two_descriptions_is_that_of_both():
    text = "Return a creature card or an instant card from your graveyard to your hand."
    board = spell(text, f"graveyard: {BEARS}, {BOLT}, Swamp | graveyard: {GIANT}").play("Card", BEARS)
    assert board.names(HAND) == [BEARS]


def test_and_or_takes_up_to_one_of_each():
    text = "Put a creature card and/or a land card from your hand onto the battlefield."
    board = spell(text, f"hand: {BEARS}, {GIANT}, Swamp").play("Card", GIANT, "Swamp")
    assert board.names(HAND) == [BEARS]


def test_cards_are_chosen_from_two_zones():
    text = "Put up to two land cards from your hand and/or graveyard onto the battlefield."
    board = spell(text, "hand: Swamp; graveyard: Island | hand: Forest").play("Card", "Swamp", "Island")
    assert board.has("Swamp") and board.has("Island")


def test_the_cards_milled_this_way_are_not_the_rest_of_the_graveyard():
    text = "Mill two cards. Put a nonland card from among the cards milled this way into your hand."
    assert spell(text, f"{DECK}; graveyard: {ELVES}").play("Card").names(HAND) == [BOLT]


def test_cards_of_a_type_chosen_beforehand_go_to_the_hand():
    board = spell(
        "Choose creature or land. Reveal the top four cards of your library. Put all cards of the chosen "
        "type "
        "revealed this way into your hand and the rest into your graveyard.",
        DECK,
    ).play("Card", "Land")
    assert board.names(HAND) == ["Forest", "Island"] and board.names(GRAVEYARD) == ["Card", BEARS, BOLT]


def test_there_is_up_to_one_target_for_each_opponent():
    board = spell(
        "For each opponent, destroy up to one target creature that player controls.",
        f"field: {ELVES} | field: {BEARS}, {ELVES} | field: {GIANT}",
    ).play("Card", BEARS, GIANT)
    assert [board.names(seat=seat) for seat in (1, 2)] == [[ELVES], []]


def test_players_choose_in_turn_from_you():
    text = "Starting with you, each player chooses a creature. Destroy each creature chosen this way."
    board = spell(text, f"field: {ELVES} | field: {BEARS}, {GIANT}").play("Card", GIANT, ELVES)
    assert board.has(BEARS) and not board.has(GIANT) and not board.has(ELVES)


def test_a_process_is_repeated_while_its_condition_holds():
    text = "Mill a card. If a nonland card was milled this way, you gain 1 life and repeat this process."
    board = spell(text, f"library: {BOLT}, {BEARS}, Swamp, {GIANT}").play("Card")
    assert board.life == (22, 20) and board.names(LIBRARY) == [GIANT]


def test_a_process_is_repeated_so_many_more_times():
    assert spell("You gain 1 life. Repeat this process two more times.").play("Card").life == (23, 20)


def test_each_player_sacrifices_at_the_same_time():
    board = spell(
        "Each player sacrifices all creatures they control.",
        f"field: Mourner | field: {BEARS}",
        Mourner="{B} Creature 1/1: Whenever another creature dies, you gain 1 life.",
    )
    assert board.play("Card").life == (21, 20)


def test_a_condition_on_a_card_that_is_not_yet_chosen_is_unread():
    assert unread(
        "Instant: Look at the top two cards of your library. Put one of them into your hand if it's a land "
        "card."
    )


def test_one_players_reveal_is_not_taken_for_the_next_players():
    board = spell(
        "For each player, that player may reveal a land card from their hand, then that player gains 1 "
        "life for "
        "each card revealed this way.",
        "hand: Swamp | hand: Swamp",
    )
    assert board.play("Card", "yes", "no").life == (21, 20)


def test_you_look_at_the_hand_of_one_opponent_of_your_choice():
    board = spell("Look at an opponent's hand.", f"| hand: {BEARS} | hand: {BOLT}").play("Card", "third")
    assert [len(player.hand) for player in board.game.view(0).players[1:]] == [0, 1]
