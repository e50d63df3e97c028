import pytest

from kg.cards.card import Card
from kg.duel.places import END_STEP, EXILE, GRAVEYARD, HAND, LIBRARY
from tests.duel.lowering.moving.cards_in_play import BEARS, BOLT, ELVES, GIANT, holding, spell
from tests.duel.lowering.text_board import face, text_board

TIBALT = (
    '{W} Legendary Planeswalker — Tibalt 5: As Tibalt enters, you get an emblem with "You may play cards '
    "exiled with Tibalt, Cosmic Impostor, and you may spend mana as though it were mana of any color to "
    "cast those "
    'spells." | −3: Exile target artifact or creature.'
)


def test_that_name_is_the_name_of_the_card_just_exiled():
    board = spell(
        "Exile a card from an opponent's graveyard. Then search its owner's graveyard, hand, and library "
        "for any "
        "number of cards with that name and exile them. Then that player shuffles.",
        f"| graveyard: {BEARS}; library: {BEARS}, {GIANT}",
    )
    assert board.play("Card", BEARS).names(LIBRARY, 1) == [GIANT]


def test_its_controller_is_that_of_each_possible_target():
    board = spell(
        "Destroy target creature with mana value less than or equal to the number of cards in its "
        "controller's "
        "graveyard.",
        f"field: {ELVES} | field: {BEARS}, {GIANT}; graveyard: 2 Swamp",
    ).play("Card")
    assert board.has(ELVES) and board.names(seat=1) == [GIANT]


def test_only_cards_that_are_still_exiled_count_at_the_end_step():
    board = spell(
        "Exile the top two cards of your library. You may play those cards this turn. At the beginning of "
        "the "
        "next end step, you gain 1 life for each of those cards that are still exiled.",
        f"library: Swamp, {GIANT}",
    )
    assert board.play("Card").play("Swamp").to(END_STEP).life == (21, 20)


@pytest.mark.parametrize(("hand", "life"), [("Swamp", 17), (BOLT, 20), ("", 17)])
def test_an_opponent_who_discards_no_nonland_card_loses_life(hand, life):
    text = (
        "Each opponent discards a card, then each opponent who didn't discard a nonland card this way "
        "loses 3 life."
    )
    assert spell(text, f"| hand: {hand}").play("Card").life == (20, life)


@pytest.mark.parametrize(("card", "size"), [(BEARS, (5, 5)), (GIANT, (3, 3))])
def test_only_a_cheap_card_enters_with_more_counters(card, size):
    board = spell(
        "Put a creature card from your hand onto the battlefield. If that card has mana value 3 or less, it "
        "enters with three additional +1/+1 counters on it.",
        f"hand: {card}",
    )
    assert board.play("Card").size(card) == size


def test_a_card_that_could_not_be_put_onto_the_battlefield_goes_to_the_hand():
    board = spell(
        "Reveal the top card of your library. If it's a land card, you may put it onto the battlefield. If "
        "you "
        "don't put the card onto the battlefield, put it into your hand.",
        f"library: {BOLT}",
    )
    assert board.play("Card").names(HAND) == [BOLT]


def test_the_difference_is_drawn():
    text = "If you have fewer than four cards in hand, draw cards equal to the difference."
    assert len(spell(text, f"hand: {BOLT}").play("Card").names(HAND)) == 4


def test_a_player_gives_up_half_of_everything():
    board = spell(
        "Target opponent loses half their life, then discards half the cards in their hand, then "
        "sacrifices half "
        "the permanents they control of their choice. Round down each time.",
        "| life: 9; hand: 3 Swamp; field: 5 Island",
    ).play("Card")
    assert (board.life[1], len(board.names(HAND, 1)), len(board.names(seat=1))) == (5, 2, 3)


@pytest.mark.parametrize(("field", "life"), [(f"2 {BEARS}", 20), (f"{BEARS}, {GIANT}", 21)])
def test_creatures_with_different_powers_are_counted_by_power(field, life):
    text = "If you control two or more creatures with different powers, you gain 1 life."
    assert spell(text, f"field: {field}").play("Card").life[0] == life


def test_the_top_cards_of_a_graveyard_are_the_last_that_fit():
    text = "Exile the top creature card of your graveyard."
    assert spell(text, f"graveyard: {BEARS}, {GIANT}, {BOLT}").play("Card").names(EXILE) == [GIANT]


def test_an_instant_triggers_from_the_graveyard():
    board = text_board(
        f"hand: {ELVES}; graveyard: Card; mana: G",
        Card="{R} Instant: Draw a card. | Whenever you cast a creature spell, you may exile ~ from your "
        "graveyard. If you do, ~ deals 5 damage to each opponent.",
        Vanilla_Elf="{G} Creature — Elf 1/1",
    )
    assert board.play(ELVES, "yes").life == (20, 15)


def test_a_card_exiled_from_a_graveyard_or_the_battlefield_is_noticed():
    board = holding(
        "Enchantment: Whenever one or more cards are put into exile from graveyards and/or the "
        "battlefield, you "
        "gain 1 life. | {0}: Exile target creature. | {0}: Exile target card from a graveyard. | {0}: "
        "Exile the "
        "top card of your library.",
        f"field: {BEARS}; graveyard: {BOLT}",
    ).play("Card")
    assert [board.use("Card", ability=place).life[0] for place in range(3)] == [21, 22, 22]


def test_invoke_despair_punishes_each_kind_that_is_missing():
    board = spell(
        "Target opponent sacrifices a creature of their choice. If they can't, they lose 2 life and you "
        "draw a "
        "card. Then repeat this process for an enchantment and a planeswalker.",
        f"| field: {BEARS}",
    ).play("Card")
    assert board.life == (20, 16) and len(board.names(HAND)) == 2 and board.has(BEARS, GRAVEYARD)


def test_indomitable_creativity_digs_once_for_each_permanent():
    board = text_board(
        f"hand: Card; mana: RRR; field: {BEARS}[token]; library: Swamp, {GIANT}, Island | field: {BEARS}; "
        f"library: 2 Swamp, {GIANT}",
        Card="{X}{R} Sorcery: Destroy X target artifacts and/or creatures. For each permanent destroyed this "
        "way, its controller reveals cards from the top of their library until an artifact or creature "
        "card is "
        "revealed and exiles that card. Those players put the exiled cards onto the battlefield, then "
        "shuffle.",
    ).play("Card", 2, f"my {BEARS}")
    assert board.has(f"my {GIANT}") and board.names(seat=1) == [GIANT]


def test_cards_exiled_with_a_permanent_may_be_played():
    board = holding(
        "Artifact: {0}: Exile the top card of your library. | You may play cards exiled with ~.",
        "library: Swamp; exile: Island",
    ).play("Card")
    assert board.use("Card").can("Swamp") and not board.can("Island")


def test_what_tibalt_exiled_may_be_cast_once_he_is_gone():
    board = text_board(
        f"hand: Tibalt Cosmic Impostor, Kill; mana: WWWW | field: {BEARS}",
        Tibalt_Cosmic_Impostor=Card("Tibalt, Cosmic Impostor", (face("Tibalt, Cosmic Impostor", TIBALT),)),
        Kill="{W} Instant: Destroy target planeswalker.",
    )
    assert (
        board.play("Tibalt Cosmic Impostor")
        .use("Tibalt Cosmic Impostor")
        .play("Kill")
        .play(BEARS)
        .has(f"my {BEARS}")
    )


def test_an_exiled_card_is_marked_and_found_by_its_counter():
    board = holding(
        "Artifact: If a creature would die, exile it with a void counter on it instead. | {0}: Exile the "
        "top card "
        "of your library and put a void counter on it. | {0}: You gain 1 life for each exiled card with a "
        "void "
        "counter on it.",
        f"hand: Kill; exile: Swamp | field: {BEARS}",
    ).play("Card")
    assert board.play("Kill", BEARS).use("Card", ability=0).use("Card", ability=1).life == (22, 20)


def test_everyone_draws_as_many_as_the_fullest_hand_held():
    text = (
        "Each player discards their hand, then draws cards equal to the greatest number of cards a player "
        "discarded this way."
    )
    board = spell(text, f"hand: {BOLT} | hand: 3 Swamp").play("Card")
    assert board.names(HAND) == board.names(HAND, 1) == ["Plains"] * 3


def test_two_targets_share_the_graveyard_that_is_named_last():
    text = "Return target creature card and target land card from your graveyard to your hand."
    board = spell(text, f"graveyard: {BEARS}, Swamp | graveyard: {GIANT}").play("Card")
    assert board.names(HAND) == [BEARS, "Swamp"]


def test_that_player_is_the_owner_of_what_was_returned():
    text = "Return target creature to its owner's hand, then that player discards a card."
    assert spell(text, f"| field: {BEARS}").play("Card").names(GRAVEYARD, 1) == [BEARS]


def test_an_exception_may_come_after_the_place():
    text = "Return all creatures to their owners' hands except for Elves."
    assert spell(text, f"| field: {BEARS}, {ELVES}").play("Card").names(seat=1) == [ELVES]


def test_a_card_returns_face_down():
    board = spell(
        "Return target card from your graveyard to the battlefield face down.", f"graveyard: {BOLT}"
    )
    assert [obj.power for obj in board.play("Card").game.permanents if obj.power] == [2]


def test_a_creature_knows_that_it_came_from_the_library():
    lost = (
        "{W} Creature 1/1: When ~ enters, draw a card. If it entered from your library or was cast from your "
        "library, draw two cards instead."
    )
    fetch = "Search your library for a creature card, put it onto the battlefield, then shuffle."
    board = spell(fetch, "hand: Lost; library: Lost, 5 Swamp", Lost=lost)
    assert board.play("Lost").names(HAND) == ["Card", "Lost"]
    board = spell(fetch, "library: Lost, 5 Swamp", Lost=lost)
    assert board.play("Card", "Lost").names(HAND) == ["Swamp", "Swamp"]


@pytest.mark.parametrize(("answer", "life"), [("yes", 21), ("no", 20)])
def test_a_later_sentence_knows_whether_cards_were_drawn(answer, life):
    text = "You may draw two cards. If you draw one or more cards this way, you gain 1 life."
    assert spell(text).play("Card", answer).life[0] == life


def test_only_some_of_those_creatures_are_acted_on():
    text = "Tap two target creatures. Put a stun counter on each of those creatures you don't control."
    board = spell(text, f"field: {BEARS} | field: {GIANT}, {ELVES}").play("Card", BEARS, GIANT)
    assert [bool(board.card(name).counters) for name in (BEARS, GIANT, ELVES)] == [False, True, False]
