"""Arena's real games: the share reviewed, our rules against Arena's, the win chance, and reading a log.

    python -m bench.arena [reviews] [chance] [reading] [--cards FILE] [--network FILE] [--search SIMULATIONS]

`chance` scores the network, and with --search what a player is shown, at the first decision of each turn.
`reading` repeats a real log to 30 and 300 MB, beside parsing its JSON lines and no more.
"""

import argparse
import gzip
import json
import time
import tracemalloc
from collections import Counter
from collections.abc import Iterator
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from kg.arena.cards.database import read_names
from kg.arena.cards.defined import defined_cards
from kg.arena.cards.names import Catalogue, Labels, card_ids
from kg.arena.events import is_against_a_bot
from kg.arena.game import Game
from kg.arena.log.reader import LogReader
from kg.arena.log.tail import PIECE_BYTES
from kg.arena.positions.agreement import agreement
from kg.arena.positions.moves import moves_of
from kg.arena.status import no_review
from kg.bot.evaluation import board_count, valued
from kg.bot.findings import as_shown
from kg.bot.jobs import search_part
from kg.bot.network.model import Network, trained
from kg.bot.positions import Position, game_at
from kg.cli.output import table
from kg.cli.pool import open_pool
from tooling.reliability import Forecasts, auc, brier, calibration_error, ranged

DATA = Path(__file__).resolve().parents[2] / "shared/data"
_PRECISION = 0.02  # as a review has it
_ENOUGH = 0.8  # of a game's decisions


class RealGame(NamedTuple):
    name: str
    game: Game
    labels: Labels


def real_games(data: Path, cards: str = "") -> Iterator[RealGame]:
    names = read_names(data / "arena/cards/all_grpid_names.json")
    catalogue = Catalogue(
        names, open_pool(cards or str(data / "cards/oracle-cards.jsonl.gz")), defined_cards()
    )
    for path in sorted((data / "arena/logs").rglob("*.log.gz")):
        if "logs-off" not in path.name:
            reader = LogReader()
            reader.feed(path.read_bytes())
            reader.close()
            for place, game in enumerate(reader.take_games(), 1):
                name = f"{path.name.removesuffix('.log.gz')} {place}"
                yield RealGame(name, game, catalogue.labels(card_ids(game), game.looks))


def _reviews(games: list[RealGame]) -> None:
    totals = {"ECL logs": Counter[str](), "further": Counter[str]()}
    for name, game, labels in games:
        total = totals["ECL logs" if name.startswith("ecl") else "further"]
        total["games"] += 1
        if reason := no_review(game, labels):
            print(f"{name}: {reason.words}")
            continue
        moves, found = moves_of(game, labels), agreement(game, labels)
        count = len(moves.moves) + len(moves.skipped)
        total["four fifths reviewed"] += len(moves.moves) >= _ENOUGH * count > 0
        total.update(choices=count, judged=len(moves.moves))
        total.update(compared=found.decisions, agree=found.agree, skipped=found.skipped)
        every = agreement(game, labels, unread_too=True)
        total.update({"with unread cards": every.decisions, "of those agree": every.agree})
        differences = Counter(check.difference for check in every.differences)
        for line in filter(
            None, (moves.caveat, *(f"{times} × {text}" for text, times in differences.items()))
        ):
            print(f"{name}: {line}")
    print(
        table(
            ["", *totals["further"]],
            [[name, *(total[key] for key in totals["further"])] for name, total in totals.items()],
        )
    )


def _searched(position: Position, simulations: int) -> float:
    work = search_part(position, simulations=simulations, seconds=inf, precision=_PRECISION)
    try:
        while True:
            next(work)
    except StopIteration as end:
        return float(end.value.chance)


def _forecasts(games: list[RealGame], network: Network, simulations: int, journal: Path | None) -> list[Any]:
    """At the first decision of each turn: each judge's chance, then the result and the game's number."""
    rows = []
    for number, (name, game, labels) in enumerate(games):
        if game.won is None or no_review(game, labels):
            continue
        kept = journal and journal / f"{name}.json"
        if kept and kept.exists():
            rows += json.loads(kept.read_text(encoding="utf-8"))
            continue
        moves = moves_of(game, labels).moves
        firsts = {game.decisions[move.decision].board.turn: move.position for move in moves[::-1]}
        found = []
        for position in (position for turn, position in firsts.items() if turn):
            duel = game_at(position)
            chances = [board_count(duel, 0), valued(network, [duel], 0)[0]]
            if simulations:
                chances += [searched := _searched(position, simulations), as_shown(searched, position)]
            found.append([*chances, game.won, number])
        if kept:
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_text(json.dumps(found), encoding="utf-8")
        rows += found
    return rows


def _chance(games: list[RealGame], rows: list[Any]) -> None:
    *judges, won, numbers = np.array(rows).T
    played = [games[int(number)].game for number in numbers]
    people = np.array([not is_against_a_bot(game.event) for game in played])
    limited = np.array([game.format == "limited" for game in played])
    groups = {"all": people | True, "people": people, "Limited": limited, "Constructed": people & ~limited}
    lines = []
    for judge, chances in zip(("board count", "network", "search", "shown"), judges, strict=False):
        for name, wanted in groups.items():
            part = Forecasts(chances, won, numbers.astype(np.int64)).where(wanted)
            figures = (
                "{:.3f} ({:.3f} to {:.3f})".format(*ranged(each, part))
                for each in (auc, calibration_error, brier)
            )
            said = f"{part.chances.mean():.3f}, {part.won.mean():.3f}"
            lines.append([judge, name, len(set(part.games)), len(part.games), *figures, said])
    header = ["", "", "games", "turns", "AUC", "calibration error", "Brier score", "said, won"]
    print(table(header, lines, left=2))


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


def _reading(path: Path) -> None:
    log = gzip.decompress(path.read_bytes())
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["reviews", "chance", "reading"])
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--cards", default="", help="a card file, or snapshot, in place of the data's")
    parser.add_argument("--network", type=Path, help="weights to score in place of the shipped ones")
    parser.add_argument("--search", type=int, default=0, metavar="SIMULATIONS")
    parser.add_argument("--journal", type=Path, metavar="FOLDER", help="keeps each game's chances, to resume")
    args = parser.parse_args()
    games = [] if args.parts == ["reading"] else list(real_games(args.data, args.cards))
    if "reviews" in args.parts:
        _reviews(games)
    if "chance" in args.parts:
        network = Network.from_bytes(args.network.read_bytes()) if args.network else trained()
        _chance(games, _forecasts(games, network, args.search, args.journal))
    if "reading" in args.parts:
        _reading(args.data / "arena/logs/ecl-premier-bg-elves.log.gz")


if __name__ == "__main__":
    main()
