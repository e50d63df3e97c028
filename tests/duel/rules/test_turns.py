"""Extra and skipped turns and phases, durations, phasing, the monarch, day and night, and commanders."""

from kg.duel.decision import ATTACK, CONFIRM
from kg.duel.durations import THIS_COMBAT, THROUGH_YOUR_NEXT_TURN, UNTIL_YOUR_TURN, While
from kg.duel.events import STEP_EVENTS, TAKING_A_TURN
from kg.duel.game import Game
from kg.duel.permissions import CANT_LOSE, NO_MAXIMUM_HAND, PlayerRule
from kg.duel.places import (
    BEGIN_COMBAT,
    COMMAND,
    DRAW,
    END_COMBAT,
    END_STEP,
    FIRST_MAIN,
    HAND,
    SECOND_MAIN,
    UPKEEP,
)
from kg.duel.rules.designations import DAY, NIGHT
from kg.duel.vocabulary.boosts import Give, Untap
from kg.duel.vocabulary.changes import Boost
from kg.duel.vocabulary.conditions import there_is
from kg.duel.vocabulary.filters import CREATURE, LAND
from kg.duel.vocabulary.imposing import (
    BecomeMonarch,
    EndTheTurn,
    ExtraCombat,
    PhaseOut,
    SetDaytime,
    SkipNextUntap,
    TakeExtraTurns,
    skip_next,
)
from kg.duel.vocabulary.life import Damage
from kg.duel.vocabulary.refs import OPPONENT, YOU
from kg.duel.vocabulary.removal import Bounce, Destroy, ToBattlefield
from tests.duel.board import Board
from tests.duel.rules.invented import do, put


def turns(board, count):
    return [board.to(FIRST_MAIN).game.active for _ in range(count)]


def test_the_latest_extra_turn_comes_first_and_then_the_rotation_goes_on():
    assert turns(do(Board("|"), TakeExtraTurns() + TakeExtraTurns(OPPONENT)), 4) == [1, 0, 1, 0]
    assert turns(do(Board("|"), skip_next(OPPONENT, TAKING_A_TURN)), 3) == [0, 1, 0]


def test_until_your_next_turn_follows_the_real_order_of_turns():
    boosts = Give(CREATURE, Boost(1, 0), UNTIL_YOUR_TURN) + Give(
        CREATURE, Boost(0, 1), THROUGH_YOUR_NEXT_TURN
    )
    board = do(Board("field: Cadet"), boosts + TakeExtraTurns(OPPONENT))
    assert [board.to(FIRST_MAIN).size("Cadet") for _ in range(4)] == [(3, 3), (3, 3), (2, 3), (2, 2)]


def test_an_effect_ends_with_combat_or_for_good_once_its_condition_fails():
    boosts = Give(CREATURE, Boost(1, 0), THIS_COMBAT) + Give(CREATURE, Boost(0, 1), While(there_is(LAND)))
    board = do(Board("field: Cadet, Plains", step=BEGIN_COMBAT), boosts)
    assert board.size("Cadet") == (3, 3) and board.to(SECOND_MAIN).size("Cadet") == (2, 3)
    assert do(board, Destroy(LAND) + ToBattlefield(LAND.in_your_graveyard)).size("Cadet") == (2, 2)


def test_an_additional_combat_lets_a_creature_attack_again():
    board = Board("field: Beast").attack("Beast").to(END_COMBAT)
    do(board, Untap(CREATURE) + ExtraCombat()).attack("Beast").to(SECOND_MAIN)
    assert (board.life[1], board.game.turn) == (12, 3)


def test_a_skipped_draw_step_and_combat_are_skipped_once():
    board = do(
        Board("| field: Beast"),
        skip_next(OPPONENT, STEP_EVENTS[DRAW]) + skip_next(OPPONENT, STEP_EVENTS[BEGIN_COMBAT]),
    )
    game = board.to(FIRST_MAIN).game
    while game.step != END_STEP:
        assert game.decision.kind != ATTACK
        game.choose(0)
    assert board.names(HAND, 1) == []
    assert board.to(FIRST_MAIN).to(FIRST_MAIN).attack("Beast").names(HAND, 1) == ["Plains"]


def test_ending_the_turn_skips_to_the_cleanup():
    board = do(Board("field: Beast[damage=1]"), EndTheTurn())
    assert (board.game.active, board.game.step, board.card("Beast").damage) == (1, UPKEEP, 0)


def test_a_creature_misses_just_its_next_untap_step():
    board = do(Board("| field: Beast[tapped]"), SkipNextUntap(CREATURE))
    assert [board.to(FIRST_MAIN).card("Beast").tapped for _ in range(3)] == [True, True, False]


def test_a_phased_out_creature_is_untouched_and_returns_in_its_controllers_untap_step():
    board = do(Board("field: Cadet[+1/+1=1]"), PhaseOut(CREATURE) + Destroy(CREATURE))
    assert [card.name for card in board.game.view(1).players[0].phased_out] == ["Cadet"]
    assert not board.to(FIRST_MAIN).has("Cadet")
    assert board.to(FIRST_MAIN).size("Cadet") == (3, 3)


def test_the_monarch_draws_at_their_end_step_until_a_creature_hits_them():
    board = do(Board("| field: Beast"), BecomeMonarch()).to(FIRST_MAIN)
    assert board.names(HAND) == ["Plains"]
    board.attack("Beast").to(END_STEP)
    assert (board.game.view(0).monarch, len(board.names(HAND, 1))) == (1, 2)


def test_it_becomes_night_after_a_turn_without_spells_and_day_after_two():
    board = do(Board("| hand: 2 Rank Rat; mana: BBBB"), SetDaytime(DAY)).to(FIRST_MAIN)
    assert board.game.daytime == NIGHT
    assert board.play("Rank Rat", seat=1).play("Rank Rat", seat=1).to(FIRST_MAIN).game.daytime == DAY


def test_a_player_may_have_no_maximum_hand_size_or_be_unable_to_lose():
    board = Board("hand: 9 Island")
    put(board, PlayerRule(YOU, NO_MAXIMUM_HAND), PlayerRule(YOU, CANT_LOSE))
    do(board, Damage(YOU, 30)).to(FIRST_MAIN)
    assert len(board.names(HAND)) == 9 and not board.game.over


def test_a_commander_game_begins_at_forty_life_with_the_commanders_in_the_command_zone():
    game = Game.new([["Swamp"] * 99] * 2, 1, commanders=[["Rank Rat"], []], format="commander")
    view = game.view(1).players[0]
    assert (view.life, [card.name for card in view.command]) == (40, ["Rank Rat"])
    game.choose(1), game.choose(0), game.choose(0)
    assert len(game.players[0].hand) == 7


def commanding(line):
    board = Board(line)
    board.game.players[0].commanders = (board.card("Rank Rat").card,)
    return board


def test_a_commander_may_go_back_to_the_command_zone():
    for effect in (Destroy(CREATURE), Bounce(CREATURE)):
        assert do(commanding("field: Rank Rat"), effect, "yes").names(COMMAND) == ["Rank Rat"]
    board = do(commanding("field: Rank Rat"), Bounce(CREATURE), "no")
    assert board.names(HAND) == ["Rank Rat"] and board.game.decision.kind != CONFIRM


def test_twenty_one_combat_damage_from_one_commander_loses_the_game():
    board = (
        commanding("field: Rank Rat[+1/+1=10] | life: 40").attack("Rank Rat").to(FIRST_MAIN).to(FIRST_MAIN)
    )
    assert not board.game.over
    assert board.attack("Rank Rat").to(END_COMBAT).game.winner == 0 and board.life[1] == 18
