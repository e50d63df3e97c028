"""Copies of permanents: entering as one, becoming one, and tokens that are."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.abilities import Quoted
from kg.oracle.phrases.nouns import Description, Kind
from kg.oracle.phrases.sentences import Step
from kg.oracle.phrases.statics.continuous import StaticSentence
from kg.oracle.phrases.statics.entering import EntersSo
from kg.oracle.tree import Action, Count, Duration, Keyword, Node, Objects, Predicate, Statement

_IT = "(it|he|she|they|the token(s)|the copy)"


@reads(
    f"[{_IT}] {{predicate}}",
    "(it's|he's|she's|they're) {predicate:complement}",
    "(its|his|her) name is {name:name}",
    f"{_IT} (has|have) [{{abilities:granted,}} [,] and] this ability <this_ability>",
    f"{_IT} {{enters}} [if it's (a|an) {{only_as}}]",
)
class CopyException(Node):
    predicate: Predicate | None = None
    name: str = ""
    abilities: tuple[Keyword | Quoted, ...] = ()
    this_ability: bool = False
    enters: EntersSo | None = None
    only_as: Kind | None = None


_EXCEPT = "[[,] except {exceptions,and}]"


@reads(
    f"you may have ~ enter [tapped <tapped>] as a copy of ({{what:Some}}|any {{any}}) {_EXCEPT}. [when you "
    f"do, {{then}}.]"
)
class EntersCopying(StaticSentence):
    what: Objects | None = None
    any: Description | None = None
    tapped: bool = False
    exceptions: tuple[CopyException, ...] = ()
    then: Step | None = None


@reads(f"{{what:subject}} become(s) (a copy|copies) of {{model}} [{{duration}}] {_EXCEPT}")
class BecomesCopy(Statement):
    what: Objects
    model: Objects
    duration: Duration | None = None
    exceptions: tuple[CopyException, ...] = ()


@reads(
    "create(s) {amount} [tapped <tapped> [and attacking <attacking>]] token(s) (that's a copy|that are "
    "copies) of {model} "
    f"[(and that's|and that are|that's) tapped and attacking <tapped> <attacking>] {_EXCEPT} "
    "[. (the token(s)|it|they) enter(s) tapped and attacking <tapped> <attacking>]"
)
class CreateCopy(Action):
    amount: Count
    model: Objects
    tapped: bool = False
    attacking: bool = False
    exceptions: tuple[CopyException, ...] = ()
