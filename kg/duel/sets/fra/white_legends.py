"""The white legends: numbers 195 to 210."""

from kg.duel.abilities import Activated, Discount, Mana, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.events import PUTTING_COUNTERS, Trigger
from kg.duel.replacement import Replacement
from kg.duel.sets.fra.cycles import teyo
from kg.duel.sets.fra.tokens import AJANI_EMBLEM, CADET, PRIDEMATE, THOPTER
from kg.duel.targets import Target
from kg.duel.traits import (
    DOUBLE_STRIKE,
    FIRST_STRIKE,
    FLASH,
    FLYING,
    HEXPROOF,
    HITS_WITH_TOUGHNESS,
    IGNORES_DEFENDER,
    IS_LEGENDARY,
    IS_TOKEN,
    LIFELINK,
    LOYALTY,
    ONE_ATTACKER_ONLY,
    PLUS,
    VIGILANCE,
)
from kg.duel.vocabulary.amounts import Greatest
from kg.duel.vocabulary.boosts import AddCounters, gain
from kg.duel.vocabulary.cards import Draw, Surveil
from kg.duel.vocabulary.changes import Boost, Has, RuleChange
from kg.duel.vocabulary.conditions import YOUR_TURN
from kg.duel.vocabulary.filters import (
    CREATURE,
    CREATURE_OR_PLANESWALKER,
    NONCREATURE_SPELL,
    PERMANENT,
    PLANESWALKER,
    SPELL,
    Filter,
    of_subtype,
)
from kg.duel.vocabulary.keywords import from_hand, loyalty, your_planeswalkers_have
from kg.duel.vocabulary.life import Damage, GainLife
from kg.duel.vocabulary.mana import OnlyFor
from kg.duel.vocabulary.payments import DISCARD_A_CARD
from kg.duel.vocabulary.play_rules import NoPlaysInCombat
from kg.duel.vocabulary.qualities import TOUGHNESS, InCombat, Targeting, WithCounter
from kg.duel.vocabulary.refs import OPPONENT, SELF, THAT_CREATURE, AnyOf
from kg.duel.vocabulary.removal import Bounce
from kg.duel.vocabulary.replacements import Adjust
from kg.duel.vocabulary.statics import SpellsCost
from kg.duel.vocabulary.tokens import Create, Empower, GetEmblem
from kg.duel.vocabulary.triggers import (
    ENTERS,
    LANDFALL,
    YOU_GAIN_LIFE,
    YOU_SURVEIL,
    YOURS_ATTACKS_ALONE,
    enters,
    you_cast,
)

CARDS = (
    Definition(
        "Ajani Resolute",
        "{1}{W}",
        "Legendary Planeswalker — Ajani 2",
        Triggered(YOU_GAIN_LIFE, AddCounters(SELF, 1, LOYALTY)),
        loyalty(0, GainLife(1)),
        loyalty(-4, Create(PRIDEMATE)),
        loyalty(-10, GetEmblem(AJANI_EMBLEM)),
    ),
    Definition(
        "Danitha, Sword of Hope",
        "{2}{W}",
        "Legendary Creature — Human Knight 2/2",
        FIRST_STRIKE,
        Triggered(
            you_cast(AnyOf((Filter(subtype="Equipment").spell, SPELL.where(Targeting(CREATURE.yours))))),
            Draw(1),
            once_a_turn=True,
        ),
    ),
    Definition(
        "Ghalta the Immovable",
        "{8}{W}",
        "Legendary Creature — Elder Dinosaur 0/7",
        Discount(Greatest(TOUGHNESS, CREATURE.yours)),
        Static(CREATURE.yours, RuleChange(IGNORES_DEFENDER) + RuleChange(HITS_WITH_TOUGHNESS)),
    ),
    Definition(
        "Gideon's Memorial",
        "{1}{W}",
        "Legendary Artifact",
        Static(CREATURE.that_is(IS_TOKEN).yours, Boost(1, 0) + Has(VIGILANCE)),
        Mana("WUBRG", restriction=OnlyFor(PLANESWALKER.spell)),
        from_hand("{1}{W}", Damage(Target(CREATURE.where(InCombat(or_blocking=True))), 4)),
    ),
    Definition(
        "Koth of the Homestead",
        "{2}{W}",
        "Legendary Creature — Human Citizen 2/3",
        Triggered(LANDFALL, GainLife(1)),
        Triggered(enters(of_subtype("Plains").yours), AddCounters(Target(CREATURE))),
    ),
    Definition(
        "Liliana the Faultless",
        "{W}",
        "Legendary Creature — Human Cleric 1/1",
        Triggered(enters(CREATURE_OR_PLANESWALKER.yours.other), GainLife(1)),
        Activated(
            pay("{1}{T}", DISCARD_A_CARD), gain(Target(CREATURE_OR_PLANESWALKER.yours.other), HEXPROOF)
        ),
    ),
    Definition(
        "Lyra, Archangel of Dawn",
        "{2}{W}",
        "Legendary Creature — Angel Knight 3/3",
        FLYING,
        Triggered(YOU_GAIN_LIFE, AddCounters(of_subtype("Angel").yours)),
    ),
    Definition(
        "Rescue Girl, First Responder",
        "{2}{W}",
        "Legendary Creature — Human Cleric 1/3",
        FLYING,
        Activated(pay("{T}"), Bounce(Target(PERMANENT.yours.other)), only_if=YOUR_TURN),
    ),
    Definition(
        "Saheeli, Consul of Oversight",
        "{3}{W}{W}",
        "Legendary Creature — Human Advisor 4/4",
        FLYING,
        Triggered(YOU_SURVEIL, Create(THOPTER), once_a_turn=True),
    ),
    Definition(
        "Teyo, Lightshield Expert", "{1}{W}", "Legendary Creature — Human Cleric 1/1", FLASH, teyo(HEXPROOF)
    ),
    Definition(
        "Thalia, the Survivor",
        "{3}{W}",
        "Legendary Creature — Human Soldier 3/4",
        LIFELINK,
        SpellsCost(OPPONENT, NONCREATURE_SPELL, 1),
    ),
    Definition(
        "Tomik, Orzhov Lawmage",
        "{1}{W}",
        "Legendary Creature — Human Advisor 2/1",
        FLYING,
        Static(PLANESWALKER.yours, Has(ONE_ATTACKER_ONLY)),
        Activated(pay("{T}"), gain(Target(CREATURE.where(WithCounter(PLUS))), FLYING)),
    ),
    Definition(
        "Way of the Healer",
        "{3}{W}",
        "Legendary Enchantment",
        Triggered(ENTERS, Empower(5)),
        your_planeswalkers_have(-2, Create(CADET) + Surveil(1)),
    ),
    Definition(
        "Way of the Mentor",
        "{2}{W}",
        "Legendary Enchantment",
        Triggered(ENTERS, Empower(5)),
        Triggered(YOU_GAIN_LIFE, AddCounters(PLANESWALKER.yours, 1, LOYALTY)),
    ),
    Definition(
        "Yoshimaru, Beloved Companion",
        "{2}{W}",
        "Legendary Creature — Dog 2/2",
        Replacement(
            Trigger(PUTTING_COUNTERS, CREATURE.yours, kind=PLUS),
            Adjust(1),
            called="When +1/+1 counters would be put on a creature you control, one more is put on it.",
        ),
        Activated(pay("{6}"), AddCounters(Target(CREATURE.that_is(IS_LEGENDARY)))),
    ),
    Definition(
        "Yuriko, Blade of the Mighty",
        "{3}{W}",
        "Legendary Creature — Human Samurai 2/3",
        NoPlaysInCombat(),
        Triggered(YOURS_ATTACKS_ALONE, gain(THAT_CREATURE, DOUBLE_STRIKE)),
    ),
)
