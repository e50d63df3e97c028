"""The black legends: numbers 227 to 241."""

from kg.duel.abilities import Activated, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.events import ACTIVATING_LOYALTY, DISCARDING, Trigger
from kg.duel.places import GRAVEYARD
from kg.duel.sets.fra.cycles import teyo
from kg.duel.sets.fra.tokens import BEAST
from kg.duel.targets import Target
from kg.duel.traits import (
    DEATHTOUCH,
    EXILED_IF_IT_DIES,
    FIRST_STRIKE,
    FLASH,
    HITS_WITH_NEGATIVE_POWER,
    IS_LAND,
    LOYALTY,
    MENACE,
    PLUS,
)
from kg.duel.vocabulary.amounts import Count, ResultAmount
from kg.duel.vocabulary.boosts import AddCounters, Give, RemoveCounters, pump
from kg.duel.vocabulary.cards import Discard, Draw, Mill
from kg.duel.vocabulary.changes import Boost, RuleChange
from kg.duel.vocabulary.conditions import THRESHOLD, AtLeast, Not, there_is
from kg.duel.vocabulary.filters import CARD, CREATURE, CREATURE_OR_PLANESWALKER, PLANESWALKER, SPELL, up_to
from kg.duel.vocabulary.flow import UNTIL_YOUR_TURN, If, MayPay, WhenYouDo
from kg.duel.vocabulary.keywords import from_hand, loyalty, ward, your_planeswalkers_have
from kg.duel.vocabulary.life import Damage, drain
from kg.duel.vocabulary.payments import DISCARD_A_CARD, Exiling, Sacrificing
from kg.duel.vocabulary.qualities import Targeting
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, SELF, THAT_PLAYER, THOSE_CARDS, AnyOf
from kg.duel.vocabulary.removal import Edict, EnteringCounters, ToBattlefield
from kg.duel.vocabulary.tokens import Create, Empower
from kg.duel.vocabulary.triggers import ENTERS, OPPONENT_IS_PINGED, dies, enters, you_cast
from kg.duel.ways import CastOnlyIf

CARDS = (
    Definition(
        "Danitha, Spear of Agony",
        "{2}{B}",
        "Legendary Creature — Human Knight 2/2",
        FIRST_STRIKE,
        Triggered(you_cast(SPELL.where(Targeting(AnyOf((OPPONENT, CREATURE.theirs))))), AddCounters(SELF)),
    ),
    Definition(
        "Gallia, Tragic Host",
        "{1}{B}",
        "Legendary Creature — Zombie Satyr 2/1",
        MENACE,
        Activated(
            pay("{4}{B}", Exiling(CREATURE.other.in_your_graveyard)),
            ToBattlefield(SELF, tapped=True, counters=(EnteringCounters(PLUS),)),
            zone=GRAVEYARD,
        ),
    ),
    Definition(
        "Garruk, Veiled Butcher",
        "{3}{B}{B}",
        "Legendary Planeswalker — Garruk 5",
        Static(CREATURE.theirs, RuleChange(EXILED_IF_IT_DIES)),
        loyalty(2, Give(up_to(1, CREATURE), Boost(-4, -1), UNTIL_YOUR_TURN)),
        loyalty(
            -2,
            Edict(EACH_PLAYER, CREATURE)
            + If(AtLeast(ResultAmount("the number that you sacrificed")), Create(BEAST)),
        ),
        loyalty(
            -3,
            Discard(2, OPPONENT)
            + If(
                Not(
                    there_is(CARD.but_not(IS_LAND).among(THOSE_CARDS), 2),
                    "they didn't discard two nonland cards",
                ),
                Draw(1),
            ),
        ),
    ),
    Definition(
        "Gideon the Oathless",
        "{2}{B}",
        "Legendary Creature — Human Mercenary 3/3",
        ward(pay("", DISCARD_A_CARD)),
        Triggered(enters(CREATURE.theirs), Damage(THAT_PLAYER, 1)),
        Triggered(Trigger(ACTIVATING_LOYALTY, who=OPPONENT), Damage(THAT_PLAYER, 1)),
    ),
    Definition(
        "Liliana the Repentant",
        "{1}{B}",
        "Legendary Creature — Human Warlock 2/2",
        Triggered(enters(CREATURE_OR_PLANESWALKER.yours.other), Mill(2)),
        Activated(
            pay("{5}{B}"),
            ToBattlefield(Target(CREATURE_OR_PLANESWALKER.in_your_graveyard)) + AddCounters(SELF),
            sorcery=True,
            once=True,
        ),
    ),
    Definition(
        "Loot, the Anomaly",
        "{2}{B}",
        "Legendary Creature — Beast Horror -2/4",
        HITS_WITH_NEGATIVE_POWER,
        Activated(
            pay("", Sacrificing(CREATURE_OR_PLANESWALKER.yours.other)), pump(SELF, -2, 0), only_if=THRESHOLD
        ),
    ),
    Definition(
        "Mabel, Bitter Recluse",
        "{B}",
        "Legendary Creature — Mouse Warlock 1/1",
        DEATHTOUCH,
        Triggered(ENTERS, RemoveCounters(Target(CREATURE_OR_PLANESWALKER.other), 3)),
    ),
    Definition(
        "Massacre Girl, Most Wanted",
        "{4}{B}",
        "Legendary Creature — Human Assassin 4/4",
        Triggered(dies(CREATURE_OR_PLANESWALKER.yours.other), drain(1, Target(OPPONENT))),
        Triggered(OPPONENT_IS_PINGED, AddCounters(SELF)),
    ),
    Definition(
        "Proft, Sinister Mastermind",
        "{2}{B}",
        "Legendary Creature — Human Rogue 5/5",
        MENACE,
        CastOnlyIf(THRESHOLD),
        from_hand("{B}", pump(Target(CREATURE), -3, -1)),
    ),
    Definition(
        "Teyo, Diamondblade Mage", "{3}{B}", "Legendary Creature — Human Warlock 3/1", FLASH, teyo(DEATHTOUCH)
    ),
    Definition(
        "Tinybones, Pocket Nuisance",
        "{2}{B}",
        "Legendary Creature — Skeleton Rogue 2/1",
        Triggered(ENTERS, Discard(1, OPPONENT)),
        Triggered(Trigger(DISCARDING), Damage(OPPONENT, 1)),
    ),
    Definition(
        "Way of the Deathbringer",
        "{2}{B}",
        "Legendary Enchantment",
        Triggered(ENTERS, Empower(5)),
        your_planeswalkers_have(-2, MayPay(pay("", Sacrificing(CREATURE.yours)), Create(BEAST))),
    ),
    Definition(
        "Way of the Necromancer",
        "{1}{B}",
        "Legendary Enchantment",
        Triggered(ENTERS, Empower(2)),
        Triggered(dies(CREATURE.yours), AddCounters(PLANESWALKER.yours, 1, LOYALTY)),
    ),
    Definition(
        "Winter, Tormented Loner",
        "{2}{B}",
        "Legendary Creature — Human Warlock 0/3",
        Triggered(
            ENTERS,
            MayPay(
                pay("", Sacrificing(CREATURE_OR_PLANESWALKER.yours)), WhenYouDo(Edict(OPPONENT, CREATURE))
            ),
        ),
        Static(SELF, Boost(Count(CREATURE_OR_PLANESWALKER.in_your_graveyard), 0)),
    ),
    Definition("Yargle, Glutton of Urborg", "{4}{B}", "Legendary Creature — Frog Spirit 9/3"),
)
