"""Keys for the parts of a card: its abilities, their modes, and the tokens and faces that it makes.

A key is a kind and some words: `"Triggered: When ~ enters, draw a card."`. Once the card has been corrected
or reworded, the key finds the part of that kind whose words are closest.
"""

import json
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache
from importlib.resources import files

from kg.duel.abilities import Activated, Spell, Triggered
from kg.duel.definition import Definition
from kg.duel.language import Ability, Term
from kg.duel.targets import Mode

Part = Ability | Mode | Definition

_KINDS = (Spell, Activated, Triggered, Ability, Mode, Definition)


def key_of(part: Part) -> str:
    words = f"{part.name}, {part.line}. {part.text}" if isinstance(part, Definition) else part.words()
    return f"{_kind_of(part)}: {words}"


def _kind_of(part: Part) -> str:
    return next(kind.__name__ for kind in _KINDS if isinstance(part, kind))


@lru_cache(maxsize=1024)
def parts_of(card: Definition) -> tuple[Part, ...]:
    """All that can be reached from a card, in reading order."""
    found: dict[object, None] = {card: None}

    def visit(holder: Term | Definition) -> None:
        for value in _spread(tuple(vars(holder).values())):
            if isinstance(value, Term | Definition | Mode) and value not in found:
                found[value] = None
                if not isinstance(value, Mode):
                    visit(value)

    visit(card)
    return tuple(part for part in found if isinstance(part, Part) and part is not card)


def _spread(value: object) -> Iterator[object]:
    if isinstance(value, tuple):
        for each in value:
            yield from _spread(each)
    else:
        yield value


def find_part(card: Definition, key: str | int) -> Part | None:
    """None if the card no longer has any part of that kind. The first release's keys were numbers."""
    words = key if isinstance(key, str) else _first_keys()[card.name][str(key)]
    parts = [part for part in parts_of(card) if words.startswith(f"{_kind_of(part)}:")]
    return parts[closest(words, [key_of(part) for part in parts])] if parts else None


def closest(words: str, choices: Sequence[str]) -> int:
    """The index of the first of `choices` that is most like `words`."""
    if words in choices:
        return choices.index(words)
    likeness = [SequenceMatcher(None, words.lower(), choice.lower(), False).ratio() for choice in choices]
    return likeness.index(max(likeness))


@cache
def _first_keys() -> dict[str, dict[str, str]]:
    """By card, what the first release meant by each place in its list of that card's abilities."""
    keys: dict[str, dict[str, str]] = json.loads(
        files("kg.duel.stored").joinpath("first_keys.json").read_bytes()
    )
    return keys
