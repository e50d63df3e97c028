"""The black cards."""

from kg.duel.abilities import Activated, ExtraCost, Spell, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.events import DECLARING_ATTACK, Trigger
from kg.duel.sets.ecl.exiled import CastsForCounters, ExileWithThis
from kg.duel.sets.ecl.terms import ANY_GRAVEYARD, ELVES, FromAGraveyard, NotYourMainPhase, Remember
from kg.duel.sets.ecl.tokens import ELF, GOBLIN
from kg.duel.targets import IT, Choose, Target
from kg.duel.traits import (
    CHANGELING,
    CONVOKE,
    DEATHTOUCH,
    FLYING,
    INDESTRUCTIBLE,
    IS_CREATURE,
    LIFELINK,
    MENACE,
    MINUS,
)
from kg.duel.vocabulary.amounts import Count, Scaled
from kg.duel.vocabulary.blight import WAS_PAID, Blight, RemovingCounters, blight, may_blight
from kg.duel.vocabulary.boosts import AddCounters, Give, Tap, gain, pump
from kg.duel.vocabulary.cards import Discard, Draw, Mill, Surveil, TakeFromHand
from kg.duel.vocabulary.changes import Boost
from kg.duel.vocabulary.conditions import there_is
from kg.duel.vocabulary.filters import CREATURE, NONLAND_PERMANENT, Filter, of_subtype, up_to
from kg.duel.vocabulary.flow import If, Later, May, MayPay
from kg.duel.vocabulary.kindred import OF_THAT_TYPE, VIVID, ChooseType, CreatureTypes
from kg.duel.vocabulary.life import GainLife, LoseLife
from kg.duel.vocabulary.payments import DISCARD_A_CARD
from kg.duel.vocabulary.qualities import MANA_VALUE, THAT_IS_ATTACKING, StatAtMost
from kg.duel.vocabulary.refs import OPPONENT, SELF, THAT_CREATURE, YOU, AnyOf, Chosen
from kg.duel.vocabulary.removal import Destroy, Exile, ToBattlefield, ToHand
from kg.duel.vocabulary.statics import EntersWith
from kg.duel.vocabulary.tokens import Create, CreateCopies
from kg.duel.vocabulary.triggers import ATTACKS, ENTERS, dies, enters

_ELF_COUNT = Count(AnyOf((of_subtype("Elf").yours, ELVES.in_your_graveyard)))
_RISEN = CREATURE.yours.other.where(FromAGraveyard())


CARDS = (
    Definition(
        "Auntie's Sentence",
        "{1}{B}",
        "Sorcery",
        Spell(
            Choose((TakeFromHand(Target(OPPONENT), NONLAND_PERMANENT.card), pump(Target(CREATURE), -2, -2)))
        ),
    ),
    Definition("Blight Rot", "{2}{B}", "Instant", Spell(AddCounters(Target(CREATURE), 4, MINUS))),
    Definition(
        "Bloodline Bidding",
        "{6}{B}{B}",
        "Sorcery",
        CONVOKE,
        Spell(ChooseType(CREATURE.in_your_graveyard) + ToBattlefield(OF_THAT_TYPE)),
    ),
    Definition(
        "Boggart Mischief",
        "{2}{B}",
        "Kindred Enchantment — Goblin",
        Triggered(ENTERS, MayPay(blight(1), Create(GOBLIN, 2))),
        Triggered(dies(Filter(IS_CREATURE, subtype="Goblin").yours), LoseLife(1, OPPONENT) + GainLife(1)),
    ),
    Definition(
        "Boggart Prankster",
        "{1}{B}",
        "Creature — Goblin Warrior 1/3",
        Triggered(
            Trigger(DECLARING_ATTACK, who=YOU),
            pump(Target(of_subtype("Goblin").yours.where(THAT_IS_ATTACKING)), 1, 0),
        ),
    ),
    Definition(
        "Bogslither's Embrace",
        "{1}{B}",
        "Sorcery",
        ExtraCost((blight(1), pay("{3}"))),
        Spell(Exile(Target(CREATURE))),
    ),
    Definition(
        "Dawnhand Dissident",
        "{B}",
        "Creature — Elf Warlock 1/2",
        Activated(blight(1, "{T}"), Surveil(1)),
        Activated(blight(2, "{T}"), ExileWithThis(Target(ANY_GRAVEYARD))),
        CastsForCounters(RemovingCounters(3, CREATURE.yours)),
    ),
    Definition(
        "Dawnhand Eulogist",
        "{3}{B}",
        "Creature — Elf Warlock 3/3",
        MENACE,
        Triggered(
            ENTERS, Mill(3) + If(there_is(ELVES.in_your_graveyard), LoseLife(2, OPPONENT) + GainLife(2))
        ),
    ),
    Definition(
        "Dose of Dawnglow",
        "{4}{B}",
        "Instant",
        Spell(ToBattlefield(Target(CREATURE.in_your_graveyard)) + If(NotYourMainPhase(), Blight(2))),
    ),
    Definition(
        "Dream Seizer",
        "{3}{B}",
        "Creature — Faerie Rogue 3/2",
        FLYING,
        Triggered(ENTERS, MayPay(blight(1), Discard(1, OPPONENT))),
    ),
    Definition(
        "Gloom Ripper",
        "{3}{B}{B}",
        "Creature — Elf Assassin 4/4",
        Triggered(
            ENTERS,
            pump(Target(CREATURE.yours), _ELF_COUNT, 0)
            + pump(up_to(1, CREATURE.theirs), 0, Scaled(_ELF_COUNT, -1)),
        ),
    ),
    Definition(
        "Gnarlbark Elm",
        "{2}{B}",
        "Creature — Treefolk Warlock 3/4",
        EntersWith(MINUS, 2),
        Activated(pay("{2}{B}", RemovingCounters(2, SELF)), pump(Target(CREATURE), -2, -2), sorcery=True),
    ),
    Definition(
        "Graveshifter",
        "{3}{B}",
        "Creature — Shapeshifter 2/2",
        CHANGELING,
        Triggered(ENTERS, May(ToHand(Target(CREATURE.in_your_graveyard)))),
    ),
    Definition(
        "Iron-Shield Elf",
        "{1}{B}",
        "Creature — Elf Warrior 3/1",
        Activated(pay("", DISCARD_A_CARD), gain(SELF, INDESTRUCTIBLE) + Tap(SELF)),
    ),
    Definition(
        "Moonglove Extractor",
        "{2}{B}",
        "Creature — Elf Warlock 2/1",
        Triggered(ATTACKS, Draw(1) + LoseLife(1)),
    ),
    Definition(
        "Nameless Inversion",
        "{1}{B}",
        "Kindred Instant — Shapeshifter",
        CHANGELING,
        Spell(Give(Target(CREATURE), Boost(3, -3) + CreatureTypes())),
    ),
    Definition(
        "Requiting Hex",
        "{B}",
        "Instant",
        may_blight(1),
        Spell(Destroy(Target(CREATURE.where(StatAtMost(MANA_VALUE, 2)))) + If(WAS_PAID, GainLife(2))),
    ),
    Definition("Scarblade Scout", "{1}{B}", "Creature — Elf Scout 2/2", LIFELINK, Triggered(ENTERS, Mill(2))),
    Definition(
        "Scarblade's Malice",
        "{B}",
        "Instant",
        Spell(
            gain(Target(CREATURE.yours), DEATHTOUCH | LIFELINK)
            + Remember(IT)
            + Later(Triggered(dies(THAT_CREATURE), Create(ELF)), once=True)
        ),
    ),
    Definition(
        "Shimmercreep",
        "{4}{B}",
        "Creature — Elemental 3/5",
        MENACE,
        Triggered(ENTERS, LoseLife(VIVID, OPPONENT) + GainLife(VIVID)),
    ),
    Definition(
        "Twilight Diviner",
        "{2}{B}",
        "Creature — Elf Cleric 3/3",
        Triggered(ENTERS, Surveil(2)),
        Triggered(enters(_RISEN), CreateCopies(Chosen(_RISEN)), once_a_turn=True),
    ),
)
