"""The red legends: numbers 242 to 256."""

from kg.duel.abilities import Activated, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.events import BLOCKING, DAMAGING, NONCOMBAT, Trigger
from kg.duel.replacement import Replacement
from kg.duel.sets.fra.tokens import CADET, DRAGON, THOPTER, TORCH_EMBLEM
from kg.duel.tallies import CARDS_DISCARDED
from kg.duel.targets import Target
from kg.duel.traits import (
    CONVOKE,
    DOUBLE_STRIKE,
    HASTE,
    IS_ARTIFACT,
    IS_LAND,
    IS_TOKEN,
    MENACE,
    PLUS,
    REACH,
    TRAMPLE,
)
from kg.duel.vocabulary.amounts import Count, StatOf, Tally
from kg.duel.vocabulary.boosts import AddCounters, pump
from kg.duel.vocabulary.cards import Discard, Draw
from kg.duel.vocabulary.changes import Has
from kg.duel.vocabulary.conditions import Is
from kg.duel.vocabulary.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    CREATURE_OR_PLANESWALKER,
    Filter,
    of_subtype,
    up_to,
)
from kg.duel.vocabulary.flow import If
from kg.duel.vocabulary.keywords import PROWESS, loyalty, your_planeswalkers_have
from kg.duel.vocabulary.life import Damage
from kg.duel.vocabulary.mana import AddMana
from kg.duel.vocabulary.payments import Sacrificing
from kg.duel.vocabulary.qualities import POWER, THAT_ENTERED_THIS_TURN, TOUGHNESS, StatAtMost, WithCounter
from kg.duel.vocabulary.refs import (
    EACH_PLAYER,
    OPPONENT,
    SELF,
    THAT_CARD,
    THAT_CREATURE,
    THAT_LAND,
    THAT_PLAYER,
    AnyOf,
    TopCards,
)
from kg.duel.vocabulary.removal import Exile
from kg.duel.vocabulary.replacements import Adjust
from kg.duel.vocabulary.spells import MayCast
from kg.duel.vocabulary.tokens import Create, Empower, GetEmblem
from kg.duel.vocabulary.triggers import (
    ENTERS,
    LANDFALL,
    YOU_CAST_NONCREATURE,
    YOU_USE_LOYALTY,
    YOURS_ATTACKS_ALONE,
    enters,
)

CARDS = (
    Definition(
        "Ajani Unrelenting",
        "{4}{R}{R}",
        "Legendary Planeswalker — Ajani 5",
        Triggered(YOU_USE_LOYALTY, Create(CADET)),
        loyalty(1, pump(CREATURE.yours, 1, 0, HASTE)),
        loyalty(-2, Discard(Count(CARD.in_your_hand)) + Draw(Count(CREATURE.yours))),
        loyalty(-3, Damage(AnyOf((CREATURE.theirs, CREATURE.but_not(IS_TOKEN).yours)), 4)),
    ),
    Definition(
        "Arni, Renowned Champion",
        "{3}{R}",
        "Legendary Creature — Human Berserker 1/5",
        TRAMPLE,
        Triggered(enters(CREATURE.yours.other), pump(SELF, StatOf(POWER, THAT_CREATURE), 0)),
    ),
    Definition(
        "Chandra, Torch of Defiance",
        "{2}{R}{R}",
        "Legendary Planeswalker — Chandra 4",
        loyalty(1, Exile(TopCards()) + MayCast(THAT_CARD, Damage(OPPONENT, 2))),
        loyalty(1, AddMana("R", 2)),
        loyalty(-3, Damage(Target(CREATURE), 4)),
        loyalty(-7, GetEmblem(TORCH_EMBLEM)),
    ),
    Definition(
        "Gallia, the Merrymaker",
        "{1}{R}",
        "Legendary Creature — Satyr 2/1",
        HASTE,
        Static(CREATURE.yours.other.where(WithCounter(PLUS)), Has(HASTE)),
        Activated(pay("{1}{R}{T}"), AddCounters(Target(CREATURE.where(THAT_ENTERED_THIS_TURN)))),
    ),
    Definition(
        "Jiang Yanggu, Alone",
        "{4}{R}",
        "Legendary Creature — Human Berserker 4/4",
        MENACE,
        Triggered(
            YOURS_ATTACKS_ALONE, Discard(1) + Draw(1) + AddCounters(THAT_CREATURE, Tally(CARDS_DISCARDED))
        ),
    ),
    Definition(
        "Kiora of Fire and Ashes",
        "{4}{R}{R}",
        "Legendary Creature — Merfolk Noble 2/2",
        Triggered(ENTERS, Create(DRAGON)),
        Activated(pay("{8}"), Create(DRAGON)),
    ),
    Definition(
        "Koth, the Geomancer",
        "{2}{R}",
        "Legendary Creature — Human Warrior 3/2",
        REACH,
        Triggered(LANDFALL, Damage(OPPONENT, 1) + If(Is(THAT_LAND, of_subtype("Mountain")), AddMana("R"))),
    ),
    Definition(
        "Marwyn, the Clearcutter",
        "{R}",
        "Legendary Creature — Elf Warrior 2/1",
        Activated(pay("{2}{T}", Sacrificing(Filter(IS_ARTIFACT | IS_LAND).yours)), Draw(1)),
    ),
    Definition(
        "Pia, Determined Rebuilder",
        "{2}{R}",
        "Legendary Creature — Human Artificer 2/2",
        Triggered(ENTERS, Create(THOPTER)),
        Activated(pay("{5}{R}"), pump(Target(CREATURE), Count(ARTIFACT.yours), 0)),
    ),
    Definition(
        "Samut, Hazoret's Champion",
        "{1}{R}",
        "Legendary Creature — Human Warrior Cleric 2/2",
        Static(CREATURE.yours, Has(HASTE)),
    ),
    Definition(
        "Tetsuko Umezawa, Pursuer",
        "{3}{R}",
        "Legendary Creature — Human Mercenary 2/4",
        DOUBLE_STRIKE,
        PROWESS,
        Triggered(
            Trigger(BLOCKING, CREATURE.theirs.where(StatAtMost((POWER, TOUGHNESS), 1))),
            Damage(THAT_PLAYER, 1),
        ),
    ),
    Definition(
        "Tomik, Izzet Sparkmage",
        "{1}{R}",
        "Legendary Creature — Human Wizard 1/2",
        PROWESS,
        Replacement(
            Trigger(DAMAGING, CARD.yours, OPPONENT, kind=NONCOMBAT),
            Adjust(1),
            called="Your sources deal 1 more noncombat damage to your opponent and to their permanents.",
        ),
    ),
    Definition(
        "Way of the Pyromancer",
        "{1}{R}",
        "Legendary Enchantment",
        Triggered(ENTERS, Empower(2)),
        your_planeswalkers_have(1, AddMana("R")),
    ),
    Definition(
        "Way of the Warlord",
        "{2}{R}",
        "Legendary Enchantment",
        Triggered(ENTERS, Empower(5)),
        your_planeswalkers_have(
            -4, Damage(AnyOf((up_to(1, CREATURE_OR_PLANESWALKER), Target(EACH_PLAYER))), 2)
        ),
    ),
    Definition(
        "Winter, Team Player",
        "{4}{R}",
        "Legendary Creature — Human Warrior 3/3",
        CONVOKE,
        Triggered(YOU_CAST_NONCREATURE, pump(CREATURE.yours, 1, 0)),
    ),
)
