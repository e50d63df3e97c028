"""A deck read for the goldfish, as plain data. Imports no numpy."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.mana.lands import deck_lands
from kg.decks.deck import Deck, copies
from kg.mana.colours import ANY_COLOUR, mask_of
from kg.mana.cost import Cost
from kg.mana.land import LandCard
from kg.sim.goldfish.ramp.effects import RampEffect, Search, ramp_effects, search_for

MOST_RESTRICTIONS = 4  # each doubles the lanes


class DeckCard(NamedTuple):
    """A card, and where it is cast from."""

    card: Card
    commander: bool = False
    tax: int = 0
    is_signature: bool = False  # it waits for its Oathbreaker


class Setup(NamedTuple):
    """Everything that decides how a deck's games go, but for the shuffle and the opening hand."""

    library: tuple[Card, ...]  # in the order that every shuffle starts from
    commanders: tuple[DeckCard, ...]
    lands: Mapping[str, LandCard]
    ramp: Mapping[Face, RampEffect]
    first_draw: bool
    goal: DeckCard | None = None  # with one, only ramp and this card are cast
    in_play: tuple[Face, ...] = ()  # the nonland permanents of a game in progress

    @property
    def colours(self) -> int:
        """The colours that count when lands are chosen: with a goal, those of the spells that are cast."""
        if not self.goal:
            return ANY_COLOUR
        costs = [cost for _, cost in self.goal.card.spells] + [face.cost for face in self.ramp if face.cost]
        return reduce(or_, (pip for cost in costs for pip in cost.pips + cost.twobrid), 0) & ANY_COLOUR

    @property
    def entries(self) -> list[DeckCard]:
        """The library's distinct cards by name, the commanders, and last a blank for an empty slot."""
        cards = sorted(set(self.library), key=lambda card: card.name)
        return [*map(DeckCard, cards), *self.commanders, DeckCard(Card.unknown(""))]

    def uses(self, entry: DeckCard) -> list[tuple[Face, Cost, RampEffect]]:
        """At most two things to do with a card: cast each face, or cast it or discard it for its ability."""
        uses = [(face, cost, self.ramp.get(face, RampEffect())) for face, cost in entry.card.spells[:2]]
        if not uses or (price := uses[0][2].from_hand) is None:
            return uses
        face, cost, effect = uses[0]
        return [(face, cost, RampEffect())] + [(face, price, effect)] * (not entry.commander)

    @property
    def columns(self) -> list[tuple[DeckCard, Face, Cost, RampEffect] | None]:
        """Two for each entry, for its uses, and then one for each permanent that is already in play."""
        uses = [[(entry, *use) for use in self.uses(entry)] for entry in self.entries]
        playing = [
            (DeckCard(Card(face.name, (face,))), face, Cost(), self.ramp.get(face, RampEffect()))
            for face in self.in_play
        ]
        return [*(use for own in uses for use in (*own, None, None)[:2]), *playing]

    @property
    def searches(self) -> list[Search]:
        """Every search that the ramp makes, at once or later."""
        later = (one.search for effect in self.ramp.values() for one in effect.yields if one.search)
        now = (effect.search for effect in self.ramp.values() if effect.search)
        return [*now, *(search_for(fetch, set(self.library)) for fetch in later)]


def set_up(
    deck: Deck, *, draw: bool = False, ramp: bool = False, library: Sequence[Card] | None = None
) -> Setup:
    """Read a deck. `library` is its main deck in another order than the table's, for pairing."""
    cards = tuple(deck.library if library is None else library)
    commanders = copies(deck.commanders)
    identity, opponents = mask_of(deck.identity), deck.format.opponents
    lands = deck_lands([*cards, *commanders], identity=identity, opponents=opponents, library=cards)
    is_led = any(card.front.is_permanent for card in commanders)
    entries = tuple(DeckCard(card, True, 0, is_led and not card.front.is_permanent) for card in commanders)
    effects = ramp_effects([*cards, *commanders], cards, identity, opponents) if ramp else {}
    return Setup(cards, entries, within_limits(lands), effects, draw or deck.format.first_draw)


def bottom_order(card: Card, lands: Mapping[str, LandCard]) -> tuple[int, ...]:
    """The greatest goes to the bottom first: taplands, then the fewest colours; of spells, the dearest."""
    if not card.is_land:
        return 0, not card.spells, min((cost.least_mana for _, cost in card.spells), default=0)
    options = [option.land for option in lands[card.name].options]
    made = reduce(or_, (land.kinds for land in options)) & ANY_COLOUR
    return 1, all(land.tapped and not land.unless for land in options), -made.bit_count()


def within_limits(lands: Mapping[str, LandCard]) -> dict[str, LandCard]:
    """The lands with only the commonest restrictions on their mana. Any other says that it is left out."""
    uses = Counter(
        extra.only for card in lands.values() for option in card.options for extra in option.land.extras
    )
    kept = {None, *[only for only, _ in uses.most_common() if only][:MOST_RESTRICTIONS]}

    def limited(card: LandCard) -> LandCard:
        options = tuple(
            option._replace(
                land=option.land._replace(extras=tuple(e for e in option.land.extras if e.only in kept))
            )
            for option in card.options
        )
        note = "Its mana for certain spells is left out: the deck has too many such lands."
        return (
            card
            if options == card.options
            else LandCard(options, card.traits, f"{card.caveat} {note}".strip())
        )

    return {name: limited(card) for name, card in lands.items()}
