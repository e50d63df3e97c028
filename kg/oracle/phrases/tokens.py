"""Instructions that create tokens and emblems."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.abilities import Quoted
from kg.oracle.phrases.nouns import Kind
from kg.oracle.phrases.numbers import Size
from kg.oracle.phrases.sentences import Variables
from kg.oracle.tree import Action, Amount, Condition, Each, Keyword, Node, Objects, Players

_ROLES = ("Cursed", "Monster", "Royal", "Sorcerer", "Virtuous", "Wicked", "Young Hero")
_NAMED = ("Walker", "Mutavault", "Tarmogoyf")
words("predefined_name", {f"{role} role": role for role in _ROLES} | {name: name for name in _NAMED})


class TokenKind(Node):
    """What a token is."""


@reads(
    "[legendary <legendary>] [{size}] [{colours:colour,and}|colorless] {kind} [named {name:name}] "
    "[with {abilities:granted,and} [named {name:name}]] [(that's|that are) all colors <all_colours>] "
    "[that is every basic land type <all_land_types>]"
)
class Token(TokenKind):
    """`kind` ends in "token"."""

    kind: Kind
    size: Size | None = None
    colours: tuple[str, ...] = ()
    name: str = ""
    abilities: tuple[Keyword | Quoted, ...] = ()
    legendary: bool = False
    all_colours: bool = False
    all_land_types: bool = False


@reads("{name:predefined_name} token(s)")
class PredefinedToken(TokenKind):
    """One that the rules define (111.10), under a name that is no subtype."""

    name: str


@reads("of those tokens")
class SameToken(TokenKind):
    pass


@reads(
    "{amount:Count} [additional] [tapped <tapped> [and attacking <attacking>]] {token} "
    "[(that's|that are) (tapped <tapped> [and attacking <attacking>]|attacking <attacking>)|attached to "
    "{host}]",
    "{amount:Count} {token} (that's|that are) tapped and attacking <tapped> <attacking> "
    "{defender:ThatPlayer} "
    "[or a planeswalker they control <or_planeswalker>]",
    "{name:name}, a|an [tapped <tapped>] {token} [[,] that's tapped and attacking <tapped> <attacking>]",
    "a number of [tapped <tapped>] {token} [that are tapped and attacking <tapped> <attacking>] equal to "
    "{amount}",
)
class SoManyTokens(Node):
    token: TokenKind
    amount: Amount | None = None
    name: str = ""
    tapped: bool = False
    attacking: bool = False
    host: Objects | None = None
    defender: Players | None = None
    or_planeswalker: bool = False


@reads(
    "create(s) {batches,and}",
    "create(s) [your choice of] {batches} [, {batches}] [,] or {batches} <one_of>",
    "create(s) {batches}. [if {attacking_if},] (it|they|the token(s)) enter(s) tapped and attacking "
    "<attacking>",
    "create(s) {batches} [for each {each}|{variables}]. (it|they [each]|the token(s)|those tokens) has|have "
    "{abilities:granted,and}",
)
class Create(Action):
    """`abilities` are from a next sentence such as "It has …", and are the token's own (111.3)."""

    batches: tuple[SoManyTokens, ...]
    one_of: bool = False
    attacking: bool = False
    attacking_if: Condition | None = None
    abilities: tuple[Keyword | Quoted, ...] = ()
    each: Each | None = None
    variables: Variables | None = None


@reads("get(s) an emblem with {abilities,and}")
class GetEmblem(Action):
    abilities: tuple[Quoted, ...]
