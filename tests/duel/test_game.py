import json

import pytest

from kg.duel.decision import BOTTOM, MULLIGAN, PASSING
from kg.duel.game import Game
from kg.duel.places import DRAW, END_STEP, GRAVEYARD, HAND, SECOND_MAIN, UPKEEP
from kg.duel.position import Position
from kg.duel.rules.turn import MAX_TURNS
from kg.duel.state import ALWAYS, FULL_CONTROL, USUAL
from kg.duel.vocabulary.changes import Boost
from kg.errors import RefusedError
from tests.duel.board import Board

DECK = ["Plains"] * 17 + ["Campus Crier"] * 12 + ["Graft Surgeon"] * 11
ISLANDS = ["Island"] * 40


def hands(game):
    return [len(player.hand) for player in game.players]


def test_the_order_of_a_list_does_not_matter_but_the_seed_does():
    views = [Game.new([deck, DECK], seed).view(0) for deck, seed in ((DECK, 1), (DECK[::-1], 1), (DECK, 2))]
    assert views[0] == views[1] != views[2]


def test_a_london_mulligan_draws_seven_and_bottoms_one_for_each():
    game = Game.new([DECK, DECK], 3, stops=ALWAYS).replay([1, 0, 1])
    assert (game.decision.seat, hands(game)) == (0, [7, 7])
    game.choose(0)
    while game.decision.kind == BOTTOM:
        game.choose(0)
    assert (hands(game), game.turn) == ([5, 7], 1)
    assert [depth for depth, _ in game.view(0).players[0].library] == [33, 34]
    assert game.view(1).players[0].library == ()


def test_the_first_player_skips_their_draw_and_the_second_does_not():
    game = Game.new([ISLANDS, ISLANDS], 1, first=1).replay([0, 0])
    assert (game.active, hands(game)) == (1, [7, 7])
    assert (game.replay([0, 0]).active, hands(game)) == (0, [8, 7])


def test_a_hand_of_more_than_seven_is_discarded_down_in_cleanup():
    board = Board("hand: 7 Island, Swamp, Forest").to(UPKEEP, "Swamp", "Forest")
    assert board.names(GRAVEYARD) == ["Forest", "Swamp"]


def test_a_stun_counter_comes_off_in_place_of_untapping():
    cadet = Board("| field: Cadet[tapped stun=1]").to(UPKEEP).card("Cadet")
    assert (cadet.tapped, cadet.counters) == (True, {})


def test_a_game_that_outlasts_the_limit_is_a_draw():
    game = Board("", turn=MAX_TURNS).to(UPKEEP).game
    assert (game.over, game.winner) == (True, None)


def test_conceding_ends_the_game_for_the_other_seat():
    game = Game.new([DECK, DECK], 1)
    game.concede(0)
    assert (game.over, game.winner, game.decision) == (True, 1, None)


@pytest.mark.parametrize(
    ("deck", "message"),
    [
        ([*DECK, "Opt", "Cadet", "Consider"], "doesn't know these cards yet: Cadet; Consider; Opt"),
        (DECK[:6], "7 to 250 cards, and this has 6"),
        (DECK * 7, "this has 280"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused_with_the_reason(deck, message):
    with pytest.raises(RefusedError, match=message):
        Game.new([DECK, deck], 1)


def test_an_option_that_is_not_offered_is_refused_and_changes_nothing():
    game = Game.new([DECK, DECK], 1)
    for attempt in (lambda: game.apply(PASSING), lambda: game.choose(2), lambda: game.choose(-1)):
        with pytest.raises(RefusedError):
            attempt()
    assert (game.history, game.decision.kind) == ([], MULLIGAN)


def test_equal_cards_and_equal_permanents_are_one_option_that_stands_for_each():
    board = Board(
        "hand: 2 Unsummon; mana: U | field: 2 Cadet, Cadet[damage=1], Beast, Beast, Hunter's Axe[on=Beast]"
    )
    (cast,) = board.can("Unsummon")
    board.game.apply(cast)
    assert len(cast.twins) == 1
    assert board.offered == ["Cadet", "Cadet", "Beast", "Beast"]
    assert board.game.decision.options_for(board.cards("Cadet")[1].id) == [board.game.decision.options[0]]
    assert (board.game.decision.prompt, board.game.decision.lean) == ("Unsummon: choose target creature.", -1)


@pytest.mark.parametrize(("stops", "step"), [(USUAL, END_STEP), (FULL_CONTROL, SECOND_MAIN)])
def test_the_stops_say_when_a_player_with_an_instant_is_next_asked(stops, step):
    game = Board("| hand: Twinned Vision; mana: UU", step=SECOND_MAIN, stops=stops).game
    assert (game.decision.seat, game.step) == (1, step)


def test_a_view_and_a_log_hold_nothing_of_the_opponents_hand_or_of_library_order():
    board = Board(
        "library: Forest, Swamp | hand: Unsummon; library: Last Gasp, Rank Rat", active=1, step=UPKEEP
    ).to(DRAW)
    told = json.dumps([board.game.view(0), board.game.lines(0)])
    assert not any(name in told for name in ("Unsummon", "Last Gasp", "Rank Rat"))
    assert (board.game.view(0).remaining, board.game.view(0).players[0].library) == (("Forest", "Swamp"), ())
    assert [board.game.lines(seat)[-1].text for seat in (0, 1)] == [
        "Opponent draws a card.",
        "You draw Last Gasp.",
    ]


def test_a_redeal_keeps_a_bounced_card_in_hand_and_a_surveilled_card_on_top():
    board = Board(
        "hand: Unsummon; field: Jace[loyalty=2]; mana: U; library: Forest, 9 Swamp"
        "| field: Rank Rat; hand: Island"
    )
    game = board.play("Unsummon").use("Jace", "done").game
    assert (game.seen(0), game.unseen_count(0)) == (["Rank Rat"], 21)
    for seed in range(5):
        world = game.redeal(0, seed, ["Mountain"] * 21)
        assert [card.name for card in world.players[1].hand] == ["Mountain", "Rank Rat"]
        assert world.players[0].library[-1].name == "Forest"


def test_casting_a_second_copy_does_not_tell_that_the_bounced_one_is_still_in_hand():
    board = Board("hand: Unsummon; mana: U | field: Blessed Ghoul; hand: Blessed Ghoul; mana: B", active=1)
    game = board.play("Unsummon").play("Blessed Ghoul", seat=1).game
    assert (game.view(0).players[1].hand, game.seen(0)) == ((), ["Blessed Ghoul", "Swamp"])


def test_a_card_that_was_shuffled_away_is_still_seen_and_is_dealt_somewhere():
    game = Board("field: Living Library; mana: WWWWWW | field: Rank Rat").use("Living Library").game
    assert (game.seen(0), game.view(0).players[1].library) == (["Rank Rat"], ())
    assert [card.name for card in game.redeal(0, 1, ISLANDS).players[1].library].count("Rank Rat") == 1


def test_a_guess_that_is_too_short_is_refused():
    with pytest.raises(RefusedError, match="40 unseen cards, and the guess has only 39"):
        Game.new([DECK, DECK], 1).redeal(0, 1, ISLANDS[1:])


def test_a_built_position_can_hold_blanks_a_stack_and_lasting_effects():
    position = Position(active=1, life=(9, 4))
    cadet = position.permanent(0, "Cadet")
    position.change(cadet, Boost(0, 2))
    position.spell(1, "Last Gasp", [[cadet]])
    position.add_unknown(1, HAND, 3)
    game = position.start(priority=0).redeal(0, 1, ISLANDS).replay([0])
    assert (game.live[cadet].toughness, [card.name for card in game.players[1].hand]) == (1, ["Island"] * 3)
