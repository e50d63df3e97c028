import pytest

from kg.bot.guessing import guess_unseen
from kg.bot.heuristic import choose
from kg.bot.heuristic.appraisal import mode_gain
from kg.bot.match import match, play
from kg.bot.players import random_player
from kg.draft.sealed import sealed_deck
from kg.duel.decision import KEEP, PRIORITY, REDRAW, Decision, Option
from kg.duel.game import Game
from kg.duel.language import Effect
from kg.duel.places import ATTACKERS, BLOCKERS, END_STEP
from kg.duel.state import USUAL
from kg.duel.tallies import ACTIVATIONS
from kg.duel.targets import Mode
from tests.bot.games import game_of, heuristic_move
from tests.duel.board import Board


@pytest.mark.parametrize(
    ("board", "move"),
    [
        ("hand: Plains, Campus Crier; mana: WW", "Play Plains"),
        ("hand: Mountain, Plains, Campus Crier; mana: R", "Play Plains"),
        ("hand: Campus Crier, Blossom-Blessed Angel; mana: WWWW", "Cast Blossom-Blessed Angel"),
        ("hand: Extended Absence; mana: BBBB; field: Dragon | field: Cadet, Angel", "(their Angel)"),
        ("hand: Extended Absence; mana: BBBB | field: Illusion", "Pass"),
        ("hand: Last Gasp; mana: BB; field: Cadet | field: Dragon", "Pass"),
        ("hand: Last Gasp; mana: BB | field: Dragon, Angel", "(their Angel)"),
        ("hand: No Admittance; mana: RR | field: Angel; life: 3", "(your opponent)"),
        ("hand: Tethermage's Advantage; mana: G; field: Cadet | field: Cadet", "Pass"),
        ("hand: Overwrite the Multiverse; mana: BBBBBB; field: 2 Dragon | field: Cadet", "Pass"),
        ("hand: Overwrite the Multiverse; mana: BBBBBB | field: 2 Dragon", "Cast Overwrite"),
        ("hand: Kindred Judgment; mana: WWWWWWW; field: 2 Dragon | field: 2 Beast", "Cast Kindred"),
        ("hand: Protege's Awakening; field: Jace[loyalty=2]", "Pass"),
        ("field: Jace[loyalty=2] | field: Beast", "Surveil 1"),
        ("hand: 4 Wrecking Gecko; field: Variable Chaser[prepared]; mana: UUU", "Pass"),
        ("field: Variable Chaser[prepared]; mana: UUU | hand: 4 Forest", "Cast Arc of Fortune"),
        ("field: Jace[loyalty=4]", "Draw a card"),
        ("hand: Apex Witchstalker; mana: BB", "landcycling"),
        ("hand: Last Gasp; mana: BB; field: Mowu | field: Illusion; life: 3", "(their Illusion)"),
        ("hand: Divining Duelist; mana: UUU", "Pass"),
        ("field: Illusion[+1/+1=3], Cadet[+1/+1=3], Warrior[on=Illusion], Dragon[+1/+1=2]", "Pass"),
        ("graveyard: Cryotheory Adept; mana: UUUU | field: Cadet; hand: Forest", "Cryotheory Adept"),
        ("graveyard: Cryotheory Adept; hand: Countersculpt; mana: UUUU | field: Cadet; hand: Forest", "Pass"),
        ("field: Jace Reality Sculptor[loyalty=25]", "0 ability"),
        ("field: Evolving Wilds", "Use Evolving Wilds"),
        ("hand: Evolving Wilds, Plains, Campus Crier", "Play Evolving Wilds"),
        ("hand: Evolving Wilds, Plains, Campus Crier; mana: W", "Play Plains"),
        ("field: Illusion, Warrior[on=Illusion], Dragon[+1/+1=3]", "Use Warrior"),
        ("field: Mutavault; mana: W", "Use Mutavault"),
        ("field: Mutavault", "Pass"),
        ("field: Mutavault; mana: W | field: Beast", "Pass"),
        ("field: Hall of Echoes, Dragon; mana: WWWWW", "Use Hall of Echoes"),
        ("hand: Temporal Cleansing; mana: UUUU | field: Dragon", "Cast Temporal Cleansing"),
        ("hand: Scarblade's Malice; mana: B; field: Cadet", "Pass"),
        ("hand: Wrecking Gecko; field: Chandra Torch[loyalty=4]; mana: GGG", "Add {R}{R}"),
    ],
)
def test_it_makes_the_plain_play_in_its_main_phase(board, move):
    assert move in heuristic_move(game_of(board))


@pytest.mark.parametrize(
    ("board", "move"),
    [
        ("field: Cadet | field: Beast", "No attack"),
        ("field: Doran | field: Cadet", "Attack with Doran"),
        ("field: Angel, Cadet | field: Mowu", "Attack with Angel"),
        ("field: 3 Cadet | field: Beast; life: 4", "Attack with Cadet, Cadet and Cadet"),
        ("field: Mowu; life: 3 | field: Mowu[tapped]", "No attack"),
        ("field: Cadet, Jace[loyalty=5] | field: Cadet[tapped]", "No attack"),
        ("field: Angel | field: Jace[loyalty=3]", "Attack with Angel at Jace"),
        ("field: Angel | field: Jace[loyalty=3]; life: 3", "Attack with Angel"),
    ],
)
def test_it_attacks_with_the_trades_and_the_reply_worked_out(board, move):
    assert heuristic_move(game_of(board, step=ATTACKERS, begin_step=True)) == move


@pytest.mark.parametrize(
    ("board", "move"),
    [
        ("field: Cadet[attacking] | field: Mowu", "Block with Mowu on Cadet"),
        ("field: Mowu[attacking] | field: Illusion", "No block"),
        ("field: Mowu[attacking] | field: Illusion; life: 3", "Block with Illusion on Mowu"),
        ("field: Mowu[attacking] | field: 2 Cadet", "Block with Cadet on Mowu and Cadet on Mowu"),
        ("field: Beast[attacking] | field: Arcane Amphisbaena", "Block with Arcane Amphisbaena on Beast"),
    ],
)
def test_it_blocks_to_win_trades_and_chumps_only_to_live(board, move):
    assert heuristic_move(game_of(board, step=BLOCKERS, begin_step=True)) == move


def test_two_blockers_take_one_each_of_two_alike_attackers():
    game = game_of("field: 2 Cadet[attacking] | field: Mowu, Beast", step=BLOCKERS, begin_step=True)
    while game.step == BLOCKERS:
        game.choose(choose(game))
    assert game.players[0].battlefield == []


def test_a_trick_is_cast_once_it_turns_a_block():
    board = Board("hand: Tethermage's Advantage; mana: G; field: Cadet | field: Mowu")
    board.attack("Cadet").block(("Mowu", "Cadet"))
    assert heuristic_move(board.game) == "Cast Tethermage's Advantage (your Cadet)"


def test_a_counterspell_stops_a_creature_unless_they_can_pay():
    for lands, move in (("GGGGG", "Cast Icy Reception"), ("GGGGGGGG", "Let Wrecking Gecko resolve")):
        board = Board(f"hand: Wrecking Gecko; mana: {lands} | hand: Icy Reception; mana: UU", stops=USUAL)
        board.play("Wrecking Gecko", resolve=False)
        assert heuristic_move(board.game) == move


@pytest.mark.parametrize(
    ("board", "zone", "name", "count"),
    [
        ("hand: Tenured Tethermage; mana: RGG", "battlefield", "Heartwood", 2),
        ("hand: Uldaros; graveyard: Campus Crier; mana: UUUBBB", "battlefield", "Campus Crier", 1),
        ("field: Chandra Chill[loyalty=3]; library: Last Gasp, 19 Plains", "hand", "Last Gasp", 1),
    ],
)
def test_it_takes_what_a_card_offers_in_two_steps(board, zone, name, count):
    game = game_of(board)
    turn = game.turn
    while game.turn == turn:
        game.choose(choose(game))
    assert [obj.name for obj in getattr(game.players[0], zone)].count(name) == count


def test_a_creature_with_flash_is_cast_at_an_attacker():
    board = Board("field: Cadet | hand: Divining Duelist; mana: UUU", stops=USUAL).attack("Cadet")
    assert heuristic_move(board.game) == "Cast Divining Duelist"


def test_it_stops_using_abilities_long_before_a_turn_could_be_endless():
    game = game_of("field: Jace[loyalty=4]")
    assert "Draw a card" in heuristic_move(game)
    game.count(0, ACTIVATIONS, 100)
    assert heuristic_move(game) == "Pass"


def test_a_flooded_hand_discards_a_land():
    game = game_of("hand: 5 Forest, 3 Wrecking Gecko; mana: GGGG", step=END_STEP)
    assert heuristic_move(game) == "Discard Forest"


@pytest.mark.parametrize(("lands", "kind"), [(0, REDRAW), (1, REDRAW), (3, KEEP), (7, REDRAW)])
def test_it_keeps_seven_cards_with_two_to_five_lands(lands, kind):
    deck = ["Plains"] * lands + ["Campus Crier"] * (7 - lands)
    game = Game.new([deck, deck], 1)
    assert game.decision.options[choose(game)].kind == kind


def test_no_choice_changes_when_the_hidden_cards_do():
    def checked(game):
        seat, index = game.decision.seat, choose(game)
        other = game.redeal(seat, len(game.history), guess_unseen(game, seat, "fra", len(game.history)))
        assert choose(other) == index
        return index

    for seed in range(8):
        assert play(Game.new([sealed_deck(seed), sealed_deck(seed + 50)], seed), (checked, checked)) in (0, 1)


def test_it_beats_random_play():
    assert sum(match(lambda seed: choose, random_player, sealed_deck, 60, 1)) >= 57


def test_a_creature_that_removal_is_aimed_at_is_saved():
    board = Board(
        "hand: Last Gasp; mana: BB | field: Blossom-Blessed; hand: Personify; mana: WW", stops=USUAL
    )
    board.game.apply(board.game.decision.options[1])
    assert "Cast Personify" in heuristic_move(board.game)


@pytest.mark.parametrize("kind", ["a new kind", PRIORITY])
def test_a_decision_or_option_of_an_unknown_kind_gets_the_first_answer(kind):
    game = game_of("hand: Plains")
    game.decision = Decision(0, kind, (Option("one way"), Option("another", "Sol", 9999)))
    assert choose(game) == 0


def test_a_spell_that_it_cannot_read_is_still_worth_casting():
    class Unheard(Effect):
        pass

    game = game_of("hand: Last Gasp, Plains")
    assert mode_gain(game, game.players[0].hand[0], Mode(Unheard())) > 1.2
