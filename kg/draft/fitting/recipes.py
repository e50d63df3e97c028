"""The whole fit: the model on the games of many sets, and a set's table on its own games and drafts."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from kg.draft.building import CANDIDATES, builds
from kg.draft.drafters import bots, draft_pools
from kg.draft.facts import BASICS
from kg.draft.fitting.design import KINDS, design_of
from kg.draft.fitting.games import Record, played
from kg.draft.fitting.habits import best_patience, supply_of, watch_packs
from kg.draft.fitting.regression import Effects, Study, regress, splash_cost
from kg.draft.fitting.sets import Studied
from kg.draft.guide import Guide
from kg.draft.model.themes import links_of
from kg.draft.model.weights import CURVE, Model, weighed
from kg.draft.table import Spread, Supply, Table
from kg.jobs import Work
from kg.rng import Rng
from kg.sim.lab.trial import between

# Each set's share of the model's games. A set with five has a table, which is fitted on those same games.
MODEL_SETS = {
    **dict.fromkeys(("SOS", "TMT", "ECL"), 5),
    **dict.fromkeys(("FRA", "EOE", "TLA", "DFT", "OTJ", "MKM", "LCI", "WOE", "MOM"), 1),
}
_PLAYING = 0.9  # of the whole work
_FIRST_SUPPLY, _FIRST_PATIENCE = Supply(0.7, (-0.015, 0.0, 0.008, 0.023)), 0.01
_DRAFTS_A_SETTLING = 60  # of the recipe's drafts, for each one in a round of settling


class Recipe(NamedTuple):
    seed: int = 1
    rounds: int = 3  # of drafts, which settle the last playable and the picks to come
    games: int = 3000
    drafts: int = 200  # that wheels and usual packs are counted in


MODEL_RECIPE = Recipe(rounds=2, games=Recipe().games // 5 * sum(MODEL_SETS.values()), drafts=60)


class Workshop(NamedTuple):
    """Where games are played, which changes no result."""

    folder: Path | None = None  # that keeps them
    cores: int = 1


def fit_model(sets: Sequence[Studied], recipe: Recipe, workshop: Workshop) -> Work[Model]:
    """What an ordinary set is like comes from drafts of each of these."""
    shares, studies = [MODEL_SETS[one.listed.code] for one in sets], []
    for index, one in enumerate(sets):
        start, end = (_PLAYING * sum(shares[:count]) / sum(shares) for count in (index, index + 1))
        games = max(1, recipe.games * shares[index] // sum(shares))
        studies.append((yield from between(start, end, _study(one, games, recipe.seed, workshop))))
    effects, tables, zeros = regress(studies), [], []
    for index, one in enumerate(sets):
        strength = {name: weighed(features, effects.weights) for name, features in one.features.items()}
        tables.append(_settled(one, strength, effects, recipe).table)
        spell = next(name for name, card in one.facts.items() if not card.is_land)
        zeros.append(strength[spell] - tables[-1].strength[spell])
        yield _PLAYING + (1 - _PLAYING) * index / len(sets)
    weights = effects.weights | {"spell": effects.weights["spell"] - fmean(zeros)}
    steps = _means([table.supply.strengths for table in tables])
    return Model(
        {name: round(weight, 5) for name, weight in weights.items()},
        _links(effects),
        _twins(effects),
        round(splash_cost(studies), 4),
        Spread(*_means([table.spread for table in tables])),
        Supply(round(fmean(table.supply.share for table in tables), 3), steps),
        _FIRST_PATIENCE,
        recipe._asdict() | {"sets": [one.listed.code for one in sets]},
    )


def fit_table(studied: Studied, model: Model, recipe: Recipe, workshop: Workshop) -> Work[Table]:
    study = yield from between(0, _PLAYING, _study(studied, recipe.games, recipe.seed, workshop))
    effects = regress([study], {**model.weights, **model.links, "legends": model.twins})
    guide, rng = _settled(studied, effects.strengths[0], effects, recipe), Rng(~recipe.seed)
    patience = best_patience(guide, studied.listed, _seeds(rng, recipe.drafts // _DRAFTS_A_SETTLING + 1))
    partial = frozenset(name for name, reading in studied.readings.items() if reading.is_partial)
    table = guide.table._replace(
        patience=patience,
        margin={name: round(one, 4) for name, one in effects.margins[0].items() if name not in partial},
        recipe=recipe._asdict(),
        about=studied.listed[:3],
        rarities=studied.listed.rarities,
        roles={name: reading.role for name, reading in studied.readings.items()},
        partial=partial,
        splash=model.splash,
    )
    packs, seeds = {}, _seeds(rng, recipe.drafts)
    for per_pick in (1, 2):
        start = _PLAYING + (1 - _PLAYING) * (per_pick - 1) / 2
        watching = watch_packs(guide._replace(table=table, per_pick=per_pick), studied.listed, seeds)
        packs[per_pick] = yield from between(start, start + (1 - _PLAYING) / 2, watching)
    return table._replace(
        wheels={per_pick: found.wheels for per_pick, found in packs.items()},
        usual={per_pick: found.usual for per_pick, found in packs.items()},
    )


def _study(studied: Studied, games: int, seed: int, workshop: Workshop) -> Work[Study]:
    records: list[Record] = []
    for batch in played(studied.batches(games, seed), *workshop):
        records += batch
        yield len(records) / games
    links = list(links_of(studied.readings, studied.facts, dict.fromkeys(KINDS, 0.0)))
    return Study(design_of(records, studied.facts, links), studied.facts, studied.features, studied.habits)


def _settled(studied: Studied, strength: dict[str, float], effects: Effects, recipe: Recipe) -> Guide:
    """A guide of these strengths, with the last playable of its bots' decks as their zero."""
    facts, rng = {**studied.facts, **BASICS}, Rng(recipe.seed)
    links = tuple(links_of(studied.readings, facts, _links(effects)))
    table = Table(
        strength | dict.fromkeys(BASICS, 0.0), _FIRST_SUPPLY, _FIRST_PATIENCE, links, _twins(effects)
    )
    guide = Guide(studied.listed.code, table, facts)
    guide = _lowered(guide, fmean(one for name, one in strength.items() if not facts[name].is_land))
    for _ in range(recipe.rounds):
        seeds = _seeds(rng, recipe.drafts // _DRAFTS_A_SETTLING + 1)
        pools = [pool for seed in seeds for pool in draft_pools(seed, bots(guide, seed), 1, studied.listed)]
        decks = [builds(guide, pool, CANDIDATES)[0] for pool in pools]
        last = fmean(min(guide.table.strength[card.name] for card in deck.spells) for deck in decks)
        guide = _lowered(guide, last)
        guide = guide._replace(table=guide.table._replace(supply=supply_of(guide, pools, decks)))
    return guide


def _lowered(guide: Guide, zero: float) -> Guide:
    spells = {name: one - zero for name, one in guide.table.strength.items() if not guide.facts[name].is_land}
    strength = {name: round(one, 4) for name, one in {**guide.table.strength, **spells}.items()}
    return guide._replace(table=guide.table._replace(strength=strength, spread=Spread.of([*spells.values()])))


def _links(effects: Effects) -> dict[str, float]:
    """A part of the curve counts where it crowds, and a theme where it helps."""
    weights = {kind: round(effects.meetings[kind], 6) for kind in KINDS}
    return {kind: weight for kind, weight in weights.items() if (weight < 0 if kind in CURVE else weight > 0)}


def _twins(effects: Effects) -> float:
    return min(0.0, round(effects.meetings["legends"], 6))


def _means(rows: Sequence[Sequence[float]]) -> tuple[float, ...]:
    return tuple(round(fmean(column), 5) for column in zip(*rows, strict=True))


def _seeds(rng: Rng, count: int) -> list[int]:
    return [rng.next() for _ in range(count)]
