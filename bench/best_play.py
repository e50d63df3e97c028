"""The goldfish's pilot against the best play of five small decks: `python -m bench.best_play [--games N]`.

The gap is the sum of what each of the pilot's turns gives away, valued exactly, which leaves out luck.
"""

import argparse

from kg.cards.pool import Pool
from kg.cli.output import table
from kg.cli.pool import open_pool
from kg.goldfish.playing import Goldfish
from kg.stats import Estimate, from_samples
from tooling.goldfish.exact_play import Kind, Solver
from tooling.goldfish.puzzles import Puzzle, losses


def _land(name: str, copies: int) -> Kind:
    return Kind(name, copies, is_land=True)


_URZAS = (
    Kind(f"Urza's {name}", 4, is_land=True, is_coloured=False, is_wanted=True)
    for name in ("Mine", "Power Plant", "Tower")
)
PUZZLES = {
    "Burn": Puzzle(
        (
            _land("Mountain", 20),
            Kind("Lightning Bolt", 16, 1, damage=3),
            Kind("Lightning Strike", 14, 2, damage=3),
            Kind("Lightning Blast", 10, 4, damage=4),
        ),
        8,
    ),
    "One-drops": Puzzle(
        (
            _land("Mountain", 20),
            Kind("Jackal Pup", 16, 1, power=2),
            Kind("Raging Goblin", 14, 1, power=1, haste=True),
            Kind("Shock", 10, 1, damage=2),
        ),
        7,
    ),
    "Two cards and tutors": Puzzle(
        (
            _land("Swamp", 24),
            Kind("Sanguine Bond", 4, 5, is_wanted=True),
            Kind("Exquisite Blood", 4, 5, is_wanted=True),
            Kind("Demonic Tutor", 8, 2, finds="card"),
            Kind("Cancel", 20),
        ),
        8,
    ),
    "Tron": Puzzle(
        (
            *_URZAS,
            _land("Forest", 8),
            Kind("Expedition Map", 4, 1, 0, finds="land", to_use=2),
            Kind("Sylvan Scrying", 4, 2, finds="land"),
            Kind("Cancel", 32),
        ),
        4,
        True,
    ),
    "Ramp": Puzzle(
        (
            _land("Forest", 22),
            Kind("Llanowar Elves", 8, 1, gives_mana=True),
            Kind("Rampant Growth", 8, 2, finds="basic"),
            Kind("Colossal Dreadmask", 8, 6, is_wanted=True),
            Kind("Cancel", 14),
        ),
        7,
    ),
}


def measure(puzzle: Puzzle, pool: Pool, games: int) -> tuple[float, Estimate, Estimate]:
    """The best play's expected loss, the pilot's own, and the gap."""
    solver, goldfish = Solver(*puzzle), Goldfish(puzzle.setup(pool))
    played = [losses(goldfish, solver, number) for number in range(games)]
    return (
        solver.best(),
        from_samples([own for own, _ in played]),
        from_samples([sum(each) for _, each in played]),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games, pool, rows = parser.parse_args().games, open_pool("snapshot"), []
    for name, puzzle in PUZZLES.items():
        best, own, gap = measure(puzzle, pool, games)
        if puzzle.has_deadline:
            cells = (
                f"{1 - best:.1%}",
                f"{1 - own.mean:.1%} ± {own.margin:.1%}",
                f"{gap.mean:.2%} ± {gap.margin:.2%}",
            )
        else:
            cells = f"{best:.3f}", f"{own.mean:.2f} ± {own.margin:.2f}", f"{gap.mean:.3f} ± {gap.margin:.3f}"
        rows.append((name, *cells))
    print(table(("Deck", "Best play", "The pilot's games", "Gap"), rows))


if __name__ == "__main__":
    main()
