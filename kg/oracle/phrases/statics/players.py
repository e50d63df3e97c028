"""Rules for players, the turn order, and designations such as the monarch."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.sentences import Step
from kg.oracle.phrases.statics.continuous import Provision
from kg.oracle.phrases.zones import Manner
from kg.oracle.tree import (
    Ability,
    Action,
    Condition,
    Count,
    Keyword,
    NamedPlayers,
    Node,
    Objects,
    Players,
    Statement,
)

words(
    "player_rule",
    {
        "can't gain life": "no life gain",
        "can't lose the game": "can't lose",
        "can't win the game": "can't win",
        "can't search libraries": "no searching",
        "can't draw cards": "no draws",
        "can't draw more than one card each turn": "one draw",
        "(don't|doesn't) lose the game for having 0 or less life": "no life needed",
        "(has|have) no maximum hand size": "no maximum",
    },
)
words(
    "skipped",
    {
        "turn(s)": "turn",
        "untap step(s)": "untap step",
        "upkeep [step(s)]": "upkeep",
        "draw step(s)": "draw step",
        "combat phase(s)": "beginning of combat",
    },
)


@reads(
    "{who} {rule:player_rule}",
    "{who} (has|have|gain(s)) {keywords,and}",
    "[{who}] skip(s) (your|their) {skipped:skipped}",
)
class ForPlayers(Provision):
    who: Players | None = None
    rule: str = ""
    keywords: tuple[Keyword, ...] = ()
    skipped: str = ""


@reads("{whose:possessive} maximum hand size is [(increased <change=1>|reduced <change=-1>) by] {size}")
class HandSize(Provision):
    whose: Players
    size: int
    change: int = 0


@reads("the “ legend rule ” doesn't apply [to permanents you control <yours>]")
class NoLegendRule(Provision):
    yours: bool = False


@reads("{first} [,] and {second}", weight=2)
class BothProvisions(Provision):
    first: Provision
    second: Provision


@reads("{who} can't draw cards or gain life")
def _no_draws_or_life(who: Players) -> BothProvisions:
    return BothProvisions(
        first=ForPlayers(who=who, rule="no draws"), second=ForPlayers(who=who, rule="no life gain")
    )


@reads("you and {what:Every} (have|gain) {keywords,and}")
class YouAndYours(Provision):
    what: Objects
    keywords: tuple[Keyword, ...]


@reads("(entering [the battlefield] <event=enter>|dying <event=die>|attacking <event=attack>)")
class Cause(Node):
    event: str


@reads(
    "if {subjects,or} {causes,or} causes a triggered ability of {what} to trigger, that ability triggers "
    "an additional time",
    "if (a triggered|an) ability of {what} triggers, (it|that ability) triggers an additional time",
)
class TriggersTwice(Provision):
    what: Objects
    subjects: tuple[Objects, ...] = ()
    causes: tuple[Cause, ...] = ()


@reads("{what:Every} {causes,or} don't cause abilities [of {whose}] to trigger")
class NothingTriggers(Provision):
    what: Objects
    causes: tuple[Cause, ...]
    whose: Objects | None = None


@reads("take(s) (an|{amount}) extra turn(s) after this one")
class ExtraTurn(Action):
    amount: int = 1


@reads("skip(s) (your|their) next [{times}] {skipped:skipped}")
class SkipNext(Action):
    skipped: str
    times: Count | None = None


@reads("end the turn")
class EndTurn(Action):
    pass


_THIS_PHASE = "after this [main <after=main>|combat <after=combat>] phase"
_COMBAT = "(there is|there's) an additional combat phase"
_MAIN = "[[,] followed by an additional main phase <then_main>]"


@reads(f"{_THIS_PHASE}, {_COMBAT} {_MAIN}", f"{_COMBAT} {_THIS_PHASE} {_MAIN}")
class AnotherCombat(Statement):
    after: str = ""
    then_main: bool = False


@reads("become(s) the monarch", "take(s) the initiative <initiative>")
class TakeDesignation(Action):
    initiative: bool = False


@reads("venture(s) into the dungeon")
class VentureIn(Action):
    pass


@reads("the monarch")
class TheMonarch(NamedPlayers):
    pass


@reads(
    "(you're|{who} (is|are)) [not <negated>] the monarch <name=monarch>",
    "there is no monarch <name=monarch> <nobody>",
    "{who} (has|have) (the initiative <name=initiative>|the city 's blessing <name=blessing>)",
    "you've completed a dungeon <name=dungeon>",
)
class Designated(Condition):
    name: str
    who: Players | None = None
    negated: bool = False
    nobody: bool = False


@reads("ascend")
class Ascend(Keyword):
    pass


@reads("it's your first, second, or third turn of the game")
class EarlyTurn(Condition):
    pass


@reads("it's the first combat phase of the turn")
class IsFirstCombat(Condition):
    pass


@reads("you have {least} or more opponents")
class HasOpponents(Condition):
    least: int


@reads("if {who} would begin an extra turn, that player skips that turn instead")
class NoExtraTurns(Provision):
    who: Players


@reads(
    "if ~ is in your opening hand [and you're not the starting player <second>], you may begin the game "
    "with (it|~) "
    "on the battlefield [{manners+}]. [if you do, {then}.]"
)
class BeginsInPlay(Ability):
    second: bool = False
    manners: tuple[Manner, ...] = ()
    then: Step | None = None


@reads("it becomes (day <daytime=day>|night <daytime=night>)")
class BecomesDaytime(Statement):
    daytime: str


@reads("if it's neither day nor night, it becomes day as ~ enters.")
class BringsDay(Ability):
    pass


@reads("it's (day <daytime=day>|night <daytime=night>|neither day nor night)")
class IsDaytime(Condition):
    daytime: str = ""
