"""What each of the pilot's turns gives away, in a deck whose best play is known."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from kg.cards.pool import Pool
from kg.decks.deck import Deck, section
from kg.decks.formats import FORMATS
from kg.duel.game import Game
from kg.duel.objects import GameObject
from kg.goldfish.dealing import ME, own_turn
from kg.goldfish.playing import Goldfish
from kg.goldfish.records import Record
from kg.goldfish.setup import Setup
from tooling.goldfish.exact_play import Counts, Kind, Position, Solver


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
