"""Free rocks that take a card from the hand, such as Chrome Mox, for a batch of games."""

from typing import NamedTuple

import numpy as np

from kg.cards.card import Card
from kg.mana.colours import mask_of
from kg.sim.goldfish.arrays import Index, Masks, gather, index, pick, tally, where
from kg.sim.goldfish.mana.encoding import ManaEncoding
from kg.sim.goldfish.mana.lands import LandTable
from kg.sim.goldfish.setup import Setup, bottom_order
from kg.sim.goldfish.zones.battlefield import Battlefield
from kg.sim.goldfish.zones.hand import SLOT_BITS, Hand
from kg.sim.lanes import Words


def pitchable(setup: Setup, kind: str) -> list[Card]:
    """The cards that could go to a rock that takes a "land" or a "spell", the least missed first."""

    def fits(card: Card) -> bool:
        if kind == "land":
            return card.front.is_land and not card.spells
        return bool(card.front.colours) and not card.is_land and not card.front.has_type("Artifact")

    cards = filter(fits, set(setup.library))
    return sorted(cards, key=lambda card: (bottom_order(card, setup.lands), card.name), reverse=True)


class Pitch(NamedTuple):
    """One such card. A copy is cast as a turn begins, if the hand has two cards that it could take."""

    card: int
    lands: Index | None  # the rows of the land cards that it may take, the least missed first; or else
    appeal: Index  # for each card, 0 if it may not be taken, and the most for the least missed
    supply: Words  # a single column, or one for each card taken

    def cast(self, hand: Hand, field: Battlefield, unspent: Words) -> Masks:
        """Add its mana to each game's unspent mana, and return the slots cast."""
        every = np.arange(len(hand.gone), dtype=np.intp)
        slots = hand.first_copy(every, np.full_like(every, self.card))
        games = where(slots != 0)
        if self.lands is not None:
            games, supply = _discard_land(self.lands, field, games), self.supply
        else:
            games, cards = _exile_spell(self.appeal, hand, games)
            supply = gather(self.supply, cards)
        cast = np.zeros_like(slots)
        cast[games] = slots[games]
        hand.remove(every, cast)
        field.steady[:, games] += supply
        unspent[:, games] += supply
        return cast


def _discard_land(rows: Index, field: Battlefield, games: Index) -> Index:
    held = gather(field.held, games)[rows]
    own = where(held.sum(axis=0) > 1)
    if len(own):
        tally(field.held, rows[(held[:, own] > 0).argmax(axis=0)], games[own], -1)
    return games[own]


def _exile_spell(appeal: Index, hand: Hand, games: Index) -> tuple[Index, Index]:
    in_hand = SLOT_BITS[: hand.size, None] & ~hand.gone[games] != 0
    appeals = appeal[gather(hand.cards[: hand.size], games)] * in_hand
    own = where((appeals > 0).sum(axis=0) > 1)
    games, slot = games[own], appeals[:, own].argmax(axis=0)
    hand.remove(games, SLOT_BITS[slot])
    return games, pick(hand.cards, slot, games)


def pitches_of(setup: Setup, lands: LandTable, encoding: ManaEncoding) -> list[Pitch]:
    pitches, entries = [], setup.entries
    for card, entry in enumerate(entries):
        for effect in (effect for _, _, effect in setup.uses(entry)[:1] if effect.pitch):
            taken = pitchable(setup, effect.pitch)
            if effect.pitch == "land":
                rows = index(lands.row[other.name] for other in taken)
                pitches.append(Pitch(card, rows, index(()), encoding.pack([encoding.mana(effect.lasting)])))
                continue
            rank = {other: len(taken) - place for place, other in enumerate(taken)}
            appeal = index(0 if other.commander else rank.get(other.card, 0) for other in entries)
            colours = index(mask_of(other.card.front.colours) for other in entries)
            pitches.append(Pitch(card, None, appeal, gather(encoding.colour_choices(), colours)))
    return pitches
