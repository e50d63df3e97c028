"""From words to abilities: parse, lower each likely tree, and refuse unless they agree."""

import pkgutil
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from itertools import count
from typing import Any, TypeVar

from kg.duel import lowering
from kg.duel.language import Ability, Term
from kg.duel.lowering.context import Context, OneAtATime, UnreadError, refuse
from kg.duel.lowering.mentions import keys_kept, keys_read
from kg.oracle import tree
from kg.oracle.reader import read, sticking_point
from kg.oracle.tokens import Tokens, tokenize

_T = TypeVar("_T")


@cache
def load_lowerings() -> None:
    for module in pkgutil.walk_packages(lowering.__path__, f"{lowering.__name__}."):
        import_module(module.name)


def parsed(tokens: Tokens, kind: type) -> tuple[Any, ...]:
    reading = read(tokens, kind)
    return reading.trees or refuse(sticking_point(tokens, reading.stuck))


def lower_trees(ctx: Context, trees: Sequence[Any], lower: Callable[[Context, Any], _T]) -> _T:
    """The one meaning of some equally likely trees. Those that can't be run are no meaning."""
    meanings: dict[str, _T] = {}
    reasons = []
    for each in trees:
        try:
            meaning = _twice(ctx, each, lower)
            meanings.setdefault(_wording(meaning) if len(trees) > 1 else "", meaning)
        except UnreadError as error:
            reasons.append(str(error))
        except OneAtATime:
            reasons.append("one of several, where there can be no loop")
    if len(meanings) > 1:
        refuse(f"ambiguous: {' / '.join(meanings)}")
    return next(iter(meanings.values())) if meanings else refuse(reasons[0])


def _twice(ctx: Context, node: Any, lower: Callable[[Context, Any], _T]) -> _T:
    """A first pass finds which results are read later. If any are, a second makes their effects keep them."""
    wanted: frozenset[str] = frozenset()
    while True:
        inner = Context(ctx.face, wanted, count())
        inner.printed_name = ctx.printed_name
        inner.has_x, inner.done = ctx.has_x, ctx.paid_with
        inner.paid_with = ctx.paid_with
        result = lower(inner, node)
        if (needed := keys_read(result)) <= wanted:
            return result if needed <= keys_kept(result) else refuse("speaking of what is never named")
        wanted |= needed


def _wording(meaning: object) -> str:
    if isinstance(meaning, list | tuple):
        return " ".join(_wording(part) for part in meaning if not isinstance(part, tree.Node))
    return meaning.words() if isinstance(meaning, Term) else str(meaning)


def lower_tokens(ctx: Context, tokens: Tokens) -> list[Ability | int]:
    """One line that is an ability or some keywords."""
    load_lowerings()
    return lower_trees(ctx, parsed(tokens, tree.Ability), Context.abilities)


def lower_text(ctx: Context, text: str) -> list[Ability | int]:
    """Lines of our own, such as those that a keyword stands for."""
    return [ability for line in text.split("\n") for ability in lower_tokens(ctx, tokenize(line))]
