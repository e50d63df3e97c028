"""Self-play that also finds out what the other plans would have led to."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from kg.bot.evaluation import result_of
from kg.bot.guessing import OPEN_LISTS
from kg.bot.heuristic import play_on
from kg.bot.moves import Move, move_of, pending
from kg.bot.network.encoding import FEATURES, encode
from kg.bot.network.model import Counts, Floats, Network, as_rows
from kg.bot.planning.planner import Line
from kg.bot.planning.plans import Plan, play_plan
from kg.bot.players import MovePlayer
from kg.bot.policy import TRAITS, traits_of
from kg.bot.search import entrants, unraced
from kg.bot.simulation import Dealer, Depth, with_same_draws
from kg.bot.training.selfplay import is_outgrown
from kg.duel.game import Game
from kg.rng import Rng

TURNS = 5  # that a branch is played out for
_DEPTH = Depth(TURNS, tries=4, width=12, replies=False)
_FAVOURITES = 2  # the policy's best plans are always tried, and one other
_DECIDED = 0.03  # with a chance this near 0 or 1, the heuristic plays
_NO_POSITION = bytes(2 * len(FEATURES))


class Branches(NamedTuple):
    """Plans that were played out. Those of one decision met the same draws. The heuristic's is first."""

    ends: Counts  # where the planner saw each end the turn
    traits: Floats
    ranks: NDArray[np.uint8]  # among those of its decision
    turns: Counts  # the position as each of the next `TURNS` began
    lengths: NDArray[np.uint8]  # how many of those there were before the game ended
    outcomes: Floats  # of the game, if it did

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate(column) for column in zip(*parts, strict=True)))

    @property
    def pairs(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The place of each plan but the heuristic's, and of the heuristic's that goes with it."""
        others = np.flatnonzero(self.ranks)
        return others, others - self.ranks[others]


class _Branch(NamedTuple):
    end: bytes
    traits: list[int]
    rank: int
    turns: list[bytes]
    outcome: float


class Explorer(MovePlayer):
    """Plays both seats by the network's policy, and plays out a few plans at each decision."""

    def __init__(self, network: Network, seed: int) -> None:
        super().__init__()
        self._network, self._rng = network, Rng(seed)
        self._tried: set[Hashable] = set()  # a turn's later decisions offer many of the same ends again
        self._branches: list[_Branch] = []

    def move(self, game: Game) -> Move:
        if not _DECIDED < self._network.value(game, pending(game).seat) < 1 - _DECIDED:
            return move_of(game)
        dealer = Dealer(game, self._rng.next(), OPEN_LISTS)
        usual, *others = lines = entrants(dealer.quiet, self._network, _DEPTH)
        others = [line for line in others if line.leaf and (usual.leaf, line.leaf) not in self._tried]
        if usual.leaf and others:
            rest = others[_FAVOURITES:]
            others[_FAVOURITES:] = [rest[self._rng.below(len(rest))]] if rest else []
            self._tried |= {(usual.leaf, line.leaf) for line in others}
            self._try(dealer, [usual, *others])
        return unraced(lines).best

    def _try(self, dealer: Dealer, lines: Sequence[Line]) -> None:
        world, found = dealer.deal(), []
        for rank, line in enumerate(lines):
            game, turns = _played_out(world, line.plan)
            if len(turns) < TURNS and not game.over:
                return
            traits = traits_of(dealer.quiet, lines[0], line)
            found.append(_Branch(line.leaf, traits, rank, turns, result_of(game, dealer.seat)))
        self._branches += found

    def branches(self) -> Branches:
        found = self._branches
        padded = [turn for one in found for turn in (*one.turns, *[_NO_POSITION] * (TURNS - len(one.turns)))]
        return Branches(
            as_rows([one.end for one in found]),
            np.array([one.traits for one in found], dtype=np.float32).reshape(-1, len(TRAITS)),
            np.array([one.rank for one in found], dtype=np.uint8),
            as_rows(padded).reshape(-1, TURNS, len(FEATURES)),
            np.array([len(one.turns) for one in found], dtype=np.uint8),
            np.array([one.outcome for one in found], dtype=np.float32),
        )


def _played_out(world: Game, plan: Plan) -> tuple[Game, list[bytes]]:
    """The game after `TURNS`, or sooner if it ends or is outgrown, and how each of them began."""
    game, seat, turns = with_same_draws(world), pending(world).seat, list[bytes]()
    play_plan(game, plan)
    while game.decision and len(turns) < TURNS and not is_outgrown(game):
        if game.turn > world.turn + len(turns):
            turns.append(encode(game, seat))
        else:
            play_on(game)
    return game, turns
