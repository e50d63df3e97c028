import json
import lzma
from pathlib import Path

import pytest

from kg.app.decks.store import DeckStore
from tests.app.driver import File, MemoryShelf, Player
from tests.app.table.seating import me
from tests.decklists import sample_deck

DEVICE = json.loads(lzma.decompress((Path(__file__).parents[2] / "fixtures/device-1.json.xz").read_bytes()))


def backup_of(player):
    return player.act(player.app.frame.download_backup).host.downloads["king-goldfish-backup.json"]


def importing(player, text):
    return player.open("#settings").fill("Import a backup", [File("backup.json", text)])


def deck_names(player):
    return sorted(saved.deck.name for saved in player.app.service(DeckStore).all())


@pytest.fixture
def player():
    return Player().open("#table?deck=izzet&seed=7").tap("Keep")


@pytest.mark.parametrize(
    ("key", "name"), [("deck/izzet", "Deck: Izzet Tempo"), ("table/progress", "Goldfish game in progress")]
)
@pytest.mark.parametrize(
    "damage",
    [lambda text: text[:-40], lambda _: '{"schema":1,"revision":1,"data":{}}'],
    ids=["cut", "emptied"],
)
def test_a_damaged_record_is_named_and_never_replaces_the_good_one(player, key, name, damage):
    backup, before = json.loads(backup_of(player)), me(player)
    backup["records"][key] = damage(backup["records"][key])
    assert f"so left out. {name}" in importing(player, json.dumps(backup)).text
    player = player.tap("Import").reloaded()
    assert (deck_names(player), me(player.open("#table"))) == (["Izzet Tempo"], before)
    assert not player.app.store.aside


def test_a_new_profile_has_no_conflict_takes_the_settings_and_is_told_so(player):
    new = Player()
    new.app.set_setting("told_offline", True)
    assert "Different" not in importing(new, backup_of(player.open("#settings").tap("Dark"))).text
    new = new.tap("Import").reloaded()
    assert (new.app.settings["theme"], new.app.settings["told_offline"]) == ("dark", True)
    assert "Backup imported. Items: 3." in new.text


def test_conflicts_are_named_and_keeping_a_game_keeps_all_its_parts(player):
    backup = backup_of(player.open("#settings").tap("Dark"))
    other = Player().open("#settings").tap("Light").open("#table?deck=skies&seed=1").tap("Keep")
    before = me(other)
    assert "Settings: theme; Goldfish game in progress: Izzet Tempo" in importing(other, backup).text
    other = other.tap("Import, keeping").reloaded()
    assert (me(other.open("#table")), len(deck_names(other))) == (before, 2)


def test_every_record_of_a_first_release_device_passes_the_check():
    backup = backup_of(Player(MemoryShelf(DEVICE["shelf"])))
    player = importing(Player(), backup)
    assert player.app.sheet.damaged == []
    assert player.tap("Import").host.shelf.keys() == DEVICE["shelf"].keys()


def full_device(pool):
    player = Player()
    for number in range(12):
        player.app.service(DeckStore).add(sample_deck(pool, "izzet")._replace(name=f"Deck {number}"))
    shelf = player.host.shelf
    shelf.quota = sum(len(key) + len(text) for key, text in shelf.items())
    files = [File(f"More {number}.txt", f"{number} Opt\n20 Island") for number in range(1, 6)]
    return player.open("#decks").act(lambda: player.app.screen.receive(files, ""))


def test_a_full_device_says_what_it_did_not_save_and_its_backup_fits_a_like_device(pool):
    player = full_device(pool)
    assert "Saved 0 of 5" in player.text
    shelf = MemoryShelf()
    shelf.quota = player.host.shelf.quota
    assert len(deck_names(importing(Player(shelf), backup_of(player)).tap("Import").reloaded())) == 17


def test_a_smaller_device_takes_what_fits_and_names_the_rest(pool):
    shelf = MemoryShelf()
    shelf.quota = 10_000
    player = importing(Player(shelf), backup_of(full_device(pool))).tap("Import").reloaded()
    assert 0 < len(deck_names(player)) < 17
    assert "No room for these. Make room, then import it again. Deck: " in player.text


@pytest.mark.parametrize(
    ("screen", "button"),
    [("#decks", "Open a file"), ("#table", "Open a game file"), ("#settings", "Import a")],
)
def test_a_backup_and_a_game_file_open_under_any_file_button(player, screen, button):
    (game,) = player.tap("Menu").tap("Export game").host.downloads.values()
    assert me(Player().open(screen).fill(button, [File("game.txt", game)])) == me(player)
    assert "Items to import: 3" in Player().open(screen).fill(button, [File("b", backup_of(player))]).text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_backup_and_a_game_saved_in_another_encoding_open_from_the_first_screen(player, encoding):
    def opened(text):
        return Player().open("#decks").fill("Open a file", [File("ours.json", text.encode(encoding))])

    assert "Items to import: 3" in opened(backup_of(player)).text
    game = player.app.screen.playing.export()
    assert me(opened(game)).hand == me(player).hand


def test_a_backup_with_a_damaged_schema_is_not_called_a_newer_one(player):
    damaged = json.dumps(json.loads(backup_of(player)) | {"schema": "1"})
    assert "its schema is not a version number" in importing(player, damaged).text
