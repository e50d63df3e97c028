"""Small records in bulk storage: what came from Scryfall, and can be asked for again."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from kg.app.shell.host import Host

T = TypeVar("T")
SCHEMA = 1


async def read_kept(host: Host, key: str, decode: Callable[[Any], T]) -> T | None:
    """None too for a record that is damaged or of another schema, since nothing of the player's is in it."""
    stored = await host.bulk_get(key)
    try:
        record = json.loads(stored or b"")
        return decode(record["data"]) if record["schema"] == SCHEMA else None
    except (ValueError, LookupError, TypeError, AttributeError):
        return None


async def write_kept(host: Host, key: str, data: Any) -> None:
    """Raises StorageFullError."""
    await host.bulk_put(key, json.dumps({"schema": SCHEMA, "data": data}).encode())
