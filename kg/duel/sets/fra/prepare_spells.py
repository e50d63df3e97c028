"""The spells that prepared creatures cast."""

from kg.duel.abilities import Spell, pay
from kg.duel.definition import Definition
from kg.duel.places import GRAVEYARD
from kg.duel.sets.fra.allowances import RICH_MOUNTAINS
from kg.duel.sets.fra.tokens import CADET, HEARTWOOD
from kg.duel.targets import SameTarget, Target
from kg.duel.vocabulary.boosts import AddCounters
from kg.duel.vocabulary.cards import Draw, Mill, Search, Surveil, Wheel
from kg.duel.vocabulary.filters import CREATURE, LAND
from kg.duel.vocabulary.flow import MayPay
from kg.duel.vocabulary.life import Damage, GainLife, LoseLife
from kg.duel.vocabulary.payments import DISCARD_A_CARD
from kg.duel.vocabulary.qualities import MANA_VALUE, StatAtMost
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT
from kg.duel.vocabulary.removal import Bounce
from kg.duel.vocabulary.tokens import Create

ANCESTRAL_CRAVING = Definition(
    "Ancestral Craving",
    "{B}",
    "Instant",
    Spell(Draw(3, Target(EACH_PLAYER)) + LoseLife(3, SameTarget(0, "that player"))),
)
ARC_OF_FORTUNE = Definition("Arc of Fortune", "{2}{U}", "Sorcery", Spell(Wheel(7)))
ENROOT = Definition("Enroot", "{G}", "Sorcery", Spell(Search(LAND, GRAVEYARD)))
IMPROVISED_ACT = Definition(
    "Improvised Act", "{R}", "Sorcery", Spell(MayPay(pay("", DISCARD_A_CARD), Draw(1)))
)
MOLTEN_TIDE = Definition("Molten Tide", "{R}", "Instant", Spell(RICH_MOUNTAINS))
OMIT_VARIABLES = Definition("Omit Variables", "{U/B}", "Sorcery", Spell(Mill(3)))
PEER_REVIEW = Definition("Peer Review", "{2}{W/U}", "Sorcery", Spell(Create(CADET) + Surveil(1)))
SEED_SUTURE = Definition(
    "Seed Suture", "{G/W}", "Sorcery", Spell(AddCounters(Target(CREATURE)) + GainLife(1))
)
SOUL_TETHER = Definition("Soul Tether", "{2}{R/G}", "Sorcery", Spell(Create(HEARTWOOD)))
UNWIND_HISTORY = Definition(
    "Unwind History",
    "{1}{U}",
    "Sorcery",
    Spell(Bounce(Target(CREATURE.theirs.where(StatAtMost(MANA_VALUE, 3)))) + Surveil(1)),
)
VICIOUS_VERSE = Definition("Vicious Verse", "{B/R}", "Sorcery", Spell(Damage(Target(OPPONENT), 1)))
