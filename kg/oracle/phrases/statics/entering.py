"""How permanents enter, and what is chosen as they do."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.abilities import Quoted
from kg.oracle.phrases.sentences import Variables
from kg.oracle.phrases.statics.continuous import Provision, StaticSentence
from kg.oracle.phrases.zones import Counters
from kg.oracle.tree import Amount, Condition, Each, Instruction, Keyword, Node, Objects, Statement

ON_IT = "on (it|him|her|them)"


@reads(
    f"with {{counters,and}} {ON_IT} [for each {{each}}|and with {{abilities:granted,and}}]",
    f"with a number of [additional] {{kind:counter}} counters {ON_IT} equal to {{amount}}",
    f"with your choice of {{counters,or}} {ON_IT} <one_of>",
)
class WithEntering(Node):
    counters: tuple[Counters, ...] = ()
    each: Each | None = None
    kind: str = ""
    amount: Amount | None = None
    one_of: bool = False
    abilities: tuple[Keyword | Quoted, ...] = ()


@reads("enter(s) [the battlefield] (tapped <tapped> [[and] {counters}]|{counters}|prepared <prepared>)")
class EntersSo(Node):
    tapped: bool = False
    prepared: bool = False
    counters: WithEntering | None = None


@reads(
    "(~|it) {how} [unless {condition} <unless>|if {condition}] [{variables}].",
    "if {condition}, (~|it|he|she) {how} [{variables}].",
)
class ThisEnters(StaticSentence):
    how: EntersSo
    condition: Condition | None = None
    unless: bool = False
    variables: Variables | None = None


@reads("{what:Every} {how}")
class TheyEnter(Provision):
    what: Objects
    how: EntersSo


@reads("as (~|it) enters [the battlefield], {instruction}")
class AsItEnters(StaticSentence):
    instruction: Instruction


@reads("as ~ enters, you may pay {life} life. if you don't, (it|~) enters tapped.")
class EntersForLife(StaticSentence):
    life: int


@reads("(it|~) {how}")
class ItEnters(Statement):
    """Among the instructions that are followed as it enters."""

    how: EntersSo
