"""The best play of a small deck, by trying every play after every draw. It shares nothing with the engine.

It knows only the few kinds of card in `Kind`, and lets a hand hold any number.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import comb, prod
from typing import NamedTuple

Counts = tuple[int, ...]  # of each kind


class Kind(NamedTuple):
    """A deck has one colour. A card with no cost that isn't a land is never played."""

    name: str
    copies: int
    cost: int = 0
    pips: int = 1  # of that, coloured
    is_land: bool = False
    is_coloured: bool = True  # the mana that it gives
    damage: int = 0
    power: int = 0
    haste: bool = False
    gives_mana: bool = False  # as a creature
    is_wanted: bool = False  # the goal is one of each such card in play
    finds: str = ""  # "card" or "land" for the hand, or "basic" for the battlefield, tapped
    to_use: int = 0  # if it finds only by being sacrificed, for so much mana


class Position(NamedTuple):
    hand: Counts
    board: Counts
    library: Counts
    life: int  # the opponent's


class _Turn(NamedTuple):
    position: Position
    coloured: int  # mana that is left
    colourless: int
    may_play_land: bool = True


def _plus(counts: Counts, at: int, by: int) -> Counts:
    return (*counts[:at], counts[at] + by, *counts[at + 1 :])


class Solver:
    """A loss is the turn of the win or goal, and `turns` + 1 for never. Missing a deadline is 1."""

    def __init__(self, kinds: Sequence[Kind], turns: int, has_deadline: bool = False, life: int = 20) -> None:
        self.kinds, self.turns, self.has_deadline, self.life = kinds, turns, has_deadline, life
        self.wanted = [at for at, kind in enumerate(kinds) if kind.is_wanted]
        self.before, self.after = cache(self._before), cache(self._after)

    def loss(self, turn: int) -> float:
        """Of being done in a turn, where 0 is never."""
        return float(not turn) if self.has_deadline else turn or self.turns + 1

    def best(self) -> float:
        """On the play, with no mulligans."""
        deck = tuple(kind.copies for kind in self.kinds)
        nothing = (0,) * len(deck)
        return sum(
            prod(map(comb, deck, hand))
            * self.before(1, Position(hand, nothing, tuple(map(int.__sub__, deck, hand)), self.life))
            for hand in _hands(deck, 7)
        ) / comb(sum(deck), 7)

    def _before(self, turn: int, position: Position) -> float:
        """The least expected loss from a turn's first main phase."""
        least = float("inf")
        for end in self._endings(position):
            if self._is_done(end):
                return self.loss(turn)
            least = min(least, self.after(turn, end))
        return least

    def _after(self, turn: int, position: Position) -> float:
        """And from its end."""
        if turn == self.turns:
            return self.loss(0)
        hand, board, library, life = position
        return sum(
            count * self.before(turn + 1, Position(_plus(hand, at, 1), board, _plus(library, at, -1), life))
            for at, count in enumerate(library)
            if count
        ) / sum(library)

    def _is_done(self, position: Position) -> bool:
        return all(position.board[at] for at in self.wanted) if self.wanted else position.life <= 0

    def _endings(self, position: Position) -> set[Position]:
        board = [*zip(self.kinds, position.board, strict=True)]
        sources = [(kind.is_coloured, count) for kind, count in board if kind.is_land or kind.gives_mana]
        coloured, colourless = (sum(count for own, count in sources if own == each) for each in (True, False))
        attack = sum(kind.power * count for kind, count in board)
        start = _Turn(position._replace(life=position.life - attack), coloured, colourless)
        met, waiting = {start}, [start]
        while waiting:
            fresh = {*self._plays(waiting.pop())} - met
            met |= fresh
            waiting += fresh
        lands = [at for at, kind in enumerate(self.kinds) if kind.is_land]
        return {  # no card here makes it worth keeping a land back
            each.position
            for each in met
            if not (each.may_play_land and any(each.position.hand[at] for at in lands))
        }

    def _plays(self, now: _Turn) -> Iterator[_Turn]:
        hand, board, library, life = now.position
        for at, kind in enumerate(self.kinds):
            if kind.to_use and board[at] and (paid := _paying(now, kind.to_use, 0)):
                yield from self._finding(paid, kind, Position(hand, _plus(board, at, -1), library, life))
            if not hand[at]:
                continue
            rest = _plus(hand, at, -1)
            if kind.is_land and now.may_play_land:
                mana = now.coloured + kind.is_coloured, now.colourless + (not kind.is_coloured)
                yield _Turn(Position(rest, _plus(board, at, 1), library, life), *mana, False)
            elif kind.cost and (paid := _paying(now, kind.cost, kind.pips)):
                stays = kind.power or kind.gives_mana or kind.is_wanted or kind.to_use
                dealt = kind.damage + kind.power * kind.haste
                after = Position(rest, _plus(board, at, bool(stays)), library, life - dealt)
                if kind.finds and not kind.to_use:
                    yield from self._finding(paid, kind, after)
                else:
                    yield paid._replace(position=after)

    def _finding(self, paid: _Turn, finder: Kind, position: Position) -> Iterator[_Turn]:
        hand, board, library, life = position
        for at, kind in enumerate(self.kinds):
            if library[at] and (finder.finds == "card" or kind.is_land):
                zones = (
                    (hand, _plus(board, at, 1)) if finder.finds == "basic" else (_plus(hand, at, 1), board)
                )
                yield paid._replace(position=Position(*zones, _plus(library, at, -1), life))


def _paying(now: _Turn, cost: int, pips: int) -> _Turn | None:
    colourless = min(now.colourless, cost - pips)
    coloured = now.coloured - (cost - colourless)
    return now._replace(coloured=coloured, colourless=now.colourless - colourless) if coloured >= 0 else None


def _hands(deck: Counts, size: int) -> Iterator[Counts]:
    if not deck:
        yield from [()] * (size == 0)
        return
    for count in range(min(deck[0], size) + 1):
        yield from ((count, *rest) for rest in _hands(deck[1:], size - count))
