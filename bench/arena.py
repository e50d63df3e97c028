"""Reading Arena's log: time and memory as it grows, beside parsing each of its JSON lines and no more.

    python -m bench.arena [LOG]

The log, by default a real one in ../shared/data, is repeated to 30 and 300 MB.
"""

import gzip
import json
import sys
import time
import tracemalloc
from collections.abc import Iterator
from pathlib import Path

from kg.arena.reader import LogReader
from kg.arena.tail import PIECE_BYTES

LOGS = Path(__file__).resolve().parents[2] / "shared/data/arena/logs"


def _pieces(log: bytes, size: int) -> Iterator[bytes]:
    for _ in range(max(1, round(size / len(log)))):
        yield from (log[start : start + PIECE_BYTES] for start in range(0, len(log), PIECE_BYTES))


def _read(log: bytes, size: int) -> tuple[float, int]:
    """CPU seconds, and the bytes read."""
    reader, began, total = LogReader(), time.process_time(), 0
    for piece in _pieces(log, size):
        reader.feed(piece)
        reader.take_games()
        total += len(piece)
    return time.process_time() - began, total


def _baseline(log: bytes) -> float:
    """CPU seconds a byte."""
    began = time.process_time()
    for line in log.decode(errors="replace").splitlines():
        if line.startswith("{") and line.endswith("}"):
            json.loads(line)
    return (time.process_time() - began) / len(log)


def main() -> None:
    log = Path(sys.argv[1] if len(sys.argv) > 1 else LOGS / "ecl-premier-bg-elves.log.gz").read_bytes()
    log = gzip.decompress(log) if log.startswith(b"\x1f\x8b") else log
    baseline = min(_baseline(log) for _ in range(3))
    for size in (30_000_000, 300_000_000):
        seconds, total = _read(log, size)
        tracemalloc.start()
        _read(log, size)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(
            f"{total / 1e6:4.0f} MB: {seconds:5.2f} s, {total / 1e6 / seconds:3.0f} MB/s, "
            f"{seconds / total / baseline:.1f} times the time of JSON alone, peak memory {peak / 1e6:.1f} MB"
        )


if __name__ == "__main__":
    main()
