"""An object's abilities, sorted by how the rules look them up."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from kg.duel.abilities import (
    FACE_DOWN_ZONE,
    Activated,
    Discount,
    ExtraCost,
    InCommandZone,
    Mana,
    Static,
    Toxic,
    Triggered,
)
from kg.duel.language import Ability, EntersReplacement, Rule, Standing
from kg.duel.places import ANYWHERE, BATTLEFIELD, GRAVEYARD, HAND, STACK
from kg.duel.protection import Guard
from kg.duel.replacement import Replacement
from kg.duel.supply import supply_of

UNBOUNDED = 1000
_A = TypeVar("_A", bound=Ability)


def of_kind(abilities: Iterable[Ability], kind: type[_A]) -> tuple[_A, ...]:
    return tuple(ability for ability in abilities if isinstance(ability, kind))


class AbilitySet:
    """An immutable set of abilities, shared by every object that has just these."""

    __slots__ = (
        "abilities",
        "activated",
        "discounts",
        "enters_replacements",
        "extra_costs",
        "from_face_down",
        "from_graveyard",
        "from_hand",
        "graveyard_standing",
        "graveyard_statics",
        "graveyard_triggers",
        "guards",
        "has_quick_ability",
        "in_command",
        "in_graveyard",
        "indexed",
        "last_chapter",
        "mana",
        "mana_from_hand",
        "mana_while_tapped",
        "most_mana",
        "own_replacements",
        "own_triggers",
        "rules",
        "standing",
        "statics",
        "supply",
        "toxic",
        "triggers",
    )

    def __init__(self, abilities: tuple[Ability, ...]) -> None:
        self.abilities = abilities
        statics, standing = of_kind(abilities, Static), of_kind(abilities, Standing)
        self.statics = tuple(each for each in statics if each.zone in (BATTLEFIELD, ANYWHERE))
        self.graveyard_statics = tuple(each for each in statics if each.zone in (GRAVEYARD, ANYWHERE))
        self.standing = tuple(each for each in standing if each.zone in (BATTLEFIELD, ANYWHERE))
        self.graveyard_standing = tuple(each for each in standing if each.zone == GRAVEYARD)
        self.own_replacements = tuple(
            each for each in of_kind(standing, Replacement) if each.zone == ANYWHERE
        )
        self.toxic = sum(each.amount for each in of_kind(abilities, Toxic))
        self.guards = of_kind(abilities, Guard)
        self.rules = of_kind(abilities, Rule)
        self.enters_replacements = of_kind(abilities, EntersReplacement)
        self.extra_costs = of_kind(abilities, ExtraCost)
        self.discounts = of_kind(abilities, Discount)
        mana = of_kind(abilities, Mana)
        self.mana = tuple(ability for ability in mana if ability.zone == BATTLEFIELD)
        self.mana_from_hand = tuple(ability for ability in mana if ability.zone == HAND)
        self.mana_while_tapped = any(not ability.tap for ability in self.mana)
        activated = (*of_kind(abilities, Activated), *(each.by_hand for each in mana if each.by_hand))
        self.activated, self.from_hand, self.from_graveyard, self.from_face_down = (
            tuple(ability for ability in activated if ability.zone == zone)
            for zone in (BATTLEFIELD, HAND, GRAVEYARD, FACE_DOWN_ZONE)
        )
        triggers = [
            (trigger, ability) for ability in of_kind(abilities, Triggered) for trigger in ability.triggers
        ]
        # `own_triggers` fire as the card itself is cast or discarded.
        self.triggers, self.graveyard_triggers, self.own_triggers = (
            tuple(pair for pair in triggers if pair[1].zone in zones)
            for zones in ((BATTLEFIELD,), (GRAVEYARD,), (HAND, STACK))
        )
        self.last_chapter = max((ability.chapter for _, ability in self.triggers), default=0)
        # Whether the game's indexes hold anything of a permanent with these abilities.
        self.indexed = bool(self.statics or self.rules or self.standing or self.activated or self.triggers)
        # And of a card with them in a graveyard.
        self.in_graveyard = bool(self.graveyard_triggers or self.graveyard_statics or self.graveyard_standing)
        in_command = tuple(each.ability for each in of_kind(abilities, InCommandZone))
        self.in_command: AbilitySet | None = AbilitySet(in_command) if in_command else None
        # The supply of its mana, where that is one mana with no strings attached; else 0.
        self.supply = supply_of(self.mana[0].mask) if len(self.mana) == 1 and self.mana[0].is_plain else 0
        self.most_mana = max(
            (
                mana.amount + len(mana.also) if isinstance(mana.amount, int) and mana.tap else UNBOUNDED
                for mana in self.mana
            ),
            default=0,
        )
        # Whether one of its activated abilities can be used at instant speed, short of a special leave.
        self.has_quick_ability = any(not ability.is_slow for ability in activated)


NO_ABILITIES = AbilitySet(())


@lru_cache(maxsize=4096)
def with_ability(ability_set: AbilitySet, ability: Ability) -> AbilitySet:
    return AbilitySet((*ability_set.abilities, ability))
