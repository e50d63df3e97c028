"""All of a player's records as one file, and back."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from kg.app.shell.host import Host, StorageFullError
from kg.app.shell.store import PREFIX, Store, is_whole, revision_of, unwrap, wrap
from kg.errors import RefusedError

KIND = "king-goldfish-backup"
SCHEMA = 1
MAX_BYTES = 60_000_000
# The kinds of record that have a file in bulk storage, under the same id, and where those files are.
ATTACHED = {"arena-game/": "arena/games/"}


class Backup(NamedTuple):
    records: dict[str, str]
    files: dict[str, str]  # in Base64, by their record's key


def write(records: Mapping[str, str], files: Mapping[str, str] | None = None) -> str:
    """A backup of these records. Each is kept as its stored text, so that damaged ones travel too."""
    return json.dumps({"kind": KIND, "schema": SCHEMA, "records": records, "files": files or {}}, indent=1)


def records_of(store: Store) -> dict[str, str]:
    """Every record, with the changes that there was no room to store."""
    return {key: store.text(key) or "" for key in store.names()}


def file_of(key: str) -> str | None:
    """Where in bulk storage a record's file is, if its kind has one."""
    found = (place + key.removeprefix(kind) for kind, place in ATTACHED.items() if key.startswith(kind))
    return next(found, None)


async def everything(store: Store, host: Host) -> str:
    records, files = records_of(store), {}
    for key in records:
        if (place := file_of(key)) and (data := await host.bulk_get(place)):
            files[key] = b64encode(data).decode()
    return write(records, files)


def set_aside(store: Store) -> str:
    """A backup of the records that couldn't be read. A later version of the app may import it."""
    records: dict[str, str] = {}
    for name, text in store.aside.items():
        key = name.split(":", 2)[2]
        records[name if key in records else key] = text
    return write(records)


def read(file: bytes) -> Backup:
    try:
        backup: Any = json.loads(file)
    except (ValueError, RecursionError):
        backup = None
    if not isinstance(backup, dict) or backup.get("kind") != KIND:
        raise RefusedError("That file is not a King Goldfish backup, or it was cut short.")
    if type(schema := backup.get("schema")) is not int or schema < 1:
        raise RefusedError("That backup is damaged: its schema is not a version number.")
    if schema > SCHEMA:
        raise RefusedError("That backup is from a newer King Goldfish. Update the app, then import it.")
    found = Backup(backup.get("records", ""), backup.get("files", {}))
    for name, part in found._asdict().items():
        if not isinstance(part, dict) or not all(isinstance(text, str) for text in part.values()):
            raise RefusedError(f"That backup is damaged: its {name} can't be read.")
    return found


def same(ours: Mapping[str, str], theirs: Mapping[str, str]) -> bool:
    """Whether two sets of records hold the same data under the keys that they share."""
    pairs = ((ours[key], theirs[key]) for key in ours.keys() & theirs.keys())
    return all(is_whole(one) and is_whole(other) and unwrap(one) == unwrap(other) for one, other in pairs)


def restore(store: Store, items: Sequence[Mapping[str, str | None]]) -> list[bool]:
    """Store each item's records over those of the same key, all or none, and say which items fitted.

    None deletes a record. Records are packed tightly, so that what filled one device fits on another.
    """
    return [_restore(store, records) for records in items]


def _restore(store: Store, records: Mapping[str, str | None]) -> bool:
    before = {key: store.shelf.get(PREFIX + key) for key in records}

    def packed(key: str, text: str) -> str:
        schema, data = unwrap(text)
        # A revision past the one replaced tells other open tabs that they are stale.
        revision = max(0, revision_of(before[key])) + 1
        return wrap(data, schema, revision, tightly=key != "settings")  # static/boot.js reads the settings

    try:
        _put_all(store, {key: text and packed(key, text) for key, text in records.items()})
    except StorageFullError:
        _put_all(store, dict.fromkeys(records))
        _put_all(store, before)
        return False
    return True


def _put_all(store: Store, records: Mapping[str, str | None]) -> None:
    for key, text in records.items():
        if text is None:
            store.shelf.remove(PREFIX + key)
        else:
            store.shelf.put(PREFIX + key, text)
