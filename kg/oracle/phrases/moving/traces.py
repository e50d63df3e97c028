"""Cards that are known by how they got where they are, and the keywords that exile cards for later."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.definitions import DefinedKeyword, define
from kg.oracle.phrases.nouns import Description
from kg.oracle.phrases.qualifiers import ExiledWith, InZone, ThisWay
from kg.oracle.phrases.refs import Every, Some
from kg.oracle.phrases.zones import Destination
from kg.oracle.tree import Condition, Players, Qualifier


@reads("exiled from (your|their|a) {zone:zone} this way")
class ExiledFrom(Qualifier):
    zone: str


@reads("{what} (is|are) {place:ExiledWith}")
class IsExiledWith(Condition):
    what: Some
    place: Qualifier


@reads(
    "you (put|return|returned) {what} {to} this way",
    "{what} (is|was|are|were) put {to} this way",
    "you (don't|didn't) put ({what}|the card|that card|it) {to} [this way] <negated>",
)
class PutThisWay(Condition):
    to: Destination
    what: Some | None = None
    negated: bool = False


@reads("that (weren't|wasn't) put {to} [this way]")
class NotPlaced(Qualifier):
    to: Destination


@reads(
    "that (was|were) put there [from (anywhere|the battlefield <zone=battlefield>|(a|your|their) "
    "{zone:zone})] this turn"
)
class PutThere(Qualifier):
    zone: str = ""


@reads("{who:ThatPlayer} {verb:participle} this way", "that (was|were) {verb:participle} this way")
class DoneByPlayer(Qualifier):
    verb: str
    who: Players | None = None


@reads(
    "(in|from) {whose:possessive} {zones:zone} (or|and/or) [from (your|their)] {zones:zone}",
    "(in|from) the command zone <command> [(and|or) from {whose:possessive} {zones:zone}]",
)
class InZones(Qualifier):
    zones: tuple[str, ...] = ()
    whose: Players | None = None
    command: bool = False


@reads("the {what}", weight=0)
def _the_ones(what: Description) -> Every | None:
    """ "The cards milled this way", "the cards in your hand"."""
    is_definite = what.qualifiers and isinstance(what.qualifiers[-1], ThisWay | ExiledWith | InZone)
    return Every(what=what) if is_definite and what.is_plural else None


@reads("(put|returned) {to} this way", weight=1.25)
class PlacedThisWay(Qualifier):
    to: Destination


define(
    DefinedKeyword,
    "hideaway {n@:number}",
    "When ~ enters, look at the top {n} cards of your library. Exile one of them face down and put the rest "
    "on the bottom of your library in a random order.",
)
define(
    DefinedKeyword,
    "champion a|an {kind@:kinds}",
    "When ~ enters, sacrifice ~ unless you exile another {kind} you control.\n"
    "When ~ leaves the battlefield, return the exiled card to the battlefield under its owner's control.",
)
