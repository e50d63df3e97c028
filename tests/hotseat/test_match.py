import json

import pytest

from kg.errors import RefusedError
from kg.hotseat.match import Match, resume
from kg.odds.from_table import position
from kg.table.game import Game
from kg.table.links import read_link
from kg.table.setup import Setup, sideboarded
from tests.decklists import deck_of
from tests.table.tables import id_of, library, names, piece

ANN, BO = 0, 1
HERS = "10 Zoetic Cavern; 10 Duress"
HIS = "10 Grizzly Bears; 10 Opt"


def new_match(pool, format=None, **options):
    decks = (deck_of(pool, HERS, format=format, sideboard="Shock"), deck_of(pool, HIS, format=format))
    return Match(Setup(decks, 5, ("Ann", "Bo"), **options))


def take(match):
    match.uncover(match.cover.seat)
    return match.view()


def begun(match):
    for _ in range(2):
        take(match)
        match.do("keep")
    take(match)
    return match


@pytest.fixture
def match(pool):
    return begun(new_match(pool))


def reloaded(match):
    return resume(*json.loads(json.dumps([match.constant(), match.progress()])))


def test_each_keeps_in_turn_behind_the_cover_and_then_the_starter_plays(pool):
    match = new_match(pool, first=BO)
    assert match.cover.purpose == "Bo chooses an opening hand."
    with pytest.raises(RefusedError, match="Not yet"):
        match.uncover(ANN)
    take(match)
    assert match.do("keep") == "Bo kept 7 cards."
    assert (match.cover.seat, match.cover.news) == (ANN, ("Bo kept 7 cards.",))
    take(match)
    match.do("keep")
    assert match.cover.purpose == "It’s Bo’s turn 1."
    assert len(take(match).me.hand) == 7
    assert match.do("next_turn") == "Bo ended the turn. Ann began turn 1 and drew a card."
    assert len(take(match).me.hand) == 8


@pytest.mark.parametrize(("multiplayer", "hand", "owed"), [(True, 8, 0), (False, 7, 1)])
def test_commander_keeps_the_multiplayer_rules_unless_switched_off(pool, multiplayer, hand, owed):
    assert len(begun(new_match(pool, "commander", multiplayer=multiplayer)).view().me.hand) == hand
    match = new_match(pool, "commander", multiplayer=multiplayer)
    take(match)
    match.do("mulligan")
    assert match.view().to_bottom == owed


def test_nothing_shows_or_happens_under_the_cover(match):
    match.do("draw")
    match.raise_cover()
    for attempt in (match.view, match.log, match.log_text, match.undo, lambda: match.do("draw")):
        with pytest.raises(RefusedError, match="covered"):
            attempt()


def test_a_player_sees_no_name_from_the_other_hand(match):
    match.do("draw")
    match.do("next_turn")
    view = take(match)
    seen = repr((view, position(view), match.log()))
    assert (view.others[0].hand_size, "Duress" in seen, "Zoetic" in seen, "Shock" in seen) == (
        8,
        False,
        False,
        False,
    )
    with pytest.raises(RefusedError, match="holds the device"):
        match.view(ANN)
    with pytest.raises(RefusedError, match="no longer there"):
        match.do("move", ids=[match.state.seats[ANN].hand[0].id], to="graveyard")


def test_a_reload_comes_back_on_the_cover_with_the_turns_undo(match):
    match.do("draw")
    again = reloaded(match)
    assert again.cover.seat == ANN
    assert take(again) == match.view()
    again.undo()
    assert not again.can_undo


def test_the_device_passes_in_mid_turn_and_undo_never_crosses_a_hand_off(match):
    match.do("life", by=-1)
    match.do("pass_device")
    assert match.cover.purpose == "Bo may respond or block in Ann’s turn 1."
    assert (take(match).active, match.can_undo) == (ANN, False)
    with pytest.raises(RefusedError, match="hand-off"):
        match.undo()
    match.do("play", id=id_of(match, "Opt"))
    assert match.undo() == "Bo cast Opt."


def test_an_extra_turn_starts_a_new_undo_history(match):
    match.do("next_turn", extra=True)
    assert (match.view().me.turn, match.can_undo) == (2, False)


def test_a_player_who_takes_the_device_back_is_on_record(match):
    match.do("next_turn")
    match.uncover(ANN)
    assert match.log()[-1].text == "Bo passed the device to Ann."
    assert (match.view().seat, match.view().active) == (ANN, BO)


def test_a_revealed_hand_can_be_chosen_from_until_the_device_goes_back(match):
    hand = names(match.view().me.hand)
    match.do("reveal")
    match.do("pass_device")
    assert match.cover.purpose == "Ann has cards to show Bo."
    assert names(take(match).others[0].hand) == hand
    line = match.do("move", ids=[id_of(match, "Duress")], to="graveyard")
    assert line == "Bo put Duress from Ann’s hand into Ann’s graveyard."
    match.do("pass_device")
    match.uncover(BO)
    assert (match.view().others[0].hand, match.view().others[0].hand_size) == ((), 6)


def test_two_different_face_down_cards_look_the_same_to_the_other_seat(match):
    for name in ("Zoetic Cavern", "Duress"):
        match.do("play", id=id_of(match, name, "hand"), face_down=True)
    match.do("next_turn")
    first, second = take(match).others[0].battlefield
    assert (first._replace(id=0), first.size) == (second._replace(id=0), ("2", "2"))
    assert match.log()[-2].text == "Ann cast a card face down."
    assert "Zoetic Cavern" in match.do("move", ids=[first.id], to="hand")


def test_a_stolen_creature_is_summoning_sick_and_dies_to_its_owners_graveyard(match):
    match.do("play", id=id_of(match, "Zoetic Cavern"), face_down=True)
    match.do("next_turn")
    (morph,) = take(match).others[0].battlefield
    match.do("control", ids=[morph.id])
    assert piece(match, "Zoetic Cavern", "battlefield").new
    match.do("move", ids=[id_of(match, "Zoetic Cavern")], to="graveyard")
    assert names(match.view().others[0].graveyard) == ["Zoetic Cavern"]


def test_each_seat_shuffles_from_its_own_stream(pool):
    deck = deck_of(pool, f"{HERS}; {HIS}")
    quiet, busy = (begun(Match(Setup((deck, deck), 5, ("Ann", "Bo")))) for _ in range(2))
    assert library(quiet, ANN) == library(Game(Setup((deck,), 5))) != library(quiet, BO)
    busy.do("shuffle")
    for match in (quiet, busy):
        match.do("shuffle", of=BO)
    assert library(quiet, BO) == library(busy, BO)


def test_the_seed_link_and_export_wait_until_the_game_ends(match, pool):
    assert match.seed is None
    for withheld in (match.link, match.export):
        with pytest.raises(RefusedError, match="waits until the game ends"):
            withheld()
    match.do("concede")
    assert (Game.replay(match.export()).state, match.seed) == (match.state, 5)
    assert read_link(match.link()).setup(pool.find) == match.setup


@pytest.mark.parametrize("show", [Match.settle, Match.link, Match.export])
def test_a_concession_is_final_once_the_hands_could_be_known(match, show):
    match.do("concede")
    assert (match.seed, match.can_undo) == (None, True)
    show(match)
    again = reloaded(match)
    again.uncover(ANN)
    assert (again.seed, again.can_undo) == (5, False)
    with pytest.raises(RefusedError, match="stays over"):
        again.undo()


def test_a_concession_scores_and_the_loser_starts_the_rematch(match):
    with pytest.raises(RefusedError, match="Finish this game"):
        match.rematch(6)
    match.do("concede")
    match.undo()
    assert match.score == (0, 0)
    assert match.do("concede", of=BO) == "Ann beat Bo."
    hers, his = match.setup.decks
    second = reloaded(match.rematch(6, decks=[sideboarded(hers, ["Duress"], ["Shock"]), his]))
    assert (second.cover.score, second.cover.game, second.cover.seat) == ((1, 0), 2, BO)
    assert "Shock" in library(second) + names(second.state.seats[ANN].hand)


@pytest.mark.parametrize("players", [("Ann", " ann "), ("Ann", ""), ("Ann", "B" * 41), ("Ann",)])
def test_players_need_two_different_names(pool, players):
    deck = deck_of(pool, HIS)
    with pytest.raises(RefusedError, match="name"):
        Match(Setup((deck, deck), 1, players))
