"""Read the objects of a large JSON array or JSON Lines file, gzipped or not, as its bytes arrive."""

import codecs
import json
import re
import zlib
from collections.abc import Iterator
from typing import Any

from kg.errors import RefusedError

_LARGEST_OBJECT = 8_000_000
_STEP = 1 << 20
_GZIP_MAGIC = b"\x1f\x8b"
_BETWEEN_OBJECTS = re.compile(r"[\s,\[\]]*")


class JsonStream:
    """`feed` it the file in pieces of any size, then `finish`. `label` names the file in refusals."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._head = b""
        self._gzip: zlib._Decompress | None = None
        self._is_plain = False
        self._decoder: codecs.IncrementalDecoder | None = None
        self._text = ""
        self._open_arrays = 0
        self._count = 0

    def feed(self, data: bytes) -> Iterator[dict[str, Any]]:
        """The objects that these bytes complete."""
        try:
            for piece in self._unzipped(data):
                self._text += self._decoded(piece)
                yield from self._objects()
        except zlib.error as error:
            raise RefusedError(f"{self._label} is a damaged gzip file. Download it again.") from error
        except (UnicodeError, RecursionError) as error:
            raise self._not_json() from error

    def finish(self) -> None:
        """Refuse a file that stopped part-way."""
        if self._text or self._open_arrays or (self._gzip and not self._gzip.eof):
            raise RefusedError(f"{self._label} is cut short or damaged after entry {self._count:,}.")

    def _unzipped(self, data: bytes) -> Iterator[bytes]:
        if not self._gzip and not self._is_plain:
            data, self._head = self._head + data, b""
            if len(data) < len(_GZIP_MAGIC):
                self._head = data
                return
            self._is_plain = not data.startswith(_GZIP_MAGIC)
        if self._is_plain:
            yield data
            return
        while data:
            if not self._gzip or self._gzip.eof:
                self._gzip = zlib.decompressobj(zlib.MAX_WBITS | 16)
            yield self._gzip.decompress(data, _STEP)
            data = self._gzip.unused_data if self._gzip.eof else self._gzip.unconsumed_tail

    def _decoded(self, piece: bytes) -> str:
        if not self._decoder:
            piece, self._head = self._head + piece, b""
            if len(piece) < len(codecs.BOM_UTF32):
                self._head = piece
                return ""
            self._decoder = codecs.getincrementaldecoder(json.detect_encoding(piece))()
        return self._decoder.decode(piece)

    def _objects(self) -> Iterator[dict[str, Any]]:
        text, at, decoder = self._text, 0, json.JSONDecoder()
        while between := _BETWEEN_OBJECTS.match(text, at):
            self._open_arrays += between[0].count("[") - between[0].count("]")
            at = between.end()
            if at == len(text):
                break
            if text[at] != "{":
                raise self._not_json()
            try:
                found, at = decoder.raw_decode(text, at)
            except ValueError as error:
                if len(text) - at > _LARGEST_OBJECT:
                    raise self._not_json() from error
                break
            self._count += 1
            yield found
        self._text = text[at:]

    def _not_json(self) -> RefusedError:
        if self._count:
            return RefusedError(f"{self._label} is damaged after entry {self._count:,}.")
        return RefusedError(f"{self._label} is not a Scryfall card file (JSON or JSON Lines, plain or .gz).")
