from kg.duel.places import END_COMBAT
from kg.duel.traits import CANT_BLOCK, IS_LEGENDARY
from tests.duel.lowering.text_board import text_board, unread

BEAR = "{1}{G} Creature — Bear 2/2"


def cast(text, *answers, field="Bear", theirs=""):
    line = f"hand: Card; mana: G; field: {field} | {theirs}"
    return text_board(line, Card=f"{{G}} Sorcery: {text}", Bear=BEAR).play("Card", *answers)


def tokens(board):
    return [obj for obj in board.game.permanents if obj.card.is_token]


def test_a_token_of_size_x_keeps_the_size_it_was_created_with():
    board = cast("Create an X/X green Ooze creature token, where X is the number of creatures you control.")
    assert [(obj.power, obj.toughness) for obj in tokens(board)] == [(1, 1)]


def test_a_token_can_be_named_first_and_be_legendary():
    (boo,) = tokens(cast("Create Boo, a legendary 1/1 red Hamster creature token with haste."))
    assert boo.name == "Boo" and boo.types & IS_LEGENDARY


def test_what_the_next_sentence_says_a_token_has_is_printed_on_it():
    (rat,) = tokens(cast('Create a 1/1 black Rat creature token. It has "This token can\'t block."'))
    assert rat.card.keywords & CANT_BLOCK


def test_more_of_those_tokens_are_created_instead():
    text = "Create a Clue token. If you control a Bear, create three of those tokens instead."
    assert [obj.name for obj in tokens(cast(text))] == ["Clue"] * 3


def test_a_player_chooses_between_two_tokens():
    assert [obj.name for obj in tokens(cast("Create a Food token or a Clue token.", "Clue"))] == ["Clue"]


def test_a_newer_role_puts_an_older_one_into_the_graveyard():
    board = cast(
        "Create a Wicked Role token attached to target creature. Create a Monster Role token attached to it."
    )
    assert [obj.name for obj in tokens(board)] == ["Monster"]
    assert board.size("Bear") == (3, 3) and board.life == (20, 19)


def test_a_role_with_no_target_isnt_created():
    assert not tokens(cast("Create a Cursed Role token attached to up to one target creature.", "done"))


def test_a_token_that_is_created_attacking_deals_damage():
    text = "Whenever ~ attacks, create a 3/3 red Ogre creature token that's tapped and attacking."
    board = text_board("field: Card", Card=f"Creature 1/1: {text}").attack("Card").to(END_COMBAT)
    assert board.life == (20, 16)


def test_an_emblem_works_for_the_player_who_gets_it():
    board = cast(
        'Target opponent gets an emblem with "Creatures you control get +1/+1."', theirs="field: Bear"
    )
    assert board.size("my Bear") == (2, 2) and board.size("their Bear") == (3, 3)


def test_a_creature_token_needs_a_size():
    assert unread("Sorcery: Create a green Ooze creature token.")


def test_more_of_those_token_copies_are_created_instead():
    text = (
        "Create a token that's a copy of target creature. If you control a Bear, create two of "
        "those tokens instead."
    )
    assert len(cast(text).cards("Bear")) == 3


def test_tokens_can_be_lands_or_copies_of_well_known_cards():
    text = "Create a tapped colorless land token named Everywhere that is every basic land type."
    everywhere, vault, goyf = tokens(cast(f"{text} Create a Mutavault token. Create a Tarmogoyf token."))
    assert len(everywhere.subtypes) == 5 and vault.ability_set.mana and (goyf.power, goyf.toughness) == (1, 2)


def test_a_token_attacks_each_opponent():
    text = (
        "Whenever you attack, for each opponent, create a 1/1 white Human creature token that's "
        "tapped and attacking that player or a planeswalker they control."
    )
    board = text_board("field: Card | | ", Card=f"Creature 2/2: {text}").attack("Card").to(END_COMBAT)
    assert board.life == (20, 17, 19)


def test_tokens_enter_tapped_only_if_the_condition_holds():
    text = (
        "Create two 1/1 white Ninja creature tokens. If you control a Bear, they enter tapped and attacking."
    )
    assert [obj.tapped for obj in tokens(cast(text)) + tokens(cast(text, field="Plains"))] == [
        True,
        True,
        False,
        False,
    ]


def test_an_emblem_keeps_the_type_that_was_chosen():
    text = (
        'Choose a creature type. You get an emblem with "Creatures you control of the chosen type get +3/+3."'
    )
    assert cast(text).size("Bear") == (5, 5)
