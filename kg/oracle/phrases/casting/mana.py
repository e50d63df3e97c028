"""Adding mana, what it may be spent on, and what was spent."""

from kg.oracle.grammar import reads
from kg.oracle.tree import Ability, Action, Amount, Condition, Count, Each, Keyword, Node, Objects, Trigger


class Kinds(Node):
    """What follows "one mana of"."""


@reads("any [one] color")
class AnyColour(Kinds):
    pass


@reads("the chosen color")
class TheChosenColour(Kinds):
    pass


@reads("any color in your commander 's color identity")
class CommanderColours(Kinds):
    pass


@reads("any (color|type <any_type>) that {what} could produce")
class Producible(Kinds):
    what: Objects
    any_type: bool = False


@reads("any color among {what}", "any of {what:whose} colors")
class ColourAmong(Kinds):
    what: Objects


@reads(
    "{runs:mana,or}",
    "{runs:mana} or one mana of {kinds}",
    "{amount:Count} {runs:mana}",
    "an amount of {runs:mana} equal to {amount}",
    "{amount:Count} mana of {kinds}",
    "an amount of mana of {kinds} equal to {amount}",
    "{amount:Count} mana in any combination of (colors|{runs:mana,and/or}) <mixed>",
)
class SomeMana(Node):
    """One of `runs` of symbols, or one mana of `kinds`, so many times. With neither, of any colours."""

    runs: tuple[str, ...] = ()
    kinds: Kinds | None = None
    amount: Amount | None = None
    mixed: bool = False


@reads("{amount} {first:mana} or {same} {second:mana}")
def _so_many_of_either(amount: Count, first: str, same: Count, second: str) -> SomeMana | None:
    return SomeMana(runs=(first, second), amount=amount) if amount == same else None


@reads(
    "[to] cast {spells:Objects}",
    "[to] activate (an ability|abilities) [of {sources:Objects}] <abilities>",
)
class ManaUse(Node):
    spells: Objects | None = None
    sources: Objects | None = None
    abilities: bool = False


@reads(
    "spend this mana only {uses,or} [, and that spell can't be countered <uncounterable>]",
    "this mana can't be spent to cast {barred}",
    "if that mana is spent on {favoured}, (it gains {keyword} until end of turn|that spell can't be "
    "countered "
    "<uncounterable>)",
)
class Spending(Node):
    uses: tuple[ManaUse, ...] = ()
    uncounterable: bool = False
    barred: Objects | None = None
    favoured: Objects | None = None
    keyword: Keyword | None = None


@reads("add(s) [an additional] {mana} [. {spending}]")
class Add(Action):
    mana: SomeMana
    spending: Spending | None = None


@reads(
    "add {mana} for each {each}. {spending}",
    "add {mana}, where x is {x}. {spending}",
)
class AddCounted(Action):
    mana: SomeMana
    spending: Spending
    each: Each | None = None
    x: Amount | None = None


@reads("choose a color. add an amount of mana of that color equal to your devotion to that color")
class AddByDevotion(Action):
    pass


@reads("for each color among {what}, add one mana of that color")
class AddEachColour(Action):
    what: Objects


_ADDITIONAL = "(an additional {mana}|one mana of any type that (land|permanent) produced <same>)"


@reads(
    f"whenever (you tap <yours>|a player taps) {{what}} for mana, (add|that player adds) {_ADDITIONAL}.",
    f"whenever {{what}} is tapped for mana, its controller adds {_ADDITIONAL}.",
    weight=0.5,
)
class ExtraMana(Ability):
    """A triggered mana ability (605.1b)."""

    what: Objects
    mana: SomeMana | None = None
    yours: bool = False
    same: bool = False


@reads("the amount of mana spent to cast {what}")
class ManaSpentOn(Amount):
    what: Objects


@reads("color(s) of mana spent to cast {what}", "mana spent to cast {what} <any_mana>")
class EachSpent(Each):
    what: Objects
    any_mana: bool = False


@reads(
    "[at least] {mana:mana} (was|wasn't <negated>) spent to cast {what}",
    "at least {count} {colour:colour} mana was spent to cast {what}",
)
class ColourWasSpent(Condition):
    what: Objects
    mana: str = ""
    count: int = 1
    colour: str = ""
    negated: bool = False


@reads("(at least {least}|{least} or more|no) mana was spent to cast {what}")
class ManaWasSpent(Condition):
    """With 0 for `least`, none was."""

    what: Objects
    least: int = 0


@reads("you expend {amount}")
class Expends(Trigger):
    """700.14"""

    amount: int
