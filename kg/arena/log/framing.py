"""Cut Arena's log, which arrives in pieces of any size, into its JSON messages."""

import codecs
import io
import json
import re
import zlib
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from kg.errors import RefusedError

MAX_LOG_BYTES = 1_000_000_000
MAX_MESSAGE_CHARS = 16_000_000  # the longest real one is 2.6 million
TOO_LARGE = f"This log is over {MAX_LOG_BYTES // 10**9} GB, the most that King Goldfish reads."

MATCH = "match"  # the name of every message to or from a match's server
LOST = "lost"  # Arena wrote a summary in place of a match's message
DAMAGED = "damaged"  # a message that isn't whole

_STEP = 1 << 18
_LOGGER = "[UnityCrossThreadLogger]"
_REQUEST = re.compile(r"(==> ?[\w.]{1,60}|Draft\.Notify) (?=\{)")
_REPLY = re.compile(r"<== ?[\w.]{1,60}")
_MATCH_HEADER = re.compile(r"Match to |to Match: ")


class Message(NamedTuple):
    """A lobby message is named `==> Request`, `<== Reply` or `Draft.Notify`."""

    name: str
    body: dict[str, Any]


class Unpacker:
    """Bytes to text, through gzip and from UTF-16 where the first bytes say so. Lines end in LF."""

    def __init__(self) -> None:
        self.size = 0
        self._head = b""
        self._gzip: zlib._Decompress | None = None
        self._sniffed = False
        self._decoder: io.IncrementalNewlineDecoder | None = None

    @property
    def is_cut(self) -> bool:
        """Whether the bytes so far stop inside a gzip stream."""
        return self._gzip is not None and not self._gzip.eof

    def feed(self, data: bytes) -> Iterator[str]:
        if not self._sniffed:
            data, self._head = self._head + data, b""
            if len(data) < 2:
                self._head = data
                return
            self._sniffed = True
            self._gzip = zlib.decompressobj(31) if data.startswith(b"\x1f\x8b") else None
        for start in range(0, len(data), _STEP):
            for piece in self._inflate(data[start : start + _STEP]):
                self.size += len(piece)
                if self.size > MAX_LOG_BYTES:
                    raise RefusedError(TOO_LARGE)
                yield self._decode(piece)

    def _inflate(self, data: bytes) -> Iterator[bytes]:
        if self._gzip is None:
            yield data
            return
        piece = b""
        while data or (len(piece) == _STEP and not self._gzip.eof):
            if self._gzip.eof:  # gzip files may be joined, or padded with zeros
                if not (data := data.lstrip(b"\0")):
                    return
                self._gzip = zlib.decompressobj(31)
            try:
                piece = self._gzip.decompress(data, _STEP)
            except zlib.error as error:
                raise RefusedError("This gzip file is damaged. Use the log itself.") from error
            data = self._gzip.unused_data if self._gzip.eof else self._gzip.unconsumed_tail
            yield piece

    def _decode(self, data: bytes) -> str:
        if self._decoder is None:
            data, self._head = self._head + data, b""
            if len(data) < 2:
                self._head = data
                return ""
            wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            decoder = codecs.getincrementaldecoder("utf-16" if wide else "utf-8-sig")("replace")
            self._decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
        return self._decoder.decode(data)


class Framer:
    """Finds the messages of one log file. It holds one message at a time.

    A lobby message whose name isn't `wanted` comes with an empty body, unparsed.
    """

    def __init__(self, wanted: Callable[[str], bool]) -> None:
        self.is_arena = False  # a line that only Arena writes has been seen
        self.detailed: bool | None = None  # what the log says of the Detailed Logs setting
        self.is_cut = False  # it ended inside a message
        self.unpacker = Unpacker()
        self._wanted = wanted
        self._line: list[str] = []
        self._line_size = 0
        self._name = ""  # of the message that the last header announced
        self._body: list[str] | None = None  # the lines so far of a message written over many
        self._body_size = 0

    def feed(self, data: bytes) -> Iterator[Message]:
        """The messages that this piece completes."""
        for text in self.unpacker.feed(data):
            *lines, rest = text.split("\n")
            if lines:
                lines[0] = self._end_line(lines[0])
            for line in lines:
                if self._body is not None and line[:1] in " \t":
                    self._body_size += len(line) + 1
                    if self._body_size <= MAX_MESSAGE_CHARS:
                        self._body.append(line)
                else:
                    yield from self._read(line)
            self._line_size += len(rest)
            if rest and self._line_size <= MAX_MESSAGE_CHARS:
                self._line.append(rest)

    def close(self) -> Iterator[Message]:
        """The message on a last line that has no line end."""
        for message in self._read(self._end_line("")):
            if message.name == DAMAGED:
                self.is_cut = True
            else:
                yield message
        self.is_cut |= self._body is not None or self.unpacker.is_cut

    def _end_line(self, end: str) -> str:
        """A line that is too long loses all but its start, so it can't pass for a whole message."""
        line = "".join(self._line) + end
        if self._line_size > MAX_MESSAGE_CHARS:
            line = line[:300]
        self._line, self._line_size = [], 0
        return line

    def _read(self, line: str) -> Iterator[Message]:
        if self._body is not None:
            body, self._body = self._body, None
            if line.startswith("}") and self._body_size <= MAX_MESSAGE_CHARS:
                yield from self._parse("".join(body) + "}")
                return
            self._name = ""
            yield Message(DAMAGED, {})
        if line.startswith("{"):
            if line.rstrip() == "{":
                self._body, self._body_size = ["{"], 0
            else:
                yield from self._parse(line)
        elif line.startswith((_LOGGER, "<==", "==>")):
            yield from self._read_header(line.removeprefix(_LOGGER))
        elif line.startswith("[Message summarized"):
            self._name = ""
            yield Message(LOST, {})
        elif line.startswith("DETAILED LOGS: "):
            self.is_arena = True
            self.detailed = "ENABLED" in line

    def _read_header(self, line: str) -> Iterator[Message]:
        self._name = ""
        if request := _REQUEST.match(line):
            self._name = request[1]
            yield from self._parse(line[request.end() :])
        elif reply := _REPLY.match(line):
            self._name = reply[0]
        elif _MATCH_HEADER.search(line, 0, 200):
            self._name = "hover" if "ClientToGreuimessage" in line else MATCH
        elif line.startswith(("<==", "==>")):
            return
        self.is_arena = True

    def _parse(self, text: str) -> Iterator[Message]:
        name, self._name = self._name, ""
        if not name and '"greToClientEvent"' in text[:300]:  # a log that was cut just after a header
            name, self.is_arena = MATCH, True
        if name in ("", "hover"):
            return
        if name != MATCH and not self._wanted(name):
            yield Message(name, {})
            return
        try:
            body = json.JSONDecoder().raw_decode(text)[0]
        except (ValueError, RecursionError):
            name, body = DAMAGED, {}
        yield Message(name, body)
