"""Decks to train with, in every kind of game, built from cards' features alone."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from kg.bot.heuristic.worth import ROLE_WORTH, abilities_worth, body_worth, is_on_entering
from kg.cards.card import Card
from kg.decks.deck import Deck
from kg.decks.formats import FORMATS
from kg.duel.definition import Definition
from kg.duel.features import roles_in, roles_of
from kg.duel.lists import Lists, lists_of
from kg.duel.sets.registry import (
    MAIN_SET,
    card_set,
    definition_of,
    introduce,
    set_codes,
    source_of,
    unread_lines,
)
from kg.duel.traits import IS_CREATURE, IS_LAND, IS_LEGENDARY, IS_PERMANENT
from kg.mana.colours import ANY_COLOUR, BASIC_TYPE
from kg.rng import Rng

SAMPLED = 8  # cards of the pool for each deck that is built from it
_MOST_SAMPLED = 8000
_BEST_ROLE = 6.0
_CARD_KINDS = ("Creature", "Instant", "Sorcery", "Artifact", "Enchantment", "Planeswalker", "Land")


class Entry(NamedTuple):
    """One deck, by its cards' names."""

    names: list[str]
    commanders: list[str]


class Field(NamedTuple):
    """Decks that meet each other."""

    name: str
    format: str
    guess_from: str  # as `guess_unseen` takes it
    share: int  # of all games, against the other fields'
    decks: list[Entry]

    def draw(self, rng: Rng) -> Lists:
        pair = [self.decks[rng.below(len(self.decks))] for _ in range(2)]
        return Lists([one.names for one in pair], [[], []], [one.commanders for one in pair], self.format)


class Stock(NamedTuple):
    """The fields of a run, with the cards that another process must be introduced to."""

    fields: list[Field]
    cards: list[Card]

    def draw(self, rng: Rng) -> Field:
        tickets = [field for field in self.fields for _ in range(field.share)]
        return tickets[rng.below(len(tickets))]


class _Shape(NamedTuple):
    """How a kind of deck is built."""

    format: str
    lands: int
    copies: int  # of each spell
    choice: int  # each spell is the best of so many
    curve: tuple[int, ...]  # the mana values to draw from


_LIMITED = _Shape("limited", 17, 1, 2, (1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6))
_AGGRO = _Shape("constructed", 21, 4, 8, (1, 1, 1, 2, 2, 2, 3, 3))
_MIDRANGE = _Shape("constructed", 24, 4, 8, (1, 1, 2, 2, 2, 3, 3, 4, 5))
_BRAWL = _Shape("brawl", 39, 1, 4, (1, 2, 2, 2, 3, 3, 4, 5, 6))
_COMMANDER = _BRAWL._replace(format="commander")


def stock(sealed: Sequence[list[str]], pool: Iterable[Card], listed: Iterable[Deck], rng: Rng) -> Stock:
    """`sealed` decks of the main set, about as many again built from the other written sets and from a sample
    of the `pool`, and the `listed` ones, which make up a third of their format's decks."""
    count = -(-len(sealed) // 6)
    playable = [card for card in pool if not card.lacks_text and any(map(card.front.has_type, _CARD_KINDS))]
    rng.shuffle(playable)
    sample = introduce(playable[: min(SAMPLED * len(sealed), _MOST_SAMPLED)])
    read = [definition_of(name) for name in sample if not unread_lines(name)]
    read = [*card_set(MAIN_SET).cards, *read]  # so that a small sample still fills a deck

    def built(cards: Sequence[Definition], *shapes: _Shape) -> list[Entry]:
        return [_build(cards, shape, rng) for shape in shapes for _ in range(count)]

    fields = [
        Field(MAIN_SET, "limited", MAIN_SET, 10, [Entry(names, []) for names in sealed]),
        *(Field(code, "limited", code, 6, built(card_set(code).cards, _LIMITED)) for code in set_codes()[1:]),
        Field("limited", "limited", MAIN_SET, 6, built(read, _LIMITED)),
        Field("constructed", "constructed", "constructed", 14, built(read, _AGGRO, _MIDRANGE)),
        Field("brawl", "brawl", "brawl", 2, built(read, _BRAWL)),
        Field("commander", "commander", "commander", 2, built(read, _COMMANDER)),
    ]
    own: dict[str, list[Entry]] = {}
    for deck in listed:
        lists = lists_of([deck])
        own.setdefault(_field_of(deck), []).append(Entry(lists.decks[0], lists.commanders[0]))
    for field in fields:
        if entries := own.get(field.name):
            field.decks.extend(entries * max(1, len(field.decks) // 2 // len(entries)))
    used = {name for field in fields for deck in field.decks for name in (*deck.names, *deck.commanders)}
    return Stock(fields, [card for name in sorted(used) if (card := source_of(name))])


def _field_of(deck: Deck) -> str:
    if deck.commanders:
        return "commander" if deck.format.opponents > 1 else "brawl"
    return "limited" if deck.format.key == "limited" else "constructed"


def _build(cards: Sequence[Definition], shape: _Shape, rng: Rng) -> Entry:
    """A deck of one or two colours, or of its commander's, with anything from few creatures to many."""
    format, bits = FORMATS[shape.format], list(BASIC_TYPE.values())
    rng.shuffle(bits)
    colours = bits[0] | (bits[1] if shape is _LIMITED or rng.below(3) else 0)
    leaders = []
    if format.has_commander:
        legends = [one for one in cards if one.types & IS_LEGENDARY and one.types & IS_CREATURE]
        leaders = [_one_of([one for one in legends if 1 <= one.identity.bit_count() <= 3], rng)]
        colours = leaders[0].identity
    fitting = [card for card in cards if _fits(card, colours) and card not in leaders]
    creatures = 0.65 if shape is _LIMITED else 0.2 + 0.6 * rng.fraction()
    shelves: dict[tuple[bool, int], list[Definition]] = {}
    for card in fitting:
        if card.mana_cost and not card.types & IS_LAND:
            shelves.setdefault((bool(card.types & IS_CREATURE), min(card.mana_value, 6)), []).append(card)
    spells, names = format.size - len(leaders) - shape.lands, list[str]()
    while len(names) < spells:
        shelf = shelves.get((rng.fraction() < creatures, shape.curve[rng.below(len(shape.curve))]), ())
        if shelf:
            drawn = [_one_of(shelf, rng) for _ in range(shape.choice)]
            best = max(drawn, key=lambda card: (card.name not in names, _merit(card)))
            names += [best.name] * shape.copies
    lands = [card for card in fitting if card.types & IS_LAND and card.name not in BASIC_TYPE]
    others = (
        [_one_of(lands, rng).name for _ in range(rng.below(shape.lands // 3 // shape.copies + 1))]
        if lands
        else []
    )
    basics = [name for name, bit in BASIC_TYPE.items() if bit & colours]
    mana = [*others * shape.copies, *basics * shape.lands][: shape.lands]
    return Entry([*names[:spells], *mana], [leader.name for leader in leaders])


def _one_of(cards: Sequence[Definition], rng: Rng) -> Definition:
    return cards[rng.below(len(cards))]


def _fits(card: Definition, colours: int) -> bool:
    if card.types & IS_LAND:
        makes = [ability.mask & ANY_COLOUR for ability in card.ability_set.mana]
        return any(makes) and not any(mask & ~colours for mask in makes)
    return all(pip & colours for pip in card.cost.pips)


@cache
def _merit(card: Definition) -> float:
    """Roughly what a card is worth, for choosing between those of one mana value."""
    if not card.types & IS_PERMANENT:
        return min(_BEST_ROLE, sum(ROLE_WORTH.get(role, 0) * count for role, count in roles_of(card).items()))
    entering = (roles_in(ability) for ability in card.abilities if is_on_entering(ability))
    at_once = sum(ROLE_WORTH.get(role, 0) * count for roles in entering for role, count in roles.items())
    body = body_worth(card.power, card.toughness, card.keywords) if card.types & IS_CREATURE else card.loyalty
    return body + abilities_worth(card.ability_set) + min(at_once, _BEST_ROLE)
