"""The gold and artifact legends: numbers 270 to 280."""

from kg.duel.abilities import Activated, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.events import DECLARING_ATTACK, ENTERING, Trigger
from kg.duel.permissions import Hush
from kg.duel.sets.fra.tokens import LEVIATHAN, SCULPTURE, THOPTER
from kg.duel.tallies import LOYALTY_ACTIVATIONS
from kg.duel.targets import IT, Target
from kg.duel.traits import (
    DEATHTOUCH,
    HASTE,
    IS_ARTIFACT,
    IS_CREATURE,
    MENACE,
    MINUS,
    STAYS_TAPPED,
    TRAMPLE,
    UNBLOCKABLE,
    VIGILANCE,
)
from kg.duel.vocabulary.amounts import Greatest, Tally, Variety
from kg.duel.vocabulary.boosts import AddCounters, Give, Proliferate, Untap, gain
from kg.duel.vocabulary.cards import Draw
from kg.duel.vocabulary.changes import Has, RuleChange
from kg.duel.vocabulary.conditions import AtLeast, there_is
from kg.duel.vocabulary.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    CREATURE_OR_PLANESWALKER,
    LAND,
    PERMANENT,
    PLANESWALKER,
    Filter,
    of_subtype,
    up_to,
)
from kg.duel.vocabulary.keywords import your_planeswalkers_have
from kg.duel.vocabulary.life import GainLife
from kg.duel.vocabulary.payments import Sacrificing
from kg.duel.vocabulary.qualities import (
    COLOURS,
    MANA_VALUE,
    PLANESWALKER_TYPES,
    THAT_ENTERED_THIS_TURN,
    THAT_IS_ATTACKING,
)
from kg.duel.vocabulary.refs import OPPONENT, SELF, YOU, AnyOf
from kg.duel.vocabulary.removal import Destroy
from kg.duel.vocabulary.statics import SpellsCost
from kg.duel.vocabulary.tokens import TREASURE, Create
from kg.duel.vocabulary.triggers import ENTERS, YOU_CAST_NONCREATURE, dies, enters, you_cast

CARDS = (
    Definition(
        "Edgar, Ancient Bloodlord",
        "{W}{B}",
        "Legendary Creature — Vampire Noble 2/3",
        Triggered(dies(CREATURE_OR_PLANESWALKER.yours.other), GainLife(1)),
        Activated(
            pay("{2}", Sacrificing(CREATURE_OR_PLANESWALKER.yours.other)),
            AddCounters(SELF) + gain(SELF, MENACE),
        ),
    ),
    Definition(
        "Hapatra, the Desert Fang",
        "{2}{B}{B}{G}",
        "Legendary Creature — Human Cleric 3/3",
        Triggered(
            ENTERS,
            AddCounters(up_to(1, CREATURE.theirs), Greatest(MANA_VALUE, CARD.in_your_graveyard), MINUS),
        ),
    ),
    Definition(
        "Karn, Gilded Guardian",
        "{2/W}{2/U}{2/B}{2/R}{2/G}",
        "Legendary Artifact Creature — Golem 5/5",
        VIGILANCE | TRAMPLE,
        Triggered(ENTERS, Draw(Variety(COLOURS, ARTIFACT.yours.other))),
    ),
    Definition(
        "Kiora of Salt and Sand",
        "{1}{G}{U}",
        "Legendary Creature — Merfolk Noble 2/4",
        Triggered(
            Trigger(DECLARING_ATTACK, who=YOU),
            Untap(Target(CREATURE.where(THAT_IS_ATTACKING))) + Give(IT, RuleChange(UNBLOCKABLE)),
            only_if=AtLeast(Tally(LOYALTY_ACTIVATIONS)),
        ),
        your_planeswalkers_have(-8, Create(LEVIATHAN)),
    ),
    Definition(
        "Mabel, Valley Hero",
        "{1}{R}{W}",
        "Legendary Creature — Mouse Soldier 1/2",
        Triggered(
            enters(AnyOf((SELF, CREATURE.yours.other))),
            AddCounters(Target(CREATURE.where(THAT_ENTERED_THIS_TURN))),
        ),
    ),
    Definition(
        "Saheeli, Jewel of Avishkar",
        "{2}{U}{R}",
        "Legendary Creature — Human Artificer 2/4",
        Static(of_subtype("Thopter").yours, Has(HASTE)),
        Triggered(YOU_CAST_NONCREATURE, Create(THOPTER)),
    ),
    Definition(
        "Tam, the Possibility",
        "{1}{G}{U}",
        "Legendary Creature — Gorgon Wizard 2/4",
        SpellsCost(YOU, PLANESWALKER.spell, -1),
        Activated(pay("{W}{U}{B}{R}{G}{T}"), Proliferate(Variety(PLANESWALKER_TYPES, PLANESWALKER.yours))),
    ),
    Definition(
        "Vraska, Soul of Stone",
        "{U}{R}{W}",
        "Legendary Creature — Gorgon Wizard 3/3",
        Static(CREATURE.that_is(IS_ARTIFACT).yours, Has(VIGILANCE)),
        Triggered(YOU_CAST_NONCREATURE, Create(SCULPTURE)),
    ),
    Definition(
        "Vraska, the Cutting Glare",
        "{B}{B}{G}",
        "Legendary Creature — Gorgon Assassin 4/4",
        DEATHTOUCH,
        Triggered(
            ENTERS,
            Destroy(Target(PERMANENT.theirs)) + Create(TREASURE, who=OPPONENT),
            only_if=there_is(LAND.yours, 6),
        ),
    ),
    Definition(
        "Karn, Argent Defender",
        "{2}",
        "Legendary Artifact Creature — Golem 1/3",
        Hush(Trigger(ENTERING, Filter(IS_ARTIFACT | IS_CREATURE))),
    ),
    Definition(
        "Traxos, Scourge Eternal",
        "{4}",
        "Legendary Artifact Creature — Dragon Construct 5/4",
        TRAMPLE | STAYS_TAPPED,
        Triggered(you_cast(Filter(IS_ARTIFACT | IS_CREATURE).spell), Untap(SELF)),
    ),
)
