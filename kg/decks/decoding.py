"""From a file's bytes to text with plain line ends, refusing what can't be a deck list."""

import codecs
import re
import unicodedata

from kg.decks.listing import MAX_BYTES, MAX_LINES
from kg.errors import RefusedError

_PICTURE = "That is a picture, not a deck list. Export the deck as text and use that."
_DOCUMENT = "That is a document, not plain text. Copy the list out of it and paste that."
_WORKBOOK = "That is a workbook, document or archive, not plain text. Save the list as CSV or text."
_SIGNATURES = (
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF", b"II*\0", b"MM\0*"), _PICTURE),
    ((b"%PDF", b"{\\rtf"), _DOCUMENT),
    ((b"PK\3\4", b"\xd0\xcf\x11\xe0"), _WORKBOOK),
    ((b"\x1f\x8b",), "That file is compressed. Unpack it and use the list inside."),
)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\ud800-\udfff]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_SPACES = dict.fromkeys(map(ord, "\xa0\u2002\u2003\u2007\u2009\u202f\u3000"), " ")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad"))


def check_bytes(size: int) -> None:
    """Refuse a file by its size alone, so that it need not be read."""
    if size > MAX_BYTES:
        raise RefusedError("That is over 1 MB, far more than any deck list.")


def decode(data: bytes | str) -> str:
    """The text of a list, with `\\n` line ends and without invisible marks."""
    if isinstance(data, bytes):
        _check_kind(data)
        check_bytes(len(data))
        data = _text(data)
    else:
        check_bytes(len(data[: MAX_BYTES + 1].encode(errors="replace")))
    # DOS ends a file with Ctrl+Z, and some tools pad one with zeros.
    text = data.rstrip("\0\x1a").translate(_SPACES | _INVISIBLE)
    text = unicodedata.normalize("NFC", _TERMINAL_COLOUR.sub("", text))
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise RefusedError(f"That isn't a text file: line {line} holds binary data. Export the list again.")
    text = _LINE_END.sub("\n", text.replace("\r" * 3, "\n" * 3)).removesuffix("\n")
    if not text.strip():
        raise RefusedError("The list is empty.")
    if text.count("\n") >= MAX_LINES:
        raise RefusedError(f"That is over {MAX_LINES:,} lines, far more than any deck list.")
    return text


def _check_kind(data: bytes) -> None:
    if data[4:8] == b"ftyp":  # HEIC and AVIF, which phones save photos as
        raise RefusedError(_PICTURE)
    for signatures, message in _SIGNATURES:
        if data.startswith(signatures):
            raise RefusedError(message)


def _text(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), _unmarked_utf16(data))
    if encoding:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise RefusedError("That file is cut short, or isn't text. Export the list again.") from None
    # Line by line, since a list that was added to in another editor can be in both encodings.
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    return "".join(map(_utf8_or_windows, lines))


def _unmarked_utf16(data: bytes) -> str:
    """UTF-16 without a byte-order mark shows by the zero beside each Latin letter."""
    even, odd = data[0:200:2], data[1:200:2]
    if odd.count(0) > len(odd) / 2 and not even.count(0):
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 and not odd.count(0) else ""


def _utf8_or_windows(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
