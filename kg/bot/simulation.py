"""Playing a plan out in a guess at the hidden cards."""

from collections.abc import Hashable, MutableSequence, Sequence
from itertools import islice
from statistics import fmean
from typing import Any, NamedTuple, Self

from kg.bot.evaluation import SUREST, Evaluator, chances_of, result_of
from kg.bot.guessing import guess_unseen, quiet_world
from kg.bot.heuristic import play_on
from kg.bot.moves import pending, starts_move
from kg.bot.planning.plans import Plan, following
from kg.bot.planning.signature import signature
from kg.bot.replies import Replies
from kg.duel.decision import ATTACK, BLOCK
from kg.duel.game import Game
from kg.duel.objects import Player
from kg.duel.sets.registry import MAIN_SET
from kg.duel.state import USUAL
from kg.rng import Rng, game_seed

DEALS = 8
# A simulation is valued as each of its last few turns begins. That is never before the turn after next, so
# that the reply has been seen, nor before this turn, since an opening hand shows its worth slowly.
_FIRST_LOOK = 2
_EARLIEST_LOOK = 5
_MANY = 200  # simulations
_MOST_REMEMBERED = 3000  # positions, of about 3 kB each


class Depth(NamedTuple):
    """How a search spends its simulations."""

    turns: int  # that each plays out
    tries: int  # of later moves, by the turn planner
    width: int  # the most plans in the race
    replies: bool  # whether the opponent tries out their next attack or block
    looks: int = 2  # how many of the last turns are valued
    price: float = 0.025  # the win chance that all of the search's simulations are taken to cost

    @classmethod
    def of(cls, simulations: int) -> Self:
        """For a win chance or a review. A longer simulation is noisier, so its figure would settle later."""
        turns = 2 if simulations < 50 else 3 if simulations < _MANY else 4
        return cls(turns, min(simulations // 6, 100), max(simulations // 6, 2), simulations >= 100)

    @classmethod
    def of_move(cls, simulations: int) -> Self:
        """For the bot's own move, where only the gaps between plans count."""
        depth = cls.of(simulations)
        return depth if simulations < _MANY else depth._replace(turns=6, looks=4, price=0.01)


class Dealer:
    """Deals the cards that the deciding seat can't see. It is the search's only way to the game.

    A deal is a guess at the opponent's unseen cards. Each round takes the next of `deals`, and shuffles it
    and the seat's own library afresh.
    """

    def __init__(
        self, game: Game, seed: int, set_code: str = MAIN_SET, deals: Sequence[int] = range(DEALS)
    ) -> None:
        self.seat = seat = pending(game).seat
        self._game = game
        self._streams = [Rng(Rng(game_seed(seed, deal)).next()) for deal in deals]
        self._guesses: dict[int, list[str]] = {}
        self._set_code = set_code
        self._rounds = 0
        self.quiet = quiet_world(game, seat)  # the same for every seed

    def deal(self) -> Game:
        place = self._rounds % len(self._streams)
        self._rounds += 1
        stream = self._streams[place]
        if place not in self._guesses:
            self._guesses[place] = guess_unseen(self._game, self.seat, self._set_code, stream.next())
        world = self._game.redeal(self.seat, stream.next(), self._guesses[place])
        world.stops = USUAL
        return world


class _SameOrder(Rng):
    """A shuffle that leaves the cards that nobody had seen in the deal's order, which is a random one.

    So a plan that searches a library goes on to draw the same cards as one that doesn't, and luck cancels.
    """

    __slots__ = ("_world",)

    def __init__(self, world: Game) -> None:
        super().__init__(world.rng.state)
        self._world = world

    def shuffle(self, items: MutableSequence[Any]) -> None:
        super().shuffle(items)
        libraries = (player.library for player in self._world.players)
        ranks = {
            card.id: rank for library in libraries for rank, card in enumerate(library) if not card.known
        }
        places = [place for place, item in enumerate(items) if getattr(item, "id", None) in ranks]
        in_order = sorted((items[place] for place in places), key=lambda card: ranks[card.id])
        for place, card in zip(places, in_order, strict=True):
            items[place] = card


def with_same_draws(world: Game) -> Game:
    """A copy of a deal, to set beside other such copies."""
    game = world.copy()
    game.rng = _SameOrder(world)
    return game


class Memory:
    """What the searches of one turn have in common: most of their plans end it in the same positions."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self._forget(None)

    def _forget(self, subject: Hashable) -> None:
        self._subject = subject
        self.chances: dict[Hashable, float] = {}  # by a dealt position at the start of the next turn
        self.replies = Replies(self.evaluator)

    def keep_to(self, subject: Hashable) -> None:
        if subject != self._subject or len(self.chances) > _MOST_REMEMBERED:
            self._forget(subject)


class Simulator:
    def __init__(self, dealer: Dealer, memory: Memory, depth: Depth) -> None:
        self.dealer, self.evaluator, self.depth = dealer, memory.evaluator, depth
        self._memory = memory

    def round(self, plans: Sequence[Plan]) -> list[float]:
        """The deciding seat's chance with each plan, in one shuffle that they all share.

        It is 0 or 1 only if the game ends this turn.
        """
        world, seat = self.dealer.deal(), self.dealer.seat
        self._memory.keep_to((world.turn, seat, self.depth))
        known, ends = self._memory.chances, list[Hashable]()
        fresh: dict[Hashable, tuple[list[Any], list[float]]] = {}
        for plan in plans:
            game = with_same_draws(world)
            for _ in following(game, plan):
                self._step(game, world.turn)
            self._play_until(game, world.turn + 1, world.turn)
            end: Hashable = (signature(game), *map(_to_come, game.players))
            ends.append(end)
            if end not in known and end not in fresh:
                fresh[end] = self._outlook(game, world.turn)
        chances = iter(chances_of(self.evaluator, [leaf for leaves, _ in fresh.values() for leaf in leaves]))
        for end, (leaves, results) in fresh.items():
            known[end] = fmean([*islice(chances, len(leaves)), *results])
        return [known[end] for end in ends]

    def _outlook(self, game: Game, began: int) -> tuple[list[Any], list[float]]:
        """Play on. At each turn that is looked at, there is a position to value or else a result."""
        seat, leaves, results = self.dealer.seat, [], []
        last = max(began + self.depth.turns, _EARLIEST_LOOK)
        for turn in range(max(began + _FIRST_LOOK, last + 1 - self.depth.looks, _EARLIEST_LOOK), last + 1):
            self._play_until(game, turn, began)
            if game.over:
                result = result_of(game, seat)
                results.append(result if game.turn == began else max(1 - SUREST, min(SUREST, result)))
            else:
                leaves.append(self.evaluator.encode(game, seat))
        return leaves, results

    def _play_until(self, game: Game, turn: int, began: int) -> None:
        while game.decision and game.turn < turn:
            self._step(game, began)

    def _step(self, game: Game, began: int) -> None:
        decision = pending(game)
        is_reply = self.depth.replies and decision.seat != self.dealer.seat and game.turn <= began + 1
        if is_reply and decision.kind in (ATTACK, BLOCK) and starts_move(game):
            self._memory.replies.declare(game)
        else:
            play_on(game)


def _to_come(player: Player) -> Hashable:
    return tuple([card.card for card in player.library])
