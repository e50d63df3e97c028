"""Card names from Arena's card database, or from a JSON list of them."""

import json
import re
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

from kg.arena.cards.names import NameList
from kg.errors import RefusedError

MAX_DATABASE_BYTES = 1_000_000_000
MAX_JSON_BYTES = 50_000_000
_SQLITE = b"SQLite format 3\0"
_LAND = "5"  # in the Types column
_NEITHER = (
    "The card names couldn't be read: this is neither Arena's Raw_CardDatabase file "
    'nor JSON of the form {"cards": {"grpId": "name"}}.'
)


def read_names(path: Path) -> NameList:
    """Read either kind of file, and change nothing on disk."""
    try:
        with path.open("rb") as file:
            size = path.stat().st_size
            head = file.read(len(_SQLITE))
            limit = MAX_DATABASE_BYTES if head == _SQLITE else MAX_JSON_BYTES
            if size > limit:
                raise RefusedError(
                    f"The card names couldn't be read: the file is over {limit // 10**6:,} MB."
                )
            return _from_database(path) if head == _SQLITE else _from_json(head + file.read(limit))
    except OSError as error:
        raise RefusedError(f"The card names couldn't be read from {path}: {error.strerror}.") from error


def _from_json(text: bytes) -> NameList:
    try:
        return NameList(_clean(json.loads(text)["cards"].items()))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise RefusedError(_NEITHER) from error


def _from_database(path: Path) -> NameList:
    # Immutable, so that SQLite takes no lock and makes no journal beside Arena's file.
    address = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
    try:
        with closing(sqlite3.connect(address, uri=True)) as database:
            titles = database.execute(
                "SELECT GrpId, Loc FROM Cards JOIN Localizations_enUS ON LocId = TitleId "
                "WHERE Loc IS NOT NULL ORDER BY Formatted DESC"
            )
            names = _clean(titles)
            if "Types" not in (column[1] for column in database.execute("PRAGMA table_info(Cards)")):
                return NameList(names)
            types = database.execute("SELECT GrpId, Types FROM Cards")
            return NameList(names, frozenset(card for card, kinds in types if _LAND in str(kinds).split(",")))
    except (sqlite3.Error, ValueError, TypeError) as error:
        raise RefusedError(
            f"The card names couldn't be read: this isn't Arena's card database ({error})."
        ) from error


def _clean(rows: Iterable[tuple[Any, str]]) -> dict[int, str]:
    """Names without markup, and with Oracle's `//` between halves. A later row replaces an earlier one."""
    markup = re.compile(r"</?(?:nobr|i|b|sprite)\b[^>]*>")
    return {int(card): " ".join(markup.sub("", name).replace("///", "//").split()) for card, name in rows}
