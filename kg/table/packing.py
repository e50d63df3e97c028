"""JSON data as short, checksummed text that is safe in a URL: zlib, then base64url without padding."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from typing import Any

from kg.errors import RefusedError

_TO_URL, _FROM_URL = bytes.maketrans(b"+/", b"-_"), bytes.maketrans(b"-_", b"+/")


def pack(data: Any) -> str:
    squeezed = zlib.compress(json.dumps(data, separators=(",", ":")).encode())
    return b2a_base64(squeezed, newline=False).translate(_TO_URL).rstrip(b"=").decode()


def unpack(text: str, limit: int) -> Any:
    """The data again. Raises ValueError for damaged text, and refuses more than `limit` bytes of JSON."""
    squeezed = a2b_base64(
        text.encode("ascii").translate(_FROM_URL) + b"=" * (-len(text) % 4), strict_mode=True
    )
    stream = zlib.decompressobj()
    try:
        raw = stream.decompress(squeezed, limit + 1)
    except zlib.error as error:
        raise ValueError("damaged") from error
    if len(raw) > limit:
        raise RefusedError(f"That holds more than the limit of {limit:,} bytes.")
    if not stream.eof:
        raise ValueError("cut short")
    return json.loads(raw)
