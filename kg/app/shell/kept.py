"""Small records in bulk storage: what came from Scryfall, and can be asked for again."""

import json
from typing import TypeVar

from kg.app.shell.host import Host
from kg.codec import MISSHAPEN, codec_for, from_json

T = TypeVar("T")
SCHEMA = 1


async def read_kept(host: Host, key: str, kind: type[T]) -> T | None:
    """None too for a record that is damaged or of another schema, since nothing of the player's is in it."""
    stored = await host.bulk_get(key)
    try:
        record = json.loads(stored or b"")
        return from_json(kind, record["data"]) if record["schema"] == SCHEMA else None
    except MISSHAPEN:
        return None


async def write_kept(host: Host, key: str, kind: type[T], value: T) -> None:
    """Raises StorageFullError."""
    data = codec_for(kind).write(value)
    await host.bulk_put(key, json.dumps({"schema": SCHEMA, "data": data}).encode())
