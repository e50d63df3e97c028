import json
import os
import sqlite3
from contextlib import closing

import pytest

from kg.arena.cards.database import read_names
from kg.arena.cards.names import Catalogue, called
from kg.arena.paths import find_database, find_log
from kg.cards.importing.scryfall import BulkReader
from kg.cards.pool import Pool
from kg.errors import RefusedError
from tests.mock_scryfall import card, json_lines


def database(path, types=True):
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE Cards(GrpId, TitleId, Types)")
        db.execute("CREATE TABLE Localizations_enUS(LocId, Formatted, Loc)")
        db.executemany("INSERT INTO Cards VALUES (?, ?, ?)", [(1, 10, "2"), (2, 20, "1,5"), (3, 30, "4")])
        rows = [(10, 2, "Later"), (10, 1, "<nobr>Sun-Dappled</nobr> Celebrant"), (20, 1, "Seat of the Synod")]
        db.executemany("INSERT INTO Localizations_enUS VALUES (?, ?, ?)", [*rows, (30, 1, "Fire /// Ice")])
        if not types:
            db.execute("ALTER TABLE Cards DROP COLUMN Types")
    return path


def test_arenas_database_gives_plain_names_and_lands_and_is_left_as_it_was(tmp_path):
    path = database(tmp_path / "odd #name? 100%.mtga")
    before = path.read_bytes()
    assert read_names(path) == ({1: "Sun-Dappled Celebrant", 2: "Seat of the Synod", 3: "Fire // Ice"}, {2})
    assert (path.read_bytes(), [*tmp_path.iterdir()]) == (before, [path])


def test_a_database_without_types_still_gives_names(tmp_path):
    assert read_names(database(tmp_path / "a", types=False)).lands is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_names_may_be_json(tmp_path, encoding):
    (tmp_path / "n").write_text(json.dumps({"cards": {"7": "Opt"}}), encoding)
    assert read_names(tmp_path / "n").cards == {7: "Opt"}


@pytest.mark.parametrize(
    "data", [b"", b"[]", b'{"cards": {"x": 1}}', b"SQLite format 3\0" + b"x" * 999, None]
)
def test_any_other_file_is_refused(tmp_path, data):
    if data is not None:
        (tmp_path / "n").write_bytes(data)
    with pytest.raises(RefusedError, match="card names couldn't be read"):
        read_names(tmp_path / "n")


def test_an_id_that_nothing_names_is_listed_as_unknown():
    assert called(Catalogue().labels([424242], {}), 424242) == "Unknown card 424242"


def test_the_pool_names_the_cards_whose_arena_id_it_has():
    reader = BulkReader("cards")
    reader.feed(json_lines([card("Steam Vents", "Land — Island Mountain", "", arena_id=98589)]))
    pool = Pool(reader.files().__getitem__)
    label = ("Steam Vents", True, "", True, pool.card("Steam Vents"))
    assert Catalogue(pool=pool).labels([98589], {}) == {98589: label}


def test_the_log_is_found_and_leads_to_the_newest_database(tmp_path):
    assert find_log(tmp_path) is None
    log = tmp_path / "AppData/LocalLow/Wizards Of The Coast/MTGA/Player.log"
    log.parent.mkdir(parents=True)
    log.write_text(
        f"Loading SqlLocalizationManager from file: {tmp_path}/Games\\Raw\\Raw_ClientLocalization_1.mtga"
    )
    old, new = (database(tmp_path / f"Games/Raw/Raw_CardDatabase_{name}.mtga") for name in "ba")
    os.utime(old, (1, 1))
    assert (find_log(tmp_path), find_database(tmp_path, log)) == (log, new)
