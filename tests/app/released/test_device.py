"""A device with every kind of record, as the first release left it."""

import json
import lzma
from base64 import b64decode
from pathlib import Path

import pytest

from kg.app.arena.archive import Archive
from kg.app.card_sheet.corrections import Corrections
from kg.app.decks.store import DeckStore
from kg.app.draft.imports import all_imported
from kg.app.review.store import DECISIONS_KEY
from kg.app.shell.store import PREFIX, unwrap, wrap
from kg.bot import heuristic
from kg.bot.positions import game_at
from kg.review.boards import decision_at
from tests.app.arena.page import LogAccess
from tests.app.driver import MemoryShelf, Player
from tests.app.released.boards import seen_by_the_player

DEVICE = json.loads(lzma.decompress((Path(__file__).parents[2] / "fixtures/device-1.json.xz").read_bytes()))


@pytest.fixture
def player():
    player = Player(MemoryShelf(DEVICE["shelf"]))
    player.host.bulk = {key: b64decode(data) for key, data in DEVICE["bulk"].items()}
    player.host.extensions["arena"] = LogAccess(player.app)
    yield player
    assert player.app.store.aside == {}


@pytest.mark.parametrize("page", DEVICE["pages"])
def test_decks_games_and_drafts_open_with_their_cards(player, page):
    text = player.open(page).text
    assert [name for name in DEVICE["pages"][page] if name not in text] == []


def test_settings_versions_corrections_and_ratings_are_kept(player):
    app, decks = player.app, player.app.service(DeckStore)
    assert app.settings["theme"] == "dark"
    assert {saved.deck.name: len(decks.versions(saved.id)) for saved in decks.all()} == {
        "Bolts": 2,
        "Bears": 1,
    }
    assert app.service(Corrections).get("Rivendell").name == "Rivendell"
    assert len(all_imported(app.store)) == 1


def test_arena_games_and_drafts_open(player):
    archive = player.app.service(Archive)
    assert (len(archive.games), len(archive.drafts)) == (4, 1)
    for id in list(archive.games):
        assert "Open on the table" in player.open(f"#arena?game={id}").text


def test_arena_games_count_in_the_win_rates_with_their_cards(player):
    text = player.open("#arena?show=rates").text
    assert "of 4 games" in text and "When you drew" in text and "Unknown card" not in text


def test_a_game_against_the_bot_goes_on_from_a_half_cast_spell(player):
    screen = player.open("#duel").app.screen
    assert seen_by_the_player(screen.duel.game) == DEVICE["duel"]
    assert "earlier version" not in player.text
    player.act(lambda: screen.choose(heuristic.choose(screen.duel.game)))
    assert player.reloaded().app.screen.view == screen.view


@pytest.mark.parametrize("id", DEVICE["reviews"])
def test_a_reviews_boards_are_the_same_once_they_are_stored_by_name(player, id):
    boards = DEVICE["reviews"][id]
    assert f"of {len(boards)} decisions" in player.open(f"#review?game={id}").text
    assert f"Decision 9 of {len(boards)}" in player.open(f"#review?game={id}&at=9").text
    schema, entries = unwrap(player.host.shelf[PREFIX + DECISIONS_KEY + id])
    assert (schema, {type(entry) for entry in entries}) == (2, {dict})
    for number, board in list(enumerate(boards))[:: 7 if len(entries) == 1 else 1]:
        position, taken = decision_at(entries, number)
        assert [seen_by_the_player(game_at(position)), taken] == board, f"decision {number}"


@pytest.mark.parametrize("replays", [True, False])
def test_the_same_game_in_the_second_format_opens_by_its_answers_or_from_its_state(player, replays):
    schema, data = unwrap((Path(__file__).parents[2] / "fixtures/duel-2.json").read_text())
    data["game"]["answers"] *= replays
    player.host.shelf[PREFIX + "duel"] = wrap(data, schema, 1)
    assert seen_by_the_player(player.open("#duel").app.screen.duel.game) == DEVICE["duel"]
    assert ("rules have been corrected" in player.text) != replays
