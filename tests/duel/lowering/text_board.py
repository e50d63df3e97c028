"""A board whose cards are compiled from their text.

    board = text_board("hand: Zap; mana: R | field: Grizzly Bears", Zap="{R} Instant: ~ deals 2 damage to any
    target.")

A keyword argument with a capital is a card of our own: its cost, its type line with any size, a colon and its
text, with ` | ` between lines. Any other name is looked up in the snapshot, and failing that among the
written sets. Every card must be fully read. The other arguments, and the notation, are `Board`'s.
"""

import re
from functools import cache

from kg.cards.card import Card, Face
from kg.cli.pool import open_pool
from kg.duel.lowering.compiler import compile_card
from kg.mana.colours import BASIC_TYPE
from tests.duel.board import COMPILED, Board

_FACE = re.compile(r"((?:\{[^}]*\})*) ?([^:]*?)(?: ([-+*\d]+)/([-+*\d]+)| (\d+))?(?:: (.*))?", re.DOTALL)


@cache
def _snapshot():
    return open_pool("snapshot")


def face(name, written):
    cost, type_line, power, toughness, loyalty, text = _FACE.fullmatch(written).groups("")
    return Face(name, cost, type_line, text.replace(" | ", "\n"), power, toughness, loyalty)


def compiled(written, name="Card"):
    return compile_card(Card(name, (face(name, written),)))


def unread(written):
    """What is missing from a card of our own."""
    return [line.missing for line in compiled(written).unread]


def use_card(card):
    """Let boards have this card, by its name or its front's."""
    result = compile_card(card)
    assert not result.unread, result.unread
    COMPILED[result.definition.name] = result.definition


def text_board(line, **arguments):
    own = {key.replace("_", " "): value for key, value in arguments.items() if key[0].isupper()}
    for name, written in own.items():
        use_card(written if isinstance(written, Card) else Card(name, (face(name, written),)))
    for section, entries in re.findall(r"(\w+): ([^;|]*)", line):
        for name in (
            re.findall(r"(?:^|,)\s*(?:\d+ )?([^,\[]+)", entries) if section not in ("mana", "life") else ()
        ):
            name = name.strip()
            if (
                name not in own
                and name not in BASIC_TYPE
                and name not in COMPILED
                and (card := _snapshot().find(name))
            ):
                use_card(card)
    return Board(line, **{key: value for key, value in arguments.items() if not key[0].isupper()})


def spell(text, line="", **cards):
    """A board on which the first player can cast Card, an instant with this text."""
    mine, _, theirs = line.partition("|")
    mine = mine.replace("hand:", "hand: Card,") if "hand:" in mine else f"hand: Card; {mine}"
    return text_board(f"{mine}; mana: WWW | {theirs}", Card=f"{{W}} Instant: {text}", **cards)
