"""The whole fit: rounds of draft, build, play and refit, then the wheels and signals of the last table."""

from collections.abc import Generator, Sequence
from statistics import fmean
from typing import NamedTuple

from kg.draft.building import builds, finished
from kg.draft.drafters import bots, draft_pools
from kg.draft.facts import set_facts
from kg.draft.fitting.games import Explorer, Record, games
from kg.draft.fitting.habits import best_patience, supply_of, watch_packs, with_usual_counts
from kg.draft.fitting.regression import regress
from kg.draft.fitting.traits import candidate_links, card_features, first_guess
from kg.draft.guide import Guide
from kg.draft.table import Table
from kg.duel.sets.registry import MAIN_SET
from kg.rng import Rng
from kg.sim.lab.trial import between

_GAMES_A_DRAFT = 120
_PLAYING = 0.9  # of the whole work


class Recipe(NamedTuple):
    seed: int = 1
    rounds: int = 3
    games: int = 72_000  # in all
    drafts: int = 1000  # that wheels and usual packs are counted in


def fit(recipe: Recipe, records: list[Record] | None = None, cores: int = 1) -> Generator[float, None, Table]:
    """Each round's games join `records`, and each refit uses them all."""
    rng, records = Rng(recipe.seed), [] if records is None else records
    guide = Guide(MAIN_SET.upper(), first_guess(MAIN_SET), set_facts(MAIN_SET))
    explorer, each = Explorer(guide, Rng(rng.next())), recipe.games // recipe.rounds
    for _ in range(recipe.rounds):
        pools = _pools(guide, _seeds(rng, each // _GAMES_A_DRAFT + 1))
        decks = [finished(guide, builds(guide, pool, 2)[0], pool) for pool in pools]
        for record in games(explorer, decks, each, rng, cores):
            records.append(record)
            yield _PLAYING * len(records) / recipe.games
        guide = refitted(guide, records, pools)
        patience = best_patience(guide, _seeds(rng, recipe.drafts // 40 + 1))
        guide = guide._replace(table=guide.table._replace(patience=patience))
    table = yield from with_packs(guide, _seeds(rng, recipe.drafts))
    return table._replace(recipe=recipe._asdict())


def refitted(guide: Guide, records: Sequence[Record], pools: Sequence[Sequence[str]]) -> Guide:
    """The table that the games give, with the last playable of these pools' decks as its zero."""
    decks = [builds(guide, pool, 1)[0].names for pool in pools]
    links = [with_usual_counts(link, decks) for link in candidate_links(MAIN_SET)]
    effects = regress(records, guide.facts, card_features(MAIN_SET), links)
    guide = _with(guide, effects.strength)
    last = fmean(effects.strength[builds(guide, pool, 1)[0].spells[-1].name] for pool in pools)
    strength = {
        name: round(effect - (0 if guide.facts[name].is_land else last), 4)
        for name, effect in effects.strength.items()
    }
    guide = _with(guide, strength)
    supply = supply_of(guide, pools, [builds(guide, pool, 1)[0] for pool in pools])
    margin = {name: round(margin, 4) for name, margin in effects.margin.items()}
    table = guide.table._replace(supply=supply, links=effects.links, twins=effects.twins, margin=margin)
    return guide._replace(table=table)


def with_packs(guide: Guide, seeds: Sequence[int]) -> Generator[float, None, Table]:
    """The table with wheels and usual packs, for one card a pick and for two."""
    packs = {}
    for per_pick in (1, 2):
        start = _PLAYING + (1 - _PLAYING) * (per_pick - 1) / 2
        watching = watch_packs(guide._replace(per_pick=per_pick), seeds)
        packs[per_pick] = yield from between(start, start + (1 - _PLAYING) / 2, watching)
    wheels = {per_pick: found.wheels for per_pick, found in packs.items()}
    return guide.table._replace(
        wheels=wheels, usual={per_pick: found.usual for per_pick, found in packs.items()}
    )


def _with(guide: Guide, strength: dict[str, float]) -> Guide:
    basics = {name: 0.0 for name, card in guide.facts.items() if card.is_basic}
    return guide._replace(table=guide.table._replace(strength=strength | basics, links=(), twins=0.0))


def _seeds(rng: Rng, count: int) -> list[int]:
    return [rng.next() for _ in range(count)]


def _pools(guide: Guide, seeds: Sequence[int]) -> list[Sequence[str]]:
    return [pool for seed in seeds for pool in draft_pools(seed, bots(guide, seed))]
