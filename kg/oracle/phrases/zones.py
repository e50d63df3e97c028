"""Instructions that move objects from zone to zone."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.nouns import Description
from kg.oracle.phrases.qualifiers import InZone
from kg.oracle.phrases.refs import Every, FromZone
from kg.oracle.tree import Action, Amount, Count, Node, Objects, Players, Qualifier, Ref

OWNERS = "(your <yours>|their|(its|their|his|her) owner 's|their owners '|that player 's)"


class Destination(Node):
    """Where something is put. A card only ever goes to its owner's hand, graveyard or library (400.3)."""


@reads(f"(to|into) {OWNERS} (hand(s) <zone=hand>|graveyard(s) <zone=graveyard>)", "into exile <zone=exile>")
class Into(Destination):
    zone: str
    yours: bool = False
    for_grammar = ("yours",)


@reads(
    "[back] on (top|the bottom <bottom>|[their choice of|your choice of] the top or [the] bottom <either>) "
    f"[of {OWNERS} (library|libraries)|of that library] [in any order <order=any>|in a random order "
    f"<order=random>]",
    "back [in any order <order=any>]",
    f"into {OWNERS} library {{depth:ordinal}} from the top [or on the bottom <either>]",
)
class OntoLibrary(Destination):
    """`depth` counts from the top, which is 1."""

    depth: int = 1
    bottom: bool = False
    either: bool = False  # the top or the bottom, as the player who puts it chooses
    order: str = ""  # "any" or "random"
    yours: bool = False


@reads("into (your|their) hand or graveyard")
class HandOrGraveyard(Destination):
    pass


class Manner(Node):
    """How something enters the battlefield when it is put or created there."""


@reads("[and] tapped")
class EntersTapped(Manner):
    pass


@reads("[and] attacking [{defender:ThatPlayer}]")
class EntersAttacking(Manner):
    defender: Players | None = None


@reads("attached to {host}")
class EntersAttached(Manner):
    host: Ref


@reads("under {who:possessive} control", "under (its|their|his|her) (owner 's|owners ') control", weight=0.5)
class UnderControl(Manner):
    """With no `who`, its owner's."""

    who: Players | None = None


@reads("{amount} [additional] {kind:counter} counter(s)")
class Counters(Node):
    amount: Count
    kind: str


@reads("[and] with {counters,and} on (it|them|each of them|him|her)")
class WithCountersOn(Manner):
    counters: tuple[Counters, ...]


@reads("with a number of {kind:counter} counters on it equal to {amount}")
class WithCountersEqualTo(Manner):
    kind: str
    amount: Amount


@reads("face down")
class EntersFaceDown(Manner):
    pass


@reads("(to|onto) the battlefield [{manners+}]")
class OntoBattlefield(Destination):
    manners: tuple[Manner, ...] = ()


@reads("{what} {to}")
class Placement(Node):
    what: Objects
    to: Destination


@reads("(put(s)|return(s)) {placements,and}", "(put(s)|return(s)) {placements:placed_after}")
class Put(Action):
    placements: tuple[Placement, ...]


@reads("{to} {what}", rule="placed_after")
def _placed_after(to: Destination, what: Objects) -> Placement:
    return Placement(what=what, to=to)


@reads("{what:Every} {to} {but:OtherThan}", rule=Placement)
def _placed_but(what: Every, to: Destination, but: Qualifier) -> Placement:
    return Placement(what=what.but(what=what.what.but(qualifiers=(*what.what.qualifiers, but))), to=to)


@reads("{what:Pronoun} {to} {place:InZone}", rule=Placement)
def _placed_from(what: Objects, to: Destination, place: Qualifier) -> Placement:
    return Placement(what=FromZone(what=what, place=place), to=to)


@reads("{what:This} {to} from the command zone", rule=Placement, weight=0.5)
def _placed_from_command(what: Objects, to: Destination) -> Placement:
    return Placement(what=FromZone(what=what, place=InZone(zone="command")), to=to)


@reads("{put:Put}, then do the same for {other}")
def _the_same_for(put: Put, other: Description) -> Put | None:
    first = put.placements[0]
    if len(put.placements) > 1 or not isinstance(first.what, Every) or other.qualifiers or other.alternative:
        return None
    again = first.but(what=first.what.but(what=first.what.what.but(kinds=other.kinds)))
    return Put(placements=(first, again))


@reads("{put:Put}. (it|they|that creature) enter(s) {manners+}", weight=0.5)
def _entering_so(put: Put, manners: tuple[Manner, ...]) -> Put | None:
    *others, last = put.placements
    if others or not isinstance(last.to, OntoBattlefield) or not isinstance(manners[-1], EntersAttacking):
        return None
    return Put(placements=(last.but(to=OntoBattlefield(manners=last.to.manners + manners)),))


@reads("put your commander {to} from the command zone")
class PutCommander(Action):
    to: Destination


@reads("destroy(s) {what}")
class Destroy(Action):
    what: Objects


@reads(
    "exile(s) {what} [face down <face_down>] [with {counters,and} on (it|them|each of them)]",
    "exile(s) {what} until {holder} leaves the battlefield",
)
class Exile(Action):
    what: Objects
    holder: Objects | None = None
    face_down: bool = False
    counters: tuple[Counters, ...] = ()


@reads("sacrifice(s) {what} [of (their|your) choice]")
class Sacrifice(Action):
    what: Objects


@reads(
    "shuffle(s) {what} [back] into ((your|their) library <own>|((its|their|his|her) owner 's|their owners ') "
    "(library|libraries))"
)
class ShuffleIn(Action):
    what: Objects
    own: bool = False  # into the actor's library


@reads("shuffle {what:Pronoun} into your library {place:InZone}")
def _shuffled_from(what: Objects, place: Qualifier) -> Action:
    return ShuffleIn(what=FromZone(what=what, place=place), own=True)
