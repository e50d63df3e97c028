"""What lands and other sources of mana say of how they enter, and of the mana that they make.

The table and the odds read these. The duel runs only those that it has a lowering for.
"""

from kg.oracle.grammar import reads
from kg.oracle.phrases.casting.mana import ExtraMana, Kinds, ManaUse, SomeMana, Spending
from kg.oracle.phrases.conditions import Controls
from kg.oracle.phrases.nouns import Description, Kind
from kg.oracle.phrases.numbers import Fixed, Quantity, Size
from kg.oracle.phrases.refs import It, Some, This, You
from kg.oracle.phrases.sentences import Step
from kg.oracle.phrases.statics.combat import PlainRule
from kg.oracle.phrases.statics.continuous import (
    Describes,
    Provision,
    StaticAbility,
    StaticSentence,
    StaticSentences,
)
from kg.oracle.phrases.statics.entering import EntersSo, ThisEnters
from kg.oracle.tree import (
    Ability,
    Action,
    Amount,
    Condition,
    Keyword,
    NamedPlayers,
    Node,
    Objects,
    Qualifier,
    Statement,
)

_UNLESS_LOWERED = 3  # a phrase that the duel can run wins over one of these
_STAYS_TAPPED = Describes(what=This(), predicates=(PlainRule(rule="stays tapped"),))


@reads("that (color|type)", weight=_UNLESS_LOWERED)
class ThatKind(Kinds):
    """The colour that was just chosen, or the kind that the mana would have been."""


@reads("different colors", weight=_UNLESS_LOWERED)
class DifferentColours(Kinds):
    pass


@reads("either of the circled colors")
class CircledColours(Kinds):
    pass


@reads("any color that shares a color with {what}", weight=_UNLESS_LOWERED)
class SharedColour(Kinds):
    what: Objects


@reads("choose a color of {what}. add one mana of that color", weight=_UNLESS_LOWERED)
class AddColourOf(Action):
    what: Objects


@reads("you (were|weren't <negated>) the starting player", weight=_UNLESS_LOWERED)
class WentFirst(Condition):
    negated: bool = False


@reads("it was played from your hand", weight=_UNLESS_LOWERED)
class WasPlayed(Condition):
    pass


@reads("during your first three turns of the game, ~ enters tapped if you were the starting player.")
class EntersTappedEarly(StaticSentence):
    pass


@reads(
    "if ~ would enter, [you may] (sacrifice|discard <discard>) {what} instead. if you do, put ~ onto the "
    "battlefield. if you don't, put it into its owner 's graveyard.",
    weight=_UNLESS_LOWERED,
)
class EntersAtAPrice(Ability):
    what: Some
    discard: bool = False


@reads("{what:Every} enter untapped", weight=_UNLESS_LOWERED)
class EnterUntapped(Provision):
    what: Objects


@reads(
    "if you tap {what} for mana, it produces (twice|three times <factor=3>) as much of that mana instead.",
    weight=_UNLESS_LOWERED,
)
class ProducesMore(Ability):
    what: Objects
    factor: int = 2


@reads("whenever you tap {what} for {made:mana}, add an additional {mana}.", weight=_UNLESS_LOWERED)
class ExtraManaFor(Ability):
    what: Objects
    made: str
    mana: SomeMana


@reads("mana abilities of ~ cost an additional {life} life to activate.", weight=_UNLESS_LOWERED)
class ManaCostsLife(Ability):
    life: int


@reads(
    "{what} (is|are) every (basic land type [in addition to (its|their) other types]|nonbasic land type "
    "<nonbasic>|land type in addition to (its|their) other types <every>)",
    weight=_UNLESS_LOWERED,
)
class EveryLandType(Provision):
    what: Objects
    nonbasic: bool = False
    every: bool = False  # both the basic and the others


@reads("rangeling")
class Rangeling(Keyword):
    """It has every land type."""


@reads("you may play any number of lands on each of your turns", weight=_UNLESS_LOWERED)
class AnyNumberOfLands(Provision):
    pass


@reads("you don't have the city 's blessing", weight=_UNLESS_LOWERED)
class LacksBlessing(Condition):
    pass


@reads("during your next untap step, as you untap your permanents, return ~ to its owner 's hand")
class ReturnsAtUntap(Action):
    pass


@reads("you don't lose this mana as steps [and phases] end", weight=_UNLESS_LOWERED)
class KeepsMana(Statement):
    pass


@reads("~ doesn't untap during your untap step if {condition}.", weight=_UNLESS_LOWERED)
def _stays_tapped_if(condition: Condition) -> StaticAbility:
    about_itself = condition.but(what=This()) if getattr(condition, "what", None) == It() else condition
    return StaticAbility(bodies=(_STAYS_TAPPED,), after=about_itself)


@reads("you may have ~ enter tapped. if you do, {reward}.", weight=_UNLESS_LOWERED)
class MayEnterTapped(Ability):
    reward: Step


@reads("if ~ would enter, instead {instead}.", weight=_UNLESS_LOWERED)
class InsteadOfEntering(Ability):
    instead: Step


@reads("you control a {names:name} and a {names:name}", weight=4 * _UNLESS_LOWERED)
class ControlsNamed(Condition):
    names: tuple[str, ...]


@reads("you control a|an {kinds}, {kinds:one_kind,or}", weight=_UNLESS_LOWERED)
def _controls_one_of(kinds: tuple[Kind, ...]) -> Controls:
    """ "A Plains, an Island or a Swamp"."""
    one = Some(quantity=Quantity(least=Fixed(value=1)), what=Description(kinds=kinds))
    return Controls(who=You(), what=(one,))


@reads("(with|that has) freerunning", weight=_UNLESS_LOWERED)
class WithFreerunning(Qualifier):
    pass


@reads(
    "[to] activate (an equip ability|equip abilities)",
    "unlock a door",
    "turn a permanent face up",
    rule=ManaUse,
    weight=_UNLESS_LOWERED,
)
class OtherUse(ManaUse):
    pass


@reads("that attacking player", weight=_UNLESS_LOWERED)
class ThatAttacker(NamedPlayers):
    pass


@reads("roll two {sides:die} and choose one result", weight=_UNLESS_LOWERED)
class RollTwo(Action):
    sides: int


@reads("the other result", weight=_UNLESS_LOWERED)
class OtherResult(Amount):
    pass


@reads("~ enters tapped and doesn't untap during your untap step.", weight=_UNLESS_LOWERED)
def _enters_and_stays_tapped() -> StaticSentences:
    return StaticSentences(
        parts=(ThisEnters(how=EntersSo(tapped=True)), StaticAbility(bodies=(_STAYS_TAPPED,)))
    )


@reads("whenever you tap {what} for mana, add {mana}.", weight=_UNLESS_LOWERED)
def _extra_mana(what: Objects, mana: SomeMana) -> ExtraMana:
    return ExtraMana(what=what, mana=mana, yours=True)


@reads("spend this mana only {uses} and {uses}", weight=_UNLESS_LOWERED)
def _spent_on_both(uses: tuple[ManaUse, ...]) -> Spending:
    return Spending(uses=uses)


@reads("{names:subtype,or} token(s)", "vibranium token(s) <vibranium>")
class NamedTokens(Node):
    """Predefined tokens, as a replacement effect may list them. Only the table's token menu asks for it."""

    names: tuple[str, ...] = ()
    vibranium: bool = False


@reads(
    "{size} ({colours:colour,and}|colorless) {subtypes:name} creature token(s) [with {abilities:granted,and}]"
)
class TokenOfNewType(Node):
    """One whose creature type the rules don't list. Only the table's token menu asks for it."""

    size: Size
    subtypes: str
    colours: tuple[str, ...] = ()
    abilities: tuple[Keyword, ...] = ()
