"""Where a set's advice comes from: our table, else the player's 17Lands file, else nowhere."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kg.cards.card import Card
from kg.draft.facts import Facts, facts_of, set_facts
from kg.draft.ratings import Ratings
from kg.draft.table import Supply, Table, fitted_table
from kg.mana.colours import BASIC_TYPE

# A card is in hand in about two games of five, so that share of its win rate's lead is its deck's.
_IN_HAND = 0.4
_BASICS = {name: Facts(name, (bit,), 0, False, True) for name, bit in BASIC_TYPE.items()}


class Guide(NamedTuple):
    """`table` is ours if `is_fitted`. Otherwise it is made from `ratings`, only to build decks with."""

    set_code: str
    table: Table
    facts: Mapping[str, Facts]
    is_fitted: bool = True
    ratings: Ratings | None = None
    per_pick: int = 1

    def rated(self, names: Iterable[str]) -> list[Facts]:
        """Those of some cards that have both facts and a strength."""
        return [self.facts[name] for name in names if name in self.facts and name in self.table.strength]


def guide_for(
    set_code: str, per_pick: int = 1, ratings: Ratings | None = None, cards: Mapping[str, Card] | None = None
) -> Guide:
    """`cards` are the cards behind the names in use, for a set that has no table."""
    if table := fitted_table(set_code):
        return Guide(set_code.upper(), table, set_facts(set_code.lower()), True, ratings, per_pick)
    known = ((name, card) for name, card in (cards or {}).items() if not card.is_unknown)
    facts = {name: facts_of(card)._replace(name=name) for name, card in known} | _BASICS
    return Guide(set_code.upper(), _rated_table(ratings, facts), facts, False, ratings, per_pick)


def _rated_table(ratings: Ratings | None, names: Iterable[str]) -> Table:
    """Strength from win rates, with the card a third of the way up the file as the last playable."""
    if ratings is None:
        return Table({}, Supply(0, (0,)), 0)
    ordered = sorted(ratings.win_rates.values())
    last = ordered[len(ordered) // 3]
    rates = ((name, ratings.win_rate(name)) for name in names)
    strength = {name: (rate - last) * _IN_HAND for name, rate in rates if rate is not None}
    return Table(strength, Supply(0, ((ordered[0] - last) * _IN_HAND,)), 0)
