"""Replacement and prevention effects."""

import pytest

from kg.duel.abilities import Triggered
from kg.duel.decision import REPLACE
from kg.duel.events import CREATING, DAMAGING, DRAWING, DYING, GAINING_LIFE, MOVING, PUTTING_COUNTERS, Trigger
from kg.duel.permissions import Unpreventable
from kg.duel.places import ANYWHERE, BATTLEFIELD, END_COMBAT, EXILE, FIRST_MAIN, GRAVEYARD, HAND, LIBRARY
from kg.duel.protection import Protection
from kg.duel.replacement import OthersEnter, Replacement
from kg.duel.sets.registry import definition_of
from kg.duel.traits import PLUS
from kg.duel.vocabulary.boosts import AddCounters
from kg.duel.vocabulary.cards import Draw, Mill
from kg.duel.vocabulary.filters import CARD, CREATURE
from kg.duel.vocabulary.imposing import BOUND, Impose, regenerate
from kg.duel.vocabulary.life import Damage, GainLife
from kg.duel.vocabulary.qualities import Coloured
from kg.duel.vocabulary.refs import OPPONENT, SELF, YOU
from kg.duel.vocabulary.removal import Destroy
from kg.duel.vocabulary.replacements import NOTHING, PREVENT_NEXT, Adjust, GoesTo, Prevent, Redirect
from kg.duel.vocabulary.statics import EntersTapped
from kg.duel.vocabulary.tokens import Create
from kg.mana.colours import R
from tests.duel.board import Board
from tests.duel.rules.invented import do, put

TO_OPPONENT = Trigger(DAMAGING, to=OPPONENT)


@pytest.mark.parametrize(("first", "life"), [("Doubler", 13), ("Adder", 12)])
def test_the_damaged_player_chooses_which_replacement_applies_first(first, life):
    board = Board("|")
    put(board, Replacement(TO_OPPONENT, Adjust(times=2), called="Doubler"))
    put(board, Replacement(TO_OPPONENT, Adjust(1), called="Adder"))
    assert do(board, Damage(OPPONENT, 3), first).life == (20, life)


def test_a_question_in_the_middle_of_combat_damage_leaves_nothing_half_done():
    board = Board("field: Beast, Cadet | life: 30")
    put(board, Replacement(TO_OPPONENT, Adjust(1)))
    put(board, Replacement(TO_OPPONENT, Adjust(times=2)))
    game = board.attack("Beast", "Cadet").game
    while game.decision.kind != REPLACE:
        game.choose(0)
    assert game.decision.seat == 1
    game.choose(0)
    assert board.life == (20, 30)
    copy = game.copy()
    game.choose(0)
    copy.choose(1)
    assert (board.life[1], copy.players[1].life) == (30 - 9 - 5, 30 - 9 - 6)
    assert sum(line.kind == "damage" for line in game.lines(0)) == 2


def test_nobody_is_asked_when_the_order_makes_no_difference():
    board = Board("field: Cadet")
    for more in (1, 2):
        put(board, Replacement(Trigger(PUTTING_COUNTERS, CREATURE.yours, kind=PLUS), Adjust(more)))
    assert do(board, AddCounters(CREATURE)).size("Cadet") == (6, 6)


def test_a_shield_prevents_just_so_much_and_ends_with_the_turn():
    shield = Impose((Replacement(Trigger(DAMAGING, to=BOUND), PREVENT_NEXT),), on=YOU, limit=5)
    board = do(Board("|"), shield + Damage(YOU, 3) + Damage(YOU, 3) + Damage(YOU, 1))
    assert board.life == (18, 20)
    do(board, shield).to(FIRST_MAIN)
    assert do(board, Damage(YOU, 1)).life == (17, 20)


def test_damage_that_cannot_be_prevented_passes_shields_and_protection():
    board = Board("|")
    knight = put(board, Protection(CARD.where(Coloured(R)), "red"), line="Creature 2/2")
    put(board, Replacement(Trigger(DAMAGING, to=YOU), Prevent()))
    burn = Damage(YOU, 2) + Damage(CREATURE, 2)
    assert do(board, burn, colours="R").life == (20, 20) and knight in board.game.live
    put(board, Unpreventable(Trigger(DAMAGING)))
    assert do(board, burn, colours="R").life == (18, 20) and knight not in board.game.live


def test_damage_is_redirected():
    board = Board("|")
    guard = put(board, Replacement(Trigger(DAMAGING, to=YOU), Redirect(SELF)), line="Creature 1/5")
    assert do(board, Damage(YOU, 3)).life == (20, 20)
    assert board.game.live[guard].damage == 3


def test_a_creature_that_is_exiled_instead_does_not_die():
    board = Board("field: Rank Rat")
    put(
        board,
        Replacement(Trigger(MOVING, CARD, goal=(GRAVEYARD,)), GoesTo(EXILE)),
        Triggered(Trigger(DYING), GainLife(1)),
    )
    do(board, Destroy(CREATURE) + Mill(1))
    assert (board.names(EXILE), board.names(GRAVEYARD), board.life) == (
        ["Deed", "Plains", "Rank Rat"],
        [],
        (20, 20),
    )


def test_a_card_replaces_its_own_move_from_any_zone():
    board = Board("|")
    put(
        board,
        Replacement(Trigger(MOVING, SELF, goal=(GRAVEYARD,)), GoesTo(HAND), zone=ANYWHERE),
        zone=LIBRARY,
    )
    assert do(board, Mill(2)).names(HAND) == ["Invented"]


def test_regeneration_saves_a_creature_once_and_takes_it_out_of_combat():
    board = do(Board("field: Cadet | field: Beast"), regenerate(CREATURE.yours))
    cadet = board.attack("Cadet").block(("Beast", "Cadet")).to(END_COMBAT).card("Cadet")
    assert (cadet.damage, cadet.tapped, cadet.attacking) == (0, True, -1)
    assert not do(board, Destroy(CREATURE.yours)).has("Cadet")


def test_a_shield_counter_is_removed_in_place_of_damage_or_destruction():
    board = do(Board("field: Cadet[shield=2]"), Damage(CREATURE, 9) + Destroy(CREATURE))
    assert (board.card("Cadet").counters, board.card("Cadet").damage) == ({}, 0)


def test_an_optional_replacement_is_offered_for_each_draw():
    board = Board("|")
    put(board, Replacement(Trigger(DRAWING, who=YOU), NOTHING, GainLife(5), optional=True))
    do(board, Draw(3), "yes", "no", "yes")
    assert (board.life[0], board.names(HAND)) == (30, ["Plains"])
    board.to(FIRST_MAIN).to(FIRST_MAIN, "yes")
    assert (board.life[0], board.names(HAND)) == (35, ["Plains"])


def test_a_replacement_does_not_apply_to_its_own_effect():
    board = Board("|")
    put(board, Replacement(Trigger(GAINING_LIFE, who=YOU), NOTHING, GainLife(7)))
    assert do(board, GainLife(1) + GainLife(1)).life[0] == 34


def test_tokens_are_doubled_and_enter_as_another_permanent_says():
    board = Board("|")
    put(board, Replacement(Trigger(CREATING, who=YOU), Adjust(times=2)))
    put(board, OthersEnter(CREATURE.theirs, EntersTapped()), seat=1)
    do(board, Create(definition_of("Cadet"), 2))
    assert [cadet.tapped for cadet in board.cards("Cadet", BATTLEFIELD)] == [True] * 4
