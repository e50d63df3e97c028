"""The app's own files, a backup and an exported game, open wherever they are chosen or dropped."""

import re

from kg.app.shell.host import Upload

_KIND = re.compile(rb'"kind"\s*:\s*"king-goldfish-(backup|game)"')
_ROUTES = {b"backup": "settings", b"game": "table"}
_HEAD_BYTES = 1000


async def route_for(files: list[Upload]) -> str | None:
    """The screen that opens this file, if it is one file and ours."""
    head = await files[0].read(0, _HEAD_BYTES) if len(files) == 1 else b""
    found = _KIND.search(head.replace(b"\0", b""))  # UTF-16 and UTF-32 pad each of its letters with zeros
    return _ROUTES[found[1]] if found else None
