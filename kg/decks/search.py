"""Searching every card by words, type, colours, cost and legality, in a part of Scryfall's syntax."""

import json
import operator
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from kg.cards.pool import STAND_IN
from kg.decks.formats import format_named
from kg.decks.listing import quoted
from kg.errors import RefusedError
from kg.mana.colours import BIT, NAME
from kg.mana.cost import UnknownCostError, parse_cost

_TERM = re.compile(r'(-?)(?:([a-z]+)(:|[<>]=?|=))?(?:"([^"]*)"?|(\S+))?')
_SIGNS = {
    ":": operator.eq,
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_PREFIXES = "t:, o:, c:, id:, mv: and f:"


class Entry(NamedTuple):
    """What is searched of a card. The words are in lower case."""

    name: str
    title: str
    types: str
    text: str
    colours: frozenset[str]  # a land's are its identity
    identity: frozenset[str]
    mana_value: int
    legal: str  # as `Card.legal`


Test = Callable[[Entry], bool]
_SETS: dict[str, frozenset[str]] = {}


def _shared(letters: str) -> frozenset[str]:
    return _SETS.get(letters) or _SETS.setdefault(letters, frozenset(letters))


def entries_of(shard: bytes) -> Iterator[Entry]:
    """The cards in one of a pool's shards. It skips making `Card`s, which would take four times as long."""
    for line in shard.decode().split("\n")[:-1]:
        if line.startswith(STAND_IN):
            continue
        card = json.loads(line.partition("\t")[2])
        faces, identity = card["faces"], card.get("identity", "")
        types = " ".join(face.get("type_line", "") for face in faces).lower()
        text = "\n".join(face.get("text", "") for face in faces).lower()
        colours = identity if "Land" in faces[0].get("type_line", "") else faces[0].get("colours", "")
        try:
            value = parse_cost(faces[0].get("mana_cost", "")).mana_value
        except UnknownCostError:
            value = 0
        words = card["name"], card["name"].lower(), sys.intern(types), text
        yield Entry(*words, _shared(colours), _shared(identity), value, sys.intern(card.get("legal", "")))


def tests_in(query: str) -> list[Test]:
    """A test for each term. A plain word may be in the name, the type line or the text; `-` negates."""
    terms = _TERM.findall(query.lower().replace("“", '"').replace("”", '"').replace("’", "'"))
    return [
        _negated(test) if minus else test
        for minus, prefix, sign, phrase, word in terms
        if phrase or word
        for test in [_test(prefix, sign, phrase or word)]
    ]


def _negated(test: Test) -> Test:
    return lambda card: not test(card)


def _test(prefix: str, sign: str, value: str) -> Test:
    match prefix:
        case "":
            return lambda card: value in card.title or value in card.text or value in card.types
        case "t" | "type":
            return lambda card: value in card.types
        case "o" | "oracle":
            return lambda card: value in card.text
        case "c" | "color" | "colour":
            colours = _colours(value)
            compare = operator.ge if sign == ":" and colours else _SIGNS[sign]
            return lambda card: compare(card.colours, colours)
        case "id" | "identity":
            colours, compare = _colours(value), operator.le if sign == ":" else _SIGNS[sign]
            return lambda card: compare(card.identity, colours)
        case "mv" | "cmc":
            if not re.fullmatch("[0-9]{1,7}", value):
                raise RefusedError(f"{quoted(value)} isn't a mana value. Try mv<=3.")
            return lambda card: _SIGNS[sign](card.mana_value, int(value))
        case "f" | "format" | "legal":
            if not (format := format_named(value)):
                raise RefusedError(f"{quoted(value)} isn't a format. Try f:modern.")
            return legal_in(format.key)
    raise RefusedError(f"{quoted(prefix + sign)} isn't known here. Try {_PREFIXES}, or put it in quotes.")


def legal_in(key: str) -> Test:
    return lambda card: (
        key in card.legal.split() if key not in ("constructed", "limited") else bool(card.legal)
    )


def _colours(value: str) -> frozenset[str]:
    letters = {NAME[bit]: letter for letter, bit in BIT.items()}.get(
        value.replace("color", "colour"), value
    ).upper()
    if not set(letters) <= set("WUBRGC"):
        raise RefusedError(f"{quoted(value)} isn't a colour. Try c:blue or c:ur.")
    return frozenset(letters) - {"C"}


def search(entries: Iterable[Entry], query: str, more: Iterable[Test] = ()) -> list[Entry]:
    """Those that pass every test: first any that are named so, then from the cheapest."""
    found = list(entries)
    for test in (*tests_in(query), *more):
        found = list(filter(test, found))
    typed = query.strip().lower()

    def rank(card: Entry) -> tuple[bool, bool, bool, bool, int, str]:
        title = card.title
        is_plain = not title.startswith("a-")  # Arena's rebalanced copies come last
        return (
            not is_plain,
            not title.startswith(typed),
            typed not in title,
            not card.mana_value,
            card.mana_value,
            title,
        )

    return sorted(found, key=rank)
