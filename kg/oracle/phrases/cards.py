"""Instructions about hands and libraries."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.refs import Some
from kg.oracle.phrases.zones import Destination
from kg.oracle.tree import Action, Amount, Count, Objects, Players

THEM = "(it|them|that card|those cards|the card)"


@reads("draw(s) {amount:cards}", "draw(s) another card")
class Draw(Action):
    amount: Amount | None = None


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


@reads("reveal(s) {what}", "look(s) at {what} <privately>")
class Reveal(Action):
    what: Objects
    privately: bool = False


@reads("choose(s) {what}")
class ChooseObjects(Action):
    what: Objects


@reads("choose {who:TargetedPlayer}", "choose(s) {who:SomePlayer}")
class ChoosePlayer(Action):
    who: Players


@reads("shuffle(s) [(your|their) library]")
class Shuffle(Action):
    pass


@reads("search(es) {whose:possessive} library for {what}")
class SearchFor(Action):
    whose: Players
    what: Objects


@reads(
    f"search(es) (your|their) library for {{what}} (,|and|, and) [reveal(s) {THEM} (,|and|, and) <revealed>] "
    f"put(s) {THEM} {{to}} (, then|. then|, and) shuffle(s)"
)
class Fetch(Action):
    """The usual search, whole."""

    what: Some
    to: Destination
    revealed: bool = False
