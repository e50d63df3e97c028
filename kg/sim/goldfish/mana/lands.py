"""A deck's lands as tables: what can be on the battlefield, and each way to make a land drop."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from kg.mana.colours import ANY_COLOUR, bits
from kg.mana.cost import Cost
from kg.mana.land import Condition, Filter, Land, LandCard
from kg.sim.goldfish.arrays import counts, index
from kg.sim.goldfish.mana.encoding import Drops, ManaEncoding, ManaType
from kg.sim.goldfish.setup import Setup

_NO_LAND = Land(traits=0)
UNTAPPED, TAPPED = 0, 1  # the first two rows of a table of conditions
# A play's merit beside some colours, from the highest bits down. The order is 0 only for no land.
PREFERRED, _NEW_COLOUR, ORDER = np.int32(1 << 23), np.int32(1 << 20), (1 << 20) - 1


class Placed(NamedTuple):
    """A land on the battlefield, and the name of its card."""

    name: str
    land: Land


class Play(NamedTuple):
    """A land drop: the card that leaves the hand, and what it becomes."""

    card: str
    placed: Placed
    fetched: bool = False


def colours(land: Land) -> int:
    return land.kinds & ANY_COLOUR


def plays_of(setup: Setup) -> list[Play]:
    """Every land drop, best first: most colours, a land before a spell or a fetch, then WUBRG."""
    plays = [
        Play(name, Placed(option.finds or name, option.land), bool(option.finds))
        for name, card in setup.lands.items()
        for option in card.options
    ]

    def order(play: Play) -> tuple[object, ...]:
        made = colours(play.placed.land) & setup.colours
        is_spell = not setup.lands[play.card].traits
        return -made.bit_count(), is_spell, play.fetched, bits(made), play.placed.name, play.card

    return sorted(dict.fromkeys(plays), key=order)


def findable(setup: Setup) -> list[Placed]:
    """Every land that a spell can find, the better of two first."""
    names = {name for search in setup.searches for name in search.names}
    return [
        play.placed
        for play in plays_of(setup)
        if play.card in names and not play.fetched and not _given_up(play.placed.land)
    ]


def missed_least(placed: Placed, setup: Setup) -> tuple[object, ...]:
    """The order in which lands are returned or sacrificed: least mana, untapped, fewest colours."""
    card = setup.lands[placed.name]
    slow = all(option.land.tapped for option in card.options)
    land = placed.land
    return max(1, len(land.mana)), slow, colours(land).bit_count(), placed.name, land.kinds, land.tapped


def mana_types_of(land: Land) -> Iterator[ManaType]:
    """Everything that a land's mana could be."""
    yield from map(ManaType, (*land.mana, *bits(land.grants), *(land.filter.gives if land.filter else ())))
    yield from (ManaType(extra.kinds, extra.only) for extra in land.extras)


def feed(filter: Filter) -> Cost:
    return Cost(pips=(filter.takes,))


class Unit(NamedTuple):
    """One mana of a land whose mana can change."""

    always: int
    sometimes: tuple[tuple[tuple[Condition, ...], int], ...]
    takes_grants: bool


class LandTable:
    """The last kind of land, the last card and the last play all stand for no land at all."""

    def __init__(self, setup: Setup, encoding: ManaEncoding, start: Sequence[Placed] = ()) -> None:
        plays, found = plays_of(setup), findable(setup)
        placed = dict.fromkeys([*(play.placed for play in plays), *start])
        self.kinds = [*sorted(placed, key=lambda kind: missed_least(kind, setup)), Placed("", _NO_LAND)]
        self.kind = {kind: row for row, kind in enumerate(self.kinds)}
        self.cards = [*setup.lands.values(), LandCard((), 0)]
        self.row = {name: row for row, name in enumerate([*setup.lands, ""])}
        sought = {play.placed.name for play in plays if play.fetched} | {kind.name for kind in found}
        self.target = {name: row for row, name in enumerate([*sorted(sought), ""])}
        self._spells = {card.name for card in set(setup.library) if card.is_land and card.spells}
        self._read_kinds(encoding, setup.colours)
        self._read_plays([*plays, Play("", self.kinds[-1])], encoding)
        self.found_names = [kind.name for kind in found]
        self.found_kind = index(self.kind[kind] for kind in found)
        self.found_target = index(self.target[kind.name] for kind in found)

    def _read_kinds(self, encoding: ManaEncoding, wanted: int) -> None:
        lands = [kind.land for kind in self.kinds]
        self.grants = [(row, land.grants) for row, land in enumerate(lands) if land.grants]
        units = [_units(land, encoding, bool(self.grants)) for land in lands[:-1]] + [[]]
        self._steady = [sum(unit.always for unit in own) for own in units]
        self.steady = encoding.pack(self._steady)
        self.changing = [
            (row, unit)
            for row, own in enumerate(units)
            for unit in own
            if unit.sometimes or unit.takes_grants
        ]
        self.filters = [(row, land.filter) for row, land in enumerate(lands) if land.filter]
        # Beside these lands, a land drop can do more than add its own mana.
        self.interacting = index(row for row, land in enumerate(lands) if _interacts(land))
        self.colours = counts(colours(land) & wanted for land in lands)
        self.is_quick = np.array([not land.tapped for land in lands], dtype=np.bool_)
        self.given_up = counts(map(_given_up, lands))
        self.returns = counts(land.returns for land in lands)
        self.card_of = index(self.row[kind.name] for kind in self.kinds)

    def _read_plays(self, plays: Sequence[Play], encoding: ManaEncoding) -> None:
        self.none = len(plays) - 1
        self.play_card = index(self.row[play.card] for play in plays)
        self.play_kind = index(self.kind[play.placed] for play in plays)
        self.play_target = index(self.target[play.placed.name if play.fetched else ""] for play in plays)
        new = self.colours[self.play_kind][:, None] & ~np.arange(ANY_COLOUR + 1, dtype=np.uint8)
        self.merit = (
            np.bitwise_count(new) * _NEW_COLOUR + np.arange(self.none, -1, -1, dtype=np.int32)[:, None]
        )
        self.giving_up = [
            (row, int(needs)) for row, needs in enumerate(self.given_up[self.play_kind]) if needs
        ]
        unless = [self._unless(play) for play in plays]
        self.conditions = [condition for condition in dict.fromkeys(unless) if condition]
        self.play_entry = index(
            TAPPED + 1 + self.conditions.index(condition) if condition else play.placed.land.tapped
            for play, condition in zip(plays, unless, strict=True)
        )
        plain = [self._steady[self.kind[play.placed]] if self._is_plain(play) else None for play in plays]
        supplies = [supply for supply in dict.fromkeys(plain) if supply][: Drops.MOST]
        self.drops = Drops(supplies, encoding)
        bit: dict[int | None, int] = {0: 1}
        bit |= {supply: 2 << place for place, supply in enumerate(supplies)}
        self.play_bit = np.array([bit.get(supply, 1) for supply in plain], dtype=self.drops.dtype)[:, None]
        self.is_special = np.array([supply not in bit for supply in plain], dtype=np.bool_)
        self.special = self.is_special.nonzero()[0]

    def _is_plain(self, play: Play) -> bool:
        """Whether a play adds at most one mana, always the same, and changes nothing else."""
        land = play.placed.land
        one_mana = self._steady[self.kind[play.placed]] & 0xFF <= 1
        return one_mana and not (play.card in self._spells or _interacts(land) or _given_up(land))

    def _unless(self, play: Play) -> Condition | None:
        """When a tapland enters untapped. A count of the hand allows for the card that is being played."""
        land = play.placed.land
        condition = land.unless if land.tapped else None
        if (
            condition
            and condition.where == "hand"
            and self.cards[self.row[play.card]].traits & condition.traits
        ):
            return condition._replace(least=condition.least + 1, most=condition.most + 1)
        return condition


def _given_up(land: Land) -> int:
    return land.returns + land.sacrifices


def _interacts(land: Land) -> bool:
    return bool(land.filter or land.grants or any(extra.needs for extra in land.extras))


def _units(land: Land, encoding: ManaEncoding, has_grants: bool) -> list[Unit]:
    units = []
    for unit in sorted({0, *range(len(land.mana)), *(extra.unit for extra in land.extras)}):
        extras = [
            (extra.needs, ManaType(extra.kinds, extra.only)) for extra in land.extras if extra.unit == unit
        ]
        always = [
            *map(ManaType, land.mana[unit : unit + 1]),
            *(mana_type for needs, mana_type in extras if not needs),
        ]
        sometimes = tuple((needs, encoding.unit([mana_type])) for needs, mana_type in extras if needs)
        units.append(Unit(encoding.unit(always), sometimes, has_grants and not unit and len(land.mana) <= 1))
    return units
