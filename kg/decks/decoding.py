"""From a file's bytes to text with plain line ends, refusing what can't be a deck list."""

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
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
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


def without_html(text: str) -> str:
    """A name that was copied out of a web page, without its tags and entities."""
    if "&" not in text and "</" not in text:
        return text
    import html  # its table of entities is large, and seldom needed

    return html.unescape(re.sub(r"</?\w+>", "", text))


def _check_kind(data: bytes) -> None:
    if data[4:8] == b"ftyp":  # HEIC and AVIF, which phones save photos as
        raise RefusedError(_PICTURE)
    for signatures, message in _SIGNATURES:
        if data.startswith(signatures):
            raise RefusedError(message)


def _text(data: bytes) -> str:
    from charset_normalizer import from_bytes  # the page fetches it when a file is first opened

    best = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if best is None:
        raise RefusedError("That isn't a text file, or it is cut short. Export the list again.")
    return str(best)
