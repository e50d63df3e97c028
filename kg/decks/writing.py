"""Write a deck for other tools. `reading.read_deck` reads each form back."""

import csv
import io
from collections.abc import Callable
from typing import NamedTuple

from kg.cards.card import Card
from kg.decks.deck import SECTIONS, Deck, Section
from kg.decks.editing import without_companion
from kg.decks.naming import short_name

_TEXT_ORDER = ("commanders", "companion", "main", "sideboard", "maybeboard")
HEADINGS = {
    "main": "Deck",
    "sideboard": "Sideboard",
    "commanders": "Commander",
    "companion": "Companion",
    "maybeboard": "Maybeboard",
}


def _lines(section: Section, name: Callable[[Card], str] = short_name) -> list[str]:
    return [f"{count} {card.name if card.is_unknown else name(card)}" for card, count in section]


def _arena_name(card: Card) -> str:
    """Arena joins an aftermath card's halves with `///`."""
    is_aftermath = card.layout == "split" and len(card.playable_faces) < len(card.faces)
    return card.name.replace(" // ", " /// ") if is_aftermath else short_name(card)


def _mtgo_name(card: Card) -> str:
    return short_name(card).replace(" // ", "/")


def _whole_sideboard(deck: Deck) -> Section:
    """Both clients take a companion only from the sideboard."""
    return without_companion(deck).sideboard


def to_text(deck: Deck, name: Callable[[Card], str] = short_name) -> str:
    """Every section under its heading."""
    blocks = [["About", f"Name {deck.name}"]] if deck.name else []
    blocks += ([HEADINGS[part], *_lines(deck.part(part), name)] for part in _TEXT_ORDER if deck.part(part))
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def to_arena(deck: Deck) -> str:
    """Arena has no maybeboard, so it is left out."""
    return to_text(deck._replace(sideboard=_whole_sideboard(deck), maybeboard=()), _arena_name)


def to_mtgo(deck: Deck) -> str:
    """MTGO keeps commanders with the sideboard, and has no other section: the rest are comments."""
    lines = _lines(deck.main, _mtgo_name)
    if sideboard := _whole_sideboard(deck):
        lines += ["", "Sideboard", *_lines(sideboard, _mtgo_name)]
    if deck.commanders:
        lines += ["", "// Commander", *_lines(deck.commanders, _mtgo_name)]
    for name in ("companion", "maybeboard"):
        lines += (f"// {HEADINGS[name]}: {line}" for line in _lines(deck.part(name), _mtgo_name))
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
