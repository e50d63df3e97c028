"""Cards that are known by how they got where they are, and the keywords that exile cards for later."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.casting.spells import AnyMana
from kg.oracle.phrases.definitions import DefinedKeyword, define
from kg.oracle.phrases.nouns import NOUN, Description, Kind, Word
from kg.oracle.phrases.qualifiers import ExiledWith, InZone, ThisWay
from kg.oracle.phrases.refs import Done, Every, Some, That
from kg.oracle.phrases.sentences import Step
from kg.oracle.phrases.statics.continuous import Provision
from kg.oracle.phrases.zones import Counters, Destination
from kg.oracle.tree import Condition, Count, Objects, Players, Pronoun, Qualifier

_CARDS = Kind(words=(Word(part=NOUN, value="card", plural=True),))


@reads("exiled from (your|their|a) {zone:zone} this way")
class ExiledFrom(Qualifier):
    zone: str


@reads("{what} (is|are) {place:ExiledWith}")
class IsExiledWith(Condition):
    what: Some
    place: Qualifier


@reads(
    "(you put|you return|[you] returned) {what} {to} this way",
    "you put no cards {to} this way <negated>",
    "{what} (is|was|are|were) put {to} this way",
    "you (don't|didn't) put ({what}|the [revealed] card|that card|it) {to} [this way] <negated>",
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


@reads("{what:Pronoun} that (are still exiled|remain exiled|weren't cast [this way])")
class StillExiled(Pronoun):
    what: Objects


@reads(
    "[any of] {what:Pronoun} (remain(s) exiled|(is|are) still exiled|wasn't cast this way)",
    "it's still exiled",
)
class IsStillExiled(Condition):
    what: Objects | None = None


@reads("the rest of the exiled cards")
def _other_exiled() -> StillExiled:
    return StillExiled(what=Done(verb="exiled", kind=_CARDS))


@reads(
    "all (revealed cards|cards revealed this way) (not|that weren't) cast [this way] <verb=revealed>",
    "all (exiled cards|cards exiled this way) (not|that weren't) cast [this way] <verb=exiled>",
    "the (exiled cards not|cards exiled this way that weren't) cast this way <verb=exiled>",
)
def _uncast(verb: str) -> Done:
    """A card that was cast is a new object, so is no longer among them."""
    return Done(verb=verb, kind=_CARDS)


@reads("exiled {what}", weight=1.5)
def _in_exile(what: Description) -> Description | None:
    is_card = what.kinds[-1].words[-1].value == "card" and not what.alternative
    return what.but(qualifiers=(InZone(zone="exile"), *what.qualifiers)) if is_card else None


@reads("that (weren't|wasn't) put there this way")
class NotPutThere(Qualifier):
    pass


@reads(
    "each (opponent <opponents>|player) who {verb:past} {what} this way",
    "each (opponent <opponents>|player) who (didn't|doesn't) {verb:past} {what} this way <negated>",
    "each (opponent <opponents>|player) who (drew|draws) {what} this way <verb=drawn>",
    "each (opponent <opponents>|player) who (discards <verb=discarded>|sacrifices <verb=sacrificed>) "
    "{what} this way",
)
class Doers(Players):
    verb: str
    what: Some
    opponents: bool = False
    negated: bool = False


@reads("the top [{count}] {kind} of {whose:possessive} graveyard")
class TopOfGraveyard(Objects):
    whose: Players
    kind: Kind
    count: Count | None = None


@reads(
    "if a|an {kind} enters this way, it enters with {counters,and} on it",
    "if (that card|it) has {quality:had}, it enters with {counters,and} on it",
    "if it's a|an {kind}, it enters with {counters,and} on it",
    weight=0,
)
class EntersThisWay(Step):
    """How what the sentence before put onto the battlefield enters."""

    counters: tuple[Counters, ...]
    kind: Kind | None = None
    quality: Qualifier | None = None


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


class PlayExiled(Provision):
    what: Description
    lands: bool
    on_your_turn: bool
    any_mana: AnyMana | None


@reads(
    "[during your turn, <on_your_turn>] you may (play <lands>|cast) {what} [, and {any_mana}]",
    weight=0.5,
)
def _play_exiled(
    what: Description, lands: bool = False, on_your_turn: bool = False, any_mana: AnyMana | None = None
) -> PlayExiled | None:
    is_linked = what.is_plural and any(isinstance(each, ExiledWith) for each in what.qualifiers)
    return (
        PlayExiled(what=what, lands=lands, on_your_turn=on_your_turn, any_mana=any_mana)
        if is_linked
        else None
    )


@reads("{what:Pronoun} entered [from your {zones:zone}] or was cast from your {zones:zone}")
class CameOrWasCastFrom(Condition):
    what: Objects
    zones: tuple[str, ...]


@reads("you (draw|drew) one or more cards this way", "you (don't|didn't) draw a card this way <negated>")
class DrewThisWay(Condition):
    negated: bool = False


class OneOfThose(Qualifier):
    pool: Objects


@reads("each of {pool:That} {qualifier:Controlled}", weight=1.5)
def _those_controlled(pool: That, qualifier: Qualifier) -> Every | None:
    what = Description(kinds=(pool.kind,), qualifiers=(qualifier, OneOfThose(pool=pool)))
    return Every(what=what) if pool.many and pool.kind.words[-1].value != "card" else None


@reads("they entered or were cast from a {zone:zone}")
class SomeCameFrom(Condition):
    zone: str
