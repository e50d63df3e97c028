"""What follows "if", "unless" and "as long as"."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.nouns import Description, Kind
from kg.oracle.phrases.numbers import Comparison, Quantity
from kg.oracle.phrases.qualifiers import WithCounters, WithKeyword, WithStat
from kg.oracle.phrases.refs import It, Some
from kg.oracle.tree import Amount, Condition, Each, Keyword, Objects, Players, Qualifier


@reads("{first} [,] and [if] {second}", "{first} [,] or [if] {second} <either>", weight=2)
class Joined(Condition):
    first: Condition
    second: Condition
    either: bool = False


@reads(
    "{who} control(s) {what:Some,and}",
    "{who} control(s) {what:Pronoun}",
    "{who} (don't|doesn't) control {what:Some} <negated>",
    "{who} control(s) no {none}",
)
class Controls(Condition):
    who: Players
    what: tuple[Objects, ...] = ()
    none: Description | None = None
    negated: bool = False


@reads(
    "(there is|there's|there are) {what,and}",
    "{what} (is|are) {place:InZone}",
    "(there are|there is) no {none}",
    "no {none} (is|are) {place:InZone}",
)
class ThereIs(Condition):
    what: tuple[Some, ...] = ()
    none: Description | None = None
    place: Qualifier | None = None


@reads(
    "(there are|there is) ({quantity}|no) {each:EachTrait}",
    "(there are|there is) ({quantity}|no) {each:EachCounter}",
)
class ThereAre(Condition):
    """So many card types, counters or the like. With no quantity, none."""

    each: Each
    quantity: Quantity | None = None


@reads("{who} has|have ({quantity}|no) {what}")
class HasCards(Condition):
    """ "You have seven or more cards in hand". With no quantity, none."""

    who: Players
    what: Description
    quantity: Quantity | None = None


@reads("{who} has|have {comparison} life")
class HasLife(Condition):
    who: Players
    comparison: Comparison


@reads(
    "{who} (control(s)|has|have) (more|fewer <fewer>) {what} than {rival} [do|does]",
    "{who} has|have (more|less <fewer>) life than {rival} [do|does]",
)
class HasMore(Condition):
    """More objects than another player, or with none given more life."""

    who: Players
    rival: Players
    what: Description | None = None
    fewer: bool = False


@reads("{amount} (is|was) {comparison}")
class Compares(Condition):
    amount: Amount
    comparison: Comparison


@reads("{what:Every} have total {stat:stat} {comparison}")
class HaveTotal(Condition):
    what: Objects
    stat: str
    comparison: Comparison


@reads("{what:Pronoun} (is|was|are|were)", "it's", "they're <many>", "(he's|she's)", rule="it_is", weight=0)
def _it_is(what: Objects | None = None, many: bool = False) -> Objects:
    return what or It(many=many)


@reads(
    "{what:it_is} [not <negated>] [a|an] {kinds:kinds} [{qualifiers+}]",
    "{what:Pronoun} (isn't|wasn't) [a|an] {kinds:kinds} [{qualifiers+}] <negated>",
    "{what:it_is} (a|an) {kinds:Kind} or (a|an) {kinds:Kind}",
    "{what:Pronoun} (has|had) {qualifiers:had}",
    "{what:Pronoun} (doesn't|didn't) have {qualifiers:had} <negated>",
)
class Is(Condition):
    """An object fits a description."""

    what: Objects
    kinds: tuple[Kind, ...] = ()
    qualifiers: tuple[Qualifier, ...] = ()
    negated: bool = False


@reads("{stat:stat} {comparison}", rule="had")
def _had_stat(stat: str, comparison: Comparison) -> Qualifier:
    return WithStat(stats=(stat,), comparison=comparison)


@reads("{keyword}", rule="had")
def _had_keyword(keyword: Keyword) -> Qualifier:
    return WithKeyword(keywords=(keyword,))


@reads("[{quantity}|no <negated>] [{kind:counter}] counter(s) on (it|him|her)", rule="had")
def _had_counters(quantity: Quantity | None = None, kind: str = "", negated: bool = False) -> Qualifier:
    return WithCounters(kind=kind, quantity=quantity, negated=negated)


@reads("{what:it_is} {place:InZone}", "{what:Pronoun} isn't {place:InZone} <negated>")
class IsIn(Condition):
    what: Objects
    place: Qualifier
    negated: bool = False


@reads("you controlled {what:Pronoun}")
class YouControlled(Condition):
    what: Objects


@reads("it's your turn", "(it's not|it isn't) your turn <negated>", "it's an opponent 's turn <negated>")
class YourTurn(Condition):
    negated: bool = False


@reads(
    "{who} (do|does|did)",
    "{who} (don't|doesn't|didn't|can't) <negated>",
    "no one does <negated>",
)
class Did(Condition):
    """The last thing that a player could choose or be unable to do was done (118.12)."""

    who: Players | None = None
    negated: bool = False


words(
    "past",
    {
        f"({verb}|{verb.removesuffix('e')}ed)": f"{verb.removesuffix('e')}ed"
        for verb in ("sacrifice", "discard", "exile", "reveal", "mill", "return")
    },
)


@reads("{what} (is|was|are|were) {verb:participle} this way", "you {verb:past} {what} this way")
class DoneThisWay(Condition):
    what: Some
    verb: str
