"""A deck compiled into the tables that every batch of its games reads."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from kg.mana.colours import ANY_COLOUR
from kg.sim.goldfish.arrays import index
from kg.sim.goldfish.casting.spells import SpellTable, is_free, ways_of
from kg.sim.goldfish.mana.encoding import ManaEncoding, ManaType
from kg.sim.goldfish.mana.lands import LandTable, Placed, feed, mana_types_of
from kg.sim.goldfish.ramp.pitching import pitches_of
from kg.sim.goldfish.ramp.resolving import RampTable
from kg.sim.goldfish.ramp.yields import YieldTable, yielded_types
from kg.sim.goldfish.rules import MOST_FOUND, MOST_SAVED, MOST_YIELDED
from kg.sim.goldfish.setup import DeckCard, Setup
from kg.sim.goldfish.zones.library import Copies
from kg.sim.goldfish.zones.opening import Dealer

ORDINARY, PRODUCERS = 0, 1  # the spell tables: producers give mana the moment they are cast


class Model:
    """A card is its index in `entries`. `start` and `mana` are what a game in progress already has."""

    def __init__(self, setup: Setup, start: Sequence[Placed] = (), mana: Sequence[int] = ()) -> None:
        self.setup = setup
        self.entries = entries = setup.entries
        self.blank = len(entries) - 1
        number = {entry.card.name: card for card, entry in enumerate(entries) if not entry.commander}
        self.card_at = index([*(number[card.name] for card in setup.library), self.blank])
        self.commanders = index(card for card, entry in enumerate(entries) if entry.commander)
        self.dealer = Dealer(setup)

        ways = [ways_of(entry, setup) for entry in entries]
        lands = [option.land for card in setup.lands.values() for option in card.options]
        lands += [placed.land for placed in start]
        made = [mask for effect in setup.ramp.values() for mask in (*effect.at_once, *effect.lasting)]
        self.encoding = encoding = ManaEncoding(
            [
                *(mana_type for land in lands for mana_type in mana_types_of(land)),
                *map(ManaType, [*made, *mana]),
                *yielded_types(setup),
            ],
            [(way.cost, way.words) for own in ways for way in own]
            + [(feed(land.filter), frozenset()) for land in lands if land.filter],
        )
        self.lands = LandTable(setup, encoding, start)
        self.copies = Copies(setup.library, self.lands.target)
        self.land_row = index(self.lands.row.get("" if e.commander else e.card.name, -1) for e in entries)
        self.land_row %= len(self.lands.cards)
        self.spell_land = index(number.get(name, -1) if name else -1 for name in self.lands.row)
        self.has_spell_lands = any(map(_is_spell_land, entries))

        producers = [[way for way in own if way.effect.at_once] for own in ways]
        self.spell_tables = [
            SpellTable([[way for way in own if not way.effect.at_once] for own in ways], encoding)
        ]
        if any(producers):
            self.spell_tables.append(SpellTable(producers, encoding))
        self.is_free = np.array([is_free(entry, setup) for entry in entries], dtype=np.bool_)
        self.ramp = RampTable(setup, self.lands, encoding) if setup.ramp or setup.goal else None
        yields = [one for effect in setup.ramp.values() for one in effect.yields]
        self.yields = YieldTable(setup, self.lands, encoding) if yields else None
        self.pitches = pitches_of(setup, self.lands, encoding)
        treasures = [effect.treasures for effect in setup.ramp.values()] + [one.treasures for one in yields]
        self.has_treasures = ANY_COLOUR in mana or any(treasures)
        self.most_yielded = (
            MOST_YIELDED * any(one.mana or one.echoes for one in yields)
            + MOST_SAVED * any(one.treasures for one in yields)
            + MOST_FOUND * any(one.search for one in yields)
        )
        held = Counter(self.card_at.tolist())
        self.has_twin_producers = any(own and held[card] > 1 for card, own in enumerate(producers))
        most = [_most_mana(entry, setup) for entry in entries]
        self.most_mana = sorted((most[card] for card in (*self.card_at, *self.commanders)), reverse=True)


def _most_mana(entry: DeckCard, setup: Setup) -> int:
    """A bound on the mana that one card adds to a turn."""
    card = entry.card
    lands = [option.land for option in setup.lands[card.name].options] if card.name in setup.lands else []
    units = [max([1, len(land.mana), *(extra.unit + 1 for extra in land.extras)]) for land in lands]
    effects = [setup.ramp[face] for face in card.faces if face in setup.ramp]
    return max([0, *units, *(max(len(effect.at_once), effect.growth) for effect in effects)])


def _is_spell_land(entry: DeckCard) -> bool:
    return entry.card.is_land and bool(entry.card.spells) and not entry.commander
