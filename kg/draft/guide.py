"""What advice on a set goes by: the player's 17Lands file, then the set's own values, then the model's."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kg.cards.card import Card
from kg.cards.pool import SetList
from kg.draft.facts import BASICS, Facts, facts_of, set_facts
from kg.draft.model.themes import links_of
from kg.draft.model.weights import Model, Reading, fitted_model
from kg.draft.ratings import Ratings
from kg.draft.table import Spread, Table, fitted_table
from kg.duel.sets.registry import MAIN_SET, front_name
from kg.mana.colours import BASIC_TYPE

# A card is in hand in about two games of five, so that share of its win rate's lead is its deck's.
_IN_HAND = 0.4
_ENOUGH = 100  # spells, for their strengths to show the spread of their set's


class Known(NamedTuple):
    """What has been found out about the names in use. Only a card outside its set's table needs a reading."""

    cards: Mapping[str, Card] = {}
    readings: Mapping[str, Reading] = {}
    sets: Mapping[str, SetList] = {}  # by code, the newest first

    def rarity(self, card: Card, set_code: str) -> str:
        """In this set, or else in the newest that has the card."""
        lists = filter(None, (self.sets.get(set_code), *self.sets.values()))
        return next((listed.rarities[card.name] for listed in lists if card.name in listed.rarities), "")


class Guide(NamedTuple):
    """`table` has the strengths that advice goes by, and `fitted` is the set's own, if it has one."""

    set_code: str
    table: Table
    facts: Mapping[str, Facts]
    fitted: Table | None = None
    ratings: Ratings | None = None
    per_pick: int = 1

    @property
    def source(self) -> str:
        return "17lands" if self.ratings else "table" if self.fitted else "model"

    def source_of(self, name: str) -> str:
        """Where one card's strength comes from."""
        if self.ratings and self.ratings.win_rate(name) is not None:
            return "17lands"
        return "table" if self.fitted and name in self.fitted.margin else "model"

    def is_partial(self, name: str) -> bool:
        """Whether its strength leaves out some of its text."""
        return name in self.table.partial and self.source_of(name) != "17lands"

    def rated(self, names: Iterable[str]) -> list[Facts]:
        """Those of some cards that have both facts and a strength."""
        return [self.facts[name] for name in names if name in self.facts and name in self.table.strength]


def unlisted(set_code: str, cards: Iterable[Card]) -> list[Card]:
    """The cards that the model must value, since the set has no table or that lacks them."""
    fitted = fitted_table(set_code)
    listed = {*map(front_name, fitted.strength if fitted else BASIC_TYPE)}
    return [card for card in cards if not card.is_unknown and front_name(card.name) not in listed]


def guide_for(
    set_code: str, per_pick: int = 1, ratings: Ratings | None = None, known: Known | None = None
) -> Guide:
    code, known = set_code.upper(), known or Known()
    fitted = fitted_table(code)
    fitted = fitted and fitted.also_under(known.cards)
    facts = {
        name: facts_of(card)._replace(name=name, rarity=known.rarity(card, code))
        for name, card in known.cards.items()
        if not card.is_unknown or (ratings and ratings.win_rate(name))
    }
    facts |= set_facts(MAIN_SET) if code == MAIN_SET.upper() else BASICS
    readings = {
        name: known.readings[card.name]
        for name, card in known.cards.items()
        if card.name in known.readings and not (fitted and name in fitted.strength)
    }
    listed = known.sets[code].rarities if code in known.sets else ()
    table = modelled(fitted_model(), readings, facts, fitted, listed)
    return Guide(
        code, _by_ratings(table, ratings, facts) if ratings else table, facts, fitted, ratings, per_pick
    )


def modelled(
    model: Model,
    readings: Mapping[str, Reading],
    facts: Mapping[str, Facts],
    fitted: Table | None = None,
    listed: Iterable[str] = (),
) -> Table:
    """A set's table with the cards that it lacks, or for a set without one a table of these cards alone.

    Grades and the picks to come are those of the `listed` cards, or failing that of an ordinary set.
    """
    strength = {name: round(model.of(reading, facts[name]), 4) for name, reading in readings.items()}
    table = fitted or Table(
        dict.fromkeys(BASIC_TYPE, 0.0),
        model.supply,
        model.patience,
        tuple(links_of(readings, facts, model.links)),
        model.twins,
        spread=model.spread,
        splash=model.splash,
    )
    table = table._replace(
        strength={**strength, **table.strength},
        roles={name: reading.role for name, reading in readings.items()} | dict(table.roles),
        partial=table.partial | {name for name, reading in readings.items() if reading.is_partial},
    )
    spells = [strength[name] for name in listed if name in strength and not facts[name].is_land]
    return table if fitted or len(spells) < _ENOUGH else table.spread_as(Spread.of(spells))


def _by_ratings(table: Table, ratings: Ratings, facts: Mapping[str, Facts]) -> Table:
    """Strength from win rates, with the file's mean where ours is, so that unrated cards fit in.

    A land is set against the file's mean, since it takes the place of a basic land.
    """
    rates = Spread.of([*ratings.win_rates.values()])
    strength = {
        name: round((rate - rates.mean) * _IN_HAND + (0 if card.is_land else table.spread.mean), 5)
        for name, card in facts.items()
        if not card.is_basic and (rate := ratings.win_rate(name)) is not None
    }
    table = table._replace(strength={**table.strength, **strength})
    spread = Spread(table.spread.mean, rates.deviation * _IN_HAND)
    return table.spread_as(spread) if len(ratings.win_rates) >= _ENOUGH else table


def likeliest_set(names: Iterable[str], sets: Mapping[str, SetList]) -> str:
    """The code of the set that has most of these cards: the first of equals, and none if it isn't half."""
    fronts = set(map(front_name, names)) - set(BASIC_TYPE)
    counts = {code: len(fronts.intersection(map(front_name, one.rarities))) for code, one in sets.items()}
    code = max(counts, key=counts.__getitem__, default="")
    return code if code and 2 * counts[code] >= max(1, len(fronts)) else ""
