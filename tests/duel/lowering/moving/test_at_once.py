"""Players who each follow an instruction do so together (101.4)."""

from kg.duel.places import EXILE, GRAVEYARD, HAND
from tests.duel.lowering.text_board import spell

BEARS = "Grizzly Bears"
WARDEN = "{W} Creature — Cleric 1/1: Whenever another creature enters, you gain 1 life."
ARTIST = "{B} Creature — Vampire 0/1: Whenever another creature dies, you gain 1 life."


def test_what_each_player_returns_enters_together():
    text = "Each player puts a creature card from their graveyard onto the battlefield."
    board = spell(text, f"graveyard: {BEARS} | graveyard: Warden", Warden=WARDEN).play("Card")
    assert board.has(f"my {BEARS}") and board.has("their Warden") and board.life == (20, 21)


def test_all_choose_before_anything_moves():
    text = "Each player may put a creature card from their hand onto the battlefield."
    board = spell(text, f"hand: {BEARS} | hand: Warden", Warden=WARDEN)
    board.play("Card", resolve=False)
    game = board.game
    while game.decision.about is None:
        game.choose(0)
    game.choose(1)
    assert game.decision.seat == 1 and not board.has(BEARS)
    game.choose(1)
    assert board.resolve().life == (20, 21)


def test_each_player_keeps_their_own_choice():
    text = "Each player chooses a creature they control, then sacrifices the rest."
    board = spell(text, f"field: Artist, {BEARS} | field: Warden, {BEARS}", Artist=ARTIST, Warden=WARDEN)
    board.play("Card", BEARS, "Warden")
    assert board.has(f"my {BEARS}") and not board.has("Artist")
    assert (board.names(seat=1), board.life) == (["Warden"], (21, 20))


def test_each_player_has_their_own_that_many():
    text = "Each player discards all the cards in their hand, then draws that many cards."
    board = spell(text, f"hand: {BEARS} | hand: 3 Island").play("Card")
    assert [len(board.names(HAND, seat)) for seat in (0, 1)] == [1, 3]
    assert board.names(GRAVEYARD, 1) == ["Island"] * 3


def test_only_those_who_agree_go_on():
    text = "Each player may exile a card from their graveyard. Each player who does gains 3 life."
    board = spell(text, f"graveyard: {BEARS} | graveyard: Island").play("Card", "no", "yes")
    assert board.life == (20, 23) and board.names(EXILE, 1) == ["Island"]


def test_you_did_it_this_way_only_if_it_was_yours():
    text = "Each player sacrifices a creature. If you sacrificed a creature this way, you gain 3 life."
    assert spell(text, f"| field: {BEARS}").play("Card").life == (20, 20)
    assert spell(text, f"field: {BEARS}").play("Card").life == (23, 20)


def test_only_your_creatures_count_among_those_destroyed():
    text = "Destroy all creatures. You gain 1 life for each creature you control destroyed this way."
    assert spell(text, f"field: {BEARS} | field: 2 {BEARS}").play("Card").life == (21, 20)
