"""A set as the fit needs it: each card's facts and definition."""

from collections.abc import Mapping
from typing import NamedTuple

from kg.cards.card import Card
from kg.cards.pool import Pool, SetList
from kg.draft.facts import Facts, facts_of, set_facts
from kg.draft.fitting.games import BATCH, Batch
from kg.draft.model.features import features_of
from kg.draft.model.reading import SPELL_ROLES, definition_for, read
from kg.draft.model.weights import Reading
from kg.duel.definition import Definition
from kg.duel.sets.registry import MAIN_SET, card_set
from kg.errors import RefusedError

# With the roles, the features whose effect on the bot's games is taken to be the bot's own taste.
_HABITS = (
    *("creature", "off the board", "body for its cost", "cost", "any kill", "any draw", "any selection"),
    *("power", "toughness", "body", "uncommon", "rare", "mythic"),
)


class Studied(NamedTuple):
    """Its basic lands aren't among its cards. `cards` is empty for the set that is written."""

    listed: SetList
    facts: Mapping[str, Facts]
    features: Mapping[str, dict[str, float]]  # with a spell's rarity
    readings: Mapping[str, Reading]  # without strengths
    cards: tuple[Card, ...] = ()

    @property
    def habits(self) -> dict[str, list[float]]:
        return {
            name: [
                *(own.get(one, 0.0) for one in _HABITS),
                *(self.readings[name].role == one for one in SPELL_ROLES),
            ]
            for name, own in self.features.items()
        }

    def batches(self, games: int, seed: int) -> list[Batch]:
        """A card with unread text is in no game: it would be measured as a worse card than it is."""
        whole = tuple(card for name, card in self.facts.items() if not self.readings[name].is_partial)
        sizes = (min(BATCH, games - start) for start in range(0, games, BATCH))
        return [
            Batch(self.listed.code, number, seed, whole, self.cards, size)
            for number, size in enumerate(sizes)
        ]


def written_set() -> Studied:
    definitions = {card.name: card for card in card_set(MAIN_SET).cards}
    facts = {name: set_facts(MAIN_SET)[name] for name in definitions}
    rarities = {name: card.rarity for name, card in facts.items()}
    return _studied(SetList(MAIN_SET.upper(), "Reality Fracture", "2026-10-02", rarities), facts, definitions)


def pool_set(code: str, pool: Pool) -> Studied:
    listed = next((listed for listed in pool.sets() if listed.code == code.upper()), None)
    if listed is None:
        raise RefusedError(
            f"These cards have no set {code.upper()} to draft. Give a Scryfall file as --cards."
        )
    cards = tuple(map(pool.card, listed.rarities))
    facts = {card.name: facts_of(card)._replace(rarity=listed.rarities[card.name]) for card in cards}
    return _studied(listed, facts, {card.name: definition_for(card) for card in cards})._replace(cards=cards)


def _studied(listed: SetList, facts: Mapping[str, Facts], definitions: Mapping[str, Definition]) -> Studied:
    features = {
        name: features_of(card) | ({} if facts[name].is_land else {facts[name].rarity: 1.0})
        for name, card in definitions.items()
    }
    return Studied(listed, facts, features, {name: read(card, {}) for name, card in definitions.items()})
