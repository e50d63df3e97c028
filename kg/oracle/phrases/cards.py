"""Instructions about hands and libraries."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.amounts import EachObject, Half, NumberOf
from kg.oracle.phrases.nouns import Description
from kg.oracle.phrases.numbers import Quantity, Times
from kg.oracle.phrases.refs import Some
from kg.oracle.phrases.sentences import Clauses, Conditional, Order
from kg.oracle.tree import Action, Amount, Condition, Count, Objects, Players


@reads("draw(s) {amount:cards}", "draw(s) another card", "draw(s) up to {up_to} cards")
@reads(
    "draw(s) {amount:cards} and reveal(s) (it|them) <revealed>", "draw and reveal {amount:cards} <revealed>"
)
class Draw(Action):
    amount: Amount | None = None
    up_to: Count | None = None
    revealed: bool = False


@reads("discard(s) {what} [at random <at_random>]", "discard(s) [a number of] cards equal to {amount}")
class Discard(Action):
    what: Objects | None = None
    amount: Amount | None = None
    at_random: bool = False


@reads("mill(s) {amount:cards}")
class Mill(Action):
    amount: Amount


@reads("scry|scries {amount}")
class Scry(Action):
    amount: Count


@reads("surveil(s) {amount}")
class Surveil(Action):
    amount: Count


@reads("reveal(s) {what}", "look(s) at {what} [for as long as (it remains|they remain) exiled] <privately>")
class Reveal(Action):
    what: Objects
    privately: bool = False


@reads("choose(s) {what}")
class ChooseObjects(Action):
    what: Objects


@reads("choose {who:TargetedPlayer}", "choose(s) {who:SomePlayer} [at random <at_random>]")
class ChoosePlayer(Action):
    who: Players
    at_random: bool = False


@reads("shuffle(s) [(your|their) library]")
class Shuffle(Action):
    pass


@reads("{whose:possessive} {first:zone} and {second:zone}")
class TwoZones(Objects):
    """ "Their hand and graveyard"."""

    whose: Players
    first: str
    second: str


@reads("all but the bottom [{count}] card(s) of {whose:possessive} library")
class AllButBottom(Objects):
    whose: Players
    count: Count | None = None


@reads("(the top half of|half) {whose:possessive} library, rounded (up <up>|down)")
class TopHalf(Objects):
    whose: Players
    up: bool = False


@reads("half (your|their) library, rounded (up <up>|down)", rule="cards")
class HalfLibrary(Amount):
    up: bool = False


@reads(
    "[a number of] cards from the top of {whose:possessive} library equal to {amount}",
    "[a number of] cards equal to {amount} from the top of {whose:possessive} library",
)
class TopEqualTo(Objects):
    whose: Players
    amount: Amount


@reads("half the {what}")
def _half_of(what: Description) -> Some | None:
    half = Half(amount=NumberOf(each=EachObject(what=what)), unsaid=True)
    return Some(what=what, quantity=Quantity(least=Times(amount=half, times=1))) if what.is_plural else None


@reads("the top {count} cards", weight=1.5)
class TopAgain(Objects):
    """Within "instead", of the library that the sentence before spoke of."""

    count: Count


@reads("the difference")
class Difference(Amount):
    """Between the numbers that the last condition compared."""


@reads("if {condition}, you may instead {body}")
def _may_instead(condition: Condition, body: Clauses) -> Conditional | None:
    order = body.first.statement
    if not isinstance(order, Order) or order.who or order.may:
        return None
    first = body.first.but(statement=order.but(may=True))
    return Conditional(condition=condition, body=body.but(first=first), instead=True)
