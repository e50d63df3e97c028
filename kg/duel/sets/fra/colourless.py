"""Emrakul and the artifacts: numbers 1 and 166 to 174."""

from kg.duel.abilities import Activated, Mana, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.places import GRAVEYARD, HAND, STACK, UPKEEP
from kg.duel.targets import Choose, Target
from kg.duel.traits import FLYING, IS_CREATURE, TRAMPLE
from kg.duel.vocabulary.boosts import Give, Prepare, Untap, gain
from kg.duel.vocabulary.cards import LOOT, Draw, Surveil
from kg.duel.vocabulary.changes import Boost, Has, HasAbility
from kg.duel.vocabulary.conditions import THRESHOLD
from kg.duel.vocabulary.filters import (
    CREATURE,
    CREATURE_OR_PLANESWALKER,
    LAND,
    NONLAND_PERMANENT,
    PERMANENT,
    SPELL,
    Filter,
    up_to,
)
from kg.duel.vocabulary.flow import FOR_GOOD, If
from kg.duel.vocabulary.keywords import equip, ward
from kg.duel.vocabulary.life import GainLife, drain
from kg.duel.vocabulary.payments import DISCARD_A_CARD, Exiling, Sacrificing
from kg.duel.vocabulary.qualities import THAT_WAS_PREPARED
from kg.duel.vocabulary.refs import EQUIPPED, SELF, THAT_SPELL, CardOf
from kg.duel.vocabulary.removal import Destroy, Exile, Sacrifice, ShuffleAway
from kg.duel.vocabulary.spells import CopySpell, MayPlay
from kg.duel.vocabulary.tokens import Empower
from kg.duel.vocabulary.triggers import ATTACKS, ENTERS, at_your, you_cast

CARDS = (
    Definition(
        "Emrakul, the Exigent Doom",
        "{10}",
        "Legendary Creature — Eldrazi 12/12",
        FLYING | TRAMPLE,
        Triggered(you_cast(SELF), Untap(LAND.yours), zone=STACK),
        ward(pay("", Sacrificing(PERMANENT.yours, 3))),
        Activated(
            pay("{3}", Exiling(SELF)),
            Give(Target(LAND), HasAbility(Mana("C", 2)), FOR_GOOD, until_cast=CardOf(SELF))
            + MayPlay(CardOf(SELF), FOR_GOOD),
            zone=HAND,
        ),
    ),
    Definition(
        "Afterthought Sentry",
        "{2}",
        "Artifact Creature — Gargoyle 2/2",
        Activated(pay("{2}"), gain(SELF, FLYING)),
        Triggered(ATTACKS, Exile(up_to(1, Filter(zone=GRAVEYARD)))),
    ),
    Definition(
        "Archive Arbiter",
        "{6}",
        "Artifact Creature — Sphinx 4/4",
        FLYING,
        Triggered(ENTERS, Choose((Destroy(Target(NONLAND_PERMANENT.but_not(IS_CREATURE))), GainLife(4)))),
    ),
    Definition(
        "Codie, Ravenous Codex",
        "{3}",
        "Legendary Artifact Creature — Book Construct 1/4",
        Triggered(you_cast(SPELL.where(THAT_WAS_PREPARED)), CopySpell(THAT_SPELL)),
        Activated(pay("{W}{U}{B}{R}{G}{T}"), Prepare(CREATURE.yours)),
    ),
    Definition(
        "The Echoverse Fulcrum",
        "{2}",
        "Legendary Artifact",
        Triggered(ENTERS, LOOT),
        Activated(pay("{5}{T}", Exiling(SELF)), Destroy(CREATURE), sorcery=True),
    ),
    Definition(
        "Eye of Jace",
        "{1}",
        "Artifact",
        Triggered(at_your(UPKEEP), Surveil(1) + If(THRESHOLD, Sacrifice(SELF) + drain(2))),
    ),
    Definition(
        "Keeper of the Quiet Hour", "{3}", "Artifact Creature — Chimera 3/2", Triggered(ENTERS, Empower(2))
    ),
    Definition(
        "Living Library",
        "{2}",
        "Artifact Creature — Book Illusion 0/4",
        Activated(pay("{6}", Sacrificing(SELF)), ShuffleAway(Target(CREATURE_OR_PLANESWALKER.theirs))),
    ),
    Definition(
        "Medic's Kitesail",
        "{2}",
        "Artifact — Equipment",
        Static(EQUIPPED, Boost(1, 0) + Has(FLYING) + HasAbility(Triggered(ATTACKS, GainLife(1)))),
        equip("{2}"),
    ),
    Definition(
        "Murmuring Volume",
        "{3}",
        "Artifact — Book",
        Mana("WUBRG"),
        Activated(pay("{2}{T}", DISCARD_A_CARD), Draw(1)),
    ),
)
