"""What permanents and cards are worth to the heuristic. A 2/2 is 3, and drawing a card a little less."""

from functools import lru_cache

from kg.bot.heuristic.combat import Fighter
from kg.duel.abilities import Activated, Triggered
from kg.duel.ability_set import AbilitySet
from kg.duel.definition import Definition
from kg.duel.events import ATTACKING, DYING, ENTERING, STEP_EVENTS, Event
from kg.duel.features import roles_in
from kg.duel.language import Ability
from kg.duel.objects import PREPARED, GameObject, Player
from kg.duel.rules.combat_damage import combat_power
from kg.duel.targets import Mode
from kg.duel.traits import (
    CANT_ATTACK,
    CANT_BLOCK,
    DEATHTOUCH,
    DEFENDER,
    DOUBLE_STRIKE,
    FIRST_STRIKE,
    FLYING,
    HEXPROOF,
    INDESTRUCTIBLE,
    IS_CREATURE,
    IS_LAND,
    IS_PLANESWALKER,
    IS_TOKEN,
    LIFELINK,
    MENACE,
    REACH,
    STAYS_TAPPED,
    TRAMPLE,
    UNBLOCKABLE,
    VIGILANCE,
)
from kg.duel.vocabulary.refs import SELF

CARD = 2.3
LOYALTY_POINT = 0.5
DOOMED = 0.1  # what is left of a permanent's worth while removal is aimed at it
# How many times each kind of ability is expected to act, and the most that one is worth.
_ACTIVATED_USES = 1.0
_STATIC_USES = 0.7
_REGULAR_USES = 1.3
_OCCASIONAL_USES = 0.6
_DEATH_USES = -0.6
_BEST_ABILITY = 3.5
_REGULAR_EVENTS = (*STEP_EVENTS, ATTACKING, ENTERING)
_SOURCE_WORTH = (4.0, 4.0, 4.0, 3.0, 2.2, 1.5, 1.0, 0.6)  # of a source of mana, by how many others there are
# What one of each of `features.ROLES` is worth where nothing more is known of it.
ROLE_WORTH = {
    "removal": 3.0,
    "sweep": 1.5,
    "damage": 0.8,
    "burn": 0.35,
    "fight": 2.5,
    "shrink": 0.5,
    "bounce": 1.5,
    "tap": 0.5,
    "counter": 0.5,
    "discard": 1.6,
    "draw": CARD,
    "surveil": 0.55,
    "mill": 0.08,
    "search": 1.6,
    "recursion": CARD,
    "token": 2.6,
    "counters": 1.0,
    "pump": 0.15,
    "anthem": 1.0,
    "equip": 1.0,
    "life": 0.25,
    "mana": 0.7,
    "empower": 0.6,
    "prepare": 1.0,
    "copy": 1.0,
    "emblem": 8.0,
    "pain": -0.3,
    "drawback": -1.4,
}
# What a keyword adds to a creature: outright, and for each point of its power.
_KEYWORD_WORTH = {
    FLYING: (0.3, 0.3),
    UNBLOCKABLE: (0.3, 0.35),
    DEATHTOUCH: (1.2, -0.1),
    FIRST_STRIKE: (0.1, 0.2),
    DOUBLE_STRIKE: (0.2, 0.55),
    LIFELINK: (0.1, 0.25),
    MENACE: (0.0, 0.15),
    TRAMPLE: (0.0, 0.08),
    VIGILANCE: (0.1, 0.06),
    REACH: (0.2, 0.0),
    HEXPROOF: (0.6, 0.0),
    INDESTRUCTIBLE: (1.0, 0.2),
    DEFENDER: (0.0, -0.3),
    CANT_ATTACK: (-0.3, -0.4),
    CANT_BLOCK: (-0.5, -0.1),
}


def _is_on_own(event: Event, ability: Ability) -> bool:
    return isinstance(ability, Triggered) and any(
        trigger.event is event and trigger.what is SELF for trigger in ability.triggers
    )


def is_on_entering(ability: Ability) -> bool:
    return _is_on_own(ENTERING, ability)


@lru_cache(maxsize=4096)
def entering_modes(card: Definition) -> tuple[tuple[Mode, ...], ...]:
    """Those of each ability that triggers as a card enters."""
    return tuple(
        each.modes for each in card.abilities if isinstance(each, Triggered) and is_on_entering(each)
    )


def _uses(ability: Ability) -> float:
    """How many times an ability's effect is lost with its permanent. One that waits for its death is won."""
    if isinstance(ability, Activated):
        return _ACTIVATED_USES / (1 + 0.25 * ability.price.cost.mana_value + len(ability.price.payments))
    if not isinstance(ability, Triggered):
        return _STATIC_USES
    if _is_on_own(DYING, ability):
        return _DEATH_USES
    if is_on_entering(ability) and len(ability.triggers) == 1:
        return 0.0
    is_regular = any(trigger.event in _REGULAR_EVENTS for trigger in ability.triggers)
    return _REGULAR_USES if is_regular and not ability.only_if else _OCCASIONAL_USES


@lru_cache(maxsize=8192)
def ability_worth(ability: Ability) -> float:
    """What an ability is worth while its permanent stays on the battlefield."""
    if not (uses := _uses(ability)):
        return 0.0
    roles = sum(ROLE_WORTH.get(role, 0) * amount for role, amount in roles_in(ability).items())
    return max(-_BEST_ABILITY / 2, min(0.2 + uses * roles, _BEST_ABILITY))


@lru_cache(maxsize=4096)
def abilities_worth(ability_set: AbilitySet) -> float:
    elsewhere = ability_set.from_hand + ability_set.from_graveyard
    return sum([ability_worth(ability) for ability in ability_set.abilities if ability not in elsewhere], 0.0)


@lru_cache(maxsize=4096)
def _untaps_itself(ability_set: AbilitySet) -> bool:
    return any("untap" in roles_in(ability) for _, ability in ability_set.triggers)


@lru_cache(maxsize=8192)
def body_worth(power: int, toughness: int, keywords: int) -> float:
    power = max(power, 0)
    extras = sum(
        flat + each * power for keyword, (flat, each) in _KEYWORD_WORTH.items() if keywords & keyword
    )
    worth = max(1 + 0.58 * power + 0.42 * toughness + extras, 0.5)
    return worth * 0.15 if keywords & STAYS_TAPPED else worth


@lru_cache(maxsize=8192)
def _creature_worth(
    power: int, toughness: int, keywords: int, ability_set: AbilitySet, prepared: int
) -> float:
    if keywords & STAYS_TAPPED and _untaps_itself(ability_set):
        keywords &= ~STAYS_TAPPED
    return body_worth(power, toughness, keywords) + abilities_worth(ability_set) + (0.8 if prepared else 0)


def worth(obj: GameObject) -> float:
    """What a permanent is worth to its controller, or a permanent card would be."""
    types = obj.types
    if types & IS_CREATURE:
        return _creature_worth(obj.power, obj.toughness, obj.keywords, obj.ability_set, obj.status & PREPARED)
    if types & IS_PLANESWALKER:
        loyalty = obj.loyalty or obj.face.loyalty
        return 0.3 + 0.65 * loyalty if types & IS_TOKEN else 5 + LOYALTY_POINT * loyalty
    return 2.0 if types & IS_LAND else 0.5 + abilities_worth(obj.ability_set) + 0.3 * obj.face.mana_value


def source_worth(player: Player, given_up: bool = False) -> float:
    """What one more lasting source of mana is worth to a player, or their last one."""
    sources = sum(1 for obj in player.battlefield if obj.ability_set.mana) - given_up
    return _SOURCE_WORTH[max(0, min(sources, len(_SOURCE_WORTH) - 1))]


_fighter = lru_cache(maxsize=8192)(Fighter)  # quicker than making one


def fighter(obj: GameObject) -> Fighter:
    return _fighter(combat_power(obj), obj.toughness - obj.damage, obj.keywords, worth(obj))


def colours_made(obj: GameObject) -> int:
    mask = obj.chosen
    for ability in obj.ability_set.mana:
        mask |= ability.mask
    return mask


def colour_need(player: Player, colours: int, without: GameObject | None = None) -> float:
    """How much one more source of these colours would help to cast the hand."""
    sources = [colours_made(obj) for obj in player.battlefield if obj.ability_set.mana]
    sources += [
        colours_made(card)
        for card in player.hand
        if without and card.ability_set.mana and card is not without
    ]
    need = 0.0
    for card in player.hand:
        pips = [pip for pip in card.face.cost.pips if pip & colours]
        if pips:
            have = sum(1 for source in sources if source & pips[0])
            need += (1.0 if have < len(pips) else 0.15 / have) / (1 + 0.1 * card.face.mana_value)
    return need


def keep_worth(player: Player, card: GameObject) -> float:
    """What a card is worth in this player's hand, given their lands. An average draw is about CARD."""
    lands = sum(1 for obj in (*player.battlefield, *player.hand) if obj.types & IS_LAND and obj is not card)
    if card.types & IS_LAND:
        wanted = (6.0, 6.0, 5.5, 3.4, 2.2, 1.4, 0.8)[min(lands, 6)]
        return wanted + min(colour_need(player, colours_made(card), card), 1.5)
    cost = card.face.mana_value
    return 2.9 + 0.2 * cost + 0.3 * bool(card.types & IS_CREATURE) - 0.55 * max(0, cost - lands - 0.5)
