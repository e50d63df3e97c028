"""Ramp as the goldfish plays it, in one deck. Imports no numpy."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.reading.reader import read_ramp
from kg.cards.reading.wording import yield_text
from kg.cards.reading.words import words_of
from kg.mana.colours import ANY_COLOUR
from kg.mana.cost import Cost
from kg.mana.description import Description
from kg.mana.ramp import Ramp, Yield
from kg.mana.reading import Fetch
from kg.sim.notes import Notes

MOST_RESTRICTED = 2  # kinds of restricted mana among a deck's ramp; each doubles the lanes


class Search(NamedTuple):
    """What a spell takes from the library."""

    names: frozenset[str]
    onto_battlefield: int = 1
    tapped: bool = True
    into_hand: int = 0
    sacrifices: int = 0


class RampEffect(NamedTuple):
    """What casting a spell does for your mana. Mana is a mask for each single mana."""

    mana: tuple[int, ...] = ()  # this turn
    lasting: tuple[int, ...] = ()  # each later turn
    treasures: int = 0
    search: Search | None = None
    drops: int = 0  # more lands this turn
    lasting_drops: int = 0  # more lands each later turn
    activation: int = 0  # generic mana paid on top of its cost
    is_ritual: bool = False  # it is worth casting only when its mana is needed
    yields: tuple[Yield, ...] = ()
    from_hand: Cost | None = None  # the card is discarded for this, at this cost, and isn't cast
    pitch: str = ""  # it is cast on sight, once the hand can spare a "land" or a "spell" for it
    leaves: bool = False  # it is sacrificed for its mana

    @property
    def at_once(self) -> tuple[int, ...]:
        return self.mana + (ANY_COLOUR,) * self.treasures

    @property
    def growth(self) -> int:
        """The mana and land drops that it adds for good."""
        found = self.search.onto_battlefield - self.search.sacrifices if self.search else 0
        later = any(one.last for one in self.yields)
        return len(self.lasting) + max(0, found) + self.drops + later


def ramp_faces(cards: Iterable[Card], identity: int, opponents: int) -> Iterator[tuple[Card, Face, Ramp]]:
    """Each castable face that looks like ramp, counted or not, by the card's name."""
    restrictions: set[Description] = set()
    for card in sorted(set(cards), key=lambda card: card.name):
        for face, _ in card.spells[:2]:
            if not (ramp := read_ramp(face, identity, opponents)):
                continue
            wanted = restrictions | {one.only for one in ramp.yields if one.only}
            if len(wanted) > MOST_RESTRICTED:
                ramp = Ramp(skipped="The deck has too many kinds of mana for certain spells.")
            elif ramp.from_hand is not None and len(card.spells) > 1:
                ramp = Ramp(skipped="It has two faces, and an ability in the hand too.")
            else:
                restrictions = wanted
            yield card, face, ramp


def ramp_effects(
    cards: Iterable[Card], library: Sequence[Card], identity: int, opponents: int
) -> dict[Face, RampEffect]:
    lands = {card for card in library if card.front.is_land}
    counted = (found for found in ramp_faces(cards, identity, opponents) if not found[2].skipped)
    return {face: _effect(face, ramp, lands) for _, face, ramp in counted}


def search_for(fetch: Fetch, library: Iterable[Card]) -> Search:
    lands = (card for card in library if card.front.is_land and fetch.of.fits(words_of(card.front)))
    return Search(frozenset(card.name for card in lands), fetch.number, fetch.tapped, fetch.to_hand)


def _effect(face: Face, ramp: Ramp, lands: Iterable[Card]) -> RampEffect:
    search = None
    if fetch := ramp.search:
        search = search_for(fetch, lands)._replace(sacrifices=ramp.sacrifices)
    elif ramp.sacrifices:
        search = Search(frozenset(), 0, sacrifices=ramp.sacrifices)
    drops = ramp.drops_now + ramp.drops_each_turn
    does_more = ramp.mana or ramp.treasures or search or drops or ramp.yields or face.has_type("Creature")
    return RampEffect(
        mana=ramp.burst + (ramp.mana if ramp.ready else ()),
        lasting=ramp.mana,
        treasures=ramp.treasures,
        search=search,
        drops=drops,
        lasting_drops=ramp.drops_each_turn,
        activation=ramp.activation,
        is_ritual=bool(ramp.burst and not does_more and ramp.from_hand is None),
        yields=ramp.yields,
        from_hand=ramp.from_hand,
        pitch=ramp.pitch,
        leaves=ramp.leaves,
    )


def ramp_notes(cards: Iterable[Card], identity: int, opponents: int) -> Notes:
    """The ramp that is `counted`, each with what it does, and that which is `left_out`, each with why."""
    found = [(face.name, ramp) for _, face, ramp in ramp_faces(cards, identity, opponents)]
    return Notes(
        tuple((name, f"{_does(ramp)} {ramp.caveat}".strip()) for name, ramp in found if not ramp.skipped),
        tuple((name, ramp.skipped) for name, ramp in found if ramp.skipped),
    )


def _does(ramp: Ramp) -> str:
    def several(count: int, thing: str) -> str:
        return f"{count} {thing}{'s' * (count > 1)}"

    search = ramp.search
    parts = [
        ramp.mana and f"{len(ramp.mana)} mana a turn{'' if ramp.ready else ', from the next turn'}",
        ramp.burst and f"{len(ramp.burst)} mana at once",
        ramp.treasures and several(ramp.treasures, "Treasure"),
        ramp.sacrifices and f"{several(ramp.sacrifices, 'land')} sacrificed",
        search and search.number and several(search.number, "tapped land" if search.tapped else "land"),
        search and search.to_hand and f"{several(search.to_hand, 'land')} to hand",
        ramp.drops_each_turn and f"{several(ramp.drops_each_turn, 'more land drop')} a turn",
        ramp.drops_now and several(ramp.drops_now, "more land drop"),
    ]
    at_once = ", ".join(str(part) for part in parts if part)
    at_once += ", from the hand" * (ramp.from_hand is not None)
    return " ".join([f"{at_once}."] * bool(at_once) + [yield_text(one) for one in ramp.yields])
