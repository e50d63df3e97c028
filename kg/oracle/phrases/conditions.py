"""What follows "if", "unless" and "as long as"."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.amounts import StatOf
from kg.oracle.phrases.nouns import ADJECTIVE, NOUN, Description, Kind, Word
from kg.oracle.phrases.numbers import Comparison, Quantity
from kg.oracle.phrases.qualifiers import (
    Controlled,
    InZone,
    SameName,
    Targeting,
    ThatIs,
    WithCounters,
    WithKeyword,
    WithStat,
)
from kg.oracle.phrases.refs import It, Some, SomePlayer, You
from kg.oracle.tree import Amount, Condition, Each, Keyword, Objects, Players, Qualifier, Ref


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
    "{what,and} (is|are) {place:InZone}",
    "(there is|there are) {what:bare}",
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


@reads("{what}", rule="bare")
def _bare(what: Description) -> Some | None:
    return Some(what=what) if what.is_plural else None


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
    "{what:TopOfLibrary} is [a|an] {kinds:kinds} [{qualifiers+}]",
    "{what:it_is} {qualifiers:AttachedTo}",
    "{what:Pronoun} {qualifiers:Sharing}",
    "{what:Pronoun} {qualifiers:does}",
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


@reads("{what:it_is} {place:InZone}", "{what:Pronoun} isn't {place:InZone} <negated>")
class IsIn(Condition):
    what: Objects
    place: Qualifier
    negated: bool = False


@reads("targets [only <only>] {what}", rule="does")
def _targets(what: Ref, only: bool = False) -> Qualifier:
    return Targeting(what=what, only=only)


@reads("entered under your control", rule="does")
def _entered_yours() -> Qualifier:
    return Controlled(who=You())


@reads("the same name as {what}", rule="had")
def _had_name(what: Objects) -> Qualifier:
    return SameName(what=what)


@reads("(greater <sign=gt>|less <sign=lt>|lesser <sign=lt>) {stat:stat} than {what:Pronoun}", rule="had")
def _had_more(sign: str, stat: str, what: Objects) -> Qualifier:
    return WithStat(stats=(stat,), comparison=Comparison(sign=sign, than=StatOf(stat=stat, what=what)))


@reads(
    "{what:it_is} (exiled <zone=exile>|on the stack <zone=stack>|in the command zone <zone=command>|still "
    "on the battlefield <zone=battlefield>)"
)
def _is_where(what: Objects, zone: str) -> IsIn:
    return IsIn(what=what, place=InZone(zone=zone))


@reads("{what} (is|are) (attacking <word=attacking>|blocking <word=blocking>|tapped <word=tapped>)")
def _some_are(what: Some, word: str) -> Condition:
    that = ThatIs(kinds=(Kind(words=(Word(part=ADJECTIVE, value=word),)),))
    return ThereIs(what=(what,), place=that)


@reads("{what} (is|are) ({place:AttachedTo}|{place:ExiledWith}|{place:Attacking})")
def _some_are_so(what: Some, place: Qualifier) -> Condition:
    return ThereIs(what=(what,), place=place)


@reads("{who} own(s) {what}")
class Owns(Condition):
    who: Players
    what: Some


@reads("{who} control(s) (the|a) {what} with the greatest {stat:stat} or tied for [the] greatest {stat:stat}")
class ControlsGreatest(Condition):
    who: Players
    what: Description
    stat: str


@reads(
    "{whose:possessive} {zone:zone} has ({quantity}|no) cards in it",
    "(a|an) {zone:zone} has {quantity} cards in it",
)
def _zone_has(zone: str, whose: Players | None = None, quantity: Quantity | None = None) -> Condition:
    cards = Description(
        kinds=(Kind(words=(Word(part=NOUN, value="card"),)),), qualifiers=(InZone(zone=zone),)
    )
    return HasCards(who=whose or SomePlayer(), what=cards, quantity=quantity)


@reads("{what:it_is} attacking alone")
class AttacksAlone(Condition):
    what: Objects


@reads("{amount} is (odd <odd>|even)")
class HasParity(Condition):
    amount: Amount
    odd: bool = False


@reads("{what:Pronoun} (is|was) {verb:participle} this way", "{what:Pronoun} dies this way <verb=destroyed>")
class WasDoneThisWay(Condition):
    what: Objects
    verb: str


@reads("{keyword}", rule="had")
def _had_keyword(keyword: Keyword) -> Qualifier:
    return WithKeyword(keywords=(keyword,))


@reads("[{quantity}|no <negated>] [{kind:counter}] counter(s) on (it|him|her)", rule="had")
def _had_counters(quantity: Quantity | None = None, kind: str = "", negated: bool = False) -> Qualifier:
    return WithCounters(kind=kind, quantity=quantity, negated=negated)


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


@reads("{what} (is|was|are|were) {verb:participle} this way", "you {verb:past} {what} this way <yours>")
class DoneThisWay(Condition):
    what: Some
    verb: str
    yours: bool = False
