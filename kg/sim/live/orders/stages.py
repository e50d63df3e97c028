"""The ways to play lands that return or sacrifice others, which are the only ones that need placing in time.

Each goes in the earliest free land drop after the lands that it gives up, since that leaves the most open.
Land drops are counted from 0, and the one on the goal's own turn is not among them.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from kg.sim.live.orders.goal import Goal, gives_up


class Held(NamedTuple):
    """A land card in the hand."""

    ready: int  # the first land drop that it is there for
    kind: int


class Played(NamedTuple):
    """A land on the battlefield."""

    ready: int  # the first land drop that could give it up
    in_hand: int
    options: tuple[int, ...]  # indices in `Goal.lands`


class Stage(NamedTuple):
    """Some lands that give up others have been played, and the free land drops are for the rest."""

    board: tuple[Played, ...]
    hand: tuple[Held, ...]  # sorted
    free: int  # a bit for each land drop


class Stages:
    """Each kind's options as indices in `Goal.lands`, and the stages that they lead to."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        place = {land: index for index, land in enumerate(goal.lands)}
        self.options = [tuple(place[land] for land in kind.options) for kind in goal.kinds]
        self.ordinary = [tuple(n for n in lands if not gives_up(goal.lands[n])) for lands in self.options]
        self.givers = [tuple(n for n in lands if gives_up(goal.lands[n])) for lands in self.options]
        self._board = tuple(Played(0, in_hand, self.options[now]) for now, in_hand in goal.battlefield)
        self._mana = [goal.best(kind.options, True)[0] for kind in goal.kinds]
        self._at_once = [goal.best(kind.options, True, last=True)[0] for kind in goal.kinds]
        self._spare = [
            max(0, mana - 1 - goal.lost_to(kind)) for mana, kind in zip(self._mana, goal.kinds, strict=True)
        ]

    def start(self, earlier: Sequence[tuple[int, int]]) -> Stage:
        return Stage(self._board, tuple(map(Held._make, sorted(earlier))), (1 << self._goal.drops) - 1)

    def after(self, start: Stage, drawn: int) -> Iterator[Stage]:
        """Each later stage that could still have enough mana, depth first."""
        met: set[Stage] = set()
        waiting = [self._next(start)] if self._has_mana_for(start, drawn) else []
        while waiting:
            if (stage := next(waiting[-1], None)) is None:
                waiting.pop()
            elif stage not in met:
                met.add(stage)
                if self._has_mana_for(stage, drawn):
                    yield stage
                    waiting.append(self._next(stage))

    def _has_mana_for(self, stage: Stage, drawn: int) -> bool:
        """From any land drop on, later cards add one mana a drop, and what they have to spare."""
        mana, at_once = self._mana, self._at_once
        kinds = [*(land.in_hand for land in stage.board), *(card.kind for card in stage.hand)]
        needed = self._goal.cost.least_mana - sum(mana[land.in_hand] for land in stage.board)
        last = max([at_once[kind] for kind in (*kinds, drawn)])
        spare = sum(self._spare[card.kind] for card in stage.hand)
        for ready, kind in stage.hand:
            if (stage.free >> ready).bit_count() + spare + last < needed:
                return False
            needed, spare = needed - mana[kind], spare - self._spare[kind]
        return at_once[drawn] >= needed

    def _next(self, stage: Stage) -> Iterator[Stage]:
        for card in dict.fromkeys(stage.hand):
            for giver in self.givers[card.kind]:
                rest = without(stage.hand, card)
                others: list[Played | Held] = [
                    *(held for held in rest if self.ordinary[held.kind]),
                    *stage.board,
                ]
                for gone in dict.fromkeys(combinations(others, gives_up(self._goal.lands[giver]))):
                    if after := self._give_up(Stage(stage.board, rest, stage.free), card, giver, gone):
                        yield after

    def _give_up(self, stage: Stage, card: Held, giver: int, gone: Sequence[Played | Held]) -> Stage | None:
        board, hand, free = list(stage.board), list(stage.hand), stage.free
        ready, back = card.ready, []
        for land in gone:
            if isinstance(land, Played):
                board.remove(land)
                ready = max(ready, land.ready)
                back.append(land.in_hand)
            elif drop := earliest(free, land.ready):
                hand.remove(land)
                free, ready = free ^ drop, max(ready, drop.bit_length())
                back.append(land.kind)
            else:
                return None
        if not (drop := earliest(free, ready)):
            return None
        free ^= drop
        if self._goal.lands[giver].returns:
            hand += [Held(drop.bit_length(), kind) for kind in back]
        board.append(Played(drop.bit_length(), card.kind, (giver,)))
        # Times before the first free land drop are all alike, which lets equal stages be seen as equal.
        first = (free & -free).bit_length() - 1 if free else self._goal.drops
        return Stage(
            tuple(sorted([Played(max(first, ready), kind, options) for ready, kind, options in board])),
            tuple(sorted([Held(max(first, ready), kind) for ready, kind in hand])),
            free,
        )


def earliest(free: int, ready: int) -> int:
    """The bit of the first free land drop from `ready` on, or 0."""
    free = free >> ready << ready
    return free & -free


def without(hand: tuple[Held, ...], card: Held) -> tuple[Held, ...]:
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]
