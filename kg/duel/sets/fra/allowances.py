"""What some of the set's cards allow for a turn."""

from kg.duel.traits import UNCOUNTERABLE
from kg.duel.vocabulary.filters import SPELL, of_subtype
from kg.duel.vocabulary.imposing import Impose
from kg.duel.vocabulary.mana import MoreMana
from kg.duel.vocabulary.play_rules import QuickAbilities, SpellsHave
from kg.duel.vocabulary.refs import YOU

INSTANT_JACES = Impose(
    (QuickAbilities(of_subtype("Jace").yours),),
    called="this turn, you may activate loyalty abilities of your Jaces whenever you could cast an instant",
)
NEXT_SPELL_UNCOUNTERABLE = Impose(
    (SpellsHave(YOU, SPELL, UNCOUNTERABLE),), limit=1, called="your next spell this turn can't be countered"
)
RICH_MOUNTAINS = Impose(
    (MoreMana(of_subtype("Mountain").yours, "R"),),
    called="this turn, each Mountain that you tap for mana adds an extra {R}",
)

# A stored Arena position has these among a player's tallies, by name.
BY_TALLY_NAME = {
    "INSTANT_JACES": INSTANT_JACES,
    "NEXT_SPELL_UNCOUNTERABLE": NEXT_SPELL_UNCOUNTERABLE,
    "RICH_MOUNTAINS": RICH_MOUNTAINS,
}
