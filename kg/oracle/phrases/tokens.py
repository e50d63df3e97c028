"""Instructions that create tokens."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.abilities import Quoted
from kg.oracle.phrases.nouns import Kind
from kg.oracle.phrases.numbers import Size
from kg.oracle.tree import Action, Amount, Keyword, Node


@reads(
    "[legendary <legendary>] [{size}] [{colours:colour,and}|colorless] {kind} [named {name:name}] "
    "[with {abilities:granted,and} [named {name:name}]]"
)
class Token(Node):
    """`kind` ends in "token"."""

    kind: Kind
    size: Size | None = None
    colours: tuple[str, ...] = ()
    name: str = ""
    abilities: tuple[Keyword | Quoted, ...] = ()
    legendary: bool = False


@reads("{amount:Count} [tapped <tapped>] {token}", "a number of [tapped <tapped>] {token} equal to {amount}")
class SoManyTokens(Node):
    amount: Amount
    token: Token
    tapped: bool = False


@reads("create(s) {batches,and}")
class Create(Action):
    batches: tuple[SoManyTokens, ...]
