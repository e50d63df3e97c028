"""Keyword actions (701), and the happenings that they are."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.definitions import DefinedAction, define
from kg.oracle.phrases.nouns import plural_of
from kg.oracle.phrases.refs import You
from kg.oracle.phrases.triggers import Deed, Happens
from kg.oracle.tree import Action, Condition, Count, Objects, Pronoun, Statement

words("army", {plural_of(name): name for name in ("Zombie", "Orc", "Goblin", "Sliver", "Rat", "Bird")})

define(DefinedAction, "investigate(s)", "Create a Clue token.")
define(DefinedAction, "adapt {n@:Count}", "If ~ has no +1/+1 counters on it, put {n} +1/+1 counters on ~.")


@reads("{what:subject} explore(s) [again|{times} times]")
class Explores(Statement):
    what: Objects
    times: Count | None = None


@reads("{what:subject} connive(s) [{amount}]")
class Connives(Statement):
    what: Objects
    amount: Count | None = None


@reads("{what:subject} endure(s) {amount}")
class Endures(Statement):
    what: Objects
    amount: Count


@reads("amass(es) {subtype:army} {amount}")
class Amass(Action):
    subtype: str
    amount: Count


@reads(
    "the amassed army <verb=amassed>",
    "the army you amassed <verb=amassed>",
    "the blighted creature <verb=blighted>",
)
class ActedOn(Pronoun):
    verb: str


@reads("earthbend(s) {amount}")
class Earthbend(Action):
    amount: Count


@reads("blight(s) {amount}")
class Blight(Action):
    amount: Count


@reads("monstrosity {amount}")
class Monstrosity(Action):
    amount: Count


@reads("bolster(s) {amount}")
class Bolster(Action):
    amount: Count


@reads("support {amount}")
class Support(Action):
    amount: Count


@reads("populate(s)")
class Populate(Action):
    pass


@reads("incubate(s) {amount}")
class Incubate(Action):
    amount: Count


@reads("suspect(s) {what}")
class Suspect(Action):
    what: Objects


@reads("({what} (is|are|become(s))|{what:it_is}) no longer suspected")
class IsCleared(Statement):
    what: Objects


@reads("the ring tempts you")
class RingTempts(Statement):
    pass


@reads("your ring-bearer")
class RingBearer(Pronoun):
    pass


@reads(
    "{what:Pronoun} is your ring-bearer",
    "you chose a creature other than {what:This} as your ring-bearer <other>",
)
class BearsRing(Condition):
    what: Objects
    other: bool = False


@reads("{what:it_is} [not <negated>] (monstrous <status=monstrous>|renowned <status=renowned>)")
class IsHonoured(Condition):
    what: Objects
    status: str
    negated: bool = False


reads(
    "(explore(s)|explored) [a land card <kind=land>|a nonland card <kind=nonland>] <event=explore>",
    "(connive(s)|connived) <event=connive>",
    "(exploit(s) <event=exploit>|enlist(s) <event=enlist>) a creature",
    "become(s) (monstrous <kind=monstrous>|renowned <kind=renowned>) <event=be honoured>",
    "exert(s) {what} <event=exert>",
    "proliferate(s) <event=proliferate>",
    "(earthbend(s) <event=earthbend>|firebend(s) <event=firebend>)",
)(Deed)


@reads("the ring tempts you")
def _tempted() -> Happens:
    return Happens(subjects=(You(),), deeds=(Deed(event="be tempted"),))
