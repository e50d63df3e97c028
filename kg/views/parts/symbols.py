"""Mana symbols, alone and inside rules text."""

import re
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.mana.colours import BIT, NAME

_SYMBOL = re.compile(r"\{([^{}]{1,7})\}")
_WORDS = {letter: NAME[bit] for letter, bit in BIT.items()} | {
    "T": "tap",
    "Q": "untap",
    "E": "energy",
    "P": "Phyrexian",
}


def _glyph(part: str) -> Node:
    return h.i(class_=f"g-{part}") if part in _WORDS else part


@lru_cache(maxsize=256)
def symbol(inside: str) -> Markup:
    """One symbol, from what stands between its braces: `W`, `2`, `W/U`, `G/P`."""
    parts = inside.split("/")
    colours = [part if part in BIT else "C" for part in parts if part != "P"] or ["C"]
    glyphs = ["P"] if "P" in parts else parts
    return Markup(
        h.span(
            class_=["sym", f"a-{colours[0]}", f"b-{colours[-1]}", {"halves": len(glyphs) == 2}],
            role="img",
            aria_label=" or ".join(_WORDS.get(part, part) for part in parts),
        )[[h.span[_glyph(glyph)] for glyph in glyphs] if len(glyphs) == 2 else _glyph(glyphs[0])]
    )


@lru_cache(maxsize=2048)
def symbols(text: str) -> Markup:
    """Any text, such as a cost or a rule, with each `{symbol}` drawn and the rest escaped."""
    pieces = _SYMBOL.split(text)
    return Markup().join(symbol(piece) if index % 2 else piece for index, piece in enumerate(pieces))


def colour_symbols(letters: str) -> Markup:
    """`"UR"` as two symbols."""
    return Markup().join(symbol(letter) for letter in letters)


def rules_text(text: str) -> Node:
    return [h.p[symbols(line)] for line in text.splitlines()]
