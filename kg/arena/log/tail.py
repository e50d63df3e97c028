"""Keep our place in a growing file, and notice when Arena starts it again."""

from kg.arena.log.reader import LogReader

PIECE_BYTES = 1 << 18
_OVERLAP = 4096


class Tail:
    """Each read starts at `start`, a little before the end of the last. If those bytes have changed or gone,
    it is a new file, however long it has grown since.
    """

    def __init__(self, reader: LogReader) -> None:
        self.reader = reader
        self.offset = 0
        self._last = b""

    @property
    def start(self) -> int:
        return self.offset - len(self._last)

    def take(self, data: bytes) -> bool:
        """Take in the bytes read from `start`. True when there was something new, so there may be more."""
        if not data.startswith(self._last):
            self.offset, self._last = 0, b""
            self.reader.restart()
            return True
        fresh = data[len(self._last) :]
        self.offset += len(fresh)
        self._last = data[-_OVERLAP:]
        self.reader.feed(fresh)
        return bool(fresh)
