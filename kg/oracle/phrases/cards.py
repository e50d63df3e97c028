"""Instructions about hands and libraries."""

from kg.oracle.grammar import reads
from kg.oracle.tree import Action, Amount, Count, Objects, Players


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
