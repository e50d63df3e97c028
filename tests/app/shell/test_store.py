import asyncio
import json
from pathlib import Path

import pytest

from kg.app.shell import backup
from kg.app.shell.store import Store, wrap
from tests.app.driver import File, MemoryShelf, Player


@pytest.fixture
def shelf():
    return MemoryShelf()


@pytest.mark.parametrize("data", [{"life": 20}, {"log": ["Draw a card"] * 5000}], ids=["small", "packed"])
def test_a_record_opens_in_another_tab_as_it_was_saved(shelf, data):
    assert Store(shelf).save("game", data)
    assert Store(shelf).load("game", dict) == data
    assert len(shelf["kg:game"]) < 1000


def test_a_stale_tab_neither_overwrites_nor_deletes(shelf):
    first, second = Store(shelf), Store(shelf)
    first.save("game", {"turn": 1})
    second.load("game", dict)
    first.save("game", {"turn": 2})
    assert not second.save("game", {"turn": 9})
    second.delete("game")
    assert second.stale
    assert first.load("game", dict) == {"turn": 2}


def test_an_older_record_goes_through_each_upgrade(shelf):
    Store(shelf).save("game", [], schema=1)
    assert Store(shelf).load("game", list, 3, lambda schema, data: [*data, schema]) == [1, 2]


@pytest.mark.parametrize("text", ['{"schema":1,"revi', '{"schema":2,"revision":1,"data":{}}', "[]"])
@pytest.mark.parametrize("loads_first", [True, False])
def test_a_damaged_or_newer_record_is_set_aside_whole(shelf, text, loads_first):
    shelf["kg:game"] = text
    store = Store(shelf)
    if loads_first:
        assert store.load("game", dict) is None
    assert store.save("game", {"turn": 1})
    assert json.loads(backup.set_aside(Store(shelf)))["records"] == {"game": text}


def test_a_damaged_record_stays_put_when_there_is_no_room_to_move_it(shelf):
    shelf["kg:game"], shelf.quota = "x" * 100, 150
    store = Store(shelf)
    assert store.load("game", dict) is None
    assert not store.save("game", {})
    assert shelf["kg:game"] == "x" * 100


def test_what_does_not_fit_is_in_the_backup_and_is_saved_once_there_is_room(shelf):
    store = Store(shelf)
    store.save("deck", "x" * 100)
    shelf.quota = 200
    assert not store.save("game", "y" * 100)
    assert "y" * 100 in asyncio.run(backup.everything(store, Player().host))
    store.delete("deck")
    assert Store(shelf).load("game", str) == "y" * 100
    assert not store.unsaved


def test_an_item_of_a_backup_that_does_not_fit_changes_nothing(shelf):
    Store(shelf).save("a", 1)
    before, shelf.quota = dict(shelf), 200
    assert backup.restore(Store(shelf), [{"a": wrap("x" * 50, 1, 1), "b": wrap("x" * 500, 1, 1)}]) == [False]
    assert shelf == before


@pytest.mark.parametrize(("choice", "theme"), [("Import, keeping", "light"), ("Import, replacing", "dark")])
def test_a_backup_carries_everything_to_another_device(choice, theme):
    old = Player().open("#settings").tap("Dark")
    old.app.store.save("note", {"mine": True})
    (file,) = old.tap("Export a backup").host.downloads.values()
    new = Player().open("#settings").tap("Light").fill("Import a backup", [File("b.json", file)]).tap(choice)
    app = new.reloaded().app
    assert (app.settings["theme"], app.store.load("note", dict)) == (theme, {"mine": True})


def test_a_file_that_is_no_backup_gets_one_clear_line():
    player = Player().open("#settings").fill("Import a backup", [File("b.json", "4 Opt")])
    assert "not a King Goldfish backup" in player.text


def test_a_backup_of_the_first_version_opens_whole():
    file = File("backup.json", (Path(__file__).parents[2] / "fixtures/backup-1.json").read_bytes())
    player = Player().open("#settings").fill("Import a backup", [file]).tap("Import").reloaded()
    assert player.app.settings["theme"] == "dark"
    assert "Izzet Tempo" in player.open("#decks").text
    view = player.open("#table").app.screen.view
    assert (view.me.turn, view.me.life, view.me.hand_size) == (2, 19, 8)
    assert "Pass to South" in player.open("#two").text
    assert not player.app.store.aside
