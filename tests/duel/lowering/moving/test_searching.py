import pytest

from kg.duel.places import EXILE, GRAVEYARD, HAND, LIBRARY
from tests.duel.lowering.moving.cards_in_play import BEARS, BOLT, ELVES, GIANT, spell
from tests.duel.lowering.text_board import text_board, unread

DECK = f"library: Island, {BOLT}, {BEARS}, Forest, {GIANT}, {BEARS}, Swamp"


def test_a_search_for_a_kind_of_card_may_find_nothing():
    text = "Search your library for a creature card, reveal it, put it into your hand, then shuffle."
    assert spell(text, DECK).play("Card", "done").names(HAND) == []
    board = spell(text, DECK).play("Card", GIANT)
    assert board.game.is_public(board.card(GIANT, HAND))


def test_a_search_for_any_card_must_find_one_and_keeps_it_secret():
    board = spell("Search your library for a card, put that card into your hand, then shuffle.", DECK)
    board.play("Card", resolve=False).game.choose(0)
    board.game.choose(0)
    assert "Done" not in board.offered
    assert not board.game.is_public(board.resolve(BOLT).card(BOLT, HAND))


def test_two_cards_that_are_found_go_to_different_places():
    board = spell(
        "Search your library for up to two basic land cards, reveal those cards, put one onto the "
        "battlefield "
        "tapped and the other into your hand, then shuffle.",
        DECK,
    ).play("Card", "Forest", "Swamp", "Swamp")
    assert board.card("Swamp").tapped and board.names(HAND) == ["Forest"]


def test_a_search_finds_one_card_of_each_description():
    text = "Search your library for a Forest card and a creature card, put them into your hand, then shuffle."
    assert spell(text, DECK).play("Card", "Forest", GIANT).names(HAND) == ["Forest", GIANT]


def test_a_tutored_card_stays_known_on_top_of_a_shuffled_library():
    text = "Search your library for a creature card, reveal it, then shuffle and put that card on top."
    board = spell(text, DECK).play("Card", GIANT)
    assert [(depth, card.name) for depth, card in board.game.view(1).players[0].library] == [(0, GIANT)]
    assert len(board.names(LIBRARY)) == 7


def test_cards_with_different_names_leave_out_a_second_copy():
    text = "Search your library for up to three creature cards with different names and exile them."
    assert spell(text, DECK).play("Card", BEARS, GIANT).names(EXILE) == [BEARS, GIANT]


@pytest.mark.parametrize(("answers", "shuffled"), [(("no", ELVES), False), (("yes", GIANT), True)])
def test_only_a_library_that_was_searched_is_shuffled(answers, shuffled):
    board = spell(
        "Search your library and/or graveyard for a creature card and put it onto the battlefield. If you "
        "search your library this way, shuffle.",
        f"{DECK}; graveyard: {ELVES}",
    ).play("Card", *answers)
    assert board.has(answers[1])
    assert any(line.kind == "shuffle" for line in board.game.lines(0)) == shuffled


def test_an_extraction_takes_copies_from_three_zones_and_counts_those_from_the_hand():
    board = spell(
        "Exile target creature. Search its controller's graveyard, hand, and library for any number of cards "
        "with the same name as that creature and exile them. That player shuffles, then draws a card for "
        "each "
        "card exiled from their hand this way.",
        f"| field: {BEARS}; hand: {BEARS}, {BOLT}; graveyard: {BEARS}; library: {BEARS}, 3 Swamp",
    ).play("Card", BEARS, BEARS, BEARS, BEARS)
    assert board.names(EXILE, 1) == [BEARS] * 4 and board.names(HAND, 1) == [BOLT, "Swamp"]


def test_the_other_player_searches_their_own_library():
    board = spell(
        "Exile target creature. Its controller may search their library for a basic land card, put that card "
        "onto the battlefield tapped, then shuffle.",
        f"| field: {BEARS}; library: 3 Swamp",
    ).play("Card", "yes", "Swamp")
    assert board.names(seat=1) == ["Swamp"]


def test_digging_stops_at_the_first_card_that_fits():
    board = spell(
        "Reveal cards from the top of your library until you reveal a creature card. Put that card into your "
        "hand and the rest into your graveyard.",
        DECK,
    ).play("Card")
    assert board.names(HAND) == [BEARS] and board.names(GRAVEYARD) == ["Card", "Island", BOLT]


def test_digging_for_what_is_not_there_turns_over_the_whole_library():
    board = spell(
        "Target player reveals cards from the top of their library until they reveal a land card, then puts "
        "those cards into their graveyard.",
        f"library: 3 {BEARS}",
    ).play("Card", "you")
    assert board.names(LIBRARY) == []


def test_digging_for_several_puts_only_those_onto_the_battlefield():
    board = spell(
        "Reveal cards from the top of your library until you reveal two creature cards. Put those cards onto "
        "the battlefield, then shuffle the rest into your library.",
        DECK,
    ).play("Card")
    assert board.names() == [BEARS, GIANT, *["Plains"] * 4] and len(board.names(LIBRARY)) == 5


def test_digging_for_a_total_mana_value():
    text = (
        "Exile cards from the top of your library until you exile cards with total mana value 3 or greater."
    )
    assert spell(text, DECK).play("Card").names(EXILE) == [BEARS, "Island", BOLT]


def test_a_wish_takes_one_copy_from_the_sideboard():
    board = spell(
        "You may reveal a creature card you own from outside the game and put it into your hand.",
        f"sideboard: 2 {BEARS}, {BOLT}, {GIANT}",
    ).play("Card", "yes", BEARS)
    assert board.names(HAND) == [BEARS]
    assert [card.name for card in board.game.players[0].sideboard] == [BEARS, BOLT, GIANT]


def test_learning_is_a_lesson_or_a_rummage():
    def board():
        line = f"hand: {BOLT}; sideboard: Study, {BEARS}"
        return spell("Learn.", line, Study="{1} Sorcery — Lesson: Draw a card.")

    assert board().play("Card", "no", "yes").names(HAND) == [BOLT, "Study"]
    assert board().play("Card", "yes").names(HAND) == ["Plains"]


def test_each_player_who_searched_shuffles():
    board = text_board(
        "hand: Card; mana: W | library: 3 Swamp",
        Card="{W} Sorcery: Each player may search their library for a land card and put it onto the "
        "battlefield. Then each player who searched their library this way shuffles.",
    ).play("Card", "no", "yes", "Swamp")
    assert [line.text for line in board.game.lines(1) if line.kind == "shuffle"] == [
        "You shuffle your library."
    ]


def test_what_is_said_of_a_group_is_unread_where_nothing_is_chosen():
    assert unread("Instant: Destroy all creatures with different names.")


@pytest.mark.parametrize(("graveyard", "found"), [("", "Forest"), (BOLT, GIANT)])
def test_that_card_is_the_one_from_whichever_search_was_made(graveyard, found):
    board = spell(
        "Search your library for a land card. If there is an instant card in your graveyard, instead search "
        "your library for a creature card. Reveal that card, put it into your hand, then shuffle.",
        f"{DECK}; graveyard: {graveyard}",
    )
    assert board.play("Card", found).names(HAND) == [found]
