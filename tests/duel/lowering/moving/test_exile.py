from kg.duel.places import END_COMBAT, EXILE, GRAVEYARD, HAND, LIBRARY, UPKEEP
from tests.duel.lowering.moving.cards_in_play import BEARS, BOLT, ELVES, GIANT, holding, spell
from tests.duel.lowering.text_board import text_board, unread

JOURNEY = (
    "Enchantment: When ~ enters, exile target creature. | When ~ leaves the battlefield, return the exiled "
    "card "
    "to the battlefield under its owner's control."
)


def test_the_exiled_card_is_still_known_once_the_source_has_left():
    board = holding(JOURNEY, f"hand: Kill | field: {BEARS}; exile: {GIANT}").play("Card")
    assert not board.has(BEARS)
    assert board.play("Kill").names(seat=1) == [BEARS]


def test_a_card_is_exiled_for_good_if_the_source_leaves_first():
    board = holding(JOURNEY, f"hand: Kill | field: {BEARS}").play("Card", resolve=False)
    board.game.choose(0)
    board.game.choose(0)
    assert board.play("Kill", "Card").has(BEARS, EXILE)
    assert board.game.view(0).players[1].exile[0].attached_to is None


def test_a_card_from_a_hand_goes_back_to_it():
    board = holding(
        "Creature 1/1: When ~ enters, look at target opponent's hand. You may exile a nonland card from it "
        "until ~ leaves the battlefield.",
        f"hand: Kill | hand: {BEARS}, Swamp",
    ).play("Card", "yes")
    assert board.names(HAND, 1) == ["Swamp"]
    assert board.play("Kill").names(HAND, 1) == [BEARS, "Swamp"]


def test_a_sacrificed_source_returns_the_cards_exiled_with_it():
    board = holding(
        "Artifact: {0}: Exile target card from a graveyard. | Sacrifice ~: Put each creature card exiled "
        "with ~ "
        "onto the battlefield under your control.",
        f"| graveyard: {BEARS}, {BOLT}; exile: {GIANT}",
    ).play("Card")
    board.use("Card", BEARS, ability=0).use("Card", ability=0).use("Card", ability="Sacrifice")
    assert board.has(f"my {BEARS}") and board.names(EXILE, 1) == [GIANT, BOLT]


def test_a_static_ability_sees_what_was_exiled_with_its_source():
    board = holding(
        "Creature 1/1: {0}: Exile target card from a graveyard. | As long as a card is exiled with ~, it "
        "gets "
        "+2/+2.",
        f"| graveyard: {BOLT}",
    ).play("Card")
    assert board.size("Card") == (1, 1) and board.use("Card").size("Card") == (3, 3)


def test_exiled_cards_are_unread_where_nothing_is_known_to_exile_them():
    assert unread("Artifact: {T}: Return the exiled card to its owner's hand.")


def test_hideaway_hides_one_card_from_the_opponent():
    board = holding("Enchantment: Hideaway 2", f"library: {BOLT}, {BEARS}, Swamp").play("Card", BOLT)
    assert board.names(LIBRARY) == ["Swamp", BEARS]
    assert [len(board.game.view(seat).players[0].exile) for seat in (0, 1)] == [1, 0]
    assert not any(BOLT in line.text for line in board.game.lines(1))


def test_a_champion_needs_another_creature_and_gives_it_back():
    champion = "Creature — Elf 4/4: Champion an Elf"
    assert holding(champion, f"field: {BEARS}").play("Card").has("Card", GRAVEYARD)
    board = holding(champion, f"hand: Kill; field: {ELVES}").play("Card", "yes")
    assert not board.has(ELVES) and board.play("Kill").has(ELVES)


def test_a_card_is_exiled_with_counters():
    board = spell("Exile target creature with two ice counters on it.", f"| field: {BEARS}[ice=2]")
    assert board.play("Card").has(BEARS, EXILE)
    board = spell("Exile ~ with two ice counters on it.").play("Card")
    assert board.card("Card", EXILE).counters == {"ice": 2}


def test_all_but_the_bottom_cards_are_exiled_unseen():
    text = "Each player exiles all but the bottom two cards of their library face down."
    board = spell(text, f"library: {BOLT}, {BEARS}, Swamp, Island").play("Card")
    assert board.names(LIBRARY) == ["Swamp", "Island"] and len(board.names(LIBRARY, 1)) == 2
    assert not board.game.view(0).players[0].exile


def test_a_hand_and_a_graveyard_are_shuffled_in():
    text = "Each player shuffles their hand and graveyard into their library, then draws two cards."
    board = spell(text, f"hand: {BOLT} | graveyard: {BEARS}, {GIANT}").play("Card")
    assert [len(board.names(LIBRARY, seat)) for seat in (0, 1)] == [19, 20]


def test_the_owner_chooses_second_from_the_top_or_the_bottom():
    text = "The owner of target creature puts it into their library second from the top or on the bottom."
    assert spell(text, f"| field: {BEARS}").play("Card", "Second").names(LIBRARY, 1)[1] == BEARS
    assert spell(text, f"| field: {BEARS}").play("Card", "Bottom").names(LIBRARY, 1)[-1] == BEARS


def test_a_later_sentence_knows_what_was_put_into_a_hand():
    text = (
        "Mill two cards. You may put a card from among them into your hand. If you put a land card into your "
        "hand this way, you gain 2 life."
    )
    lives = [
        spell(text, f"library: Swamp, {BOLT}").play("Card", "yes", one).life[0] for one in ("Swamp", BOLT)
    ]
    assert lives == [22, 20]


def test_only_cards_that_died_this_turn_come_back():
    text = (
        "Return to your hand all cards in your graveyard that were put there from the battlefield this turn."
    )
    board = spell(text, f"hand: Kill; field: {BEARS}; graveyard: {GIANT}").play("Kill").play("Card")
    assert board.names(HAND) == [BEARS]


def test_what_is_destroyed_and_exiled_instead_was_not_put_into_a_graveyard():
    text = "Destroy all creatures. You gain 1 life for each creature put into a graveyard this way."
    board = spell(text, f"| field: {BEARS}, {ELVES}[token], {GIANT}[finality=1]")
    assert board.play("Card").life == (22, 20)


def test_a_creature_is_put_onto_the_battlefield_attacking():
    text = "Put a creature card from your hand onto the battlefield tapped and attacking."
    board = spell(text, f"hand: {GIANT}; field: {BEARS}").attack(BEARS).play("Card")
    assert board.to(END_COMBAT).life == (20, 15)


def test_an_aura_returns_attached_only_to_what_it_can_enchant():
    def board(enchants):
        return spell(
            "Return target Aura card from your graveyard to the battlefield attached to target creature.",
            f"graveyard: Charm | field: {BEARS}",
            Charm=f"{{W}} Enchantment — Aura: Enchant {enchants}",
        ).play("Card")

    assert (fitting := board("creature")).card("Charm").attached == fitting.card(BEARS).id
    assert board("land").has("Charm", GRAVEYARD)


def test_all_players_swap_their_graveyards_and_battlefields():
    board = spell(
        "Each player exiles all creature cards from their graveyard, then sacrifices all creatures they "
        "control, then puts all cards they exiled this way onto the battlefield.",
        f"graveyard: {GIANT} | field: {BEARS}; graveyard: {ELVES}",
    ).play("Card")
    assert board.has(f"my {GIANT}") and board.names(seat=1) == [ELVES] and board.has(BEARS, GRAVEYARD)


def test_a_permanent_knows_the_cards_that_paid_for_its_spell():
    board = text_board(
        f"hand: Card; mana: U; graveyard: {BOLT}, {BEARS}",
        Card="{2}{U} Creature 3/3: Delve | ~ enters with a +1/+1 counter on it for each instant "
        "card exiled with it.",
    )
    assert board.play("Card", BOLT).size("Card") == (4, 4)


def test_a_beheld_card_comes_back_turns_later():
    board = holding(
        "Creature 4/4: As an additional cost to cast ~, behold an Elf and exile it. | When ~ leaves the "
        "battlefield, return the exiled card to its owner's hand.",
        f"hand: Kill, {ELVES}",
    ).play("Card")
    assert board.has(ELVES, EXILE)
    assert board.to(UPKEEP).play("Kill").names(HAND) == [ELVES]


def test_a_card_exiled_in_place_of_dying_is_exiled_with_the_source():
    board = holding(
        "Enchantment: If a creature an opponent controls would die, exile it instead. | {0}: Put a card "
        "exiled "
        "with ~ onto the battlefield under your control.",
        f"hand: Kill | field: {BEARS}",
    )
    assert board.play("Card").play("Kill", BEARS).use("Card").has(f"my {BEARS}")
