"""Cards that are known by how they got where they are, and the keywords that exile cards for later."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.definitions import DefinedKeyword, define
from kg.oracle.phrases.refs import Some
from kg.oracle.phrases.zones import Destination
from kg.oracle.tree import Condition, Qualifier


@reads("exiled from (your|their|a) {zone:zone} this way")
class ExiledFrom(Qualifier):
    zone: str


@reads("{what} (is|are) {place:ExiledWith}")
class IsExiledWith(Condition):
    what: Some
    place: Qualifier


@reads("you (put|return|returned) {what} {to} this way", "{what} (is|was|are|were) put {to} this way")
class PutThisWay(Condition):
    what: Some
    to: Destination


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
