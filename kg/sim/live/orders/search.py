"""Whether some legal order of land drops pays, for one shuffle that the bounds left open.

Ordinary lands commute, so at each of the `Stages` the search picks the last land and a set of others.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kg.mana.board import Board, enters_tapped, play
from kg.sim.live.orders.goal import Goal, Supply, offers, wants
from kg.sim.live.orders.stages import Held, Played, Stage, Stages, earliest, without
from kg.sim.live.orders.tapping import board_pays

# Only decks with a great many bounce lands come near these limits, on spells of ten mana or so.
_STEPS, _STEPS_A_SHUFFLE, _STEPS_AT_LEAST = 100_000, 5_000, 40
_LANE = 16
_Payment = tuple[int, tuple[int, ...]]  # the kind played last, and the kinds left in the hand


class _TooLongError(Exception):
    """The search has used the steps that it may."""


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
        self._stages = Stages(goal)
        self._costs = goal.cost.alternatives()
        self._steps = 0
        self._varying = {n for n, land in enumerate(goal.lands) if land.extras or land.filter or land.grants}
        self._varying |= {n for n, land in enumerate(goal.lands) if not land.mana}
        self._offers = [offers(kind) for kind in goal.kinds]
        self._guards = _packed([1 << _LANE - 1] * len(goal.nothing))
        self._demands = [_packed(demand) for demand in goal.demands]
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

    def pays(self, earlier: Sequence[tuple[int, int]], drawn: int) -> bool | None:
        """`earlier` has (first land drop, kind) for each land seen before the turn's own draw.

        The answer is None if the search had to be given up.
        """
        traits, cards = self._traits | self._offers[drawn], self._by_turn[drawn]
        for _, kind in earlier:
            traits |= self._offers[kind]
            cards += self._before[kind]
        guarded, guards = cards | self._card_guards, self._card_guards
        if any(guarded - enough & guards == guards for enough in self._enough):
            return True
        self._most = self._mosts.get(traits) or self._mosts.setdefault(traits, self._most_with(traits))
        start = self._stages.start(earlier)
        self._limit = min(self._steps + _STEPS_A_SHUFFLE, max(_STEPS, self._steps + _STEPS_AT_LEAST))
        try:
            if found := self._finish(start, drawn):
                self._remember(cards - self._by_turn[drawn] + self._before[drawn], *found)
                return True
            return any(self._finish(stage, drawn) for stage in self._stages.after(start, drawn))
        except _TooLongError:
            return None

    def _remember(self, cards: int, last: int, unplayed: tuple[int, ...]) -> None:
        """Any shuffle with the cards that were played or revealed pays too. `cards` counts all as early."""
        shown = [kind for kind in unplayed if self._goal.kinds[kind].traits]
        played = cards - sum(self._before[kind] for kind in (last, *unplayed))
        self._enough.append(played + sum(self._by_turn[kind] for kind in (last, *shown)))

    def _step(self) -> None:
        self._steps += 1
        if self._steps > self._limit:
            raise _TooLongError

    def _most_with(self, traits: int) -> _Most:
        columns = ([most[bool(wanted & traits)] for wanted, *most in column] for column in self._ranges)
        return _Most(*columns)

    def _covers(self, supply: int) -> bool:
        guards = self._guards
        for demand in self._demands:  # noqa: SIM110 (the hottest loop: a generator doubles its time)
            if (supply | guards) - demand & guards == guards:
                return True
        return False

    def _finish(self, stage: Stage, drawn: int) -> _Payment | None:
        """Find a last land that pays after some set of ordinary lands."""
        most, ordinary = self._most, self._stages.ordinary
        self._step()
        supply = most.last[drawn] + sum(most.land[n] for land in stage.board for n in land.options)
        # Unless the cards in hand add up to enough, no choice of the last land need be tried.
        if not self._covers(
            supply + sum((most.early if ordinary[k] else most.last)[k] for _, k in stage.hand)
        ):
            return None
        for kind, card in {card.kind: card for card in stage.hand}.items():
            if found := self._fill(stage.board, without(stage.hand, card), stage.free, kind, (drawn,)):
                return found
        return self._fill(stage.board, stage.hand, stage.free, drawn, ())

    def _fill(
        self, board: Sequence[Played], hand: Sequence[Held], free: int, last: int, held: tuple[int, ...]
    ) -> _Payment | None:
        most, covers = self._most, self._covers
        choices = [(-1, land.in_hand, land.options) for land in board if len(land.options) > 1]
        choices += [(ready, kind, self._stages.ordinary[kind]) for ready, kind in hand]
        # The most that the choices from each index on could add, and a bound on what any one of them adds.
        rest, peak = [0] * (len(choices) + 1), 0
        for index in range(len(choices) - 1, -1, -1):
            _, kind, options = choices[index]
            adds = most.early[kind] if options else 0
            rest[index], peak = rest[index + 1] + adds, peak | adds

        def choose(
            index: int, lands: tuple[int, ...], supply: int, free: int, held: tuple[int, ...]
        ) -> _Payment | None:
            if not covers(supply + rest[index]):
                return None
            self._step()
            if index == len(choices):
                return (last, held) if self._last_pays(lands, supply - most.last[last], last, held) else None
            ready, kind, options = choices[index]
            in_hand = ready >= 0
            if in_hand and not covers(supply + peak * free.bit_count()):
                return None
            drop = earliest(free, ready) if in_hand else 0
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
        for option in (*self._stages.options[last], -1):
            tapped = option < 0 or enters_tapped(goal.lands[option], board, hand, goal.turn)
            gift = option >= 0 and (not tapped or goal.lands[option].grants)
            if not self._covers(supply + (self._most.land[option] if gift else 0)):
                continue
            if fixed_mana and option not in self._varying and option not in self._stages.givers[last]:
                return True
            key = (tuple(sorted(lands)), option, tapped)
            if key not in self._boards:
                ends = (
                    [(Board(board), ())]
                    if option < 0
                    else play(goal.lands[option], Board(board), hand, goal.turn)
                )
                self._boards[key] = any(board_pays(end, self._costs) for end, _ in ends)
            if self._boards[key]:
                return True
        return False


def _packed(supply: Supply | list[int]) -> int:
    return sum(count << lane * _LANE for lane, count in enumerate(supply))
