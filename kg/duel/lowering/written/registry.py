"""Lines whose terms are written by hand. Each is known by a hash of its words, so an erratum makes it unread.

`python -m bench.coverage --card NAME` shows the hash of each unread line.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar
from zlib import crc32

from kg.duel.language import Ability, Effect
from kg.duel.lowering.context import Context, lowers
from kg.oracle import tree
from kg.oracle.grammar import terminal
from kg.oracle.phrases.sentences import Paragraph, Step
from kg.oracle.tokens import Tokens

_Lower = Callable[[Context], list[Ability | int] | Effect]
_F = TypeVar("_F", bound=_Lower)


class Written(NamedTuple):
    card: str
    lower: _Lower
    is_instruction: bool


WRITTEN: dict[str, Written] = {}


def hash_of(tokens: Tokens) -> str:
    return f"{crc32(' '.join(tokens.words).encode()):08x}"


def written(card: str, *hashes: str) -> Callable[[_F], _F]:
    """Mark a function as a line of a card. It gives abilities, or for a spell's instructions an `Effect`."""

    def register(lower: _F) -> _F:
        WRITTEN.update(dict.fromkeys(hashes, Written(card, lower, lower.__annotations__["return"] is Effect)))
        return lower

    return register


class WrittenLine(tree.Ability, Step):
    key: str


def _line(tokens: Tokens, at: int, is_instruction: bool) -> WrittenLine | None:
    key = "" if at else hash_of(tokens)
    return WrittenLine(key=key) if key in WRITTEN and WRITTEN[key].is_instruction == is_instruction else None


@terminal(tree.Ability)
def _ability(tokens: Tokens, at: int) -> Iterator[tuple[int, tree.Ability]]:
    if line := _line(tokens, at, False):
        yield len(tokens.words), line


@terminal(tree.Instruction)
def _instruction(tokens: Tokens, at: int) -> Iterator[tuple[int, tree.Instruction]]:
    if line := _line(tokens, at, True):
        yield len(tokens.words), Paragraph(steps=(line,))


@lowers
def _written(node: WrittenLine, ctx: Context) -> list[Ability | int] | Effect:
    return WRITTEN[node.key].lower(ctx)
