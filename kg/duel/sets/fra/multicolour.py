"""The gold and hybrid cards: numbers 121 to 165."""

from kg.duel.abilities import Activated, Enchant, Prepares, Spell, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.events import CASTING, Trigger
from kg.duel.places import BATTLEFIELD, BEGIN_COMBAT, END_STEP, GRAVEYARD, HAND
from kg.duel.sets.fra.cycles import PREPARES_EACH_UPKEEP
from kg.duel.sets.fra.prepare_spells import (
    OMIT_VARIABLES,
    PEER_REVIEW,
    SEED_SUTURE,
    SOUL_TETHER,
    VICIOUS_VERSE,
)
from kg.duel.sets.fra.tokens import CADET, HEARTWOOD, LOTUS
from kg.duel.targets import IT, Choose, SameTarget, Target
from kg.duel.traits import (
    DEATHTOUCH,
    FINALITY,
    FIRST_STRIKE,
    FLASH,
    FLYING,
    HASTE,
    HEXPROOF,
    INDESTRUCTIBLE,
    IS_ARTIFACT,
    IS_CREATURE,
    IS_ENCHANTMENT,
    IS_INSTANT,
    IS_KINDRED,
    IS_LAND,
    IS_LEGENDARY,
    IS_PLANESWALKER,
    IS_SORCERY,
    LIFELINK,
    MENACE,
    PLUS,
    TRAMPLE,
    VIGILANCE,
)
from kg.duel.vocabulary.amounts import Count, Scaled, StatOf
from kg.duel.vocabulary.boosts import AddCounters, gain, pump
from kg.duel.vocabulary.cards import Draw, Mill, Search, Surveil, TakeFromHand
from kg.duel.vocabulary.changes import Boost, Has
from kg.duel.vocabulary.conditions import (
    OPPONENT_WAS_PINGED,
    THRESHOLD,
    YOU_CAST_IT,
    YOU_SURVEILLED,
    CastFrom,
    Is,
    there_is,
)
from kg.duel.vocabulary.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    CREATURE_OR_PLANESWALKER,
    LAND,
    NONCREATURE_SPELL,
    NONLAND_PERMANENT,
    PERMANENT,
    PLANESWALKER,
    SPELL,
    Filter,
    any_target,
    up_to,
)
from kg.duel.vocabulary.flow import FOR_GOOD, If, Later, MayPay, WhenYouDo
from kg.duel.vocabulary.keywords import PROWESS, equip, ward, your_planeswalkers_have
from kg.duel.vocabulary.life import Damage, Fight, GainLife, drain
from kg.duel.vocabulary.mana import AddMana
from kg.duel.vocabulary.payments import DISCARD_A_CARD, Discarding, Sacrificing, Tapping
from kg.duel.vocabulary.play_rules import CastsWhatItExiled
from kg.duel.vocabulary.qualities import MANA_VALUE, StatAtMost, WithCounter, WithKeyword
from kg.duel.vocabulary.refs import (
    EACH_PLAYER,
    ENCHANTED,
    EQUIPPED,
    OPPONENT,
    SELF,
    THAT_CARD,
    THAT_CREATURE,
    THAT_TOKEN,
    THOSE_CARDS,
    YOU,
    AnyOf,
    CardOf,
    Results,
    Subjects,
)
from kg.duel.vocabulary.removal import (
    Banish,
    Bounce,
    Destroy,
    EnteringCounters,
    Exile,
    Sacrifice,
    ToBattlefield,
    ToBottom,
    ToHand,
    Tuck,
)
from kg.duel.vocabulary.spells import CastCopies, CounterSpell
from kg.duel.vocabulary.statics import ENTERS_PREPARED
from kg.duel.vocabulary.tokens import Create, Empower
from kg.duel.vocabulary.triggers import (
    DIES,
    ENTERS,
    HITS_A_PLAYER,
    LANDFALL,
    YOU_GAIN_LIFE,
    YOU_SURVEIL,
    at_each,
    at_your,
    attacks,
    dies,
    enters,
)
from kg.duel.ways import flashback

_NONLAND_TYPES = (
    IS_ARTIFACT,
    IS_CREATURE,
    IS_ENCHANTMENT,
    IS_INSTANT,
    IS_KINDRED,
    IS_PLANESWALKER,
    IS_SORCERY,
)
_ONE_OF_EACH_TYPE = AnyOf(
    tuple(up_to(1, Filter(kind, non=IS_LAND).in_your_graveyard) for kind in _NONLAND_TYPES),
    "up to one target nonland card of each card type in your graveyard",
)

CARDS = (
    Definition(
        "Aerid Konstrari",
        "{1}{R}{G}{G}",
        "Legendary Creature — Elder Sphinx 5/4",
        FLYING,
        Triggered((ENTERS, DIES), Create(HEARTWOOD)),
        Activated(pay("{6}"), Create(HEARTWOOD) + pump(SELF, Count(ARTIFACT.yours), 0)),
    ),
    Definition(
        "Avatar of Burgeoning Echoes",
        "{G}{U}",
        "Creature — Avatar 2/3",
        Triggered(LANDFALL, Empower(2)),
        your_planeswalkers_have(-10, AddCounters(Target(CREATURE), Count(LAND.yours))),
    ),
    Definition(
        "Blessed Ghoul",
        "{W/B}",
        "Creature — Zombie Cleric 1/1",
        LIFELINK,
        Activated(pay("{2}{W/B}"), ToHand(SELF), zone=GRAVEYARD),
    ),
    Definition(
        "Bloombrute",
        "{2}{G}{W}",
        "Creature — Plant Elemental 4/4",
        Triggered(YOU_GAIN_LIFE, Draw(1), once_a_turn=True),
        Activated(pay("{4}{G}{W}"), gain(Target(CREATURE), TRAMPLE | LIFELINK)),
    ),
    Definition(
        "Charge the Sanctum",
        "{2}{R/W}",
        "Instant",
        Spell(
            Choose((pump(CREATURE.yours, 2, 0), pump(Target(CREATURE), 2, 0, FIRST_STRIKE) + AddCounters(IT)))
        ),
    ),
    Definition(
        "Clash of Elements", "{1}{U}{R}", "Instant", Spell(Tuck(Target(NONLAND_PERMANENT), top_damage=2))
    ),
    Definition(
        "Craftwork Crusher",
        "{3}{R}{R}{G}{G}",
        "Artifact Creature — Boar Construct 7/5",
        TRAMPLE,
        Triggered(
            ENTERS, Choose((Damage(Target(CREATURE_OR_PLANESWALKER), 4), Create(CADET), Draw(1)), count=2)
        ),
    ),
    Definition(
        "Denzilore Fatehold",
        "{1}{W}{U}{U}",
        "Legendary Creature — Elder Sphinx 3/4",
        FLASH | FLYING,
        Triggered(YOU_SURVEIL, AddCounters(CREATURE.yours)),
    ),
    Definition(
        "Desperate Futurescribe",
        "{2}{W}{U}",
        "Creature — Kor Scout 3/4",
        FLYING,
        Triggered(
            at_your(BEGIN_COMBAT),
            If(YOU_SURVEILLED, AddCounters(Target(CREATURE.yours.other)), pump(IT, 1, 1)),
        ),
    ),
    Definition(
        "Emergency Phytomedic", "{G/W}", "Creature — Dryad Cleric 1/1", ENTERS_PREPARED, Prepares(SEED_SUTURE)
    ),
    Definition(
        "Entrust the Spark",
        "{3}{G}{U}",
        "Sorcery",
        Spell(MayPay(pay("", Sacrificing(PLANESWALKER.yours)), Search(PLANESWALKER, BATTLEFIELD))),
    ),
    Definition(
        "Fatehold Charm",
        "{W}{U}",
        "Instant",
        Spell(
            Choose(
                (Draw(1) + Empower(2), Bounce(Target(AnyOf((SPELL, CREATURE)))), pump(CREATURE.yours, 1, 2))
            )
        ),
    ),
    Definition(
        "Fatehold Chronologist",
        "{1}{W/U}",
        "Creature — Bird Wizard 1/2",
        FLYING,
        ENTERS_PREPARED,
        Prepares(PEER_REVIEW),
    ),
    Definition(
        "Ferocity of the Hunt",
        "{1}{B/G}",
        "Enchantment — Aura",
        FLASH,
        Enchant(CREATURE),
        Static(ENCHANTED, Boost(1, 0) + Has(DEATHTOUCH)),
        Triggered(dies(ENCHANTED), ToBattlefield(CardOf(THAT_CREATURE), tapped=True)),
    ),
    Definition(
        "Frostbite Pyromental",
        "{U}{R}{R}",
        "Creature — Elemental 4/4",
        TRAMPLE | HASTE,
        Triggered(HITS_A_PLAYER, Draw(2)),
        Triggered(at_each(END_STEP), Sacrifice(SELF)),
    ),
    Definition(
        "Grim Repriser",
        "{B}{R}",
        "Creature — Zombie Bard 2/2",
        PROWESS,
        Activated(
            pay("{B}{R}"),
            ToBattlefield(SELF, counters=(EnteringCounters(FINALITY),)),
            zone=GRAVEYARD,
            only_if=OPPONENT_WAS_PINGED,
        ),
    ),
    Definition(
        "Ingris Stingerquill",
        "{B}{R}{R}",
        "Legendary Creature — Elder Sphinx 1/4",
        FLYING,
        Triggered(attacks(CREATURE.yours), Damage(OPPONENT, 1, THAT_CREATURE)),
        Activated(pay("{4}"), Create(CADET) + gain(CREATURE.yours, HASTE)),
    ),
    Definition(
        "Konstrari Charm",
        "{R}{G}",
        "Instant",
        Spell(
            Choose(
                (
                    Damage(Target(CREATURE.where(WithKeyword(FLYING))), 6),
                    AddCounters(Target(CREATURE), 2) + gain(IT, TRAMPLE),
                    AddMana("C", 3),
                )
            )
        ),
    ),
    Definition(
        "Konstrari Improviser",
        "{1}{R/G}",
        "Creature — Human Artificer 2/2",
        ENTERS_PREPARED,
        Prepares(SOUL_TETHER),
    ),
    Definition(
        "Kwia Vigorbloom",
        "{3}{G}{W}{W}",
        "Legendary Creature — Elder Sphinx 6/6",
        FLYING | VIGILANCE | LIFELINK,
        ward(pay("{2}")),
        Triggered(YOU_GAIN_LIFE, Create(LOTUS), once_a_turn=True),
    ),
    Definition(
        "Mind Meanderer",
        "{3}{G}{U}{U}",
        "Creature — Bird Fish Illusion 4/4",
        FLYING,
        Static(SELF, Has(VIGILANCE), during=there_is(Filter(IS_PLANESWALKER, subtype="Jace").yours)),
        Triggered(ENTERS, Fight(SELF, up_to(1, CREATURE.theirs))),
    ),
    Definition(
        "Null Summoner",
        "{2}{U}{B}",
        "Creature — Human Warlock 4/2",
        Triggered(
            ENTERS, TakeFromHand(Target(OPPONENT), CARD.but_not(IS_LAND), exile=True), only_if=YOU_CAST_IT
        ),
        CastsWhatItExiled(THRESHOLD),
    ),
    Definition(
        "Paradox Shaper",
        "{1}{U/B}",
        "Creature — Octopus Wizard 1/3",
        PREPARES_EACH_UPKEEP,
        Activated(pay("{2}"), ToBottom(Target(CARD.in_your_graveyard))),
        Prepares(OMIT_VARIABLES),
    ),
    Definition(
        "Primal Witchstalker",
        "{1}{B}{G}",
        "Creature — Wolf 2/1",
        MENACE,
        Triggered(ENTERS, Mill(4) + WhenYouDo(ToBattlefield(Target(LAND.in_your_graveyard), tapped=True))),
    ),
    Definition(
        "Proctor of Potential",
        "{W}{U}",
        "Creature — Human Cleric 3/1",
        Triggered(enters(AnyOf((SELF, CREATURE.yours.other))), Surveil(1)),
        Activated(
            pay("{W}{U}"),
            ToBattlefield(SELF, counters=(EnteringCounters(FINALITY),)),
            zone=GRAVEYARD,
            only_if=YOU_SURVEILLED,
        ),
    ),
    Definition(
        "Prudent Fateseer",
        "{1}{W/U}{W/U}",
        "Creature — Dwarf Wizard 1/4",
        ENTERS_PREPARED,
        Triggered(YOU_SURVEIL, pump(CREATURE.yours, 1, 0), once_a_turn=True),
        Prepares(PEER_REVIEW),
    ),
    Definition(
        "Recursive Recruitment",
        "{2}{U}{B}",
        "Sorcery",
        Spell(
            Create(CADET, 2)
            + If(
                CastFrom(GRAVEYARD),
                AddCounters(Results("each of them"), Scaled(Count(CARD.in_your_graveyard), per=3)),
            )
        ),
        flashback(pay("{6}{U}{B}")),
    ),
    Definition(
        "Solarium Sentry",
        "{G}{W}",
        "Creature — Cat Soldier 3/3",
        Triggered(Trigger(CASTING, SPELL.where(StatAtMost(MANA_VALUE, 2)), OPPONENT), GainLife(2)),
    ),
    Definition(
        "Solitary Cell",
        "{R}{W}",
        "Artifact",
        Triggered(ENTERS, Banish(Target(NONLAND_PERMANENT.theirs.where(StatAtMost(MANA_VALUE, 3))))),
        Activated(pay("{1}{T}", Discarding(CARD.that_is(IS_LEGENDARY).in_your_hand)), Draw(1)),
    ),
    Definition(
        "Stingerquill Charm",
        "{B}{R}",
        "Instant",
        Spell(
            Choose(
                (
                    Damage(any_target(), 3),
                    gain(Target(CREATURE), FIRST_STRIKE | DEATHTOUCH),
                    Create(CADET) + gain(THAT_TOKEN, HASTE),
                )
            )
        ),
    ),
    Definition(
        "Stingerquill Voxmancer",
        "{B/R}",
        "Creature — Goblin Sorcerer 1/2",
        PREPARES_EACH_UPKEEP,
        Prepares(VICIOUS_VERSE),
    ),
    Definition(
        "Stinging Vitriol",
        "{B}{R}",
        "Sorcery",
        Spell(
            Damage(Target(OPPONENT), 2) + TakeFromHand(SameTarget(0, "that player"), CARD.but_not(IS_LAND))
        ),
    ),
    Definition(
        "Tam's Resistance",
        "{1}{G/U}",
        "Sorcery",
        Spell(AddCounters(up_to(1, CREATURE)) + gain(IT, VIGILANCE) + Empower(4)),
    ),
    Definition(
        "Tenured Tethermage",
        "{1}{R}{G}",
        "Creature — Human Artificer 1/1",
        Triggered(ENTERS, MayPay(pay("", Sacrificing(LAND.yours)), Create(HEARTWOOD, 2, tapped=True))),
        Activated(pay("", Tapping(ARTIFACT.yours, 2)), AddCounters(SELF, 2)),
    ),
    Definition(
        "Theorix Charm",
        "{U}{B}",
        "Instant",
        Spell(
            Choose(
                (
                    CounterSpell(Target(NONCREATURE_SPELL), unless=pay("{2}")),
                    pump(Target(CREATURE), -2, -2),
                    Mill(3) + Draw(1),
                )
            )
        ),
    ),
    Definition(
        "Theorix Metamage",
        "{2}{U/B}",
        "Creature — Shade Wizard 2/3",
        ENTERS_PREPARED,
        Static(SELF, Boost(1, 0) + Has(FLYING), during=THRESHOLD),
        Prepares(OMIT_VARIABLES),
    ),
    Definition(
        "Twinned Vision",
        "{1}{U/R}",
        "Instant",
        Spell(If(CastFrom(HAND), Draw(1), Draw(2))),
        flashback(pay("{1}{U/R}{U/R}", DISCARD_A_CARD)),
    ),
    Definition(
        "Twisted Fates",
        "{2}{W}{W}{B}",
        "Sorcery",
        Spell(Destroy(Target(NONLAND_PERMANENT)) + AddCounters(CREATURE.of(Target(EACH_PLAYER)))),
    ),
    Definition(
        "Uldaros Theorix",
        "{3}{U}{B}{B}",
        "Legendary Creature — Elder Sphinx 5/5",
        FLYING,
        Triggered(ENTERS, Exile(_ONE_OF_EACH_TYPE) + CastCopies(THOSE_CARDS, 6), only_if=YOU_CAST_IT),
    ),
    Definition(
        "Vigorbloom Charm",
        "{G}{W}",
        "Instant",
        Spell(
            Choose(
                (
                    gain(Target(PERMANENT.yours), HEXPROOF | INDESTRUCTIBLE),
                    Draw(1) + GainLife(3),
                    AddCounters(Target(CREATURE.yours)) + Fight(IT, Target(CREATURE.theirs)),
                )
            )
        ),
    ),
    Definition(
        "Vigorbloom Vanguard",
        "{1}{G/W}",
        "Creature — Troll Druid 2/2",
        ENTERS_PREPARED,
        Static(CREATURE.yours.where(WithCounter(PLUS)), Has(VIGILANCE)),
        Prepares(SEED_SUTURE),
    ),
    Definition(
        "Vindictive Triumph",
        "{W}{B}{B}",
        "Instant",
        Spell(
            Exile(Target(CREATURE_OR_PLANESWALKER))
            + If(
                Is(IT, PERMANENT.where(StatAtMost(MANA_VALUE, 3))),
                ToBattlefield(THAT_CARD, tapped=True, controller=YOU)
                + Later(Triggered(at_each(END_STEP), Exile(Subjects("it"))), FOR_GOOD, once=True),
            )
        ),
    ),
    Definition(
        "Warrior's Blades",
        "{2}{R}{W}",
        "Artifact — Equipment",
        Triggered(ENTERS, drain(3, any_target())),
        Static(EQUIPPED, Boost(2, 1)),
        equip("{3}", discount=StatOf(PLUS, SameTarget(0, "the target"))),
    ),
    Definition(
        "Whiplash Wordsmith",
        "{3}{B/R}",
        "Creature — Vampire Sorcerer 3/3",
        ENTERS_PREPARED,
        Static(SELF, Has(FLYING | HASTE), during=OPPONENT_WAS_PINGED),
        Prepares(VICIOUS_VERSE),
    ),
    Definition(
        "Woodwork Prodigy",
        "{2}{R/G}",
        "Creature — Cat Druid 3/3",
        PREPARES_EACH_UPKEEP,
        Prepares(SOUL_TETHER),
    ),
)
