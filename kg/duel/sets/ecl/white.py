"""The white cards."""

from kg.duel.abilities import Activated, Enchant, ExtraCost, Mana, Spell, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.events import TRANSFORMING, Trigger
from kg.duel.places import FIRST_MAIN, GRAVEYARD
from kg.duel.sets.ecl.faces import Transform
from kg.duel.sets.ecl.terms import BECOMES_TAPPED, ForModes, TargetIfYouCanBlight
from kg.duel.sets.ecl.tokens import KITHKIN, SHAPESHIFTER
from kg.duel.targets import IT, Choose, Target
from kg.duel.traits import (
    CANT_ATTACK,
    CANT_BLOCK,
    CONVOKE,
    FIRST_STRIKE,
    FLYING,
    IS_ARTIFACT,
    IS_ENCHANTMENT,
    VIGILANCE,
)
from kg.duel.vocabulary.amounts import Count
from kg.duel.vocabulary.blight import Blighting, blight
from kg.duel.vocabulary.boosts import Tap, Untap, pump
from kg.duel.vocabulary.cards import Surveil
from kg.duel.vocabulary.changes import Boost, Has, RuleChange
from kg.duel.vocabulary.filters import CREATURE, NONLAND_PERMANENT, Filter, of_subtype, up_to
from kg.duel.vocabulary.flow import MayPay
from kg.duel.vocabulary.kindred import VIVID
from kg.duel.vocabulary.life import GainLife
from kg.duel.vocabulary.payments import Sacrificing, Tapping
from kg.duel.vocabulary.qualities import MANA_VALUE, InCombat, StatAtLeast
from kg.duel.vocabulary.refs import ENCHANTED, SELF
from kg.duel.vocabulary.removal import Banish, Destroy, Exile, Flicker, ToHand
from kg.duel.vocabulary.tokens import Create
from kg.duel.vocabulary.triggers import ENTERS, at_your

_RELIC = Filter(IS_ARTIFACT | IS_ENCHANTMENT)
_BIG = CREATURE.where(StatAtLeast(MANA_VALUE, 3))
_BRIGIDS_BACK = Definition(
    "Brigid, Doun's Mind",
    "",
    "Legendary Creature — Kithkin Soldier 3/2",
    Mana("GW", Count(CREATURE.yours.other)),
    Triggered(at_your(FIRST_MAIN), MayPay(pay("{W}"), Transform())),
    colours="G",
)
_BRIGIDS_BACK.mana_value = 3  # that of the front (712.8e)


CARDS = (
    Definition(
        "Brigid, Clachan's Heart",
        "{2}{W}",
        "Legendary Creature — Kithkin Warrior 3/2",
        Triggered((ENTERS, Trigger(TRANSFORMING, SELF)), Create(KITHKIN)),
        Triggered(at_your(FIRST_MAIN), MayPay(pay("{G}"), Transform(_BRIGIDS_BACK))),
    ),
    Definition(
        "Clachan Festival",
        "{2}{W}",
        "Kindred Enchantment — Kithkin",
        Triggered(ENTERS, Create(KITHKIN, 2)),
        Activated(pay("{4}{W}"), Create(KITHKIN)),
    ),
    Definition(
        "Evershrike's Gift",
        "{W}",
        "Enchantment — Aura",
        Enchant(CREATURE),
        Static(ENCHANTED, Boost(1, 0) + Has(FLYING)),
        Activated(blight(2, "{1}{W}"), ToHand(SELF), zone=GRAVEYARD, sorcery=True),
    ),
    Definition(
        "Kithkeeper",
        "{6}{W}",
        "Creature — Elemental 3/3",
        Triggered(ENTERS, Create(KITHKIN, VIVID)),
        Activated(pay("", Tapping(CREATURE.yours, 3)), pump(SELF, 3, 0, FLYING)),
    ),
    Definition(
        "Liminal Hold",
        "{3}{W}",
        "Enchantment",
        Triggered(ENTERS, Banish(up_to(1, NONLAND_PERMANENT.theirs)) + GainLife(2)),
    ),
    Definition(
        "Personify", "{1}{W}", "Instant", Spell(Flicker(Target(CREATURE.yours)) + Create(SHAPESHIFTER))
    ),
    Definition(
        "Protective Response",
        "{2}{W}",
        "Instant",
        CONVOKE,
        Spell(Destroy(Target(CREATURE.where(InCombat(or_blocking=True))))),
    ),
    Definition(
        "Pyrrhic Strike",
        "{2}{W}",
        "Instant",
        ExtraCost((pay("", ForModes(1)), pay("", ForModes(2), Blighting(2)))),
        Spell(
            Choose(
                (
                    Destroy(Target(_RELIC)),
                    Destroy(Target(_BIG)),
                    Destroy(TargetIfYouCanBlight(_RELIC)) + Destroy(Target(_BIG)),
                )
            )
        ),
    ),
    Definition(
        "Riverguard's Reflexes",
        "{1}{W}",
        "Instant",
        Spell(pump(Target(CREATURE), 2, 2, FIRST_STRIKE) + Untap(IT)),
    ),
    Definition(
        "Shore Lurker", "{3}{W}", "Creature — Merfolk Scout 3/3", FLYING, Triggered(ENTERS, Surveil(1))
    ),
    Definition(
        "Spiral into Solitude",
        "{1}{W}",
        "Enchantment — Aura",
        Enchant(CREATURE),
        Static(ENCHANTED, RuleChange(CANT_ATTACK | CANT_BLOCK)),
        Activated(pay("{1}{W}", Blighting(1), Sacrificing(SELF)), Exile(ENCHANTED)),
    ),
    Definition("Sun-Dappled Celebrant", "{4}{W}{W}", "Creature — Treefolk Cleric 5/6", CONVOKE | VIGILANCE),
    Definition(
        "Timid Shieldbearer",
        "{1}{W}",
        "Creature — Kithkin Soldier 2/2",
        Activated(pay("{4}{W}"), pump(CREATURE.yours, 1, 1)),
    ),
    Definition(
        "Tributary Vaulter",
        "{2}{W}",
        "Creature — Merfolk Warrior 1/3",
        FLYING,
        Triggered(BECOMES_TAPPED, pump(Target(of_subtype("Merfolk").yours.other), 2, 0)),
    ),
    Definition(
        "Wanderbrine Preacher",
        "{1}{W}",
        "Creature — Merfolk Cleric 2/2",
        Triggered(BECOMES_TAPPED, GainLife(2)),
    ),
    Definition(
        "Wanderbrine Trapper",
        "{W}",
        "Creature — Merfolk Scout 2/1",
        Activated(pay("{1}{T}", Tapping(CREATURE.yours.other)), Tap(Target(CREATURE.theirs))),
    ),
)
