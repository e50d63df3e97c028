"""Reading one line of rules text, whole or not at all."""

import pkgutil
import re
from functools import cache, lru_cache
from importlib import import_module
from typing import Any, NamedTuple

from kg.oracle import phrases
from kg.oracle.grammar import rule_of
from kg.oracle.parser import Parser
from kg.oracle.tokens import Tokens

MAX_WORDS = 400  # in a line. The longest printed one has about 170.


class Reading(NamedTuple):
    """The trees that some words can be, all equally likely. With none, `stuck` is the first word unread."""

    trees: tuple[Any, ...]
    stuck: int = 0


@cache
def load_phrases() -> None:
    for module in pkgutil.walk_packages(phrases.__path__, f"{phrases.__name__}."):
        import_module(module.name)


@lru_cache(maxsize=4096)
def read(tokens: Tokens, kind: type | str) -> Reading:
    """Read all of `tokens` as one node of a kind, or as a named rule."""
    if len(tokens.words) > MAX_WORDS:
        return Reading((), MAX_WORDS)
    load_phrases()
    parser = Parser(tokens)
    return Reading(tuple(parser.whole(rule_of(kind))), parser.furthest)


def sticking_point(tokens: Tokens, stuck: int) -> str:
    """The words around the first that wasn't read, without what differs from card to card."""
    before, after = tokens.text(max(stuck - 2, 0), stuck), tokens.text(stuck, stuck + 3)
    return re.sub(r"(\{[^}]*\})+", "{…}", re.sub(r"\d+", "N", f"{before} ▸ {after}")).strip().lower()
