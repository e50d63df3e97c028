"""What is set up now and lasts: mana that stays in its pool, and a card's promise from an opening hand."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.sentences import Paragraph
from kg.oracle.tree import Ability, Action


@reads(
    "{add:Add}. until end of (turn|combat <for_combat>), (you|they) don't lose this mana as steps [and "
    "phases] end"
)
class AddLasting(Action):
    add: Action
    for_combat: bool = False


@reads(
    "you may reveal ~ from your opening hand. if you do, at the beginning of (your <yours>|the) first "
    "upkeep, {effect}"
)
class RevealedFromOpeningHand(Ability):
    effect: Paragraph
    yours: bool = False
