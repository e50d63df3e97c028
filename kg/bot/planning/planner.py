"""The turn planner: a graph of the positions that one seat can reach before the turn ends.

The heuristic plays the turn out, and each of its moves in turn is changed, the most promising line first.
Orders of play that meet in one position share all that follows it, unless one of them shows an instant before
blockers are declared and the other keeps it back: a real opponent wouldn't block the two alike.
"""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from itertools import cycle, filterfalse
from typing import Any, NamedTuple

from kg.bot.evaluation import Evaluator, chances_of, result_of
from kg.bot.guessing import quiet_world
from kg.bot.heuristic import play_on
from kg.bot.moves import Move, candidates, move_of, neighbours, pending, play_move, starts_move, steps
from kg.bot.planning.idling import Idling
from kg.bot.planning.plans import Plan, cue_of
from kg.bot.planning.signature import names, signature
from kg.duel.decision import ATTACK, BLOCK, CHOICE, PRIORITY, SEARCH
from kg.duel.game import Game
from kg.duel.places import BLOCKERS, HIDDEN_ZONES
from kg.duel.traits import IS_INSTANT

_MOST_LATER_MOVES = 14  # tried at any decision but the first
_MOST_NAMES = 6  # a later choice between more, as of a creature type, is left to the heuristic
_COMBAT_CHANGES = 2  # waiting for combat, and another attack
_DETOUR = 0.01  # how much better a line must look for its moves to be changed first, for each change made


class Line(NamedTuple):
    """A way to play the turn. Lines with the same `end` leave the same position."""

    plan: Plan
    chance: float  # as the evaluator sees that position
    end: Hashable
    leaf: Any = None  # its encoding, unless the game is over

    @property
    def move(self) -> Move:
        return self.plan[0][1]


class _Node:
    """A position where the seat begins a move, or an end of the turn."""

    __slots__ = ("chance", "changes", "end", "game", "kept", "key", "leaf", "moves")

    def __init__(self, game: Game, key: Hashable, changes: int, kept: Hashable = ()) -> None:
        self.game, self.key, self.changes = game, key, changes
        self.kept = kept  # the instants that were in hand as the opponent blocked
        self.moves: dict[Move, _Node] = {}  # the heuristic's is first
        self.end = self  # where the heuristic goes from here
        self.chance = 0.0
        self.leaf: Any = None

    def line(self, plan: Plan) -> Line:
        return Line(plan, self.end.chance, self.end.key, self.end.leaf)


class Planner:
    """Plans for the deciding seat of a `quiet_world`. No plan names a card that the turn would draw.

    With `first`, every line begins with that move.
    """

    def __init__(self, world: Game, evaluator: Evaluator, first: Move = ()) -> None:
        self._seat, self._turn, self._evaluator = pending(world).seat, world.turn, evaluator
        self._held = {card.name for card in world.players[self._seat].hand}
        self._root = _Node(world, None, 0)
        self._nodes: dict[Hashable, _Node] = {}
        self._open: list[_Node] = []
        self._unvalued: list[_Node] = []
        moves = [first] if first else filterfalse(Idling(world).does_nothing, candidates(world))
        for place, move in enumerate(moves):
            self._try(self._root, move, is_change=place > 0)
        self._value()

    def explore(self, tries: int) -> None:
        """Try so many more moves at the later decisions of the turn, or all that there are.

        It takes turns between the line that looks best and the combat that is reached with the most cards
        in hand, since an attack's worth may only show once a trick follows it. A first move that is an attack
        or a block has as many tries again.
        """
        ranks = cycle((_promise, _combat_first))
        self._climb(self._root, tries)
        while self._open and tries > 0 and self._turn:
            node = max(self._open, key=next(ranks))
            self._open.remove(node)
            idling = Idling(node.game)
            for move in candidates(node.game, _MOST_LATER_MOVES):
                if move not in node.moves and self._is_foreseen(node.game, move):
                    tries -= 1
                    if not idling.does_nothing(move):
                        self._try(node, move)
            self._value()
            tries = self._climb(node, tries)

    def _climb(self, node: _Node, tries: int) -> int:
        """While an attack or block looks clearly the best, try those next to it. Gives the tries left."""
        if pending(node.game).kind not in (ATTACK, BLOCK):
            return tries
        last = next(iter(node.moves))
        while tries > 0:
            best = max(node.moves, key=lambda move: node.moves[move].end.chance)
            if node.moves[best].end.chance < node.moves[last].end.chance + _DETOUR:
                break
            for move in neighbours(node.game, best):
                if move not in node.moves:
                    tries -= 1
                    self._try(node, move)
            self._value()
            last = best
        return tries

    def imitate(self, moves: Sequence[Move]) -> Line:
        """The line that follows the first move with each of these as soon as it can, and no other play."""
        wanted, (first, node) = list(moves), next(iter(self._root.moves.items()))
        plan: Plan = ((cue_of(self._root.game), first),)
        wanted = _without(wanted, first)
        for _ in range(2 * len(moves) + _MOST_LATER_MOVES):
            if not node.moves:
                break
            usual = next(iter(node.moves))
            offered = {_gist((option.key,)) for option in pending(node.game).options}
            is_priority = pending(node.game).kind == PRIORITY
            able = (
                one
                for one in wanted
                if _gist(one[:1]) in offered and not (is_priority and one[0][0] == "pass")
            )
            move = next(able, None) or (move_of(node.game, [0]) if is_priority else usual)
            wanted = _without(wanted, move)
            if move not in node.moves:
                self._try(node, move)
            plan += ((cue_of(node.game), move),) * (move != usual)
            node = node.moves[move]
        self._value()
        return node.line(plan)

    def lines(self) -> list[Line]:
        """One for each end of the turn that was found, the heuristic's first and then the best first.

        Each has the plan with the fewest changes from the heuristic's play.
        """
        first, *others = (end.line(plan) for end, plan in self._routes())
        return [first, *sorted(others, key=lambda line: -line.chance)]

    def _routes(self) -> Iterator[tuple[_Node, Plan]]:
        cue, seen = cue_of(self._root.game), set[_Node]()
        waiting: deque[tuple[_Node, Plan]] = deque(
            (node, ((cue, move),)) for move, node in self._root.moves.items()
        )
        while waiting:
            node, plan = waiting.popleft()
            while node not in seen:
                seen.add(node)
                if not node.moves:
                    yield node, plan
                    break
                (_, usual), *changes = node.moves.items()
                waiting += ((after, (*plan, (cue_of(node.game), move))) for move, after in changes)
                node = usual

    def _is_foreseen(self, game: Game, move: Move) -> bool:
        """Whether the seat would have this move whatever it drew or looked at on the way."""
        decision = pending(game)
        hidden = {one.name for one in decision.options if one.zone in HIDDEN_ZONES} - self._held
        if decision.kind == PRIORITY:
            return not any(key[1] in hidden for key in move)
        return decision.kind == SEARCH or not any(one.zone in HIDDEN_ZONES for one in decision.options)

    def _try(self, parent: _Node, move: Move, is_change: bool = True) -> None:
        """Add a move, and the heuristic's play after it as far as a position that is known already."""
        game, trail, kept = parent.game.copy(), list[_Node](), parent.kept
        play_move(game, move)
        while True:
            while self._goes_on(game) and not (pending(game).seat == self._seat and starts_move(game)):
                if pending(game).kind == BLOCK and game.active == self._seat:
                    kept = names(
                        card for card in game.players[self._seat].hand if card.face.types & IS_INSTANT
                    )
                play_on(game)
            key = signature(game)
            known = self._nodes.get((key, kept))
            node = parent.moves[move] = known or _Node(game, key, parent.changes + is_change, kept)
            if known:
                break
            trail.append(node)
            if not self._goes_on(game):
                self._unvalued.append(node)
                break
            parent, game, is_change = node, game.copy(), False
            move = tuple([option.key for _, option in steps(game, ())])
        for passed in trail:
            passed.end = node.end
            self._nodes[passed.key, passed.kept] = passed
        self._open += [passed for passed in trail if passed.moves and not _is_naming(passed.game)]

    def _goes_on(self, game: Game) -> bool:
        return game.decision is not None and game.turn == self._turn

    def _value(self) -> None:
        ends, self._unvalued = self._unvalued, []
        for end in ends:
            if end.game.over:
                end.chance = result_of(end.game, self._seat)
            else:
                end.leaf = self._evaluator.encode(end.game, self._seat)
        ends = [end for end in ends if not end.game.over]
        for end, chance in zip(ends, chances_of(self._evaluator, [end.leaf for end in ends]), strict=True):
            end.chance = chance


def _promise(node: _Node) -> tuple[float, ...]:
    return (node.end.chance - _DETOUR * node.changes,)


def _combat_first(node: _Node) -> tuple[float, ...]:
    game, decision = node.game, pending(node.game)
    is_combat = (decision.kind == ATTACK or game.step == BLOCKERS) and node.changes <= _COMBAT_CHANGES
    return is_combat, is_combat * len(game.players[decision.seat].hand), *_promise(node)


def _is_naming(game: Game) -> bool:
    return pending(game).kind == CHOICE and len(pending(game).options) > _MOST_NAMES


def _gist(move: Move) -> tuple[tuple[str, str, int], ...]:
    return tuple([(kind, name, index) for kind, name, _, index in move])


def _without(moves: list[Move], made: Move) -> list[Move]:
    place = next((place for place, move in enumerate(moves) if _gist(move) == _gist(made)), len(moves))
    return moves[:place] + moves[place + 1 :]


def plan_turn(game: Game, evaluator: Evaluator, tries: int = 60, seed: int = 0) -> Plan:
    """The deciding seat's best plan for the rest of the turn, against an opponent who holds nothing.

    It reads no library and no other hand. Plan again whenever a card is drawn or looked at.
    """
    planner = Planner(quiet_world(game, pending(game).seat, seed), evaluator)
    planner.explore(tries)
    return max(planner.lines(), key=lambda line: line.chance).plan
