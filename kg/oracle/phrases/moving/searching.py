"""Looking for cards: in zones, down a library, and outside the game."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.definitions import DefinedAction, define
from kg.oracle.phrases.nouns import Description
from kg.oracle.phrases.refs import Some
from kg.oracle.tree import Action, Condition, Count, Objects, Players


@reads(
    "search(es) {whose:possessive} {zones:zone,and} for {what,and}",
    "search(es) {whose:possessive} {zones:zone,and/or} for {what,and} <any_of>",
)
def _search(
    whose: Players, zones: tuple[str, ...], what: tuple[Some, ...], any_of: bool = False
) -> Action | None:
    return (
        None if any_of and len(zones) == 1 else SearchFor(whose=whose, zones=zones, what=what, any_of=any_of)
    )


@reads("search(es) {whose:possessive} {zones:zone,and} for all {every}")
class SearchFor(Action):
    """With `any_of`, the player chooses which of the zones."""

    whose: Players
    zones: tuple[str, ...]
    what: tuple[Some, ...] = ()
    every: Description | None = None
    any_of: bool = False


@reads("you (search|searched) (your|a) library this way")
class SearchedLibrary(Condition):
    pass


@reads("each player who searched (their|a) library this way")
class Searchers(Players):
    pass


@reads(
    "shuffle(s) (and|, then) put(s) {what:Pronoun} (on top [of (your|their) library] [in any order]"
    "|{depth:ordinal} from the top)",
    weight=0,
)
class ShuffleUnder(Action):
    what: Objects
    depth: int = 1


_DIG = "(reveal(s)|exile(s) <exiled>) cards from the top of {whose:possessive} library until "
_DIGGER = "(you|they|that player) [has|have] (reveal(s)|exile(s)|exiled|revealed) "


@reads(
    _DIG + _DIGGER + "{what}",
    _DIG + "{what} (is|are) (revealed|exiled)",
    _DIG + _DIGGER + "cards with total mana value {total} or greater [this way]",
)
class Dig(Action):
    """Until so many cards fit, or all of them have this `total` mana value."""

    whose: Players
    what: Some | None = None
    total: Count | None = None
    exiled: bool = False


@reads(
    "reveal(s) a|an {what} from outside the game and put(s) it into (your|their) hand <revealed>",
    "put(s) a|an {what} from outside the game into (your|their) hand",
    "reveal a|an {what} from outside the game or choose a face-up {in_exile} in exile. put that card into "
    "your hand <revealed>",
)
class FromOutside(Action):
    what: Description
    in_exile: Description | None = None
    revealed: bool = False


define(
    DefinedAction,
    "learn(s)",
    "You may discard a card. If you do, draw a card. Otherwise, you may reveal a Lesson card you own from "
    "outside the game and put it into your hand.",
)
