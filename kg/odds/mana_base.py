"""A deck's lands, and how the exact method sees them for one spell."""

from collections import Counter
from collections.abc import Set
from typing import NamedTuple

from kg.cards.mana.lands import deck_lands
from kg.decks.deck import Deck
from kg.mana.colours import mask_of
from kg.mana.cost import Cost
from kg.mana.land import LAND, Land, LandCard
from kg.odds.exact import Library
from kg.odds.land_sets import Source
from kg.sim.live.orders.focus import Focus


class Spell(NamedTuple):
    """All that the odds depend on, so that spells which are alike share their figures."""

    cost: Cost
    words: frozenset[str]  # the face's, or an earlier face's that every land treats the same
    copies: int  # 0 for a commander
    own: str = ""  # its name, if it is a land too


class StandIns(NamedTuple):
    """Each land as a source of one fixed mana."""

    sources: dict[str, Source]  # by name, without the lands that make no mana
    library: Library


class ManaBase:
    """The lands of a deck's library, by name."""

    def __init__(self, deck: Deck) -> None:
        library = deck.library
        cards = [*library, *(card for card, _ in deck.commanders)]
        read = deck_lands(
            cards, identity=mask_of(deck.identity), opponents=deck.format.opponents, library=library
        )
        self.size = len(library)
        self.copies = {card.name: copies for card, copies in deck.main if card.name in read}
        self.lands = {name: read[name] for name in self.copies}
        self.hard = {
            name: land for name, land in self.lands.items() if not land.is_simple or _is_pathway(land)
        }
        extras = (extra for card in self.hard.values() for land, *_ in card.options for extra in land.extras)
        self._limits = list({extra.only for extra in extras if extra.only})
        self._words: dict[tuple[bool, ...], frozenset[str]] = {}
        self._stand_ins: dict[tuple[frozenset[str], int], StandIns] = {}

    def alike(self, words: frozenset[str]) -> frozenset[str]:
        """One set of words for all the spells that these lands treat the same."""
        return self._words.setdefault(tuple(limit.fits(words) for limit in self._limits), words)

    def every_land(self, spell: Spell) -> list[LandCard]:
        """Each copy of each land that could pay for the spell."""
        return [
            card for name, card in self.lands.items() for _ in range(self.copies[name] - (name == spell.own))
        ]

    def is_exact(self, spell: Spell, untapped: bool = False) -> bool:
        """Whether the stand-ins pay for this spell exactly when the real lands do."""
        if not self.hard or not spell.cost.least_mana:
            return True
        focus = Focus(self.hard.values(), spell.cost, spell.words, untapped)
        return all(
            all(land.is_simple for land in focus.kind(card).options) and (untapped or not _is_pathway(card))
            for card in self.hard.values()
        )

    def stand_ins(self, spell: Spell) -> StandIns:
        key = spell.words, spell.cost.least_mana if self.hard else 0
        if key not in self._stand_ins:
            sources = {name: _stand_in(card, *key) for name, card in self.lands.items()}
            sources = {name: source for name, source in sources.items() if source.mana}
            counts: Counter[Source] = Counter()
            for name, source in sources.items():
                counts[source] += self.copies[name]
            self._stand_ins[key] = StandIns(sources, Library(self.size, counts))
        return self._stand_ins[key]


def _is_pathway(card: LandCard) -> bool:
    return len({option.face for option in card.options}) > 1


def _stand_in(card: LandCard, words: Set[str], mana: int) -> Source:
    """Every kind that the card could make, and at once unless it would enter tapped as the last of `mana`."""
    kinds = at_once = 0
    for land, *_ in card.options:
        fitting = tuple(extra for extra in land.extras if extra.only is None or extra.only.fits(words))
        makes = land._replace(extras=fitting).kinds
        kinds |= makes
        at_once |= 0 if _likely_tapped(land, mana - 1) else makes
    return Source(kinds, at_once)


def _likely_tapped(land: Land, others: int) -> bool:
    if land.unless is None:
        return land.tapped
    counts_lands = land.unless.where == "turn" or (
        land.unless.where == "battlefield" and land.unless.traits & LAND
    )
    count = others + (land.unless.where == "turn")
    return land.tapped and bool(counts_lands) and not land.unless.least <= count <= land.unless.most
