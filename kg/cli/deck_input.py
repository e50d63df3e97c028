"""How every command takes a deck: a file in any format, or `-` for standard input."""

import argparse
import sys
from pathlib import Path

from kg.cli.output import warn
from kg.cli.pool import open_pool
from kg.decks import legality
from kg.decks.commanders import candidates
from kg.decks.deck import Deck
from kg.decks.decoding import decode
from kg.decks.editing import with_commanders
from kg.decks.formats import FORMATS
from kg.decks.listing import MAX_BYTES, Reading, quoted
from kg.decks.reading import read_deck
from kg.errors import RefusedError


def add_deck_argument(parser: argparse.ArgumentParser, name: str = "deck") -> None:
    """Add a deck, and with the first one `--format` and `--commander`."""
    metavar = "DECK" if name.startswith("-") else name.upper()
    parser.add_argument(name, metavar=metavar, help="a deck file in any format, or - for standard input")
    if parser.get_default("commander") is None:
        formats = f"the deck's format, where detecting it goes wrong: {', '.join(FORMATS)}"
        parser.add_argument("--format", type=str.lower, choices=FORMATS, metavar="FORMAT", help=formats)
        commander = "the commander, where the list doesn't mark it; give it twice for partners"
        parser.add_argument("--commander", action="append", default=[], metavar="CARD", help=commander)


def load_deck(path: str, args: argparse.Namespace) -> Deck:
    """The deck at a path, with its warnings printed. Raises RefusedError for input that is no deck."""
    return load_reading(path, args).deck


def load_reading(path: str, args: argparse.Namespace) -> Reading:
    """As `load_deck`, with the problems, and with legality warnings added to the notes."""
    text = decode(_read(path))  # before the pool, which may have to be fetched
    pool = open_pool(args.cards)
    format = FORMATS.get(args.format)
    deck, problems, notes = reading = read_deck(text, pool, format, "" if path == "-" else Path(path).stem)
    if args.commander:
        cards = {typed: pool.find(typed) for typed in args.commander}
        if missing := [typed for typed, card in cards.items() if card is None]:
            raise RefusedError(f"--commander: there is no card called {quoted(missing[0])}.")
        deck = with_commanders(deck, list(filter(None, cards.values())))
        notes = reading.notes_but_commander
    question = _question(deck)
    notes = (*notes, *legality.warnings(deck, asking=bool(question)), *question)
    for message in (*(f"line {problem.line}: {problem.message}" for problem in problems), *notes):
        warn(message)
    return Reading(deck, problems, notes)


def _question(deck: Deck) -> list[str]:
    if not deck.format.has_commander or deck.commanders:
        return []
    likely = "; ".join(card.name for card in candidates(deck)[:3])
    return [f"Which card is the commander? Name it with --commander.{likely and f' Likeliest: {likely}.'}"]


def _read(path: str) -> bytes:
    """At most one byte past the limit, so that an endless input is refused too."""
    try:
        if path == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RefusedError(f"Can't read the deck {path}: {error.strerror}.") from error
