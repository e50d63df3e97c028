"""Card strengths, curve and synergy from the games of one set or many, by one Bayesian linear regression.

A card's effect is a weighted sum of its features, plus a part of its own. The sets share the weights, so each
set's own parts are solved for and taken out first, and what is left is one small system.

Our bot does well with bodies and badly with answers and extra cards, which says more of it than of them. So
its habits have columns too, which no strength includes: the games rank a card among others of its kind.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from kg.draft.facts import Facts
from kg.draft.fitting.design import KINDS, MEETINGS, Array, Design
from kg.draft.model.features import FIRST_WEIGHTS
from kg.stats import Z95

# Standard deviations before any game, in win chance for a card that is drawn.
_FEATURE, _LEVEL, _THEME, _COPIES, _LUCK = 0.002, 0.3, 0.003, 0.02, 0.3
_OWN = {"common": 0.018, "uncommon": 0.022, "rare": 0.034, "mythic": 0.04}
_OWN_OF_A_LAND = 0.01
_OF_ONE_SET = 0.4  # how far one set's weights stray from the model's, as a share of those
_TRUSTED = 1 / 3  # of a card's own part. The rest is put down to how well the bot plays that card
_UNEXPLAINED = 0.75  # about what share of the results' variance the columns leave


class Study(NamedTuple):
    """One set: its games, and its cards' features."""

    design: Design
    facts: Mapping[str, Facts]
    features: Mapping[str, Mapping[str, float]]
    habits: Mapping[str, Sequence[float]]  # what the bot may like or dislike in each card


class Effects(NamedTuple):
    """In win chance for a copy in the deck. Spells share an unknown zero; a land's is a basic land."""

    weights: dict[str, float]  # by feature
    meetings: dict[str, float]  # for two cards in one deck
    strengths: list[dict[str, float]]  # for each study, by card
    margins: list[dict[str, float]]  # half the 95% range of those


class _Reduced(NamedTuple):
    """A study with its cards' own parts taken out."""

    gram: Array
    moments: Array
    own: Array  # were every shared weight 0
    slopes: Array  # what each shared weight adds to a card's effect
    variances: Array


def regress(studies: Sequence[Study], prior: Mapping[str, float] | None = None) -> Effects:
    """`prior` holds the model's weights of features and meetings, to start one set's fit from."""
    names = sorted({name for study in studies for card in study.features.values() for name in card})
    reduced = [_reduced(study, names) for study in studies]
    seen, weighed = float(np.mean([study.design.seen for study in studies])), [*names, *MEETINGS]
    units = np.array([seen] * len(names) + [seen**2] * len(MEETINGS))
    means, spreads = np.zeros(len(reduced[0].moments)), np.full(len(reduced[0].moments), _LUCK)
    spreads[: len(weighed)] = [_spread(name, prior is not None) for name in weighed]
    means[: len(weighed)] = np.array([(prior or FIRST_WEIGHTS).get(name, 0.0) for name in weighed]) / units
    covariance = np.linalg.inv(np.diag(spreads**-2) + sum(one.gram for one in reduced))
    shared = covariance @ (means / spreads**2 + sum(one.moments for one in reduced))

    def named(keys: Sequence[str], values: Array) -> dict[str, float]:
        return dict(zip(keys, values.tolist(), strict=False))

    def errors(study: Study, one: _Reduced) -> Array:
        """Of each spell against the average spell."""
        is_spell = np.array([not card.is_land for card in study.facts.values()])
        slopes = one.slopes - np.outer(is_spell, one.slopes[is_spell].mean(axis=0))
        errors: Array = np.sqrt(one.variances + ((slopes @ covariance) * slopes).sum(axis=1))
        return errors

    pairs, weights = list(zip(studies, reduced, strict=True)), shared[: len(weighed)] * units
    return Effects(
        named(names, weights),
        named(MEETINGS, weights[len(names) :]),
        [named(study.design.names, (one.own + one.slopes @ shared) * seen) for study, one in pairs],
        [named(study.design.names, errors(study, one) * seen * Z95) for study, one in pairs],
    )


def splash_cost(studies: Sequence[Study]) -> float:
    """What a third colour costs a deck, when its cards are no better than the others."""
    splashes = np.hstack([study.design.splashes for study in studies])
    results = np.hstack([study.design.results for study in studies])
    return -float(splashes @ results) / max(1.0, float(splashes @ splashes))


def _spread(name: str, has_prior: bool) -> float:
    if name == "spell":
        return _LEVEL
    spread = _THEME if name in KINDS else _COPIES if name in MEETINGS else _FEATURE
    return spread * (_OF_ONE_SET if has_prior else 1)


def _reduced(study: Study, names: Sequence[str]) -> _Reduced:
    design, cards = study.design, study.design.cards
    features = np.array([[study.features[card].get(name, 0.0) for name in names] for card in design.names])
    habits = np.array([study.habits[card] for card in design.names])
    shared = np.hstack([cards @ features, design.meetings, cards @ habits, design.luck])
    spreads = np.array([_OWN_OF_A_LAND if one.is_land else _OWN[one.rarity] for one in study.facts.values()])
    noise = _UNEXPLAINED * float(np.mean(design.results**2))
    covariance = np.linalg.inv(cards.T @ cards / noise + np.diag(spreads**-2))
    between, moments = cards.T @ shared / noise, cards.T @ design.results / noise
    taken = covariance @ between
    return _Reduced(
        shared.T @ shared / noise - between.T @ taken,
        shared.T @ design.results / noise - taken.T @ moments,
        _TRUSTED * covariance @ moments,
        np.pad(features, ((0, 0), (0, shared.shape[1] - len(names)))) - _TRUSTED * taken,
        np.diag(covariance),
    )
