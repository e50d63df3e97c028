"""The black cards: numbers 48 to 71."""

from kg.duel.abilities import ExtraCost, Prepares, Spell, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.places import BEGIN_COMBAT, END_STEP, GRAVEYARD
from kg.duel.sets.fra.prepare_spells import ANCESTRAL_CRAVING, OMIT_VARIABLES
from kg.duel.tallies import CREATURES_DIED
from kg.duel.targets import Choose, Target
from kg.duel.traits import (
    DEATHTOUCH,
    FLYING,
    HASTE,
    IS_CREATURE,
    IS_PLANESWALKER,
    MENACE,
    SURVIVES_NO_LOYALTY,
)
from kg.duel.vocabulary.amounts import Count, Greatest, ResultAmount, Scaled, Tally
from kg.duel.vocabulary.boosts import Give, Prepare, pump
from kg.duel.vocabulary.cards import Discard, Draw, Mill, TakeFromHand, Wish
from kg.duel.vocabulary.changes import BaseSize, Boost, RuleChange
from kg.duel.vocabulary.conditions import THRESHOLD, AtLeast
from kg.duel.vocabulary.filters import (
    CARD,
    CREATURE,
    CREATURE_OR_PLANESWALKER,
    NONLAND_PERMANENT,
    PLANESWALKER,
    up_to,
)
from kg.duel.vocabulary.flow import MayPay, WhenYouDo
from kg.duel.vocabulary.keywords import BASIC_LANDCYCLING, equip, from_graveyard, your_planeswalkers_have
from kg.duel.vocabulary.life import Damage, GainLife, LoseLife, drain
from kg.duel.vocabulary.payments import Sacrificing
from kg.duel.vocabulary.qualities import MANA_VALUE, POWER, Coloured, Costliest, StatAtMost
from kg.duel.vocabulary.refs import EACH_PLAYER, EQUIPPED, OPPONENT, SELF
from kg.duel.vocabulary.removal import Destroy, Edict, Exile, ToBattlefield, ToHand
from kg.duel.vocabulary.statics import ENTERS_PREPARED
from kg.duel.vocabulary.tokens import Empower
from kg.duel.vocabulary.triggers import ATTACKS, DIES, ENTERS, at_each, at_your
from kg.mana.colours import R, U

CARDS = (
    Definition(
        "Apex Witchstalker",
        "{4}{B}{B}",
        "Creature — Wolf 6/4",
        MENACE,
        Triggered((ENTERS, DIES), GainLife(2)),
        BASIC_LANDCYCLING,
    ),
    Definition(
        "Bloodline Recollector",
        "{1}{B}",
        "Creature — Vampire Warlock 2/2",
        Triggered(at_each(END_STEP), Prepare(SELF), only_if=AtLeast(Tally(CREATURES_DIED, EACH_PLAYER), 3)),
        Prepares(ANCESTRAL_CRAVING),
    ),
    Definition(
        "Break Under Pressure",
        "{2}{B}",
        "Instant",
        Spell(
            Edict(Target(OPPONENT), CREATURE_OR_PLANESWALKER.where(Costliest(IS_CREATURE | IS_PLANESWALKER)))
            + GainLife(2)
        ),
    ),
    Definition("Cast Away Doubt", "{2}{B}", "Sorcery", Spell(Draw(2) + Damage(EACH_PLAYER, 2))),
    Definition(
        "Dark Matter Manipulator",
        "{B}",
        "Creature — Human Warlock 1/2",
        Triggered(ENTERS, Mill(3)),
        Static(SELF, Boost(Scaled(Count(CARD.in_your_graveyard), times=2, per=7), 0)),
    ),
    Definition(
        "Darklight Phoenix",
        "{3}{B}",
        "Creature — Phoenix 3/2",
        FLYING | HASTE,
        Triggered(
            at_your(BEGIN_COMBAT),
            ToBattlefield(SELF),
            only_if=AtLeast(Tally(CREATURES_DIED, EACH_PLAYER), 2),
            zone=GRAVEYARD,
        ),
    ),
    Definition(
        "Extended Absence", "{3}{B}", "Instant", Spell(Exile(Target(CREATURE_OR_PLANESWALKER)) + drain(1))
    ),
    Definition("Extrapolate the Impossible", "{1}{B}", "Sorcery", Spell(Wish())),
    Definition("Last Gasp", "{1}{B}", "Instant", Spell(pump(Target(CREATURE), -3, -3))),
    Definition(
        "Lich's Relic",
        "{B}",
        "Artifact — Equipment",
        Triggered(ENTERS, MayPay(pay("{2}"), WhenYouDo(Destroy(up_to(1, CREATURE_OR_PLANESWALKER.theirs))))),
        Static(EQUIPPED, Boost(2, 1)),
        equip("{2}"),
    ),
    Definition("Multiply by Zero", "{1}{B}", "Instant", Spell(Give(Target(CREATURE), BaseSize(0, 0)))),
    Definition(
        "Overwrite the Multiverse",
        "{4}{B}{B}",
        "Sorcery",
        Spell(Exile(CREATURE) + Empower(ResultAmount("the number exiled"))),
    ),
    Definition(
        "Rampart Hunter",
        "{3}{B}",
        "Creature — Horror 3/3",
        DEATHTOUCH,
        Triggered(ENTERS, pump(Target(CREATURE), 2, 2, DEATHTOUCH)),
    ),
    Definition("Rank Rat", "{1}{B}", "Creature — Zombie Rat 1/1", Triggered(ENTERS, Discard(1, OPPONENT))),
    Definition(
        "Rewrite Regrets",
        "{3}{B}",
        "Sorcery",
        Spell(
            ToBattlefield(Target(CREATURE_OR_PLANESWALKER.in_your_graveyard.where(StatAtMost(MANA_VALUE, 6))))
            + Empower(2)
        ),
    ),
    Definition(
        "Rise of the Deathbringer",
        "{4}{B}",
        "Instant",
        Spell(
            Choose(
                (
                    Draw(Greatest(POWER, CREATURE.yours)) + LoseLife(ResultAmount("the number drawn")),
                    pump(CREATURE, -3, -3),
                )
            )
        ),
    ),
    Definition(
        "Sanctum Lurker",
        "{2}{B}",
        "Creature — Horror 3/2",
        Triggered(ENTERS, Empower(1)),
        Static(PLANESWALKER.yours, RuleChange(SURVIVES_NO_LOYALTY)),
        your_planeswalkers_have(2, drain(1)),
    ),
    Definition(
        "Screeching Soulbreaker", "{2}{B}", "Creature — Siren Bard 1/4", FLYING, Triggered(ATTACKS, drain(1))
    ),
    Definition(
        "Silence the Echo",
        "{1}{B}",
        "Sorcery",
        ExtraCost((pay("", Sacrificing(CREATURE_OR_PLANESWALKER.yours)), pay("{3}"))),
        Spell(Destroy(Target(CREATURE_OR_PLANESWALKER))),
    ),
    Definition(
        "Solve for Disappointment",
        "{1}{B}",
        "Sorcery",
        Spell(TakeFromHand(Target(OPPONENT), NONLAND_PERMANENT) + Empower(1)),
    ),
    Definition(
        "Terminal Criticism",
        "{1}{B}",
        "Instant",
        Spell(Destroy(Target(CREATURE_OR_PLANESWALKER.where(Coloured(U | R)))) + GainLife(1)),
    ),
    Definition(
        "Theoretical Necromancer",
        "{2}{B}",
        "Creature — Vampire Warlock 4/1",
        from_graveyard("{3}{B}", ToHand(Target(CREATURE.other.in_your_graveyard))),
    ),
    Definition(
        "Void Extrapolator",
        "{1}{B}",
        "Creature — Aetherborn Warlock 2/2",
        ENTERS_PREPARED,
        Static(SELF, Boost(1, 1), during=THRESHOLD),
        Prepares(OMIT_VARIABLES),
    ),
    Definition(
        "Vraska's Final Mercy",
        "{B}{B}",
        "Sorcery",
        Spell(Choose((LoseLife(2) + Destroy(Target(CREATURE_OR_PLANESWALKER)), LoseLife(2) + Empower(6)))),
    ),
)
