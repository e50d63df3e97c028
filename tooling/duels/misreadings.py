"""Two checks that no part of a line is dropped: nonsense is never read, and every field of a tree is used."""

from collections.abc import Iterator
from random import Random
from typing import Any
from unittest.mock import patch

from kg.cards.card import Card
from kg.duel.lowering import passes
from kg.duel.lowering.compiler import compile_card
from kg.oracle.tokens import lines_of, without_reminders
from kg.oracle.tree import Node

NONSENSE = ("glorp", "with a hat", "and glorp it", "unless it rains", "twelvety")
_compile = compile_card.__wrapped__


def with_nonsense(card: Card, rng: Random) -> Iterator[tuple[str, Card]]:
    """For each line of a card, the line and the card with some nonsense between two of its words."""
    for place, face in enumerate(card.faces):
        lines = [without_reminders(line) for line in lines_of(face.text)]
        for index, line in enumerate(lines):
            gaps = [at for at, letter in enumerate(line) if letter in " ,.\n"] or [len(line)]
            at = rng.choice(gaps)
            spoilt = f"{line[:at]} {rng.choice(NONSENSE)}{line[at:]}"
            text = "\n".join([*lines[:index], spoilt, *lines[index + 1 :]])
            faces = (*card.faces[:place], face._replace(text=text), *card.faces[place + 1 :])
            yield spoilt, card._replace(faces=faces)


def nonsense_accepted(card: Card, rng: Random) -> list[str]:
    return [line for line, spoilt in with_nonsense(card, rng) if not _compile(spoilt).unread]


def _meant(node: Node) -> Iterator[Node]:
    yield node
    for name, value in vars(node).items():
        for part in () if name in node.for_grammar else value if isinstance(value, tuple) else (value,):
            yield from _meant(part) if isinstance(part, Node) else ()


def fields_ignored(card: Card) -> list[str]:
    """Each field that is set in one of a card's trees and that no lowering read, as `Class.field`."""
    seen: set[tuple[int, str]] = set()
    trees: list[Node] = []
    twice = passes._twice

    def watching(node: Node, name: str) -> Any:
        seen.add((id(node), name))
        return object.__getattribute__(node, name)

    def lowering(ctx: Any, node: Node, lower: Any) -> Any:
        with patch.object(Node, "but", copied):  # the parser's copies may be of readings that lose
            result = twice(ctx, node, lower)
        trees.append(node)
        return result

    def copied(node: Node, **fields: Any) -> Node:
        seen.update((id(node), name) for name in vars(node))
        trees.append(twin := type(node)(**vars(node) | fields))
        return twin

    with (
        patch.object(Node, "__getattribute__", watching, create=True),
        patch.object(passes, "_twice", lowering),
    ):
        _compile(card)
    nodes = {id(node): node for tree in trees for node in _meant(tree)}
    return sorted(
        {
            f"{type(node).__name__}.{name}"
            for one, node in nodes.items()
            for name, value in vars(node).items()
            if value and (one, name) not in seen and name not in (*node.for_grammar, "matched")
        }
    )
