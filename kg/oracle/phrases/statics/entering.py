"""How permanents enter, and what is chosen as they do."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.abilities import Quoted
from kg.oracle.phrases.definitions import DefinedKeyword, define
from kg.oracle.phrases.qualifiers import Controlled
from kg.oracle.phrases.sentences import Variables
from kg.oracle.phrases.statics.continuous import Provision, StaticSentence
from kg.oracle.phrases.zones import Counters
from kg.oracle.tree import (
    Action,
    Amount,
    Condition,
    Each,
    Instruction,
    Keyword,
    Node,
    Objects,
    Players,
    Predicate,
    Qualifier,
    Statement,
)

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


@reads("{what:That} {how}")
class ThatEnters(Statement):
    """Of a permanent spell that is still on the stack."""

    what: Objects
    how: EntersSo


@reads("{who} already control(s)")
def _already_controlled(who: Players) -> Qualifier:
    return Controlled(who=who)


@reads("{put:Put} and attacking")
class PutAttacking(Action):
    put: Action


@reads(
    "{put:Put}. (it's|he's|she's|they're|that creature is|each of them is) {predicates:complement} [and "
    "[it] {predicates,and}]"
)
class PutAs(Action):
    """The permanent is so from the moment that it enters (611.2e)."""

    put: Action
    predicates: tuple[Predicate, ...]


for _phrase, _text in {
    "riot": "As ~ enters, you may put a +1/+1 counter on it. If you don't, it gains haste.",
    "unleash": "As ~ enters, you may put a +1/+1 counter on it.\n~ can't block as long as it has a +1/+1 "
    "counter on it.",
    "bloodthirst {n@:number}": "If an opponent was dealt damage this turn, ~ enters with "
    "{n} +1/+1 counters on it.",
    "modular {n@:number}": "~ enters with {n} +1/+1 counters on it.\nWhen ~ dies, you "
    "may put a +1/+1 counter on "
    "target artifact creature for each +1/+1 counter on ~.",
    "graft {n@:number}": "~ enters with {n} +1/+1 counters on it.\nWhenever another "
    "creature enters, if ~ has a "
    "+1/+1 counter on it, you may move a +1/+1 counter from ~ onto that creature.",
    "fading {n@:number}": "~ enters with {n} fade counters on it.\nAt the beginning of "
    "your upkeep, remove a fade "
    "counter from ~. If you can't, sacrifice it.",
    "devour {n@:number}": "As ~ enters, sacrifice any number of other creatures. It enters with {n} +1/+1 "
    "counters on it for each creature sacrificed this way.",
    "ravenous": "~ enters with X +1/+1 counters on it.\nWhen ~ enters, if X is 5 or more, draw a card.",
    "absorb {n@:number}": "If a source would deal damage to ~, prevent {n} of that damage.",
}.items():
    define(DefinedKeyword, _phrase, _text)
