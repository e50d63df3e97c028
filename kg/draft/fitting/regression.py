"""Card strengths, curve and synergy from the games of one set or many, by one Bayesian linear regression.

A card's effect is a weighted sum of its features, plus a part of its own. The sets share the weights, so each
set's own parts are solved for and taken out first, and what is left is one small system.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from kg.draft.facts import Facts
from kg.draft.fitting.design import KINDS, MEETINGS, Array, Design
from kg.stats import Z95

# Standard deviations before any game, in win chance for a card that is drawn.
_FEATURE, _LEVEL, _THEME, _COPIES, _LUCK = 0.008, 0.3, 0.003, 0.02, 0.3
_OWN = {"common": 0.018, "uncommon": 0.022, "rare": 0.034, "mythic": 0.04}
_OWN_OF_A_LAND = 0.01
_LEVELS = ("spell", "land")


class Study(NamedTuple):
    """One set: its games, its cards' features, and the outcome of each game that is to be explained."""

    design: Design
    facts: Mapping[str, Facts]
    features: Mapping[str, Mapping[str, float]]
    outcomes: Array


class Effects(NamedTuple):
    """In win chance for a copy in the deck. Spells share an unknown zero; a land's is a basic land."""

    weights: dict[str, float]  # by feature
    meetings: dict[str, float]  # for two cards in one deck
    own: list[dict[str, float]]  # for each study, what each card has beyond its features
    margins: list[dict[str, float]]  # half the 95% range of those


class _Reduced(NamedTuple):
    """A study with its cards' own parts taken out."""

    gram: Array
    moments: Array
    own: Array  # were every shared weight 0
    slopes: Array  # what each shared weight takes from that
    errors: Array


def regress(studies: Sequence[Study]) -> Effects:
    names = sorted({name for study in studies for card in study.features.values() for name in card})
    reduced = [_reduced(study, names) for study in studies]
    spreads = np.full(len(reduced[0].moments), _LUCK)
    spreads[: len(names)] = [_LEVEL if name in _LEVELS else _FEATURE for name in names]
    spreads[len(names) : len(names) + len(MEETINGS)] = [_THEME if one in KINDS else _COPIES for one in MEETINGS]
    gram = np.diag(spreads**-2) + sum(one.gram for one in reduced)
    shared = np.linalg.solve(gram, np.sum([one.moments for one in reduced], axis=0))
    seen = float(np.mean([study.design.seen for study in studies]))

    def named(keys: Sequence[str], values: Array) -> dict[str, float]:
        return dict(zip(keys, values.tolist(), strict=False))

    pairs = list(zip(studies, reduced, strict=True))
    return Effects(
        named(names, shared * seen),
        named(MEETINGS, shared[len(names) :] * seen**2),
        [named(study.design.names, (one.own - one.slopes @ shared) * seen) for study, one in pairs],
        [named(study.design.names, one.errors * seen * Z95) for study, one in pairs],
    )


def _reduced(study: Study, names: Sequence[str]) -> _Reduced:
    design, cards = study.design, study.design.cards
    features = np.array([[study.features[card].get(name, 0.0) for name in names] for card in design.names])
    shared = np.hstack([cards @ features, design.meetings, design.luck])
    spreads = np.array([_OWN_OF_A_LAND if one.is_land else _OWN[one.rarity] for one in study.facts.values()])
    noise = design.noise
    covariance = np.linalg.inv(cards.T @ cards / noise + np.diag(spreads**-2))
    between, moments = cards.T @ shared / noise, cards.T @ study.outcomes / noise
    slopes = covariance @ between
    return _Reduced(
        shared.T @ shared / noise - between.T @ slopes,
        shared.T @ study.outcomes / noise - slopes.T @ moments,
        covariance @ moments,
        slopes,
        np.sqrt(np.diag(covariance)),
    )
