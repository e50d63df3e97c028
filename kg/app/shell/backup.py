"""All of a player's records as one file, and back."""

import json
from collections.abc import Mapping
from typing import Any

from kg.app.shell.host import StorageFullError
from kg.app.shell.store import PREFIX, Store, revision_of, wrap
from kg.errors import RefusedError

KIND = "king-goldfish-backup"
SCHEMA = 1
MAX_BYTES = 30_000_000


def write(records: Mapping[str, str]) -> str:
    """A backup of these records. Each is kept as its stored text, so that damaged ones travel too."""
    return json.dumps({"kind": KIND, "schema": SCHEMA, "records": records}, indent=1)


def everything(store: Store) -> str:
    """A backup of every record, with the changes that there was no room to store."""
    stored = {key: store.shelf.get(PREFIX + key) or "" for key in store.names()}
    return write(stored | {key: wrap(data, schema, 1) for key, (data, schema) in store.unsaved.items()})


def set_aside(store: Store) -> str:
    """A backup of the records that couldn't be read. A later version of the app may import it."""
    records: dict[str, str] = {}
    for name, text in store.aside.items():
        key = name.split(":", 2)[2]
        records[name if key in records else key] = text
    return write(records)


def read(file: bytes) -> dict[str, str]:
    try:
        backup: Any = json.loads(file)
    except (ValueError, RecursionError):
        backup = None
    if not isinstance(backup, dict) or backup.get("kind") != KIND:
        raise RefusedError("That file is not a King Goldfish backup, or it was cut short.")
    if backup.get("schema") != SCHEMA:
        raise RefusedError("That backup is from a newer King Goldfish. Update the app, then import it.")
    records = backup.get("records")
    if not isinstance(records, dict) or not all(isinstance(text, str) for text in records.values()):
        raise RefusedError("That backup is damaged: its records can't be read.")
    return records


def clashes(store: Store, records: Mapping[str, str]) -> list[str]:
    """The keys under which this device holds something else."""
    here = {key: store.shelf.get(PREFIX + key) for key in records}
    return [key for key, text in here.items() if text and _revised(text, 0) != _revised(records[key], 0)]


def restore(store: Store, records: Mapping[str, str]) -> None:
    """Store all of `records` over those of the same key, or none of them."""
    before = {key: store.shelf.get(PREFIX + key) for key in records}
    # A revision past the one replaced tells other open tabs that they are stale.
    revised = {key: _revised(text, max(0, revision_of(before[key])) + 1) for key, text in records.items()}
    try:
        _put_all(store, revised)
    except StorageFullError:
        _put_all(store, dict.fromkeys(records))
        _put_all(store, before)
        raise RefusedError("There is no room on this device for that backup. Nothing was changed.") from None


def _revised(text: str, revision: int) -> str:
    return text.replace(f'"revision":{revision_of(text)},', f'"revision":{revision},', 1)


def _put_all(store: Store, records: Mapping[str, str | None]) -> None:
    for key, text in records.items():
        if text is None:
            store.shelf.remove(PREFIX + key)
        else:
            store.shelf.put(PREFIX + key, text)
