"""Write a deck for other tools. `reading.read_deck` reads each form back to the same cards."""

import csv
import io
from collections.abc import Callable
from typing import NamedTuple

from kg.decks.deck import SECTIONS, Deck, Section
from kg.decks.naming import short_name

_ARENA_ORDER = ("commanders", "companion", "main", "sideboard", "maybeboard")
HEADINGS = {
    "main": "Deck",
    "sideboard": "Sideboard",
    "commanders": "Commander",
    "companion": "Companion",
    "maybeboard": "Maybeboard",
}


def _lines(section: Section, mtgo: bool = False) -> list[str]:
    """Both clients name a card by its front face, but for a split card, whose halves MTGO joins with `/`."""
    lines = []
    for card, count in section:
        name = short_name(card)
        lines.append(f"{count} {name.replace(' // ', '/') if mtgo and not card.is_unknown else name}")
    return lines


def to_arena(deck: Deck) -> str:
    blocks = [["About", f"Name {deck.name}"]] if deck.name else []
    blocks += ([HEADINGS[name], *_lines(deck.part(name))] for name in _ARENA_ORDER if deck.part(name))
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def to_mtgo(deck: Deck) -> str:
    """MTGO keeps commanders with the sideboard, and has no other section: the rest are comments."""
    lines = _lines(deck.main, mtgo=True)
    if deck.sideboard:
        lines += ["", "Sideboard", *_lines(deck.sideboard, mtgo=True)]
    if deck.commanders:
        lines += ["", "// Commander", *_lines(deck.commanders, mtgo=True)]
    for name in ("companion", "maybeboard"):
        lines += (f"// {HEADINGS[name]}: {line}" for line in _lines(deck.part(name), mtgo=True))
    return "\n".join(lines) + "\n"


def to_csv(deck: Deck) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(("Quantity", "Name", "Section", "Format", "Deck name"))
    for name in SECTIONS:
        section = "Main" if name == "main" else HEADINGS[name]
        for card, count in deck.part(name):
            writer.writerow((count, guarded(card.name), section, deck.format.label, guarded(deck.name)))
    return text.getvalue()


def guarded(cell: str) -> str:
    """A cell that a spreadsheet will show as text, even if it starts like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "'")) else cell


class Export(NamedTuple):
    label: str
    suffix: str
    write: Callable[[Deck], str]


EXPORTS = {
    "arena": Export("Arena", ".txt", to_arena),
    "mtgo": Export("MTGO", ".txt", to_mtgo),
    "csv": Export("CSV", ".csv", to_csv),
}
