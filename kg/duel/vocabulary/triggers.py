"""The usual triggers."""

from kg.duel.events import (
    ACTIVATING_LOYALTY,
    ATTACKING,
    ATTACKING_ALONE,
    CASTING,
    DYING,
    ENTERING,
    GAINING_LIFE,
    HITTING_A_PLAYER,
    STEP_EVENTS,
    SURVEILLING,
    TAKING_NONCOMBAT_DAMAGE,
    Trigger,
)
from kg.duel.language import Ref
from kg.duel.vocabulary.filters import CREATURE, LAND, NONCREATURE_SPELL
from kg.duel.vocabulary.refs import OPPONENT, SELF, YOU


def enters(what: Ref) -> Trigger:
    return Trigger(ENTERING, what)


def dies(what: Ref) -> Trigger:
    return Trigger(DYING, what)


def attacks(what: Ref) -> Trigger:
    return Trigger(ATTACKING, what)


def you_cast(what: Ref) -> Trigger:
    return Trigger(CASTING, what, YOU)


def at_your(step: int) -> Trigger:
    return Trigger(STEP_EVENTS[step], who=YOU)


def at_each(step: int) -> Trigger:
    return Trigger(STEP_EVENTS[step])


ENTERS = enters(SELF)
DIES = dies(SELF)
ATTACKS = attacks(SELF)
HITS_A_PLAYER = Trigger(HITTING_A_PLAYER, SELF)
LANDFALL = enters(LAND.yours)
YOU_GAIN_LIFE = Trigger(GAINING_LIFE, who=YOU)
YOU_SURVEIL = Trigger(SURVEILLING, who=YOU)
YOU_CAST_NONCREATURE = you_cast(NONCREATURE_SPELL)
YOU_USE_LOYALTY = Trigger(ACTIVATING_LOYALTY, who=YOU)
YOURS_ATTACKS_ALONE = Trigger(ATTACKING_ALONE, CREATURE.yours)
OPPONENT_IS_PINGED = Trigger(TAKING_NONCOMBAT_DAMAGE, who=OPPONENT)
