"""Ways to name objects and players."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.nouns import NOUN, Description, Kind, Word
from kg.oracle.phrases.numbers import Quantity
from kg.oracle.phrases.qualifiers import ThisWay
from kg.oracle.tree import Count, NamedPlayers, Objects, Players, Pronoun, Qualifier, Ref

words("zone", {"hand(s)": "hand", "graveyard(s)": "graveyard", "(library|libraries)": "library"})


@reads("~", "(he|she|him|her|himself|herself)")
class This(Pronoun):
    """The object that has the ability."""


@reads("it", "itself <itself>", "(them|they) <many>")
class It(Pronoun):
    many: bool = False
    itself: bool = False

    for_grammar = ("many", "itself")


@reads("(that|the) {kind}", "those {kind} <many>")
class That(Pronoun):
    """Objects that were mentioned before, by what they are: "that creature", "those cards"."""

    kind: Kind
    many: bool = False
    for_grammar = ("many",)


words(
    "participle",
    {
        word: word
        for word in [
            "sacrificed",
            "discarded",
            "exiled",
            "revealed",
            "milled",
            "returned",
            "tapped",
            "chosen",
        ]
    }
    | {word: word for word in ["destroyed", "drawn", "created", "countered", "untapped"]}
    | {
        "put into ((a|your|their) graveyard|graveyards)": "put into a graveyard",
        "(that died|dies|died)": "destroyed",
    },
)


@reads("the {verb:participle} {kind}", weight=0.5)
class Done(Pronoun):
    """What a cost or an instruction acted on: "the sacrificed creature"."""

    verb: str
    kind: Kind


class Host(Pronoun):
    """What this Aura or Equipment is attached to."""

    kind: Kind


@reads("(enchanted|equipped|fortified) {kind}", weight=0.5)
def _host(kind: Kind) -> Host | None:
    return (
        None if kind.words[-1].plural or kind.words[-1].value in ("player", "opponent") else Host(kind=kind)
    )


@reads(
    "the (rest|other)",
    "the other cards",
    "the rest of the cards revealed this way",
    "the rest of (the|those) [revealed] cards",
    "all other cards revealed this way",
)
class Rest(Pronoun):
    """The cards that were looked at, revealed or milled, less those that were chosen from them."""


@reads(
    "[{quantity}] [(another|other) <other>] target {what}",
    "(a second|a third) target {what} <other>",
)
class Targeted(Objects):
    what: Description
    quantity: Quantity | None = None
    other: bool = False


@reads(
    "any [other <other>] target [{qualifiers+}]",
    "another target <other>",
    "{quantity} [other <other>] target(s)",
)
class AnyTarget(Objects):
    """Creatures, players, planeswalkers or battles (115.4)."""

    qualifiers: tuple[Qualifier, ...] = ()
    quantity: Quantity | None = None
    other: bool = False


class Every(Objects):
    """All that fit. With `each`, the rest of the clause may speak of one at a time."""

    what: Description
    each: bool = False
    singular: bool = False
    for_grammar = ("each", "singular")


@reads("each {what} <each>", "all [the] {what}", "{what} <bare>")
def _every(what: Description, each: bool = False, bare: bool = False) -> Every | None:
    return Every(what=what, each=each) if what.may_be_plural or not bare else None


@reads("{quantity} {what}", "another {what} <other>")
class Some(Objects):
    """In an instruction, those that a player chooses. In a trigger or condition, any that fit."""

    what: Description
    quantity: Quantity | None = None
    other: bool = False


@reads("{quantity} of {pool}", "any number of {pool} <any>", "one")
class SomeOf(Objects):
    """ "One of them". With no `pool`, of the cards that are being looked at."""

    pool: Pronoun | None = None
    quantity: Quantity | None = None
    any: bool = False


@reads("(each|all|both) of {what}", weight=0.5)
def _each_of(what: Objects) -> Objects:
    return what


@reads(
    "the top [{count}] card(s) of {whose:possessive} (library|libraries)",
    "{count} card(s) from the top of {whose:possessive} library",
    "the bottom card of {whose:possessive} library <bottom>",
)
class TopOfLibrary(Objects):
    whose: Players
    count: Count | None = None
    bottom: bool = False


@reads("{whose:possessive} {zone:zone}", "all {zone:zone}")
class WholeZone(Objects):
    """All the cards in a player's hand, graveyard or library, or in everyone's."""

    zone: str
    whose: Players | None = None


@reads("{what:Pronoun} {place:InZone}")
class FromZone(Objects):
    """ "~ from your graveyard"."""

    what: Objects
    place: Qualifier


@reads("{first} and {second}", "{first}, {second}, and {third}", weight=2)
class BothObjects(Objects):
    first: Objects
    second: Objects
    third: Objects | None = None


@reads("{first}, {second}, {third}, and {fourth}", weight=2)
def _four(first: Objects, second: Objects, third: Objects, fourth: Objects) -> BothObjects:
    return BothObjects(first=first, second=second, third=BothObjects(first=third, second=fourth))


@reads("{first:Players} and {second}", "{first:Objects} and {second:Players}", weight=2)
class Both(Ref):
    first: Ref
    second: Ref


@reads("{first:NamedPlayers} (or|and/or) {second:Objects}", weight=2)
class EitherRef(Ref):
    """In a trigger or condition: "you or a planeswalker you control"."""

    first: Ref
    second: Ref


@reads("~granter")
class Granter(Pronoun):
    """The Aura or Equipment that gives this ability."""


@reads("the {what}", weight=1.5)
def _the_one(what: Description) -> Every | None:
    """ "The creature tapped this way"."""
    return (
        Every(what=what, singular=not what.is_plural)
        if any(isinstance(each, ThisWay) for each in what.qualifiers)
        else None
    )


@reads("the other (creature|permanent)")
def _the_other() -> That:
    return That(kind=Kind(words=(Word(part=NOUN, value="permanent"),)))


@reads("that (permanent|creature) or player", "that player or planeswalker")
class ThatRecipient(Ref):
    """The last target that could be an object or a player."""


@reads("you")
class You(NamedPlayers):
    pass


@reads(
    "(each opponent|each other player|each of your opponents) <opponents>",
    "[your|all] opponents <opponents> <as_one>",
    "(each player|all players|players)",
)
class EveryPlayer(NamedPlayers):
    """With `as_one`, what they have is counted together."""

    as_one: bool = False
    opponents: bool = False
    for_grammar = ("as_one",)


@reads(
    "an opponent <opponents>",
    "another player <opponents>",
    "(a|any) player",
    "one of your opponents <opponents>",
)
class SomePlayer(NamedPlayers):
    """In a trigger or condition, any one of them."""

    opponents: bool = False


@reads("[{quantity}] [(another|other) <other>] target (player(s)|opponent(s) <opponents>)")
class TargetedPlayer(NamedPlayers):
    quantity: Quantity | None = None
    other: bool = False
    opponents: bool = False


@reads("(that|the) (player|opponent)", "(they|them) <pronoun>", "those players")
class ThatPlayer(NamedPlayers):
    pronoun: bool = False


@reads("[the] defending player")
class DefendingPlayer(NamedPlayers):
    pass


@reads(
    "{what:whose} controller(s)", "{what:whose} owner(s) <owner>", "the (controller|owner <owner>) of {what}"
)
class ControllerOf(Players):
    what: Objects
    owner: bool = False


@reads("{what} ('s|')", rule="whose", weight=0)
def _whose(what: Objects) -> Objects:
    """An object as a possessor."""
    return what


words("its", {"its": It(), "their": It(many=True), "(his|her)": This()})


@reads("{what:its}", rule="whose", weight=1)
def _its(what: Objects) -> Objects:
    return what


words("possessive", {"your": You(), "their": ThatPlayer(pronoun=True)})


@reads("{who:NamedPlayers} ('s|')", rule="possessive", weight=0)
def _possessive(who: Players) -> Players:
    return who


@reads("({what:its}|{what:Pronoun} 's) (controller|owner <owner>) 's", rule="possessive")
def _keepers(what: Objects, owner: bool = False) -> Players:
    return ControllerOf(what=what, owner=owner)


@reads("", rule="subject", weight=2)
class SameSubject(Objects):
    """The subject of the clause before."""


@reads("{what}", rule="subject", weight=0)
def _subject(what: Objects) -> Objects:
    return what
