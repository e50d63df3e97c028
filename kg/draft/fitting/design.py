"""A set's games as the rows of a regression: each is seat 0's columns minus seat 1's.

A card's column is how near the top it was shuffled. The shuffle is random and comes before any play, so a
card gets no credit for being drawn in long games, and a card that draws others gets the credit for them.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kg.draft.building import DECK_SIZE
from kg.draft.facts import SPLASHED, Facts
from kg.draft.fitting.games import Record
from kg.draft.model.reading import THEMES
from kg.draft.model.themes import CREATURE_TYPE, kind_of
from kg.draft.model.weights import CURVE
from kg.draft.table import Link
from kg.mana.colours import BASIC_TYPE

Array = NDArray[np.float64]

KINDS = (*CURVE, *THEMES, CREATURE_TYPE)
MEETINGS = (*KINDS, "legends", "creatures", "other spells")  # the last three are copies of one card
_HAND = 7
_LAND_DEPTHS = (7, 10, 14, 18)
_COLOUR_DEPTHS = (8, 11, 15)


class Design(NamedTuple):
    names: tuple[str, ...]
    cards: Array  # a column for each name
    meetings: Array  # for each of `MEETINGS`, how many such pairs of cards were drawn, over the usual
    luck: Array
    splashes: Array
    results: Array  # a half for a win, and minus a half for a loss
    seen: float  # the share of a deck that a game sees


def design_of(records: Sequence[Record], facts: Mapping[str, Facts], links: Sequence[Link]) -> Design:
    """`facts` are those of the set's cards, without the basic lands."""
    reach = _reach(records)
    sides = [_side(records, seat, facts, links, reach) for seat in (0, 1)]
    cards, meetings, luck = (own - theirs for own, theirs in zip(*sides, strict=True))
    return Design(
        tuple(facts),
        cards,
        meetings,
        np.hstack([luck, np.ones((len(records), 1))]),
        np.array([bool(record.splashed[0]) - bool(record.splashed[1]) for record in records], dtype=float),
        np.array([record.score - 0.5 for record in records]),
        float(reach.mean()),
    )


def _reach(records: Sequence[Record]) -> Array:
    """For each place in a shuffled deck, the share of games that go on for a turn after it is drawn."""
    draws = np.array([record.turns / 2 - 1 for record in records])
    return np.array([1.0 if place < _HAND else (draws > place - _HAND).mean() for place in range(DECK_SIZE)])


def _side(
    records: Sequence[Record], seat: int, facts: Mapping[str, Facts], links: Sequence[Link], reach: Array
) -> tuple[Array, Array, Array]:
    column = {name: index for index, name in enumerate((*facts, *BASIC_TYPE))}
    orders = np.array([[column[name] for name in record.orders[seat]] for record in records])
    mulligans = np.array([record.mulligans[seat] for record in records])
    places = np.minimum(np.arange(DECK_SIZE) + mulligans[:, None], DECK_SIZE - 1)
    weights = reach[places]
    for row, record in enumerate(records):
        for name in set(record.splashed[seat]):
            weights[row, orders[row] == column[name]] *= SPLASHED
    exposure, squares = np.zeros((2, len(records), len(column)))
    cells = np.arange(len(records))[:, None], orders
    np.add.at(exposure, cells, weights)
    np.add.at(squares, cells, weights**2)
    exposure, squares = exposure[:, : len(facts)], squares[:, : len(facts)]
    is_land = np.array([card.is_land for card in facts.values()] + [True] * len(BASIC_TYPE))[orders]
    luck = _luck(is_land, orders - len(facts), places, mulligans)
    return exposure, _meetings(exposure, squares, facts, links, float(reach.mean())), luck


def _meetings(
    exposure: Array, squares: Array, facts: Mapping[str, Facts], links: Sequence[Link], seen: float
) -> Array:
    meetings = np.zeros((len(exposure), len(MEETINGS)))
    for link in links:
        givers, takers = (np.array([name in side for name in facts]) for side in (link.givers, link.takers))
        given, taken = exposure @ givers, exposure @ takers
        usual = seen * (given * link.usual_takers + taken * link.usual_givers)
        meetings[:, KINDS.index(kind_of(link.name))] += given * taken - squares @ (givers & takers) - usual
    sorts = [0 if card.is_legendary else 1 if card.is_creature else 2 for card in facts.values()]
    meetings[:, len(KINDS) :] = (exposure**2 - squares) / 2 @ np.eye(3)[sorts]
    return meetings


def _luck(
    is_land: NDArray[np.bool_],
    basics: NDArray[np.int_],
    places: NDArray[np.int_],
    mulligans: NDArray[np.int_],
) -> Array:
    """Mulligans, floods and screws, which explain much of a result and nothing of a spell.

    A nonbasic land counts as the deck's commonest basic, so that anything more is to its own credit.
    """
    columns = [mulligans == 1, mulligans > 1]
    for depth in _LAND_DEPTHS:
        over = np.clip((is_land & (places < depth)).sum(axis=1) - round(depth * 0.42), -4, 4)
        columns += [over == step for step in range(-4, 5)]
    counts = (basics[:, :, None] == np.arange(len(BASIC_TYPE))).sum(axis=1)
    first, second = np.argsort(-counts, axis=1, kind="stable").T[:2, :, None]
    colours = (basics == first) | (is_land & (basics < 0)), basics == second
    for depth in _COLOUR_DEPTHS:
        fewest = np.minimum(*((colour & (places < depth)).sum(axis=1) for colour in colours))
        columns += [fewest == 0, fewest == 1]
    return np.array(columns, dtype=float).T
