"""Leave to cast cards, and what later sentences add to it."""

from kg.duel.decision import CAST, PLAY
from kg.duel.places import DRAW, END_COMBAT, EXILE, FIRST_MAIN, GRAVEYARD, HAND, UPKEEP
from tests.duel.lowering.text_board import spell, text_board, unread

_RECAST = (
    "You may cast target instant card from your graveyard without paying its mana cost. "
    "If that spell would be put into a graveyard, exile it instead."
)


def test_a_spell_that_is_cast_again_is_exiled():
    board = spell(_RECAST, "graveyard: Shock").play("Card", "yes", "opponent")
    assert (board.life, board.names(EXILE), board.names(GRAVEYARD)) == ((20, 18), ["Shock"], ["Card"])


def test_a_card_that_is_not_cast_again_stays():
    assert spell(_RECAST, "graveyard: Shock").play("Card", "no").names(GRAVEYARD) == ["Card", "Shock"]


def test_only_a_creature_that_is_cast_this_way_enters_with_the_counter():
    board = text_board(
        "field: Card; graveyard: Grizzly Bears; hand: Llanowar Elves; mana: GGG",
        Card="{1} Enchantment: During your turn, you may cast creature spells from your graveyard. If you "
        "cast a spell this way, that creature enters with a finality counter on it.",
    )
    board.play("Grizzly Bears").play("Llanowar Elves")
    assert (board.card("Grizzly Bears").counters, board.card("Llanowar Elves").counters) == (
        {"finality": 1},
        {},
    )


def test_a_rider_needs_leave_before_it():
    assert unread("Instant: Draw a card. If that spell would be put into a graveyard, exile it instead.")


def test_only_an_opponent_pays_more_for_an_exiled_card():
    text = (
        "Exile target creature. For as long as that card remains exiled, its owner may play it. A spell "
        "cast by an opponent this way costs {2} more to cast."
    )
    assert spell(text, "field: Ornithopter").play("Card").can("Ornithopter", CAST)
    for lands, can in (("W", False), ("WW", True)):
        board = spell(text, f"| field: Ornithopter; mana: {lands}").play("Card").to(UPKEEP).to(FIRST_MAIN)
        assert bool(board.can("Ornithopter", CAST, seat=1)) == can


def test_a_spell_is_exiled_as_it_resolves_and_not_if_it_is_countered():
    card = (
        "{1} Enchantment: Whenever you cast an instant spell, exile that card with a dream counter on it "
        "instead of putting it into your graveyard as it resolves."
    )
    line = "field: Card; hand: Shock; mana: R | hand: Counterspell; mana: UU"
    board = text_board(line, Card=card).play("Shock", "opponent")
    assert board.card("Shock", EXILE).counters == {"dream": 1}
    board = text_board(line, Card=card).play("Shock", "opponent", resolve=False)
    while len(board.game.stack) > 1:
        board.game.choose(0)
    assert board.play("Counterspell", seat=1).names(GRAVEYARD) == ["Shock"]


def test_one_of_the_exiled_cards_may_be_played():
    board = text_board(
        "field: Card; library: Forest, Ornithopter",
        Card="{1} Artifact: {T}: Exile the top two cards of your library. | {0}: Until end of turn, you "
        "may play a card exiled with ~.",
    )
    board.use("Card", ability=0).use("Card", ability=1)
    assert board.can("Ornithopter", CAST)
    assert not board.play("Forest").can("Ornithopter")


def test_cards_exiled_this_way_may_be_cast():
    board = spell(
        "Each opponent exiles the top two cards of their library. Until end of turn, you may cast cards "
        "exiled this way without paying their mana costs.",
        "| library: Grizzly Bears, Shock",
    )
    board.play("Card").play("Grizzly Bears").play("Shock", "opponent")
    assert (board.has("my Grizzly Bears"), board.life) == (True, (20, 18))


def test_a_land_may_be_played_only_in_a_turn_with_such_an_attack():
    board = text_board(
        "field: Card, Grizzly Bears; library: Forest",
        Card="{1} Artifact: {T}: Exile the top card of your library. During any turn you attacked with a "
        "Bear, you may play that card.",
    )
    assert not board.use("Card").can("Forest")
    assert board.attack("Grizzly Bears").to(END_COMBAT + 1).can("Forest", PLAY)


def test_cards_in_a_graveyard_are_given_retrace():
    board = text_board(
        "field: Card; graveyard: Shock, Ornithopter; hand: Forest; mana: R",
        Card="{1} Enchantment: Instant and sorcery cards in your graveyard have retrace.",
    )
    assert not board.can("Ornithopter")
    assert board.play("Shock", "opponent").names(GRAVEYARD) == ["Forest", "Ornithopter", "Shock"]


def test_a_card_from_outside_the_game_is_played_or_goes_back():
    text, line = (
        "You may play a card you own from outside the game this turn.",
        "sideboard: Ornithopter, Forest",
    )
    assert spell(text, line).play("Card", "Ornithopter").play("Ornithopter").has("Ornithopter")
    board = spell(text, line).play("Card", "Forest").to(UPKEEP)
    assert board.names(EXILE) == []
    assert sorted(card.name for card in board.game.players[0].sideboard) == ["Forest", "Ornithopter"]


def test_a_miracle_is_only_the_first_card_drawn():
    card = "{4}{W} Sorcery: You gain 5 life. | Miracle {W}"
    board = text_board("library: Card; mana: W", Card=card, step=UPKEEP, turn=3)
    assert board.to(DRAW, "yes").life == (25, 20)
    board = text_board("hand: Divination; library: Forest, Card; mana: UUUW", Card=card)
    assert board.play("Divination").names(HAND) == ["Card", "Forest"]
