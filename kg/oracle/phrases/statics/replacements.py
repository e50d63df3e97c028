"""Replacement and prevention effects: "if … would …, … instead", and "prevent …"."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.conditions import ThereIs
from kg.oracle.phrases.nouns import NOUN, Description, Kind, Word
from kg.oracle.phrases.qualifiers import InZone
from kg.oracle.phrases.sentences import Step
from kg.oracle.phrases.statics.continuous import Provision, StaticSentence
from kg.oracle.phrases.tokens import SoManyTokens, Token
from kg.oracle.phrases.triggers import Zone
from kg.oracle.tree import (
    Amount,
    Condition,
    Count,
    Duration,
    Each,
    Node,
    Objects,
    Players,
    Pronoun,
    Ref,
    Statement,
)

_KIND = "[combat <kind=combat>|noncombat <kind=noncombat>]"
_IT = "(it|him|her|them|~|that card|that creature|that permanent|that token)"
_OWNERS = "(its|his|her) owner 's"


@reads("a|an {what} of your choice")
class SourceOfChoice(Objects):
    what: Description


@reads(
    "(twice <times=2>|three times <times=3>) that (many|much)",
    "that (many|much) (plus|minus <minus>) {more}",
)
class Resized(Node):
    times: int = 1
    more: Amount | None = None
    minus: bool = False


@reads(
    f"{{source}} would deal {_KIND} damage [to {{to,or}}] [{{duration}}]",
    f"{{to}} would be dealt {_KIND} damage [by {{source}}] [{{duration}}]",
    f"{_KIND} damage would be dealt to {{to,or}} [by {{source}}] [{{duration}}] [while {{condition}}]",
)
class WouldDamage(Node):
    source: Objects | None = None
    to: tuple[Ref, ...] = ()
    kind: str = ""
    duration: Duration | None = None
    condition: Condition | None = None


@reads(
    f"all {_KIND} damage that would be dealt [{{duration}}] [to {{to}}] [{{duration}}] [by {{source}}] "
    f"[{{duration}}]",
    f"all {_KIND} damage {{source}} would deal [to {{to}}] [{{duration}}]",
    f"all {_KIND} damage that would be dealt to and dealt by {{source}} [{{duration}}] <both_ways>",
)
@reads(f"all {_KIND} damage that {{source}} would deal [to {{to}}] [{{duration}}]", weight=-2)
class AllDamage(Node):
    source: Objects | None = None
    to: Ref | None = None
    kind: str = ""
    duration: Duration | None = None
    both_ways: bool = False


class Timed(Provision):
    """A provision whose duration is in one of its parts."""

    @property
    def duration(self) -> Duration | None:
        parts = (
            part for part in vars(self).values() if isinstance(part, WouldDamage | AllDamage | WouldMove)
        )
        return next((part.duration for part in parts), None)


@reads("prevent {damage}", "{damage} is dealt to {instead} instead")
class PreventAll(Timed):
    damage: AllDamage
    instead: Ref | None = None


@reads(
    f"prevent the next {{amount}} {_KIND} damage that would be dealt (to {{to}} {{duration}}|{{duration}} "
    f"to {{to}})"
)
class PreventNext(Provision):
    amount: Count
    to: Ref
    duration: Duration
    kind: str = ""


_THERE = (
    "[to (that permanent or player|that player or permanent|that player|that creature|that permanent|it)]"
)
_DEALS = "(it|that source|that creature|that spell) deals"


@reads(
    "prevent (that damage|{some} of that damage) <prevents>",
    "prevent all but {at_most} of that damage <prevents>",
    f"{_DEALS} (double <times=2>|triple <times=3>|twice <times=2>) (that|that much) damage {_THERE} instead",
    f"instead {_DEALS} (double <times=2>|triple <times=3>) that damage {_THERE}",
    f"{_DEALS} that much damage (plus|minus <minus>) {{more}} {_THERE} instead",
    f"instead {_DEALS} that much damage (plus|minus <minus>) {{more}} {_THERE}",
    "that damage is dealt to {redirected} instead",
    "{then} instead <replaced>",
)
@reads(
    "prevent (that damage|{some} of that damage) and {then} <prevents>",
    "instead {then} <replaced> <open_ended>",
    weight=-2,
)
class DamageResult(Node):
    prevents: bool = False
    some: Count | None = None
    at_most: Count | None = None
    times: int = 1
    more: Amount | None = None
    minus: bool = False
    redirected: Ref | None = None
    replaced: bool = False
    open_ended: bool = False  # no word marks the end of what is done instead
    then: Step | None = None


@reads("if {would}, {result}", "the next time {would}, {result} <once>")
class IfDamage(Timed):
    would: WouldDamage
    result: DamageResult
    once: bool = False


@reads("(double <times=2>|triple <times=3>) {damage}")
class MultiplyAll(Timed):
    damage: AllDamage
    times: int


@reads(
    f"if {{source}} would deal an amount of {_KIND} damage less than {{least}} to {{to}}, {_DEALS} damage "
    f"equal to {{same}} instead"
)
class DamageFloor(Provision):
    source: Objects
    to: Ref
    least: Amount
    same: Amount
    kind: str = ""


@reads(
    f"{_KIND} damage [that would be dealt by {{source}}] can't be prevented",
    "damage that would reduce your life total to less than 1 reduces it to 1 instead <spares_life>",
)
class DamageRule(Provision):
    source: Objects | None = None
    kind: str = ""
    spares_life: bool = False


@reads(
    "{what} would (die <dies>|leave the battlefield <leaves>|be put into {goal} [from {origin}]) "
    "[{duration}]",
    "{what} dealt damage by ~ would die {duration:ThisTurn} <dies> <hurt>",
    "{what} would enter [the battlefield] and it wasn't cast <uncast>",
)
class WouldMove(Node):
    what: Objects
    dies: bool = False
    leaves: bool = False
    uncast: bool = False
    hurt: bool = False
    goal: Zone | None = None
    origin: Zone | None = None
    duration: Duration | None = None


@reads(
    f"exile {_IT} [with (a|an) {{counter:counter}} counter on it] <zone=exile>",
    f"(return|put) {_IT} (to|into) {_OWNERS} hand <zone=hand>",
    f"put {_IT} on (top|the bottom <bottom>) of {_OWNERS} library <zone=library>",
    f"[reveal {_IT} and] shuffle {_IT} into {_OWNERS} library <zone=library> <shuffled>",
)
class Elsewhere(Node):
    zone: str
    bottom: bool = False
    shuffled: bool = False
    counter: str = ""


@reads(
    "if {would}, {to} instead [of putting it anywhere else]",
    "if {would}, instead {to}",
)
@reads(
    "if {would}, ({to} instead [of putting it anywhere else]|instead {to}) and {then}",
    "if {would}, {to} and {then} instead",
    weight=-2,
)
class IfMove(Timed):
    would: WouldMove
    to: Elsewhere
    then: Step | None = None

    @property
    def needs_no_duration(self) -> bool:
        return self.would.leaves


@reads("if {what} would be destroyed, (regenerate it|{then} instead|instead {then})")
class IfDestroyed(Provision):
    what: Objects
    then: Step | None = None


@reads("{what:Every} can't enter the battlefield")
class CantEnter(Provision):
    what: Objects


@reads(
    "{who} would (gain life <event=gain>|lose life <event=lose>|draw a card <event=draw>|draw one or more "
    "cards <event=draw cards>"
    "|mill one or more cards <event=mill>) [except the first one (you|they) draw in each of (your|their) "
    "draw steps <but_first>] "
    "[during your turn <your_turn>|while {condition}]"
)
class WouldDo(Node):
    who: Players
    event: str
    but_first: bool = False
    your_turn: bool = False
    condition: Condition | None = None


_DOES = "[you|they|that player] (gain(s) <event=gain>|lose(s) <event=lose>|"
_DOES += "draw(s) <event=draw cards>|mill(s) <event=mill>)"


@reads(
    f"if {{would}}, {_DOES} {{size}} (life|cards) instead",
    f"if {{would}}, {_DOES} that (much life|many cards) (plus|minus <minus>) {{more}} instead",
)
class IfAmount(Provision):
    would: WouldDo
    event: str
    size: Resized | None = None
    more: Count | None = None
    minus: bool = False


@reads(
    "if {would}, ({then} instead|instead {then})",
    "if {would}, you may ({then} instead|instead {then}) <optional>",
    "if {would}, [you may <optional>|that player] skip(s) that draw instead",
    weight=1.5,
)
class IfPlayerWould(Provision):
    would: WouldDo
    then: Step | None = None
    optional: bool = False


_OF_THEM = "({same:counter} counters|of each of those kinds of counters|of those counters)"
_ON_IT = "on (it|him|her|them|~|that creature|that permanent|that permanent or player)"


@reads(
    f"if one or more [{{kind:counter}}] counters would be put on {{what}}, {{size}} {_OF_THEM} are put "
    f"{_ON_IT} instead",
    f"if one or more {{kind:counter}} counters would be put on {{what}}, that many {{same:counter}} "
    f"counters minus one are put {_ON_IT} instead <one_fewer>",
    f"if {{who}} would put one or more [{{kind:counter}}] counters on {{what}}, put {{size}} {_OF_THEM} "
    f"{_ON_IT} instead",
    f"if an effect would put one or more counters on {{what}}, it puts {{size}} of those counters {_ON_IT} "
    f"instead <by_effect>",
)
class IfCounters(Provision):
    what: Objects
    size: Resized | None = None
    who: Players | None = None
    kind: str = ""
    same: str = ""
    one_fewer: bool = False
    by_effect: bool = False


@reads(
    "one or more {kind} would be created [under {whose:possessive} control]",
    "an effect would create one or more {kind} under {whose:possessive} control",
    "{whose} would create (one or more|(a|an) <each>) {kind}",
)
class WouldCreate(Node):
    kind: Kind
    each: bool = False
    whose: Players | None = None


@reads(
    "if {would}, ({size} of those tokens are created|[it] create(s) {size} of those tokens) instead",
    "if {would}, those tokens plus {more} are created instead",
    "if {would}, (instead create those tokens plus {more}|create those tokens plus {more} instead)",
    "if {would}, instead create those tokens plus an additional {one_more}",
    "if {would}, (that many {other} are created|create (a|an) {other}) instead",
)
class IfTokens(Provision):
    would: WouldCreate
    size: Resized | None = None
    more: SoManyTokens | None = None
    one_more: Token | None = None
    other: Token | None = None


@reads("{whose:possessive} library has no cards in it")
def _empty_library(whose: Players) -> Condition:
    cards = Description(kinds=(Kind(words=(Word(part=NOUN, value="card", plural=True),)),))
    return ThereIs(none=cards, place=InZone(zone="library", whose=whose))


@reads("the [amount of] damage prevented this way")
class DamagePrevented(Amount):
    pass


@reads("1 damage prevented this way")
class EachPrevented(Each):
    pass


@reads("damage is prevented this way")
class WasPrevented(Condition):
    pass


class PreventingThen(Provision):
    """A prevention effect, and a sentence that is part of it (615.5)."""

    prevention: Provision
    then: Step

    @property
    def duration(self) -> Duration | None:
        return getattr(self.prevention, "duration", None)


@reads("({prevention:PreventAll}|{prevention:PreventNext}|{prevention:IfDamage}). {then}", weight=-2)
def _preventing_then(prevention: Provision, then: Step) -> PreventingThen | None:
    is_part = any(isinstance(node, DamagePrevented | EachPrevented | WasPrevented) for node in then.walk())
    return PreventingThen(prevention=prevention, then=then) if is_part else None


@reads("{prevention:IfDamage}. {then}.", weight=2)
class AlwaysPreventingThen(StaticSentence):
    """On a permanent, any sentence that follows is part of the prevention effect."""

    prevention: Provision
    then: Step


@reads("{damage:DealsDamage} (.|and) the damage can't be prevented")
class DealsUnpreventably(Statement):
    damage: Statement


@reads("that {kinds} or {kinds}", weight=2)
class ThatEither(Pronoun):
    """ "That creature or planeswalker"."""

    kinds: tuple[Kind, ...]
