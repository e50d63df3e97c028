"""Read a deck file in any format, and show or export what was read."""

import argparse

from kg.cli.deck_input import add_deck_argument, load_reading
from kg.cli.output import Output, table
from kg.decks.deck import SECTIONS, Deck
from kg.decks.writing import EXPORTS, HEADINGS


def configure(parser: argparse.ArgumentParser) -> None:
    add_deck_argument(parser)
    parser.add_argument("--export", choices=EXPORTS, help="print the list as that tool reads it")


def run(args: argparse.Namespace) -> Output:
    deck, problems, notes = load_reading(args.deck, args)
    data = {
        **{name: {card.name: count for card, count in deck.part(name)} for name in SECTIONS},
        "format": deck.format.key,
        "problems": [{"line": problem.line, "message": problem.message} for problem in problems],
        "warnings": notes,
    }
    return Output(data, EXPORTS[args.export].write(deck).rstrip("\n") if args.export else _describe(deck))


def _describe(deck: Deck) -> str:
    lands = sum(count for card, count in deck.main if card.is_land)
    parts = [f"{deck.name or 'Deck'}: {deck.format.label}, {deck.size} cards, {lands} lands"]
    for name in ("commanders", "companion", "main", "sideboard", "maybeboard"):
        if section := deck.part(name):
            rows = [
                (f"{n:>3} {card.name}", card.front.mana_cost, card.front.type_line or "unknown card")
                for card, n in section
            ]
            parts.append(table((f"{HEADINGS[name]} ({sum(n for _, n in section)})", "", ""), rows, left=3))
    return "\n\n".join(parts)
