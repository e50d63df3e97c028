"""Whether some legal order of land drops pays, for one shuffle that the bounds left open.

Ordinary lands commute, so the search picks the last land and a set of others. Only lands that return or
sacrifice others are placed in time: each goes in the earliest free turn, after the lands that it gives up.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from kg.mana.board import Board, enters_tapped, pays, play
from kg.sim.live.goal import Goal, Supply, gives_up, offers, wants

_LANE = 16
_Payment = tuple[int, tuple[int, ...]]  # the kind played last, and the kinds left in the hand


class _Held(NamedTuple):
    """A land card in the hand."""

    ready: int  # the first of the earlier land drops that it is there for, counted from 0
    kind: int


class _Played(NamedTuple):
    """A land on the battlefield."""

    ready: int  # the first land drop that could give it up
    in_hand: int
    options: tuple[int, ...]  # indices in `Goal.lands`


class _Stage(NamedTuple):
    """The lands that give up others have been played, and ordinary lands fill the free land drops."""

    board: tuple[_Played, ...]
    hand: tuple[_Held, ...]  # sorted
    free: int  # a bit for each land drop before the last


class _Most(NamedTuple):
    """The most mana, packed, by land, by kind of card, and by kind as the last land drop."""

    land: list[int]
    early: list[int]
    last: list[int]


class Search:
    """The exact answer for one goal. Shuffles share what it learns."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        options = [kind.options for kind in goal.kinds]
        place = {land: index for index, land in enumerate(goal.lands)}
        self._options = [tuple(place[land] for land in kind.options) for kind in goal.kinds]
        self._ordinary = [tuple(n for n in lands if not gives_up(goal.lands[n])) for lands in self._options]
        self._givers = [tuple(n for n in lands if gives_up(goal.lands[n])) for lands in self._options]
        self._varying = {n for n, land in enumerate(goal.lands) if land.extras or land.filter or land.grants}
        self._varying |= {n for n, land in enumerate(goal.lands) if not land.mana}
        self._offers = [offers(kind) for kind in goal.kinds]
        self._guards = _packed([1 << _LANE - 1] * len(goal.nothing))
        self._demands = [_packed(demand) for demand in goal.demands]
        self._board = tuple(_Played(0, in_hand, self._options[now]) for now, in_hand in goal.battlefield)
        self._traits = 0
        for fixture in goal.battlefield:
            self._traits |= self._offers[fixture.now] | self._offers[fixture.in_hand]
        self._ranges = [
            [
                (wants(lands), *(_packed(goal.best(lands, help, last)) for help in (False, True)))
                for lands in groups
            ]
            for groups, last in (([(land,) for land in goal.lands], False), (options, False), (options, True))
        ]
        # Packed counts of a shuffle's cards: for each kind, those seen by the turn and those seen before it.
        self._by_turn = [bool(kind) << 2 * kind * _LANE for kind in range(len(options))]
        self._before = [count | count << _LANE for count in self._by_turn]
        self._card_guards = sum(self._before) << _LANE - 1
        self._enough: list[int] = []
        self._mosts: dict[int, _Most] = {}
        self._boards: dict[tuple[tuple[int, ...], int, bool], bool] = {}

    def pays(self, earlier: Sequence[tuple[int, int]], drawn: int) -> bool:
        """`earlier` has (first land drop, kind) for each land seen before the turn's own draw."""
        traits, cards = self._traits | self._offers[drawn], self._by_turn[drawn]
        for _, kind in earlier:
            traits |= self._offers[kind]
            cards += self._before[kind]
        guarded, guards = cards | self._card_guards, self._card_guards
        if any(guarded - enough & guards == guards for enough in self._enough):
            return True
        self._most = self._mosts.get(traits) or self._mosts.setdefault(traits, self._most_with(traits))
        start = _Stage(self._board, tuple(map(_Held._make, sorted(earlier))), (1 << self._goal.drops) - 1)
        if found := self._finish(start, drawn):
            self._remember(cards - self._by_turn[drawn] + self._before[drawn], *found)
            return True
        return any(self._finish(stage, drawn) for stage in self._stages_after(start))

    def _remember(self, cards: int, last: int, unplayed: tuple[int, ...]) -> None:
        """Any shuffle with the cards that were played or revealed pays too. `cards` counts all as early."""
        shown = [kind for kind in unplayed if self._goal.kinds[kind].traits]
        played = cards - sum(self._before[kind] for kind in (last, *unplayed))
        self._enough.append(played + sum(self._by_turn[kind] for kind in (last, *shown)))

    def _stages_after(self, start: _Stage) -> Iterator[_Stage]:
        stages, met = [start], {start}
        for stage in stages:
            for after in self._after_a_giver(stage):
                if after not in met:
                    met.add(after)
                    stages.append(after)
                    yield after

    def _most_with(self, traits: int) -> _Most:
        columns = ([most[bool(wanted & traits)] for wanted, *most in column] for column in self._ranges)
        return _Most(*columns)

    def _covers(self, supply: int) -> bool:
        guards = self._guards
        for demand in self._demands:  # noqa: SIM110 (the hottest loop: a generator doubles its time)
            if (supply | guards) - demand & guards == guards:
                return True
        return False

    def _after_a_giver(self, stage: _Stage) -> Iterator[_Stage]:
        for card in dict.fromkeys(stage.hand):
            for giver in self._givers[card.kind]:
                rest = _without(stage.hand, card)
                others: list[_Played | _Held] = [
                    *stage.board,
                    *(held for held in rest if self._ordinary[held.kind]),
                ]
                for gone in dict.fromkeys(combinations(others, gives_up(self._goal.lands[giver]))):
                    if after := self._give_up(stage._replace(hand=rest), card, giver, gone):
                        yield after

    def _give_up(
        self, stage: _Stage, card: _Held, giver: int, gone: Sequence[_Played | _Held]
    ) -> _Stage | None:
        board, hand, free = list(stage.board), list(stage.hand), stage.free
        ready, back = card.ready, []
        for land in gone:
            if isinstance(land, _Played):
                board.remove(land)
                ready = max(ready, land.ready)
                back.append(land.in_hand)
            elif drop := _earliest(free, land.ready):
                hand.remove(land)
                free, ready = free ^ drop, max(ready, drop.bit_length())
                back.append(land.kind)
            else:
                return None
        if not (drop := _earliest(free, ready)):
            return None
        if self._goal.lands[giver].returns:
            hand += [_Held(drop.bit_length(), kind) for kind in back]
        board.append(_Played(drop.bit_length(), card.kind, (giver,)))
        return _Stage(tuple(board), tuple(sorted(hand)), free ^ drop)

    def _finish(self, stage: _Stage, drawn: int) -> _Payment | None:
        """Find a last land that pays after some set of ordinary lands."""
        for kind, card in {card.kind: card for card in stage.hand}.items():
            if found := self._fill(stage.board, _without(stage.hand, card), stage.free, kind, (drawn,)):
                return found
        return self._fill(stage.board, stage.hand, stage.free, drawn, ())

    def _fill(
        self, board: Sequence[_Played], hand: Sequence[_Held], free: int, last: int, held: tuple[int, ...]
    ) -> _Payment | None:
        most, covers = self._most, self._covers
        choices = [(-1, 0, land.options) for land in board if len(land.options) > 1]
        choices += [(ready, kind, self._ordinary[kind]) for ready, kind in hand]
        # The most that the choices from each index on could add, and a bound on what any one of them adds.
        rest, peak = [0] * (len(choices) + 1), 0
        for index in range(len(choices) - 1, -1, -1):
            ready, kind, options = choices[index]
            adds = sum(most.land[n] for n in options) if ready < 0 else most.early[kind] if options else 0
            rest[index], peak = rest[index + 1] + adds, peak | adds

        def choose(
            index: int, lands: tuple[int, ...], supply: int, free: int, held: tuple[int, ...]
        ) -> _Payment | None:
            if not covers(supply + rest[index]):
                return None
            if index == len(choices):
                return (last, held) if self._last_pays(lands, supply - most.last[last], last, held) else None
            ready, kind, options = choices[index]
            in_hand = ready >= 0
            if in_hand and not covers(supply + peak * free.bit_count()):
                return None
            drop = _earliest(free, ready) if in_hand else 0
            for n in options if drop or not in_hand else ():
                if found := choose(index + 1, (*lands, n), supply + most.land[n], free ^ drop, held):
                    return found
            return choose(index + 1, lands, supply, free, (*held, kind)) if in_hand else None

        fixed = tuple(land.options[0] for land in board if len(land.options) == 1)
        return choose(0, fixed, most.last[last] + sum(most.land[n] for n in fixed), free, held)

    def _last_pays(self, lands: tuple[int, ...], supply: int, last: int, held: tuple[int, ...]) -> bool:
        goal = self._goal
        board = tuple([goal.lands[n] for n in lands])
        hand = [goal.kinds[kind].traits for kind in held]
        fixed_mana = self._varying.isdisjoint(lands)
        for option in (*self._options[last], -1):
            tapped = option < 0 or enters_tapped(goal.lands[option], board, hand, goal.turn)
            gift = option >= 0 and (not tapped or goal.lands[option].grants)
            if not self._covers(supply + (self._most.land[option] if gift else 0)):
                continue
            if fixed_mana and option not in self._varying and option not in self._givers[last]:
                return True
            key = (tuple(sorted(lands)), option, tapped)
            if key not in self._boards:
                ends = (
                    [(Board(board), ())]
                    if option < 0
                    else play(goal.lands[option], Board(board), hand, goal.turn)
                )
                self._boards[key] = any(pays(end, goal.cost) for end, _ in ends)
            if self._boards[key]:
                return True
        return False


def _packed(supply: Supply | list[int]) -> int:
    return sum(count << lane * _LANE for lane, count in enumerate(supply))


def _earliest(free: int, ready: int) -> int:
    """The bit of the first free land drop from `ready` on, or 0."""
    free = free >> ready << ready
    return free & -free


def _without(hand: tuple[_Held, ...], card: _Held) -> tuple[_Held, ...]:
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]
