"""The red cards."""

from kg.duel.abilities import Activated, ExtraCost, Mana, Spell, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.places import END_STEP, FIRST_MAIN
from kg.duel.sets.ecl.exiled import CastADream, Dream
from kg.duel.sets.ecl.terms import CastFromHand, ForElementals, Provided, ThirdTime
from kg.duel.tallies import COUNTERS_PUT
from kg.duel.targets import IT, Choose, Target
from kg.duel.traits import EXILED_IF_IT_DIES, REACH, TRAMPLE
from kg.duel.vocabulary.amounts import Count, Scaled, Tally
from kg.duel.vocabulary.blight import WAS_PAID, blight, may_blight
from kg.duel.vocabulary.boosts import Give, gain
from kg.duel.vocabulary.cards import Draw
from kg.duel.vocabulary.changes import Boost, RuleChange
from kg.duel.vocabulary.conditions import AtLeast
from kg.duel.vocabulary.filters import ARTIFACT, CREATURE, INSTANT_OR_SORCERY, SPELL, any_target, of_subtype
from kg.duel.vocabulary.flow import MayPay
from kg.duel.vocabulary.kindred import VIVID
from kg.duel.vocabulary.life import Bite, Damage
from kg.duel.vocabulary.mana import AddMana
from kg.duel.vocabulary.payments import DISCARD_A_CARD, Beholding
from kg.duel.vocabulary.qualities import MANA_VALUE, StatAtLeast
from kg.duel.vocabulary.refs import OPPONENT, SELF
from kg.duel.vocabulary.removal import Destroy
from kg.duel.vocabulary.tokens import TREASURE, Create
from kg.duel.vocabulary.triggers import ATTACKS, ENTERS, at_each, at_your, you_cast

CARDS = (
    Definition(
        "Boneclub Berserker",
        "{3}{R}",
        "Creature — Goblin Berserker 2/4",
        Static(SELF, Boost(Scaled(Count(of_subtype("Goblin").yours.other), 2), 0)),
    ),
    Definition(
        "Cinder Strike",
        "{R}",
        "Sorcery",
        may_blight(1),
        Spell(Damage(Target(CREATURE), Provided(4, WAS_PAID, 2))),
    ),
    Definition(
        "Enraged Flamecaster",
        "{2}{R}",
        "Creature — Elemental Sorcerer 3/2",
        REACH,
        Triggered(you_cast(SPELL.where(StatAtLeast(MANA_VALUE, 4))), Damage(OPPONENT, 2)),
    ),
    Definition(
        "Explosive Prodigy",
        "{1}{R}",
        "Creature — Elemental Sorcerer 1/1",
        Triggered(ENTERS, Damage(Target(CREATURE.theirs), VIVID)),
    ),
    Definition(
        "Feed the Flames",
        "{3}{R}",
        "Instant",
        Spell(Damage(Target(CREATURE), 5) + Give(IT, RuleChange(EXILED_IF_IT_DIES))),
    ),
    Definition(
        "Flamebraider",
        "{1}{R}",
        "Creature — Elemental Bard 2/2",
        Mana("WUBRG", 2, restriction=ForElementals(), mixed=True),
    ),
    Definition(
        "Giantfall",
        "{1}{R}",
        "Instant",
        Spell(Choose((Bite(Target(CREATURE.yours), Target(CREATURE.theirs)), Destroy(Target(ARTIFACT))))),
    ),
    Definition(
        "Goliath Daydreamer",
        "{2}{R}{R}",
        "Creature — Giant Wizard 4/4",
        Triggered(you_cast(INSTANT_OR_SORCERY.spell.where(CastFromHand())), Dream()),
        Triggered(ATTACKS, CastADream()),
    ),
    Definition(
        "Lasting Tarfire",
        "{1}{R}",
        "Enchantment",
        Triggered(at_each(END_STEP), Damage(OPPONENT, 2), only_if=AtLeast(Tally(COUNTERS_PUT))),
    ),
    Definition(
        "Scuzzback Scrounger",
        "{1}{R}",
        "Creature — Goblin Warrior 3/2",
        Triggered(at_your(FIRST_MAIN), MayPay(blight(1), Create(TREASURE))),
    ),
    Definition(
        "Soulbright Seeker",
        "{R}",
        "Creature — Elemental Sorcerer 2/1",
        ExtraCost((pay("", Beholding("Elemental")), pay("{2}"))),
        Activated(pay("{R}"), gain(Target(CREATURE.yours), TRAMPLE) + ThirdTime(AddMana("R", 4))),
    ),
    Definition(
        "Tweeze",
        "{2}{R}",
        "Instant",
        Spell(Damage(any_target(), 3) + MayPay(pay("", DISCARD_A_CARD), Draw(1))),
    ),
)
