"""What "it", "other" and "the rest" mean, where the nearest words would mislead."""

import pytest

from kg.duel.places import END_STEP, EXILE, GRAVEYARD, LIBRARY
from kg.duel.traits import HASTE
from tests.duel.lowering.text_board import compiled, spell, text_board, unread

BEARS = "Grizzly Bears"


def test_damage_to_it_is_to_the_creature_and_not_the_source():
    flash = "{R} Enchantment: Whenever a creature enters, ~ deals 2 damage to it."
    board = text_board(f"field: Flash; hand: {BEARS}; mana: GG", Flash=flash).play(BEARS)
    assert board.has(BEARS, GRAVEYARD)


def test_damage_to_itself_is_to_the_source():
    board = text_board("field: Fool", Fool="{R} Creature — Goblin 1/1: {0}: ~ deals 1 damage to itself.")
    assert board.use("Fool").has("Fool", GRAVEYARD)


def test_damage_goes_to_what_the_attacker_attacks():
    rider = (
        "{R} Creature — Devil 4/3: Whenever a creature you control attacks, ~ deals 1 damage to the player "
        "or planeswalker it's attacking."
    )
    assert text_board(f"field: Rider, {BEARS}", Rider=rider).attack(BEARS).life == (20, 19)


def test_instead_can_speak_of_what_the_first_sentence_would_have():
    text = (
        "Creatures you control get +1/+0 until end of turn. If you control a Plains, those creatures get "
        "+2/+0 until end of turn instead."
    )
    assert spell(text, f"field: Plains, {BEARS}").play("Card").size(BEARS) == (4, 2)


def test_instead_does_not_ask_about_a_token_that_was_never_made():
    text = (
        "Destroy target creature. Create a 1/1 white Soldier creature token. If that creature had power 2 "
        "or greater, create two of those tokens instead."
    )
    assert spell(text, f"| field: {BEARS}").play("Card").names().count("Soldier") == 2


def test_another_permanent_is_not_other_than_a_card():
    elf = (
        "{G} Creature — Elf 1/1: {0}: Exile target creature card from your graveyard. Each other creature "
        "gets +1/+1 until end of turn."
    )
    board = text_board(f"field: Elf, {BEARS}; graveyard: {BEARS}", Elf=elf).use("Elf")
    assert (board.size("Elf"), board.size(BEARS)) == ((1, 1), (3, 3))


def test_its_toughness_is_that_of_the_creature_whose_power_was_named():
    giver = (
        "{G} Creature — Elf 1/1: Whenever another creature enters, ~ gets +X/+Y until end of turn, where X "
        "is that creature's power and Y is its toughness."
    )
    board = text_board("field: Giver; hand: Wall; mana: G", Giver=giver, Wall="{G} Creature — Wall 2/5")
    assert board.play("Wall").size("Giver") == (3, 6)


def test_greater_than_each_is_not_greater_than_their_total():
    heart = (
        "{G} Creature — Elf 2/3: Whenever another creature enters, if its power is greater than each other "
        "creature's power, you gain 1 life."
    )
    board = text_board(f"field: Heart, {BEARS}; hand: Ox; mana: G", Heart=heart, Ox="{G} Creature — Ox 3/3")
    assert board.play("Ox").life == (21, 20)


def test_a_sentence_after_a_delayed_return_waits_for_it():
    text = (
        "Exile target creature. Return it to the battlefield under its owner's control at the beginning of "
        "the next end step. It gains haste."
    )
    assert spell(text, f"field: {BEARS}").play("Card").to(END_STEP).card(BEARS).keywords & HASTE


def test_when_it_enters_triggers_for_what_was_just_put_there():
    text = (
        "Return target creature card from your graveyard to the battlefield. When that creature enters, "
        "you gain 2 life."
    )
    assert spell(text, f"graveyard: {BEARS}").play("Card").life == (22, 20)


@pytest.mark.parametrize(("verb", "zone"), [("reveal", LIBRARY), ("exile", EXILE)])
def test_a_declined_card_goes_with_the_rest_unless_it_was_exiled(verb, zone):
    text = (
        f"{verb.title()} cards from the top of your library until you {verb} a creature card. You may put "
        "that card onto the battlefield. Put the rest on the bottom of your library in a random order."
    )
    board = spell(text, f"library: Island, {BEARS}, Swamp").play("Card", "no")
    assert board.has(BEARS, zone) and board.game.players[0].library[-1].name == "Swamp"


def test_x_is_worked_out_afresh_for_each_player():
    text = "Each player loses X life and mills X cards, where X is the number of creatures they control."
    assert spell(text, f"field: {BEARS} | field: 3 {BEARS}").play("Card").life == (19, 17)


def test_a_card_exiled_as_a_cost_is_exiled_with_its_source():
    urn = (
        "{1} Artifact: Exile a card from your graveyard: You gain 1 life. | {T}: Put each card exiled with ~ "
        "onto the battlefield."
    )
    board = text_board(f"field: Urn; graveyard: {BEARS}", Urn=urn).use("Urn", ability=0)
    assert board.use("Urn", ability=1).has(BEARS)


def test_the_gift_goes_to_the_opponent_chosen_as_it_was_cast():
    board = spell("Gift a card | You gain 1 life.", "| |")
    board.play("Card", "Promise an opponent the gift", "third", resolve=False).resolve()
    assert [len(player.hand) for player in board.game.players] == [0, 0, 1]


def test_a_land_is_not_tapped_for_its_own_animation():
    vault = "Land: {T}: Add {C}. | {1}: ~ becomes a 2/2 creature until end of turn. It's still a land."
    board = text_board("field: Vault, Tower; hand: Serra Angel", Vault=vault, Tower=_TOWER).use("Vault")
    assert board.card("Tower").tapped and not board.card("Vault").tapped


_TOWER = "Land: {T}: Add {W} or {U}. | {9}: Draw a card."


def test_searching_their_library_is_not_searching_yours():
    ob = "{B} Creature — Demon 4/4: Whenever an opponent searches their library, that player loses 10 life."
    for whose, life in (("your", 10), ("target opponent's", 20)):
        text = f"Search {whose} library for a Forest card and exile it."
        assert spell(text, "| field: Ob", Ob=ob).play("Card").life == (life, 20)


def test_a_type_line_of_no_known_type_is_unread():
    assert unread("{R} Summon Wolf 3/1") == ["its type line"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "At the beginning of the upkeep of enchanted creature's controller, that player loses 1 life.",
            "At the beginning of the enchanted creature’s controller's upkeep, that player loses 1 life.",
        ),
        (
            "Whenever one or more creatures you control attack, you gain 1 life.",
            "Whenever one or more creatures you control attack, you gain 1 life.",
        ),
        (
            "Whenever a creature becomes the target of a spell, it gains flying and haste until end of turn.",
            "Whenever a creature becomes the target of a spell, that creature gains flying and haste until "
            "end of turn.",
        ),
        (
            "{1}: ~ deals 1 damage to each opponent and each planeswalker they control.",
            "{1}: Card deals 1 damage to your opponent and each planeswalker those players control.",
        ),
    ],
)
def test_a_reading_is_plain_english(text, words):
    assert compiled(f"{{B}} Enchantment — Aura: {text}").lines[0].reads_as == words
