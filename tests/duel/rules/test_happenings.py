"""General triggers, and the record of the turn."""

from kg.duel.abilities import Static, Triggered
from kg.duel.events import (
    BEING_BLOCKED,
    BEING_SO,
    COMBAT,
    COMMITTING_CRIME,
    DAMAGING,
    DRAWING,
    DYING,
    ENTERING,
    LOSING_LIFE,
    MOVING,
    SACRIFICING,
    Trigger,
)
from kg.duel.permissions import TriggersAgain
from kg.duel.places import END_COMBAT, EXILE, FIRST_MAIN, GRAVEYARD
from kg.duel.sets.registry import definition_of
from kg.duel.vocabulary.amounts import THAT_MANY
from kg.duel.vocabulary.cards import Draw, Mill
from kg.duel.vocabulary.changes import Boost
from kg.duel.vocabulary.conditions import Not, there_is
from kg.duel.vocabulary.filters import CARD, CREATURE, ENCHANTMENT, LAND
from kg.duel.vocabulary.flow import May
from kg.duel.vocabulary.history import TOTAL, Happened, Others
from kg.duel.vocabulary.life import Damage, GainLife, LoseLife
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, SELF, YOU
from kg.duel.vocabulary.removal import Destroy, Exile, Flicker, Sacrifice
from kg.duel.vocabulary.tokens import Create
from tests.duel.board import Board
from tests.duel.rules.invented import do, put


def watching(line, trigger, amount=1):
    board = Board(line)
    put(board, Triggered(trigger, GainLife(amount)))
    return board


def test_one_or_more_triggers_once_for_all_that_happens_at_a_time():
    for batch, life in ((False, 23), (True, 22)):
        board = watching("field: 2 Cadet | field: Beast", Trigger(DYING, CREATURE, batch=batch))
        assert do(board, Destroy(CREATURE.yours) + Destroy(CREATURE)).life[0] == life


def test_a_move_is_told_by_where_it_is_from_and_to():
    board = watching(
        "graveyard: 2 Rank Rat", Trigger(MOVING, CREATURE.in_your_graveyard, origin=(GRAVEYARD,))
    )
    put(board, Triggered(Trigger(MOVING, LAND.in_your_graveyard, goal=(GRAVEYARD,)), GainLife(10)))
    assert do(board, Mill(1) + Exile(CARD.in_your_graveyard)).life[0] == 32
    assert board.names(EXILE).count("Rank Rat") == 2


def test_sacrificing_is_not_just_any_death():
    board = watching("field: Cadet | field: Beast", Trigger(SACRIFICING, CREATURE))
    assert do(board, Sacrifice(CREATURE) + Destroy(CREATURE)).life[0] == 21


def test_the_second_draw_of_each_turn_triggers_once():
    board = watching("|", Trigger(DRAWING, who=YOU, nth=2))
    assert do(board, Draw(3) + Draw(2, OPPONENT)).life[0] == 21
    assert do(board.to(FIRST_MAIN), Draw(2)).life[0] == 22


def test_damage_from_several_creatures_to_one_player_is_one_batch_with_its_total():
    trigger = Trigger(DAMAGING, CREATURE.yours, to=EACH_PLAYER, kind=COMBAT, batch=True)
    board = watching("field: Beast, Cadet", trigger, THAT_MANY)
    assert board.attack("Beast", "Cadet").to(END_COMBAT).life == (26, 14)


def test_a_creature_becomes_blocked_once_but_by_each_blocker():
    board = watching("field: Beast | field: 2 Cadet", Trigger(BEING_BLOCKED, CREATURE))
    put(board, Triggered(Trigger(BEING_BLOCKED, CREATURE, to=CREATURE), Destroy(Others("that creature"))))
    board.attack("Beast").block(("Cadet", "Beast"), ("Cadet", "Beast"))
    assert board.life[0] == 21 and not board.has("Cadet")


def test_targeting_an_opposing_creature_is_a_crime_and_ones_own_is_not():
    board = watching(
        "hand: 2 Last Gasp; mana: BBBB; field: Cadet | field: Beast", Trigger(COMMITTING_CRIME, who=YOU)
    )
    assert board.play("Last Gasp", "Cadet").life[0] == 20
    assert board.play("Last Gasp", "Beast").life[0] == 21


def test_a_static_ability_follows_what_has_happened_this_turn():
    board = Board("field: Cadet")
    lost = Happened(Trigger(LOSING_LIFE, who=OPPONENT), TOTAL)
    put(board, Static(CREATURE, Boost(lost, Happened(Trigger(ENTERING, CREATURE.theirs)))))
    do(board, Damage(OPPONENT, 2) + LoseLife(1, OPPONENT) + Create(definition_of("Beast"), who=OPPONENT))
    assert do(board, Destroy(CREATURE.theirs)).size("Cadet") == (5, 3)
    assert board.to(FIRST_MAIN).size("Cadet") == (2, 2)


def test_a_state_trigger_waits_for_its_state():
    board = Board("field: Cadet")
    one = put(
        board, Triggered(Trigger(BEING_SO), Sacrifice(SELF) + GainLife(1), provided=Not(there_is(CREATURE)))
    )
    assert one in board.game.live
    assert do(board, Destroy(CREATURE)).life[0] == 21 and one not in board.game.live


def test_an_ability_triggers_an_additional_time():
    board = watching("field: Cadet", Trigger(DYING, CREATURE))
    put(board, TriggersAgain(ENCHANTMENT.yours, (Trigger(DYING),)))
    assert do(board, Destroy(CREATURE)).life[0] == 22


def test_a_loop_that_nobody_can_stop_is_a_draw():
    board = Board("|")
    put(board, Triggered(Trigger(ENTERING, SELF), Flicker(SELF)))
    game = do(board, Flicker(ENCHANTMENT)).game
    assert (game.over, game.winner) == (True, None)


def test_a_loop_with_a_choice_in_it_is_broken_there():
    board = Board("|")
    put(board, Triggered(Trigger(ENTERING, SELF), May(Flicker(SELF))))
    game = do(board, Flicker(ENCHANTMENT), *["yes"] * 999).game
    assert not game.over and not game.stack
