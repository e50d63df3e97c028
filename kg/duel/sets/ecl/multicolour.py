"""The multicolour cards."""

from kg.duel.abilities import Activated, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.events import BLOCKING, Trigger
from kg.duel.language import Effect
from kg.duel.places import END_STEP
from kg.duel.protection import Protection
from kg.duel.sets.ecl.exiled import CastsOneFree, CountersOn, ExileFresh, PlayUntilYourEndStep, TopOf
from kg.duel.sets.ecl.incarnations import evoke, spent
from kg.duel.sets.ecl.terms import (
    ELVES,
    AnotherCreatureEntered,
    Lopsidedness,
    NotTheCardOfThis,
    OneOfTypes,
    Sturdy,
    TakeFromTop,
)
from kg.duel.sets.ecl.tokens import MERFOLK
from kg.duel.targets import Target
from kg.duel.traits import (
    CHANGELING,
    CONVOKE,
    FLYING,
    HEXPROOF_FROM_OWN_COLOURS,
    IS_CREATURE,
    IS_LAND,
    LIFELINK,
    TRAMPLE,
    VIGILANCE,
)
from kg.duel.vocabulary.amounts import Count
from kg.duel.vocabulary.blight import Blight
from kg.duel.vocabulary.boosts import Give, Proliferate, Untap, pump
from kg.duel.vocabulary.cards import Search, Surveil, TakeFromHand
from kg.duel.vocabulary.changes import BaseSize, Boost, Has, HasAbility
from kg.duel.vocabulary.conditions import AtLeast, Is
from kg.duel.vocabulary.filters import (
    CARD,
    CREATURE,
    LAND,
    NONLAND_PERMANENT,
    PERMANENT,
    Filter,
    any_target,
    of_subtype,
    up_to,
)
from kg.duel.vocabulary.flow import FOR_GOOD, If
from kg.duel.vocabulary.kindred import Colours, CreatureTypes
from kg.duel.vocabulary.life import Damage, GainLife
from kg.duel.vocabulary.payments import Tapping
from kg.duel.vocabulary.refs import OPPONENT, SELF, THAT_CREATURE, THOSE_CARDS, YOU, AnyOf
from kg.duel.vocabulary.removal import Bounce, Exile, ToHand
from kg.duel.vocabulary.statics import SpellsCost
from kg.duel.vocabulary.tokens import Create
from kg.duel.vocabulary.triggers import ATTACKS, DIES, ENTERS, at_your, attacks, dies, enters
from kg.mana.colours import ANY_COLOUR

_DIFFERENCE = Lopsidedness(THAT_CREATURE)
_COUNTERS = CountersOn(THAT_CREATURE)
_FAE = PERMANENT.yours.where(OneOfTypes(("Elf", "Faerie")))
_AVATAR = Give(
    SELF,
    CreatureTypes(("Kithkin", "Avatar"))
    + BaseSize(7, 8)
    + HasAbility(Protection(CARD.theirs, "each of your opponents")),
    FOR_GOOD,
)


def _grow(kind: str, power: int, toughness: int) -> Effect:
    return Give(SELF, CreatureTypes(("Kithkin", kind)) + BaseSize(power, toughness), FOR_GOOD)


CARDS = (
    Definition(
        "Deceit",
        "{4}{U/B}{U/B}",
        "Creature — Elemental Incarnation 5/5",
        Triggered(ENTERS, Bounce(up_to(1, NONLAND_PERMANENT.other)), only_if=spent("U")),
        Triggered(ENTERS, TakeFromHand(Target(OPPONENT), CARD.but_not(IS_LAND)), only_if=spent("B")),
        *evoke(4, "U", "B"),
    ),
    Definition(
        "Deepchannel Duelist",
        "{W}{U}",
        "Creature — Merfolk Soldier 2/2",
        Triggered(at_your(END_STEP), Untap(Target(of_subtype("Merfolk").yours))),
        Static(Filter(IS_CREATURE, subtype="Merfolk").yours.other, Boost(1, 1)),
    ),
    Definition(
        "Doran, Besieged by Time",
        "{1}{W}{B}{G}",
        "Legendary Creature — Treefolk Druid 0/5",
        SpellsCost(YOU, CREATURE.spell.where(Sturdy()), -1),
        Triggered(
            (attacks(CREATURE.yours), Trigger(BLOCKING, CREATURE.yours)),
            pump(THAT_CREATURE, _DIFFERENCE, _DIFFERENCE),
        ),
    ),
    Definition(
        "Eclipsed Elf",
        "{B/G}{B/G}{B/G}",
        "Creature — Elf Scout 3/2",
        Triggered(ENTERS, TakeFromTop(4, CARD.where(OneOfTypes(("Elf", "Swamp", "Forest"))))),
    ),
    Definition(
        "Eclipsed Kithkin",
        "{G/W}{G/W}",
        "Creature — Kithkin Scout 2/1",
        Triggered(ENTERS, TakeFromTop(4, CARD.where(OneOfTypes(("Kithkin", "Forest", "Plains"))))),
    ),
    Definition(
        "Figure of Fable",
        "{G/W}",
        "Creature — Kithkin 1/1",
        Activated(pay("{G/W}"), _grow("Scout", 2, 3)),
        Activated(pay("{1}{G/W}{G/W}"), If(Is(SELF, of_subtype("Scout")), _grow("Soldier", 4, 5))),
        Activated(pay("{3}{G/W}{G/W}{G/W}"), If(Is(SELF, of_subtype("Soldier")), _AVATAR)),
    ),
    Definition("Gangly Stompling", "{2}{R/G}", "Creature — Shapeshifter 4/2", CHANGELING | TRAMPLE),
    Definition(
        "High Perfect Morcant",
        "{2}{B}{G}",
        "Legendary Creature — Elf Noble 4/4",
        Triggered(enters(AnyOf((SELF, of_subtype("Elf").yours.other))), Blight(1, OPPONENT)),
        Activated(pay("", Tapping(of_subtype("Elf").yours, 3)), Proliferate(), sorcery=True),
    ),
    Definition(
        "Maralen, Fae Ascendant",
        "{2}{B}{G}{U}",
        "Legendary Creature — Elf Faerie Noble 4/5",
        FLYING,
        Triggered(enters(AnyOf((SELF, _FAE.other))), ExileFresh(TopOf(Target(OPPONENT), 2))),
        CastsOneFree(Count(_FAE)),
    ),
    Definition(
        "Merrow Skyswimmer",
        "{3}{W/U}{W/U}",
        "Creature — Merfolk Soldier 2/2",
        CONVOKE | FLYING | VIGILANCE,
        Triggered(ENTERS, Create(MERFOLK)),
    ),
    Definition(
        "Morcant's Loyalist",
        "{1}{B}{G}",
        "Creature — Elf Warrior 3/2",
        Static(Filter(IS_CREATURE, subtype="Elf").yours.other, Boost(1, 1)),
        Triggered(DIES, ToHand(Target(ELVES.in_your_graveyard.where(NotTheCardOfThis())))),
    ),
    Definition("Prideful Feastling", "{2}{W/B}", "Creature — Shapeshifter 2/3", CHANGELING | LIFELINK),
    Definition(
        "Shadow Urchin",
        "{2}{B/R}",
        "Creature — Ouphe 3/4",
        Triggered(ATTACKS, Blight(1)),
        Triggered(
            dies(CREATURE.yours),
            Exile(TopOf(YOU, _COUNTERS)) + PlayUntilYourEndStep(THOSE_CARDS),
            provided=AtLeast(_COUNTERS),
        ),
    ),
    Definition(
        "Tam, Mindful First-Year",
        "{1}{G/U}",
        "Legendary Creature — Gorgon Wizard 2/2",
        Static(CREATURE.yours.other, Has(HEXPROOF_FROM_OWN_COLOURS)),
        Activated(pay("{T}"), Give(Target(CREATURE.yours), Colours(ANY_COLOUR))),
    ),
    Definition(
        "Vibrance",
        "{3}{R/G}{R/G}",
        "Creature — Elemental Incarnation 4/4",
        Triggered(ENTERS, Damage(any_target(), 3), only_if=spent("R")),
        Triggered(ENTERS, Search(LAND) + GainLife(2), only_if=spent("G")),
        *evoke(3, "R", "G"),
    ),
    Definition(
        "Wary Farmer",
        "{1}{G/W}{G/W}",
        "Creature — Kithkin Citizen 3/3",
        Triggered(at_your(END_STEP), Surveil(1), only_if=AnotherCreatureEntered()),
    ),
)
