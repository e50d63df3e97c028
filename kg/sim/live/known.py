"""A position's cards as the land model sees them. Imports no numpy."""

from collections.abc import Iterable
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.mana.lands import deck_lands
from kg.mana.colours import mask_of
from kg.mana.cost import Cost
from kg.mana.land import LandCard
from kg.sim.live.position import InPlay, Position


class Spell(NamedTuple):
    """A card that gets a chip."""

    card: Card
    commander: bool = False
    tax: int = 0

    @property
    def costs(self) -> list[tuple[Face, Cost]]:
        """Each face that can be cast, with the tax, cheapest first."""
        faces = [(face, cost.plus(self.tax)) for face, cost in self.card.spells]
        return sorted(faces, key=lambda face: face[1].mana_value)


class Standing(NamedTuple):
    """A land on the battlefield."""

    card: LandCard  # what it is once back in the hand
    now: LandCard  # with only the options still open: several for a fetchland that is yet to be cracked
    tapped: bool


class Known:
    """The spells of a position, and its lands by name, with fetchlands read against this library."""

    def __init__(self, position: Position) -> None:
        self.position = position
        placed = [card for card in position.top if card is not None]
        library = [*position.library, *placed, *position.bottom]
        commanders = [card for card, _ in position.commanders]
        self.hand = [card for card in position.hand if card.is_land]
        in_play = [_as_land(land) for land in position.battlefield if land.shown.is_land]
        self.lands = deck_lands(
            [*library, *position.hand, *(land.card for land in in_play), *commanders, *position.elsewhere],
            identity=mask_of(position.identity),
            opponents=position.opponents,
            library=library,
        )
        self.library = [card for card in library if card.name in self.lands]
        self.battlefield = [_standing(self.lands[land.card.name], land) for land in in_play]
        held = {card.name: card for card in position.hand if card.spells or not card.is_land}
        self.spells = [Spell(card) for card in held.values()]
        self.spells += [Spell(card, True, tax) for card, tax in position.commanders]

    def hand_for(self, spell: Spell) -> list[Card]:
        """The lands in hand that can be played toward a spell. One with a land face never pays for itself."""
        hand = self.hand.copy()
        if spell.card.is_land and not spell.commander:
            hand.remove(spell.card)
        return hand

    def drops(self, spell: Spell) -> list[LandCard]:
        return self._read(self.hand_for(spell))

    def in_reach(self, spell: Spell) -> list[LandCard]:
        """Every land that is on the battlefield or could still get there."""
        coming = [*self.drops(spell), *self._read(self.library)]
        bounces = any(option.land.returns for card in coming for option in card.options)
        return [*(land.card if bounces else land.now for land in self.battlefield), *coming]

    def _read(self, cards: Iterable[Card]) -> list[LandCard]:
        return [self.lands[card.name] for card in cards]


def _as_land(land: InPlay) -> InPlay:
    """A land that a card transformed into stands as a card of its own."""
    face = land.card.faces[land.face]
    return land if face in land.card.land_faces else land._replace(card=Card(face.name, (face,)), face=0)


def _standing(card: LandCard, land: InPlay) -> Standing:
    of_face = [option for option in card.options if option.face == land.face]
    chosen = [option for option in of_face if option.colour & mask_of(land.choice)]
    return Standing(card, card._replace(options=tuple(chosen or of_face)), land.tapped)
