"""Versioned records on the device. Nothing that can't be read, or is newer than this tab, is overwritten."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from kg.app.shell.host import Shelf, StorageFullError
from kg.codec import MISSHAPEN, codec_for

T = TypeVar("T")
Upgrade = Callable[[int, Any], Any]

PREFIX = "kg:"
ASIDE = "kg-aside:"
_PACK_TIGHTLY_ABOVE, _PACK_ABOVE, _PACK_HARDER_ABOVE = 1_000, 16_000, 100_000
_PACKED_TIGHTLY = ("review/", "decisions/")  # there are many of these, and none is written at a tap
_HEAD = re.compile(r'\{"schema":(\d{1,9}),"revision":(\d{1,15}),')
_UNREADABLE = (*MISSHAPEN, zlib.error)


class Records(NamedTuple, Generic[T]):
    """A kind of record. Each is a `kind` of value, under a key that is `prefix` and an id."""

    prefix: str
    kind: type[T]
    schema: int = 1
    upgrade: Upgrade | None = None
    has_id: bool = False  # the value's `id` field is the key's, and is not stored again


def wrap(data: Any, schema: int, revision: int, tightly: bool = False) -> str:
    """A record's stored text. Large data is deflated, since the whole shelf holds about 5 MB.

    `tightly` deflates harder, and smaller data too, which is too slow for every step of a game.
    """
    text = json.dumps(data, separators=(",", ":"))
    if len(text) > (_PACK_TIGHTLY_ABOVE if tightly else _PACK_ABOVE):
        level = 9 if tightly else 6 if len(text) > _PACK_HARDER_ABOVE else 3
        body = f'"packed":"{b64encode(zlib.compress(text.encode(), level)).decode()}"'
    else:
        body = f'"data":{text}'
    return f'{{"schema":{schema},"revision":{revision},{body}}}'


def unwrap(text: str) -> tuple[int, Any]:
    """The schema and data of a record's stored text."""
    record = json.loads(text)
    data = json.loads(zlib.decompress(b64decode(record["packed"]))) if "packed" in record else record["data"]
    return int(record["schema"]), data


def is_whole(text: str) -> bool:
    """Whether this is a record's text at all, whatever its data means."""
    with suppress(*_UNREADABLE):
        return unwrap(text)[0] > 0
    return False


def revision_of(text: str | None) -> int:
    """A record's revision: 0 when there is no record, and -1 when it is damaged."""
    if text is None:
        return 0
    head = _HEAD.match(text)
    return int(head[2]) if head else -1


class Store:
    """A save never raises: what goes wrong is kept here, and the page shows it above every screen."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.stale = False  # a save was refused, because another tab had changed the record
        self.unsaved: dict[str, tuple[Any, int]] = {}  # data and schema that didn't fit, tried again later
        self.aside = {name: self._text(name) for name in shelf.names() if name.startswith(ASIDE)}
        self.failures = 0  # how many saves didn't reach the device
        self.changes = 0  # rises at each save and deletion, and when the page hears of another tab's
        self._seen: dict[str, int] = {}
        self._deleted: dict[str, int] = {}  # a record made again goes on from its last revision
        self._blocked: dict[str, str] = {}  # unreadable records that there was no room to move aside

    def names(self, prefix: str = "") -> list[str]:
        """The keys of the records that start with `prefix`, sorted."""
        stored = {
            name.removeprefix(PREFIX) for name in self.shelf.names() if name.startswith(PREFIX + prefix)
        }
        return sorted(stored | {key for key in self.unsaved if key.startswith(prefix)})

    def text(self, key: str) -> str | None:
        """A record's text, as stored or as it would be if there were room."""
        return wrap(*self.unsaved[key], 1) if key in self.unsaved else self.shelf.get(PREFIX + key)

    def unread(self, key: str) -> tuple[int, Any] | None:
        """A record's schema and data, for moving it without understanding it."""
        text = self.text(key)
        return unwrap(text) if text and is_whole(text) else None

    def ids(self, records: Records[Any]) -> list[str]:
        return [key.removeprefix(records.prefix) for key in self.names(records.prefix)]

    def read(self, records: Records[T], id: str = "") -> T | None:
        """A record as its typed value, or None. One that isn't such a value is set aside."""

        def decode(data: Any) -> T:
            value: T = codec_for(records.kind).read(data | {"id": id} if records.has_id else data)
            return value

        return self.load(records.prefix + id, decode, records.schema, records.upgrade)

    def read_all(self, records: Records[T]) -> list[T]:
        return [value for id in self.ids(records) if (value := self.read(records, id)) is not None]

    def write(self, records: Records[T], id: str, value: T) -> bool:
        """Store a typed value, and say whether it is now on the device."""
        data = codec_for(records.kind).write(value)
        if records.has_id:
            del data["id"]
        return self.save(records.prefix + id, data, records.schema)

    def load(
        self, key: str, decode: Callable[[Any], T], schema: int = 1, upgrade: Upgrade | None = None
    ) -> T | None:
        """A record, or None. `upgrade(n, data)` turns schema n into n + 1; `decode` raises on bad data."""
        text = self.text(key)
        if key not in self.unsaved:
            self._seen[key] = revision_of(text)
        if text is None:
            return None
        with suppress(*_UNREADABLE):
            found, data = unwrap(text)
            while upgrade and found < schema:
                found, data = found + 1, upgrade(found, data)
            if found == schema:
                return decode(data)
        self.set_aside(key)
        return None

    def save(self, key: str, data: Any, schema: int = 1) -> bool:
        """Store JSON data, and say whether it is now on the device."""
        saved = self._write(key, data, schema)
        self.changes += 1
        self.failures += not saved
        if saved:
            self._retry()
        return saved

    def delete(self, key: str) -> bool:
        """Remove a record, and say whether it is gone."""
        self.unsaved.pop(key, None)
        self.changes += 1
        text = self.shelf.get(PREFIX + key)
        if key in self._blocked or not self._is_current(key, text):
            return False
        self.shelf.remove(PREFIX + key)
        self._seen[key], self._deleted[key] = 0, revision_of(text)
        self._retry()
        return True

    def set_aside(self, key: str) -> None:
        """Move a record out of the way, whole, for the player to download."""
        text = self.shelf.get(PREFIX + key)
        if text is None:
            return
        name = f"{ASIDE}{zlib.crc32(text.encode(errors='replace')):08x}:{key}"
        self.aside[name] = text
        try:
            self.shelf.put(name, text)
        except StorageFullError:
            self._blocked[key] = name
        else:
            self.shelf.remove(PREFIX + key)
            self._seen[key] = 0

    def discard_aside(self) -> None:
        """Delete what was set aside, at the player's word."""
        for name in [*self.aside, *(PREFIX + key for key in self._blocked)]:
            self.shelf.remove(name)
        self._seen.update(dict.fromkeys(self._blocked, 0))
        self.aside.clear()
        self._blocked.clear()
        self._retry()

    def _text(self, name: str) -> str:
        return self.shelf.get(name) or ""

    def _is_current(self, key: str, text: str | None) -> bool:
        current = self._seen.get(key) in (None, revision_of(text))
        self.stale |= not current
        return current

    def _write(self, key: str, data: Any, schema: int) -> bool:
        text = self.shelf.get(PREFIX + key)
        if not self._is_current(key, text):
            return False
        head = _HEAD.match(text or "")
        if text is not None and (head is None or int(head[1]) > schema):
            self.set_aside(key)
        self.unsaved[key] = (data, schema)
        if key in self._blocked:
            return False
        revision = max(0, revision_of(text), self._deleted.get(key, 0)) + 1
        try:
            self.shelf.put(
                PREFIX + key, wrap(data, schema, revision, tightly=key.startswith(_PACKED_TIGHTLY))
            )
        except StorageFullError:
            return False
        del self.unsaved[key]
        self._seen[key] = revision
        return True

    def _retry(self) -> None:
        for key, (data, schema) in list(self.unsaved.items()):
            self._write(key, data, schema)
