"""Guessing the opponent's unseen cards from the ones that the game has shown.

A guess is from a written set's code, for its Limited decks; from the key of a format; or from `OPEN_LISTS`.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from kg.bot.staples import staples
from kg.decks.formats import FORMATS, Format
from kg.duel.definition import UNKNOWN, Definition
from kg.duel.features import roles_of
from kg.duel.game import Game
from kg.duel.redeal import unseen_names
from kg.duel.sets.registry import MAIN_SET, card_set, definition_of, find_definition, unsupported
from kg.duel.traits import IS_CREATURE, IS_LAND
from kg.mana.colours import BASIC_TYPE
from kg.rng import Rng

OPEN_LISTS = "open lists"
LAND_SHARE = 17 / 40
_CONSTRUCTED_LAND_SHARE = 0.38
_OPEN_MIND = 1.0  # what any stand-in weighs, against one for each card seen that is just like it
_BASICS = {colour: name for name, colour in BASIC_TYPE.items()}
# How often one card of each rarity is opened, against a common. Decks favour creatures and removal.
_OPENED = {"common": 1.0, "uncommon": 0.5, "rare": 0.25, "mythic": 0.12}
_CREATURE_FAVOUR, _REMOVAL_FAVOUR = 1.9, 2.2
_REMOVAL = {"removal", "damage", "fight", "shrink"}


def quiet_world(game: Game, seat: int, seed: int = 0) -> Game:
    """A copy to plan in: the seat's library is shuffled, and all that it hasn't seen is a basic land."""
    return game.redeal(seat, seed, ["Plains"] * game.unseen_count(seat))


def guess_unseen(game: Game, seat: int, set_code: str, seed: int) -> list[str]:
    """Names for the opponents' cards that `seat` has never seen."""
    if set_code == OPEN_LISTS:
        return unseen_names(game, seat)
    rng = Rng(seed)
    seen = [find_definition(name) or UNKNOWN for name in game.seen(seat)]
    count = game.unseen_count(seat)
    if set_code in FORMATS and FORMATS[set_code].copies:
        leaders = [card for other in game.opponents(seat) for card in game.players[other].commanders]
        return constructed_guess(seen, leaders, count, FORMATS[set_code], rng)
    return _limited(seen, count, MAIN_SET if set_code in FORMATS else set_code, rng)


def _limited(seen: Sequence[Definition], count: int, set_code: str, rng: Rng) -> list[str]:
    """The rest of a two-colour deck."""
    colours = _guess_colours(seen, rng)
    lands_left = round((count + len(seen)) * LAND_SHARE) - sum(1 for card in seen if card.types & IS_LAND)
    lands = [_BASICS[colours[place % 2]] for place in range(max(0, min(count, lands_left)))]
    names, weights = _spells(set_code, sum(colours))
    return lands + [_drawn(names, weights, rng) for _ in range(count - len(lands))]


def constructed_guess(
    seen: Sequence[Definition], leaders: Sequence[Definition], count: int, format: Format, rng: Rng
) -> list[str]:
    """More copies of what was seen, as far as the format allows, then basic lands and staples in its
    colours, mostly of the kinds that were seen."""
    shown = 0
    for card in (*seen, *leaders):
        made = [ability.mask for ability in card.ability_set.mana] if card.types & IS_LAND else []
        for mask in (*made, card.colours):
            shown |= mask if not made or mask.bit_count() <= 2 else 0
    colours = [colour for colour in _BASICS if colour & shown] or _guess_colours(seen, rng)
    more: list[Definition] = []
    for card, copies in Counter(seen).items():
        if card.name not in BASIC_TYPE and not unsupported([card.name]):
            more += [card] * ((format.copies or 1) - copies - (rng.below(3) == 0))
    rng.shuffle(more)
    more = more[:count]
    lands = round((count + len(seen)) * _CONSTRUCTED_LAND_SHARE)
    lands -= sum(1 for card in (*seen, *more) if card.types & IS_LAND)
    names = [card.name for card in more] + [_BASICS[colours[place % len(colours)]] for place in range(lands)]
    spells = [name for colour in colours for name in staples(colour)]
    weights = list(accumulate(_likeness(definition_of(name), seen) for name in spells))
    return names[:count] + [_drawn(spells, weights, rng) for _ in range(count - len(names))]


def _likeness(card: Definition, seen: Sequence[Definition]) -> float:
    """A deck that has shown cheap creatures has more of them, and one that has shown none has few."""
    kind = card.types & IS_CREATURE
    alike = (one for one in seen if not one.types & IS_LAND and one.types & IS_CREATURE == kind)
    return _OPEN_MIND + sum(1 / (1 + abs(one.mana_value - card.mana_value)) for one in alike)


def _drawn(names: Sequence[str], running_weights: Sequence[float], rng: Rng) -> str:
    return names[bisect(running_weights, rng.fraction() * running_weights[-1])]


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
