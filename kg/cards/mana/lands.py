"""Settles a deck's lands into the small form that the odds and the simulator play (`kg.mana.land`)."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.mana.settling import Deck, Settled, settle, traits_of
from kg.cards.reading.reader import read_face
from kg.cards.reading.words import words_of
from kg.mana.colours import ANY_COLOUR, bits
from kg.mana.land import LAND, Condition, Land, LandCard, Option
from kg.mana.reading import Fetch

_AsChosen = Callable[[Face], list[tuple[int, Settled]]]


class _Way(NamedTuple):
    option: Option
    caveats: tuple[str, ...] = ()


def deck_lands(
    cards: Iterable[Card], *, identity: int = 0, opponents: int = 1, library: Iterable[Card] | None = None
) -> dict[str, LandCard]:
    """Each land among `cards` (the deck with its repeats, and its commanders), by name.

    `identity` is the commanders' colour identity, and `library` is what a fetchland can find: all of `cards`
    unless given. Traits that no land here asks about are cleared, so lands that play alike are equal.
    """
    deck = _deck(Counter(cards), identity, opponents)
    lands = sorted((card for card in deck.cards if card.is_land), key=lambda card: card.name)
    findable = lands if library is None else sorted({card for card in library if card.is_land})
    as_chosen = cache(partial(_as_chosen, deck=deck))
    played = {card.name: _land_card(card, as_chosen, findable) for card in lands}
    asked = LAND
    for land_card in played.values():
        for option in land_card.options:
            for condition in option.land.conditions:
                asked |= condition.traits
    return {name: _keeping(land_card, asked) for name, land_card in played.items()}


def one_land(card: Card, cards: Iterable[Card], identity: int, opponents: int) -> LandCard:
    """One land as it plays among `cards`, for explaining it. Its traits are not cleared."""
    deck = _deck(Counter(cards), identity, opponents)
    return _land_card(card, partial(_as_chosen, deck=deck), [other for other in deck.cards if other.is_land])


def _deck(cards: Counter[Card], identity: int, opponents: int) -> Deck:
    colours = 0
    tribes: Counter[str] = Counter()
    for card, copies in cards.items():
        for face, cost in card.spells:
            for pip in cost.pips + cost.twobrid:
                colours |= pip
            if face.has_type("Creature"):
                tribes.update(dict.fromkeys(face.type_line.partition("—")[2].lower().split(), copies))
    tribe = min(tribes, key=lambda word: (-tribes[word], word), default="")
    return Deck(cards, identity & ANY_COLOUR, opponents, colours & ANY_COLOUR, tribe)


def _land_card(card: Card, as_chosen: _AsChosen, findable: list[Card]) -> LandCard:
    ways = [
        way for face in card.land_faces for way in _ways(card.faces.index(face), face, as_chosen, findable)
    ]
    caveats = dict.fromkeys(caveat for way in ways for caveat in way.caveats)
    options = tuple(dict.fromkeys(way.option for way in ways))
    return LandCard(options, traits_of(card.front), " ".join(caveats))


def _ways(index: int, face: Face, as_chosen: _AsChosen, findable: list[Card]) -> list[_Way]:
    own = [_Way(Option(settled.land, index, colour), settled.caveats) for colour, settled in as_chosen(face)]
    fetch = read_face(face).fetch
    if not fetch:
        return own
    if fetch.pay.mana_value or fetch.other_cost or not fetch.sacrifices:
        left_out = "Its search for a land has a cost, and isn't counted."
        return [way._replace(caveats=(*way.caveats, left_out)) for way in own]
    found = [
        _found(fetch, own[0], Option(settled.land, index, colour, target.name))
        for target in findable
        if target.front.is_land and fetch.of.fits(words_of(target.front))
        for colour, settled in as_chosen(target.front)
    ]
    return found + own if own[0].option.land.kinds or not found else found


def _as_chosen(face: Face, deck: Deck) -> list[tuple[int, Settled]]:
    """The land for each colour worth choosing as it enters; colour 0 when it has no such choice."""
    allowed = read_face(face).entry.colours
    choices = bits(allowed & deck.colours) or bits(allowed)[:1] or [0]
    return [(colour, settle(face, deck, colour)) for colour in choices]


def _found(fetch: Fetch, fetcher: _Way, option: Option) -> _Way:
    """A land as it arrives by this search. A fetchland that enters tapped is as slow as a tapland."""
    land, caveats, need = option.land, fetcher.caveats, fetch.untapped_if
    if fetcher.option.land.tapped or fetch.tapped:
        unless = None
        if (
            need
            and need.subject.what == "yours"
            and need.subject.of
            and need.subject.of.any_of == (("land",),)
        ):
            unless = Condition(LAND, need.least - 1)
        elif need:
            caveats = (*caveats, f"The land it finds counts as tapped, though it untaps if {need.words}.")
        land = land._replace(tapped=True, unless=unless)
    return _Way(option._replace(land=land), caveats)


def _keeping(land_card: LandCard, asked: int) -> LandCard:
    def trimmed(land: Land) -> Land:
        return land._replace(traits=land.traits & asked)

    options = tuple(option._replace(land=trimmed(option.land)) for option in land_card.options)
    return land_card._replace(options=options, traits=land_card.traits & asked)
