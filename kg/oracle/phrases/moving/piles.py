"""Piles."""

from kg.oracle.grammar import reads
from kg.oracle.tree import Action, Objects, Players, Pronoun


@reads("separate(s) {what} into (two piles|a face-down pile and a face-up pile <one_hidden>)")
class Separate(Action):
    what: Objects
    one_hidden: bool = False


@reads(
    "one (pile|of those piles|of the piles)",
    "[all (permanents|cards|creatures) (in|from)] the pile of {who:possessive} choice",
)
class OnePile(Objects):
    """With no `who`, the one that the actor chooses."""

    who: Players | None = None


@reads("(that|the chosen) pile")
class ThatPile(Pronoun):
    pass
