import pytest

from kg.arena.cards.names import Catalogue, NameList, card_ids
from kg.arena.library import live_library
from kg.arena.luck import Luck, land_luck
from kg.arena.replay import replay
from tests.arena.script import BEAR, DURESS, FOREST, NAMES, SWAMP, TYPHOON, WILDS, Match, read


def left(match):
    return live_library(read(match, close=False).follower)


def labelled(match):
    (game,) = read(match).take_games()
    return game, Catalogue(NameList(NAMES)).labels(card_ids(game), game.looks)


@pytest.mark.parametrize("seat", [1, 2])
def test_a_card_bounced_and_recast_twice_is_one_copy(seat):
    deck = [TYPHOON] + [BEAR] * 38 + [TYPHOON]
    match = Match(deck, theirs=deck)
    for _ in range(3):
        match.move(f"hand{seat}", "stack", TYPHOON, "CastSpell")
        match.move("stack", "battlefield")
        match.move("battlefield", f"hand{seat}")
    assert left(match).cards == {BEAR: 32, TYPHOON: 1}
    assert labelled(match)[0].shown == ({TYPHOON: 1} if seat == 2 else {})


def test_a_search_takes_one_basic_from_the_library_and_gives_away_no_order():
    match = Match([WILDS] + [BEAR] * 36 + [FOREST] * 20)
    match.move("hand1", "graveyard1", WILDS)
    match.look(50)
    assert (left(match).size, left(match).top) == (50, ())
    match.move("library1", "battlefield", FOREST)
    match.shuffle()
    assert (left(match).size, left(match).cards) == (49, {BEAR: 30, FOREST: 19})


def test_sideboard_copies_are_not_taken_off_the_library():
    match = Match([BEAR] * 37 + [DURESS] * 3, sideboard=[DURESS])
    assert left(match).cards[DURESS] == 3
    match.move("sideboard1", "hand1")
    match.move("hand1", "graveyard1", DURESS)
    assert left(match).cards[DURESS] == 3


def test_the_only_swamp_on_the_bottom_cannot_be_drawn_until_a_shuffle():
    match = Match([SWAMP] + [BEAR] * 15)
    match.move("hand1", "library1", SWAMP)
    assert (left(match).size, left(match).bottom, left(match).next_draw) == (
        10,
        (SWAMP,),
        {SWAMP: 0, BEAR: 1},
    )
    match.shuffle()
    assert left(match).next_draw[SWAMP] == pytest.approx(0.1)


def test_a_card_left_on_top_is_the_next_draw():
    match = Match([BEAR] * 7 + [SWAMP] + [BEAR] * 9)
    match.look(1)
    assert (left(match).top, left(match).next_draw[SWAMP]) == ((SWAMP,), 1)


def test_cards_put_on_the_bottom_in_a_random_order_are_known_only_as_a_group():
    match = Match([BEAR] * 7 + [SWAMP, FOREST, BEAR])
    match.look(2)
    match.shuffle(2)
    assert left(match).next_draw == {SWAMP: 0, FOREST: 0, BEAR: 1}
    match.draw()
    assert left(match).next_draw == {SWAMP: 0.5, FOREST: 0.5}


def test_the_odds_of_a_library_of_lands_add_up_to_all():
    assert sum(left(Match([SWAMP, FOREST, WILDS] * 13)).next_draw.values()) == pytest.approx(1)


@pytest.mark.parametrize("summarized", [True, False])
def test_a_gap_shows_no_stale_odds_and_they_return_when_the_cards_add_up(summarized):
    match = Match([BEAR] * 7 + [SWAMP] * 2 + [BEAR] * 31)
    match.draw()
    match.lose_last_message(summarized)
    match.next_turn()
    assert left(match) is None
    match.draw()
    assert left(match) is None  # the card drawn in the gap is still unknown
    match.move("hand1", "battlefield", SWAMP)
    assert left(match).cards == {BEAR: 31}
    game = labelled(match)[0]
    assert (game.gaps, game.board.certain) == (1, False)


def test_a_position_is_certain_again_after_a_full_state():
    match = Match([BEAR] * 40)
    match.draw()
    match.lose_last_message()
    assert not labelled(match)[0].board.certain
    match.full()
    assert labelled(match)[0].board.certain


def test_a_position_is_certain_again_once_all_that_could_have_changed_is_sent_again():
    match = Match([BEAR] * 40)
    bear = match.move("hand1", "battlefield")
    match.send(objects=[bear])
    match.lose_last_message()
    for seat in (2, 1):
        match.next_turn()
        match.draw(seat)
    match.move("hand1", "battlefield")
    assert not labelled(match)[0].board.certain
    match.send(objects=[bear])
    assert labelled(match)[0].board.certain


def test_eight_lands_in_twelve_cards_from_twenty_six_in_sixty_is_a_flood():
    match = Match([SWAMP] * 8 + [BEAR] * 34 + [SWAMP] * 18)
    for _ in range(5):
        match.draw()
    match.move("library1", "battlefield", SWAMP)
    luck = land_luck(*labelled(match))
    assert luck == Luck(8, 12, 26, 60)
    assert (round(luck.chance, 4), luck.verdict) == (0.0675, "Flooded")


def test_no_land_in_seven_is_measured_from_the_low_side():
    luck = Luck(0, 7, 17, 40)
    assert (luck.chance, luck.verdict) == (pytest.approx(245157 / 18643560), "Short of land")


def test_a_deck_with_a_card_that_may_be_a_land_has_no_land_luck():
    assert land_luck(*labelled(Match([SWAMP] * 17 + [BEAR] * 21 + [999] * 2))) is None


def test_the_replay_tells_each_turn_and_hides_the_opponents_draws():
    match = Match([SWAMP] * 6 + [DURESS] + [BEAR] * 33)
    match.move("hand1", "battlefield", SWAMP, "PlayLand")
    match.next_turn()
    match.draw(2)
    match.move("hand2", "stack", category="CastSpell")
    match.move("stack", "battlefield", category="Resolve")
    match.move("battlefield", "graveyard2", BEAR, "Destroy")
    assert [[line.text for line in turn.lines] for turn in replay(*labelled(match))] == [
        ["You keep Swamp ×6 and Duress."],
        ["You play Swamp."],
        ["Opponent draws a card.", "Opponent casts Grizzly Bears.", "Grizzly Bears goes to the graveyard."],
    ]
