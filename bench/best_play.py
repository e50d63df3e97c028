"""The goldfish's pilot against the best play of five small decks: `python -m bench.best_play [--games N]`.

The gap is the sum of what each of the pilot's turns gives away, valued exactly, which leaves out luck.
"""

import argparse
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bench.exact_play import Counts, Kind, Position, Solver
from kg.cards.pool import Pool
from kg.cli.output import table
from kg.cli.pool import open_pool
from kg.decks.deck import Deck, section
from kg.decks.formats import FORMATS
from kg.duel.game import Game
from kg.duel.objects import GameObject
from kg.goldfish.dealing import ME, own_turn
from kg.goldfish.playing import Goldfish
from kg.goldfish.records import Record
from kg.goldfish.setup import Setup
from kg.stats import Estimate, from_samples


class Puzzle(NamedTuple):
    kinds: tuple[Kind, ...]
    turns: int
    has_deadline: bool = False

    def setup(self, pool: Pool) -> Setup:
        cards = [card for kind in self.kinds for card in [pool.find(kind.name)] * kind.copies if card]
        goal = " and ".join(f'"{kind.name}" in play' for kind in self.kinds if kind.is_wanted)
        goal += f" by turn {self.turns}" * self.has_deadline
        deck = Deck("Puzzle", FORMATS["constructed"], section(cards))
        return Setup(deck, self.turns, takes_mulligans=False, goal=goal)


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


def _position(game: Game, solver: Solver) -> Position:
    def counts(cards: Iterable[GameObject]) -> Counts:
        names = Counter(card.name for card in cards)
        return tuple(names[kind.name] for kind in solver.kinds)

    player = game.players[ME]
    life = solver.life if solver.wanted else game.players[1].life
    return Position(counts(player.hand), counts(player.battlefield), counts(player.library), life)


def losses(goldfish: Goldfish, solver: Solver, number: int) -> tuple[float, list[float]]:
    """One game's loss, and what each of its turns gave away."""
    record, turns = Record(number), dict[int, list[Position]]()
    for game in goldfish.rests(record):
        turns.setdefault(own_turn(game, False), []).append(_position(game, solver))
    assert not record.fault, record.fault
    given = []
    for turn in range(1, (record.turn or solver.turns) + 1):
        reached = solver.loss(turn) if turn == record.turn else solver.after(turn, turns[turn][-1])
        given.append(reached - solver.before(turn, turns[turn][0]))
    return solver.loss(record.turn), given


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
