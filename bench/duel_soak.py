"""Many duels, to find exceptions, endless loops, lost cards and abilities that never get used.

`python -m bench.duel_soak [GAMES]`. One game in four is between heuristic players, and the rest are random.
While some ability is unused, one in four is a long game that is built around it.
Ctrl-C stops it early, with the figures so far.
"""

import sys
import time
import traceback

from kg.cli.output import progress, table
from kg.duel.abilities import Mana
from kg.duel.rules.turn import MAX_TURNS
from kg.duel.sets.registry import MAIN_SET
from kg.duel.targets import Mode
from tooling.duels.soak import Coverage, play_one

GAMES = 20_000


def main() -> int:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else GAMES
    coverage, start = Coverage(MAIN_SET), time.process_time()
    decisions = failures = unfinished = 0
    for seed in range(games):
        progress(seed / games)
        try:
            game = play_one(coverage, seed)
        except KeyboardInterrupt:
            games = seed
            break
        except Exception:  # noqa: BLE001 (each failure is reported, and fails the run)
            failures += 1
            print(f"Game {seed} failed:\n{traceback.format_exc()}", flush=True)
        else:
            decisions += len(game.history)
            unfinished += game.turn >= MAX_TURNS
    rows = [
        ("Games", games),
        ("Decisions", decisions),
        ("Exceptions, loops or lost cards", failures),
        (f"Draws at turn {MAX_TURNS}", unfinished),
        ("Cards, modes and abilities used", f"{coverage.total - len(coverage.unused)} of {coverage.total}"),
        ("CPU seconds", round(time.process_time() - start)),
    ]
    print(table(("", ""), rows))
    for part, card in coverage.unused.items():
        print(f"Unused: {card.name}: {part.words() if isinstance(part, Mode | Mana) else 'never played'}")
    return int(bool(failures or coverage.unused))


if __name__ == "__main__":
    sys.exit(main())
