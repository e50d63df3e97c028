"""How instructions are put together: clauses, who does them, on what condition, when and how often."""

from collections.abc import Iterator

from kg.oracle.grammar import reads, terminal, words
from kg.oracle.phrases.numbers import Fixed
from kg.oracle.phrases.refs import You
from kg.oracle.phrases.triggers import Deed, Happens
from kg.oracle.tokens import Tokens
from kg.oracle.tree import (
    Action,
    Amount,
    Condition,
    Count,
    Duration,
    Each,
    Instruction,
    Moment,
    Node,
    Objects,
    Players,
    Statement,
    Trigger,
)


@terminal("third_person", None)
def _third_person(tokens: Tokens, at: int) -> Iterator[tuple[int, bool]]:
    """Reads nothing, and says whether the next word is a verb as for "that player"."""
    word = tokens.words[at]
    yield at, word.endswith("s") and not word.endswith("ss")


@reads("[{who} [each|also|then]] [may <may>] {third:third_person} {action}")
class Order(Statement):
    """A player does something. With no subject it is you, unless the last clause's subject goes on."""

    action: Action
    who: Players | None = None
    may: bool = False
    third: bool = False
    for_grammar = ("third",)


@reads("have {statement}")
class Have(Action):
    """ "You may have it deal 1 damage"."""

    statement: Statement


@reads("{first} [,] or {second}", weight=2)
class OneOrOther(Action):
    first: Action
    second: Action


@reads("{action} (twice <twice>|{times} times)")
class Repeated(Action):
    action: Action
    times: Count | None = None
    twice: bool = False


@reads("if {condition}", "unless {condition} <unless>", "unless {who} {action} <unless>")
class Proviso(Node):
    """A condition after an instruction, or what a player may do to stop it."""

    condition: Condition | None = None
    who: Players | None = None
    action: Action | None = None
    unless: bool = False


@reads(", where x is {x} [and y is {y}]")
class Variables(Node):
    x: Amount
    y: Amount | None = None


@reads(
    "at the beginning of (the next|your next <yours>) {step:step}",
    "at the beginning of the next turn 's upkeep <step=upkeep> <next_turn>",
    "at [the] end of combat <step=end of combat>",
    "at the beginning of your next main phase <step=main phase> <yours>",
)
class Delay(Node):
    """When a delayed triggered ability triggers."""

    step: str
    yours: bool = False
    next_turn: bool = False


@reads(
    "{statement} [for each {each}] [, rounded (up <rounding=up>|down <rounding=down>)] [{when}] "
    "[{proviso}] [{variables}]"
)
class Clause(Node):
    statement: Statement
    each: Each | None = None
    rounding: str = ""
    when: Delay | None = None
    proviso: Proviso | None = None
    variables: Variables | None = None


@reads("(,|[,] and) {clause}", "([,] then|[,] and then) {clause} <then>", weight=0.5)
class FurtherClause(Node):
    clause: Clause
    then: bool = False


class Step(Node):
    """A sentence, without its full stop."""


@reads("{first} [{further+}]")
class Clauses(Step):
    first: Clause
    further: tuple[FurtherClause, ...] = ()


@reads(
    "if {condition}, {body}",
    "if {condition}, (instead {body}|{body} instead [{variables}]) <instead>",
    "{body:Clauses} instead if {condition} <instead>",
)
class Conditional(Step):
    """With `instead`, its body takes the place of the sentence before."""

    condition: Condition
    body: Step
    instead: bool = False
    variables: Variables | None = None


@reads("otherwise, {body}")
class Otherwise(Step):
    body: Step


@reads("for each {each}, {body}")
class ForEach(Step):
    each: Each
    body: Step


@reads("{duration}, {body}")
class During(Step):
    duration: Duration
    body: Step


@reads("when (you do|{done:DoneThisWay}), [if {condition},] {body}")
class Reflexive(Step):
    """A reflexive triggered ability (603.12)."""

    body: Step
    done: Condition | None = None
    condition: Condition | None = None


@reads("{when}, {body}")
class Delayed(Step):
    when: Delay
    body: Step


@reads(
    "(when <once>|whenever) {trigger} [this turn <this_turn>], {body}",
    "at {moment} this turn <this_turn>, {body}",
)
class Awaiting(Step):
    """A delayed triggered ability on an event (603.7)."""

    body: Step
    trigger: Trigger | None = None
    moment: Moment | None = None
    once: bool = False
    this_turn: bool = False


@reads("when you next cast {what} this turn, {body}")
def _next_cast(what: Objects, body: Step) -> Awaiting:
    casting = Happens(subjects=(You(),), deeds=(Deed(event="cast", what=what),))
    return Awaiting(body=body, trigger=casting, once=True, this_turn=True)


@reads("{body:Clauses} when {trigger:Happens}", weight=2)
def _trailing_trigger(body: Step, trigger: Trigger) -> Awaiting:
    return Awaiting(body=body, trigger=trigger, once=True)


@reads("round (up <rounding=up>|down <rounding=down>) each time")
class Rounding(Step):
    rounding: str


@reads("do this only once each turn")
class OnlyOnceATurn(Step):
    pass


@reads("[then] {step}.", rule="sentence", weight=0)
def _sentence(step: Step) -> Step:
    return step


@reads("{steps:sentence+}")
class Paragraph(Instruction):
    steps: tuple[Step, ...]


@reads(
    "repeat(s) this process [any number of times|as many times as (you|they) choose]",
    "repeat this process ({times} more times|{times:once})",
    weight=0.5,
)
class RepeatProcess(Action):
    """The process is the paragraph up to here."""

    times: Count | None = None


words("once", {"once": Fixed(value=1)})
