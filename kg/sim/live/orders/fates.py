"""What can become of each land card by the turn of a payment, as tables for one cost."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from kg.mana.board import granted
from kg.mana.cost import Cost
from kg.mana.land import LAND, NO_LIMIT, Condition, Land
from kg.sim.live.orders.focus import Kind
from kg.sim.live.orders.goal import Fixture, gives_up, offers
from kg.sim.live.orders.yields import NO_LAND, Flags, Index, Yields, counts, traits

_ALWAYS = Condition(0, 0)


class _Fate(NamedTuple):
    land: int = 0  # what it is on the battlefield before the last land drop, in `Yields.lands`
    drops: int = 0  # the land drops that this takes, those of the lands that it gives up included
    returns: int = 0
    sacrifices: int = 0
    left_out: int = 0  # a card that isn't on the battlefield
    lost: int = 0  # a land that was on the battlefield, and was given up
    replayed: int = 0  # one that was returned and is played again as something else, or last
    spare: int = 0  # a card that could have been played just to be given up
    shown: int = 0  # its traits in the hand


class Choices:
    """Some numbered choices for each kind of card."""

    def __init__(self, sizes: Iterable[int]) -> None:
        self._count = np.array(list(sizes), dtype=np.intp)
        self.first = np.cumsum(self._count, dtype=np.intp) - self._count

    def each(self, kinds: Index) -> tuple[Index, Index]:
        """Every choice for each of the kinds: the kind's place in `kinds`, and the choice."""
        count = self._count[kinds]
        owner = np.arange(len(kinds), dtype=np.intp).repeat(count)
        offset = self.first[kinds] - np.cumsum(count, dtype=np.intp) + count
        return owner, offset[owner] + np.arange(len(owner), dtype=np.intp)


class Fates:
    """Kinds are those of `Goal.kinds`, then each land on the battlefield, then two for a card played last."""

    def __init__(self, cost: Cost, kinds: Sequence[Kind], battlefield: Sequence[Fixture]) -> None:
        places = {NO_LAND: 0}
        uses = [[places.setdefault(land, len(places)) for land in _uses(kind.options)] for kind in kinds]
        lands = list(places)
        self.yields = Yields(cost, lands)
        is_spare = [any(not gives_up(land) for land in kind.options) for kind in kinds]
        fixtures = list(dict.fromkeys(battlefield))
        self.battlefield = np.array(sorted(len(kinds) + fixtures.index(one) for one in battlefield), np.intp)
        self.has_spare_in_play = any(is_spare[one.in_hand] for one in battlefield)

        fates = [[_Fate()]]
        for kind, own, spare in zip(kinds[1:], uses[1:], is_spare[1:], strict=True):
            played = [_Fate(n, 1 + gives_up(lands[n]), lands[n].returns, lands[n].sacrifices) for n in own]
            fates.append([*played, _Fate(left_out=1, spare=spare, shown=kind.traits)])
        for now, in_hand in fixtures:
            others = [_Fate(n, replayed=1) for n in uses[in_hand] if n not in uses[now]]
            fates.append([*map(_Fate, uses[now]), *others, _Fate(0, -1, lost=1, shown=kinds[in_hand].traits)])
        self.last_from_hand, self.last_from_play = len(fates), len(fates) + 1
        fates += [[_Fate(spare=1)], [_Fate(0, -1, replayed=1)]]
        self.fates = Choices(map(len, fates))
        land, *numbers, shown = zip(*(fate for own in fates for fate in own), strict=True)
        self.land, self.shown = np.array(land, dtype=np.intp), traits(shown)
        self.drops, self.returns, self.sacrifices, self.left_out, self.lost, self.replayed, self.spare = map(
            counts, numbers
        )

        cards = [*kinds, *(kinds[one.in_hand] for one in fixtures), Kind(), Kind()]
        self.offers = traits(offers(kind) for kind in cards)
        self.grants = traits(granted(kind.options) for kind in cards)
        self.shown_if_drawn = traits(kind.traits for kind in cards)
        held = [kind.options if place < len(kinds) else () for place, kind in enumerate(cards)]
        self.most_returned = counts(max((land.returns for land in own), default=0) for own in held)
        self.most_sacrificed = counts(max((land.sacrifices for land in own), default=0) for own in held)
        self.least_given_up = counts(min(map(gives_up, own), default=0) for own in held)
        self.gives_up = counts(map(gives_up, lands))
        self.varies = _flags(bool(land.extras or land.grants) for land in lands)
        uses += [*(uses[one.in_hand] for one in fixtures), [], []]
        self.asks = np.array([np.bitwise_or.reduce(self.yields.asks[[0, *own]]) for own in uses])
        self._read_last_drops(uses)

    def _read_last_drops(self, uses: list[list[int]]) -> None:
        """A last land is played for its mana, or tapped for what it means to the others."""
        lands, wanted = self.yields.lands, 0
        for need in self.yields.needs:
            wanted |= need.traits
        lasts = [
            [(n, n) for n in own if not lands[n].tapped or lands[n].unless]
            + [
                (n, 0)
                for n in own
                if lands[n].tapped and not lands[n].filter and (lands[n].traits & wanted or lands[n].grants)
            ]
            for own in uses
        ]
        lasts[0] = [(0, 0)]
        self.lasts = Choices(map(len, lasts))
        self.last_land, self.last_ready = np.array([last for own in lasts for last in own], dtype=np.intp).T
        unless = [lands[n].unless or _ALWAYS for n in self.last_ready.tolist()]
        self.unless = traits(one.traits for one in unless)
        self.least, self.most = counts(one.least for one in unless), counts(one.most for one in unless)
        self.by_hand, self.by_turn = (
            _flags(one.where == where for one in unless) for where in ("hand", "turn")
        )
        capped = ~self.by_turn & (self.most < NO_LIMIT)
        self.caps_lands = capped & ~self.by_hand & (self.unless & LAND != 0)
        self.wants_fewer = self.by_hand | capped & ~self.caps_lands


def _flags(values: Iterable[bool]) -> Flags:
    return np.array(list(values), dtype=np.bool_)


def _uses(options: Sequence[Land]) -> list[Land]:
    """A filter land is fed or it isn't. Options of one mana that differ only in its kind are one option."""
    uses, alike = [], dict[Land, int]()
    for land in options:
        if land.filter:
            uses += [land._replace(mana=(), extras=()), land._replace(filter=None)]
        elif len(land.mana) == 1 and not land.extras:
            key = land._replace(mana=())
            alike[key] = alike.get(key, 0) | land.mana[0]
        else:
            uses.append(land)
    return [*(land._replace(mana=(mask,)) for land, mask in alike.items()), *uses]
