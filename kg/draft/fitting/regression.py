"""Card strengths, curve and synergy from games, by one Bayesian linear regression.

A game's result is regressed on how near the top each card was shuffled. The shuffle is random and comes
before any play, so a card gets no credit for being drawn in long games, and a card that draws others gets
the credit for them. Each card's effect is shrunk toward a model of its features, fitted at the same time.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kg.draft.building import DECK_SIZE
from kg.draft.facts import Facts
from kg.draft.fitting.games import Record
from kg.draft.table import Link
from kg.stats import Z95

Array = NDArray[np.float64]

_HAND = 7
_LAND_DEPTHS = (7, 10, 14, 18)
_COLOUR_DEPTHS = (8, 11, 15)
_LUCK_SPREAD, _LINK_SPREAD, _TWIN_SPREAD = 0.3, 0.01, 0.05
_FEATURE_SPREADS = (0.002, 0.004, 0.006, 0.009, 0.013)
_OWN_SPREADS = (0.01, 0.015, 0.022, 0.033, 0.05, 0.075)
_SURE = 2.0  # standard errors by which a synergy must help


class Effects(NamedTuple):
    """In win chance for a copy in the deck. Spells share an unknown zero; a land's is a basic land."""

    strength: dict[str, float]
    margin: dict[str, float]
    links: tuple[Link, ...]
    twins: float


class _Posterior(NamedTuple):
    mean: Array
    error: Array
    evidence: float


def regress(
    records: Sequence[Record],
    facts: Mapping[str, Facts],
    features: Mapping[str, Sequence[float]],
    links: Sequence[Link],
) -> Effects:
    """Of `links`, those are kept, with their weights, that the games bear out."""
    names, reach = list(features), _reach(records)
    design = _design(records, facts, names, links, reach)
    results = np.array([record.score - 0.5 for record in records])
    is_rare = np.array([facts[name].rarity in ("rare", "mythic") for name in names])
    model = _Model(design, results, np.array([features[name] for name in names]), is_rare, len(links) + 1)
    spreads = model.likeliest_spreads()
    first, at = model.solve(*spreads), len(names)
    kept = [
        first.mean[at + index] < 0
        if link.is_curve
        else first.mean[at + index] > _SURE * first.error[at + index]
        for index, link in enumerate(links)
    ]
    mean, error, _ = model.solve(*spreads, [*kept, first.mean[at + len(links)] < 0])
    seen = float(reach.mean())
    weighted = (link._replace(weight=round(float(mean[at + n]) * seen**2, 6)) for n, link in enumerate(links))
    return Effects(
        {name: float(mean[index]) * seen for index, name in enumerate(names)},
        {name: float(error[index]) * seen * Z95 for index, name in enumerate(names)},
        tuple(link for link, is_kept in zip(weighted, kept, strict=True) if is_kept),
        round(float(mean[at + len(links)]) * seen**2, 6),
    )


class _Model:
    """The columns are cards, then links and last of them twin legends, then luck."""

    def __init__(self, design: Array, results: Array, features: Array, is_rare: Array, links: int) -> None:
        self._noise = 0.8 * float(results.var())  # the columns explain about a fifth
        self._gram, self._moments = design.T @ design / self._noise, design.T @ results / self._noise
        spread = features.std(axis=0)
        scaled = features[:, spread > 0] / np.sqrt(
            spread[spread > 0] * np.abs(features).max(axis=0)[spread > 0]
        )
        self._likeness = scaled @ scaled.T
        self._is_rare, self._links = is_rare, links

    def likeliest_spreads(self) -> tuple[float, float, float]:
        """The prior spreads that best explain the games, settled one after another."""
        shared, plain, rare = _FEATURE_SPREADS[2], _OWN_SPREADS[2], _OWN_SPREADS[3]
        shared = max(_FEATURE_SPREADS, key=lambda spread: self.solve(spread, plain, rare).evidence)
        plain = max(_OWN_SPREADS, key=lambda spread: self.solve(shared, spread, rare).evidence)
        return shared, plain, max(_OWN_SPREADS, key=lambda spread: self.solve(shared, plain, spread).evidence)

    def solve(
        self, shared: float, plain: float, rare: float, kept: Sequence[bool] | None = None
    ) -> _Posterior:
        """The posterior for these prior spreads: of a feature's effect, and of a card's own by rarity."""
        cards, size = len(self._is_rare), len(self._moments)
        spreads = np.full(size, _LUCK_SPREAD)
        spreads[:cards] = np.where(self._is_rare, rare, plain)
        links = np.array([_LINK_SPREAD] * (self._links - 1) + [_TWIN_SPREAD])
        spreads[cards : cards + self._links] = links * np.array(kept or 1)
        prior = np.diag(spreads**2)
        prior[:cards, :cards] += shared**2 * self._likeness
        widened = np.eye(size) + prior @ self._gram
        covariance = np.linalg.solve(widened, prior)
        mean = covariance @ self._moments
        evidence = float(self._moments @ mean - np.linalg.slogdet(widened)[1]) / 2
        return _Posterior(mean, np.sqrt(np.abs(np.diag(covariance))), evidence)


def _reach(records: Sequence[Record]) -> Array:
    """For each place in a shuffled deck, the share of games that go on for a turn after it is drawn."""
    draws = np.array([record.turns / 2 - 1 for record in records])
    return np.array([1.0 if place < _HAND else (draws > place - _HAND).mean() for place in range(DECK_SIZE)])


def _design(
    records: Sequence[Record],
    facts: Mapping[str, Facts],
    names: list[str],
    links: Sequence[Link],
    reach: Array,
) -> Array:
    """A row for each game: seat 0's columns minus seat 1's, and a last column for playing first."""
    column = {name: index for index, name in enumerate(names)}
    givers = np.array([[name in link.givers for link in links] for name in names], dtype=float)
    takers = np.array([[name in link.takers for link in links] for name in names], dtype=float)
    usual = np.array([(link.usual_givers, link.usual_takers) for link in links]).reshape(-1, 2) * reach.mean()
    sides = []
    for seat in (0, 1):
        exposure, squares = np.zeros((2, len(records), len(names)))
        for row, record in enumerate(records):
            for name, weight in zip(
                record.orders[seat], reach[record.mulligans[seat] :].tolist(), strict=False
            ):
                if name in column:
                    exposure[row, column[name]] += weight
                    squares[row, column[name]] += weight * weight
        given, taken = exposure @ givers, exposure @ takers
        meetings = given * taken - squares @ (givers * takers) - given * usual[:, 1] - taken * usual[:, 0]
        twins = (exposure**2 - squares) @ np.array([[facts[name].is_legendary] for name in names]) / 2
        luck = [_luck([facts[name] for name in one.orders[seat]], one.mulligans[seat]) for one in records]
        sides.append(np.hstack([exposure, meetings, twins, np.array(luck, dtype=float)]))
    return np.hstack([sides[0] - sides[1], np.ones((len(records), 1))])


def _luck(order: Sequence[Facts], mulligans: int) -> list[bool]:
    """Mulligans, floods and screws, which explain much of a result and nothing of a spell.

    A dual land counts as one colour here, so that its second colour is to its own credit.
    """
    lands = [(place + mulligans, card.needs[:1]) for place, card in enumerate(order) if card.is_land]
    columns = [mulligans == 1, mulligans > 1]
    for depth in _LAND_DEPTHS:
        count, usual = sum(place < depth for place, _ in lands), round(depth * 0.42)
        columns += [max(-4, min(4, count - usual)) == step for step in range(-4, 5)]
    colours = [needs for needs, _ in Counter(needs for _, needs in lands if needs).most_common(2)]
    for depth in _COLOUR_DEPTHS:
        fewest = min(sum(place < depth and own == needs for place, own in lands) for needs in colours)
        columns += [fewest == 0, fewest == 1]
    return columns
