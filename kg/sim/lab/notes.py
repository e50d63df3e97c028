"""What a deck's figures leave out or approximate. Imports no numpy."""

from kg.decks.deck import Deck, copies
from kg.mana.colours import mask_of
from kg.sim.goldfish.ramp.effects import ramp_notes
from kg.sim.goldfish.setup import Setup
from kg.sim.notes import Notes


def notes_of(deck: Deck, setup: Setup) -> Notes:
    cards = list(dict.fromkeys([*deck.library, *copies(deck.commanders)]))
    notes = []
    for card in cards:
        if card.is_unknown:
            notes.append((card.name, "It isn't in the card pool, and plays as a blank."))
        elif card.is_land and (caveat := setup.lands[card.name].caveat):
            notes.append((card.name, caveat))
        elif not card.is_land and not card.spells:
            notes.append((card.name, "It has no mana cost that can be paid, and is never cast."))
        if card.incomplete:
            notes.append((card.name, "The card pool lacks its other half."))
    return ramp_notes(cards, mask_of(deck.identity), deck.format.opponents)._replace(cards=tuple(notes))
