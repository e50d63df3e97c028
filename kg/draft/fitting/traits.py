"""What the fit is told before any game: cards' features, the links to look for, and a first guess."""

import re
from collections.abc import Callable
from math import log1p

from kg.draft.facts import set_facts
from kg.draft.table import Link, Supply, Table
from kg.duel import traits
from kg.duel.abilities import Activated, Spell, Triggered
from kg.duel.definition import Definition
from kg.duel.features import ROLES, roles_in, roles_of
from kg.duel.sets.registry import card_set
from kg.mana.colours import BASIC_TYPE

Test = Callable[[Definition], object]

_KEYWORDS = (
    traits.FLYING,
    traits.DEATHTOUCH,
    traits.LIFELINK,
    traits.FIRST_STRIKE | traits.DOUBLE_STRIKE,
    traits.VIGILANCE,
    traits.REACH,
    traits.TRAMPLE | traits.MENACE | traits.UNBLOCKABLE,
    traits.HASTE,
    traits.FLASH,
    traits.DEFENDER | traits.CANT_BLOCK,
)
_KILLS = ("removal", "damage", "fight", "shrink", "sweep")
_RARITY_GUESS = {"common": 0.0, "uncommon": 0.004, "rare": 0.009, "mythic": 0.012}


def card_features(set_code: str) -> dict[str, list[float]]:
    """For each card but the basic lands, numbers from its definition alone."""
    return {card.name: _features(card) for card in card_set(set_code).cards}


def _features(card: Definition) -> list[float]:
    roles, is_land = roles_of(card), bool(card.types & traits.IS_LAND)
    is_creature, cost = _is_creature(card), card.mana_value
    kills = any(role in roles for role in _KILLS)
    of_spell = [
        True,
        is_creature,
        *(card.types & kind for kind in (traits.IS_INSTANT, traits.IS_SORCERY, traits.IS_PLANESWALKER)),
        not is_creature and card.types & (traits.IS_ARTIFACT | traits.IS_ENCHANTMENT),
        *(card.printing.rarity == rarity for rarity in _RARITY_GUESS),
        *(card.colours & colour for colour in BASIC_TYPE.values()),
        *(min(7, max(1, cost)) == step for step in range(1, 8)),
        *(card.keywords & keyword for keyword in _KEYWORDS),
        *(role in roles for role in ROLES),
        card.colours.bit_count() > 1,
        len(card.cost.pips) > 1,
        card.prepare_spell,
        card.flashback,
        kills,
        kills and is_creature,
        kills and cost <= 3,
        is_creature and "token" in roles,
        is_creature and "draw" in roles,
        *(
            any(isinstance(one, kind) and roles_in(one) for one in card.abilities)
            for kind in (Activated, Triggered)
        ),
    ]
    sizes = [
        *(_size_for_cost(card, number) for number in (card.power, card.toughness)),
        card.power * bool(card.keywords & traits.FLYING),
        *(log1p(roles.get(role, 0)) for role in ("damage", "draw", "token", "counters", "empower")),
    ]
    of_land = [is_land, is_land and len(set_facts(card.printing.set_code)[card.name].needs) == 2]
    return [float(bool(flag) and not is_land) for flag in of_spell] + [*map(float, of_land), *sizes]


def _is_creature(card: Definition) -> bool:
    return bool(card.types & traits.IS_CREATURE)


def _size_for_cost(card: Definition, number: int) -> float:
    is_fixed = _is_creature(card) and "*" not in card.printed_power
    return max(-3.0, min(3.0, number - 0.6 - 0.75 * card.mana_value)) if is_fixed else 0.0


def _is_spell(card: Definition) -> bool:
    return not card.types & traits.IS_LAND


def _has(*roles: str) -> Test:
    return lambda card: any(role in roles_of(card) for role in roles)


def _says(pattern: str) -> Test:
    return lambda card: re.search(pattern, card.text, re.IGNORECASE)


def _helps_a_creature(card: Definition) -> bool:
    return not _is_creature(card) and bool(_has("pump", "equip", "fight", "anthem")(card))


def candidate_links(set_code: str) -> list[Link]:
    """The parts of the curve that a deck can have too much of, then the synergies that the set suggests."""
    curve: dict[str, Test] = {
        "cheap spells": lambda card: _is_spell(card) and card.mana_value <= 2,
        "three-drops": lambda card: card.mana_value == 3,
        "four-drops": lambda card: card.mana_value == 4,
        "dear spells": lambda card: card.mana_value >= 5,
        "noncreature spells": lambda card: _is_spell(card) and not _is_creature(card),
    }
    synergies: dict[str, tuple[Test, Test]] = {
        "planeswalkers": (
            _has("empower"),
            _says("(?<!or )planeswalkers? you control|control a (jace|planeswalker)|behold"),
        ),
        "surveil": (_has("surveil", "empower"), _says("you (scry or )?surveil|surveilled")),
        "life gain": (
            lambda card: _has("life")(card) or card.keywords & traits.LIFELINK,
            _says("whenever you gain life|gained"),
        ),
        "the graveyard": (
            _has("mill", "surveil"),
            _says("seven or more|7 or more|from your graveyard|flashback"),
        ),
        "spells": (
            lambda card: card.prepare_spell or any(isinstance(one, Spell) for one in card.abilities),
            _says("prowess|you cast an? (noncreature|instant)"),
        ),
        "noncombat damage": (_has("burn", "damage"), _says("noncombat damage")),
        "ramp": (_has("mana"), lambda card: card.mana_value >= 6),
        "creatures to help": (lambda card: _is_creature(card) or _has("token")(card), _helps_a_creature),
    }
    spells = [card for card in card_set(set_code).cards if _is_spell(card)]
    tests = {name: (test, test) for name, test in curve.items()} | synergies
    sides = {
        name: [frozenset(card.name for card in spells if test(card)) for test in both]
        for name, both in tests.items()
    }
    return [Link(name, 0.0, givers, takers, 0.0, 0.0) for name, (givers, takers) in sides.items()]


def first_guess(set_code: str) -> Table:
    """The table that the first round drafts by: bodies, removal and rarity are good, high costs bad."""
    strength = {card.name: round(_guess(card), 4) for card in card_set(set_code).cards}
    supply = Supply(0.55, (-0.008, -0.002, 0.002, 0.006, 0.01, 0.02))
    return Table(strength | dict.fromkeys(BASIC_TYPE, 0.0), supply, patience=0.03)


def _guess(card: Definition) -> float:
    if not _is_spell(card):
        return 0.0
    body = 0.01 * (_is_creature(card) or bool(_has("token")(card) or card.types & traits.IS_PLANESWALKER))
    size = 0.001 * (_size_for_cost(card, card.power) + _size_for_cost(card, card.toughness))
    extras = 0.016 * bool(_has(*_KILLS)(card)) + 0.004 * bool(card.keywords & traits.FLYING)
    return (
        _RARITY_GUESS[card.printing.rarity]
        + body
        + size
        + extras
        - 0.005 * max(0, card.mana_value - 4)
        - 0.008
    )
