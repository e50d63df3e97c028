"""The shapes of a static ability and of a continuous effect, and how long one lasts."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.conditions import YourTurn
from kg.oracle.phrases.nouns import Kind
from kg.oracle.phrases.sentences import Step, Variables
from kg.oracle.tree import Ability, Condition, Duration, Node, Objects, Predicate, Statement


@reads("(until end of turn|this turn)")
class ThisTurn(Duration):
    pass


@reads("(until end of combat|this combat)")
class ThisCombat(Duration):
    pass


@reads("until your next turn", "until [the] end of your next turn <through>")
class UntilYourTurn(Duration):
    through: bool = False


@reads("for the rest of the game")
class RestOfGame(Duration):
    pass


@reads("for as long as {condition}")
class ForAsLongAs(Duration):
    condition: Condition


@reads("{what:Pronoun} remain(s) (on the battlefield|tapped <tapped>)")
class Remains(Condition):
    what: Objects
    tapped: bool = False


@reads(". (it's|he's|she's|they're) still [a|an] {kind}", rule="still", weight=0)
def _still(kind: Kind) -> Kind:
    return kind


@reads("{what:subject} [each|also|all] {predicates,and} [{duration}] [[{variables}] {still:still}]")
class Continuous(Statement):
    """`still` is from a last sentence such as "It's still a land"."""

    what: Objects
    predicates: tuple[Predicate, ...]
    duration: Duration | None = None
    variables: Variables | None = None
    still: Kind | None = None


class Provision(Node):
    """What holds for as long as its permanent stays or, in an instruction, for a duration.

    It lowers to static abilities. Where its phrase has the duration inside it, that is its field `duration`.
    """


@reads("{what} [each|also] {predicates,and}", "{what:it_is} {predicates:complement} [and {predicates,and}]")
class Describes(Node):
    what: Objects
    predicates: tuple[Predicate, ...]


@reads("as long as {condition}", rule="while", weight=0)
def _while(condition: Condition) -> Condition:
    return condition


@reads("during (your turn|each of your turns)", "during turns other than yours <negated>", rule="while")
def _during_turn(negated: bool = False) -> Condition:
    return YourTurn(negated=negated)


class StaticSentence(Ability):
    """One sentence that is a static ability. A line may have several."""


@reads(
    "[{before:while}, [{before:while},]] ({bodies:Describes} [[,] and "
    "{bodies:Describes}]|{bodies:Provision}) "
    "[{after:while}] [{variables}] [{still:still}] [. this effect doesn't remove ({kept:This}|{kept:Every} "
    "that are already attached to it)]."
)
class StaticAbility(StaticSentence):
    bodies: tuple[Describes | Provision, ...]
    before: tuple[Condition, ...] = ()
    after: Condition | None = None
    kept: Objects | None = None  # the attachments that its protection leaves on
    variables: Variables | None = None
    still: Kind | None = None


@reads("{parts:StaticAbility} otherwise, {otherwise}.")
class StaticSentences(Ability):
    parts: tuple[StaticSentence, ...]
    otherwise: Describes | None = None


@reads("{parts} {parts+}")
def _sentences(parts: tuple[StaticSentence, ...]) -> StaticSentences | None:
    """What follows an instruction is more of that instruction."""
    is_open = any(isinstance(node, Step) for part in parts[:-1] for node in part.walk())
    return None if is_open else StaticSentences(parts=parts)


@reads("{provision} [{duration}]")
class Imposing(Statement):
    provision: Provision
    duration: Duration | None = None
