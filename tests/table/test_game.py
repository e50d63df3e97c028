import json
from pathlib import Path

import pytest

from kg.codec import to_json
from kg.errors import RefusedError
from kg.hotseat.match import resume
from kg.table.actions.apply import apply
from kg.table.game import MAX_ACTIONS, MAX_FILE, PAGE, Game
from kg.table.links import MAX_LINK, read_link
from kg.table.packing import pack
from kg.table.proposals.tokens import custom_token
from kg.table.setup import Setup
from tests.decklists import deck_of, sample_deck
from tests.table.tables import library, names, table

FIXTURES = Path(__file__).parents[1] / "fixtures"
EXPORT = (FIXTURES / "game-1.json").read_text()
SAVED = (FIXTURES / "saved-game-1.json").read_text()
LINK = (FIXTURES / "link-1.txt").read_text().strip()


def test_going_back_to_a_line_keeps_the_rest_until_something_else_is_done(pool):
    game = table(pool)
    for gain in (1, 2, 3):
        game.do("life", by=gain)
    game.go_to(1)
    assert [entry.undone for entry in game.log()] == [False, True, True]
    assert game.log_text() == "1. You gained 1 life (now 21)."
    assert game.redo() == "You gained 2 life (now 23)."
    game.do("life", by=-9)
    assert (game.view().me.life, game.can_redo, [entry.number for entry in game.log(last=2)]) == (
        14,
        False,
        [2, 3],
    )


def test_there_is_nothing_to_undo_or_redo_in_a_new_game(pool):
    game = table(pool)
    for step in (game.undo, game.redo, lambda: game.go_to(1)):
        with pytest.raises(RefusedError):
            step()


def test_a_game_file_of_the_first_version_replays_to_the_state_that_was_saved():
    replayed, saved = Game.replay(EXPORT), resume(**json.loads(SAVED))
    assert replayed.state == saved.state
    sides = [(side.life, side.turn, len(side.hand), len(side.library)) for side in replayed.state.seats]
    assert sides == [(29, 17, 27, 0), (43, 17, 31, 1)]
    assert (saved.cover.score, saved.cover.game) == ((1, 1), 2)


def test_a_long_commander_game_with_200_tokens_is_small_and_resumes_from_near_its_end(pool, monkeypatch):
    game = Game(Setup((sample_deck(pool, "kaalia"), sample_deck(pool, "tatyova")), 1, ("Ann", "Bo")))
    game.do("keep")
    game.do("keep")
    for _ in range(40):
        game.do("token", card=to_json(custom_token("Bird", "1", "1")), count=5)
        for piece in game.view().me.battlefield[:25]:
            game.do("counter", ids=[piece.id])
        game.do("next_turn")
    saved = json.dumps([game.constant(), game.progress()])
    assert len(saved) < 150_000
    replays = []
    monkeypatch.setattr("kg.table.game.apply", lambda *step: replays.append(step) or apply(*step))
    assert Game.resume(*json.loads(saved)).state == game.state
    assert 0 < len(replays) < 2 * PAGE


@pytest.mark.parametrize(
    ("part", "key", "value", "cause"),
    [
        ("progress", "schema", 2, "newer version"),
        ("constant", "schema", 2, "newer version"),
        ("progress", "game", 1, "damaged"),
        ("progress", "cursor", 9999, "damaged"),
        ("progress", "checkpoint", [32, "eJwDAAAAAA"], "damaged"),
        ("progress", "pages", [pack([[1, 2]])], "damaged"),
        ("constant", "setup", None, "damaged"),
    ],
)
def test_a_damaged_or_newer_save_is_refused(part, key, value, cause):
    saved = json.loads(SAVED)
    saved[part][key] = value
    with pytest.raises(RefusedError, match=cause):
        resume(**saved)


def edited(**fields):
    return json.dumps(json.loads(EXPORT) | fields)


BAD_FILES = {
    "empty": ("", "damaged"),
    "a deck list": ("4 Opt", "damaged"),
    "cut short": (EXPORT[:-500], "damaged"),
    "deeply nested": ("[" * 100_000, "damaged"),
    "a name that is a number": (EXPORT.replace('"Ann main 3"', "3"), "damaged"),
    "newer": (edited(schema=2), "newer version"),
    "an impossible action": (edited(actions=[{"do": "keep"}, {"do": "draw"}]), "Action 2 .* Keep your hand"),
    "too many actions": (edited(actions=[0] * (MAX_ACTIONS + 1)), "at most 20,000"),
    "too long": (" " * (MAX_FILE + 1), "at most 10,000,000"),
}


@pytest.mark.parametrize("fault", BAD_FILES)
def test_a_bad_game_file_is_refused_with_its_cause(fault):
    text, cause = BAD_FILES[fault]
    with pytest.raises(RefusedError, match=cause):
        Game.replay(text)


def test_a_link_carries_the_deck_the_seed_and_the_options(pool):
    setup = Setup((sample_deck(pool, "kaalia"),), 0, forced=("Sol Ring",), opponents=2, multiplayer=False)
    link = Game(setup).link()
    assert read_link(link).setup(pool.find) == setup
    assert len(link) < 2000
    assert link.replace("-", "").replace("_", "").replace(".", "").isalnum()


def test_a_link_of_the_first_version_deals_the_same_game_even_from_a_pool_without_its_cards(pool):
    known, blank = (Game(read_link(LINK).setup(find)) for find in (pool.find, lambda name: None))
    hand = ["Opt", "Island", "Island", "Opt", "Mountain", "Lightning Bolt", "Lightning Bolt"]
    assert names(known.view().me.hand) == names(blank.view().me.hand) == hand
    assert (library(known), known.view().draws_first) == (library(blank), True)


def test_a_link_keeps_odd_names_as_they_were_typed(pool):
    setup = Setup((deck_of(pool, "9 ?<img src=x> & “Æ”", name="<b>#1</b>"),), 1)
    assert read_link(Game(setup).link()).setup(pool.find) == setup


def link_with(main):
    return "1." + pack({"seed": 1, "decks": [{"name": "", "format": "limited", "main": main}]})


BAD_LINKS = {
    "empty": ("", "damaged"),
    "cut short": (LINK[:-6], "damaged"),
    "not ASCII": ("1.é", "damaged"),
    "newer": ("2" + LINK[1:], "newer version"),
    "too long": ("1." + "A" * MAX_LINK, "at most 60,000"),
    "too much inside": (link_with("1 Opt\n" * 100_000), "limit of 200,000"),
    "too many cards": (link_with("999999999 Opt"), "past 2,000 cards"),
    "a negative count": (link_with("-1 Opt"), "damaged"),
}


@pytest.mark.parametrize("fault", BAD_LINKS)
def test_a_bad_link_is_refused_with_its_cause(fault):
    text, cause = BAD_LINKS[fault]
    with pytest.raises(RefusedError, match=cause):
        read_link(text)
