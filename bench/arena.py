"""Reading Arena's log, beside parsing its JSON lines and no more; and our rules against Arena's.

    python -m bench.arena [LOG]

The log, by default a real one in ../shared/data, is repeated to 30 and 300 MB. The rules are compared
over the nine real ECL games.
"""

import gzip
import json
import sys
import time
import tracemalloc
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from kg.arena.cards.defined import defined_cards
from kg.arena.cards.names import Catalogue, card_ids
from kg.arena.log.reader import LogReader
from kg.arena.log.tail import PIECE_BYTES
from kg.arena.positions.agreement import checks
from kg.arena.positions.moves import moves_of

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


def _agreement() -> None:
    catalogue, compared, differing = Catalogue(defined=defined_cards()), Counter[str](), Counter[str]()
    decisions: dict[tuple[str, int], bool] = {}
    for path in sorted(LOGS.glob("ecl-*.log.gz")):
        reader = LogReader()
        reader.feed(path.read_bytes())
        reader.close()
        for game in (game for game in reader.take_games() if "ECL" in game.event):
            labels = catalogue.labels(card_ids(game), game.looks)
            moves, skipped = moves_of(game, labels)
            print(f"{game.id}: {len(moves)} decisions to judge, {len(skipped)} that can't be")
            for check in checks(game, labels):
                compared[check.kind] += 1
                differing[check.kind] += bool(check.difference)
                key = game.id, check.decision
                decisions[key] = decisions.get(key, True) and not check.difference
                if check.difference:
                    print(f"  turn {game.decisions[check.decision].board.turn}, {check.difference}")
    for kind, count in compared.items():
        print(f"{kind}: {count - differing[kind]:,} of {count:,} agree")
    print(f"decisions at which everything agrees: {sum(decisions.values())} of {len(decisions)}")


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
    if LOGS.is_dir():
        _agreement()


if __name__ == "__main__":
    main()
