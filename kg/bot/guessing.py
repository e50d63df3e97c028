"""Guessing the opponent's unseen cards from the ones that the game has shown."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from kg.duel.definition import UNKNOWN, Definition
from kg.duel.features import roles_of
from kg.duel.game import Game
from kg.duel.sets.registry import card_set, find_definition
from kg.duel.traits import IS_CREATURE, IS_LAND
from kg.mana.colours import BASIC_TYPE
from kg.rng import Rng

LAND_SHARE = 17 / 40
_BASICS = {colour: name for name, colour in BASIC_TYPE.items()}
# How often one card of each rarity is opened, against a common. Decks favour creatures and removal.
_OPENED = {"common": 1.0, "uncommon": 0.5, "rare": 0.25, "mythic": 0.12}
_CREATURE_FAVOUR, _REMOVAL_FAVOUR = 1.9, 2.2
_REMOVAL = {"removal", "damage", "fight", "shrink"}


def guess_unseen(game: Game, seat: int, set_code: str, seed: int) -> list[str]:
    """Names for the opponent's cards that `seat` has never seen: the rest of a two-colour Limited deck."""
    rng = Rng(seed)
    seen = [find_definition(name) or UNKNOWN for name in game.seen(seat)]
    count = game.unseen_count(seat)
    colours = _guess_colours(seen, rng)
    lands_left = round((count + len(seen)) * LAND_SHARE) - sum(1 for card in seen if card.types & IS_LAND)
    lands = [_BASICS[colours[place % 2]] for place in range(max(0, min(count, lands_left)))]
    names, weights = _spells(set_code, sum(colours))
    return lands + [names[bisect(weights, rng.fraction() * weights[-1])] for _ in range(count - len(lands))]


def _guess_colours(seen: Sequence[Definition], rng: Rng) -> list[int]:
    """The two colours most in evidence. Chance settles ties, and so picks any that hasn't been shown."""
    evidence = {colour: rng.fraction() / 4 for colour in _BASICS}
    for card in seen:
        made = [ability.mask for ability in card.ability_set.mana] if card.types & IS_LAND else []
        for mask in (*made, *card.cost.pips):
            for colour in evidence:
                evidence[colour] += bool(mask & colour) / max(mask.bit_count(), 1) ** 2
    return sorted(evidence, key=evidence.__getitem__)[-2:]


@cache
def _spells(set_code: str, colours: int) -> tuple[list[str], list[float]]:
    """The spells that these colours can cast, and the running total of their weights."""
    cards = [
        card
        for card in card_set(set_code).cards
        if card.printing.rarity and not card.types & IS_LAND and all(pip & colours for pip in card.cost.pips)
    ]
    weights = (_OPENED[card.printing.rarity] * _favour(card) for card in cards)
    return [card.name for card in cards], list(accumulate(weights))


def _favour(card: Definition) -> float:
    if card.types & IS_CREATURE:
        return _CREATURE_FAVOUR
    return _REMOVAL_FAVOUR if _REMOVAL & roles_of(card).keys() else 1
