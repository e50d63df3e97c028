"""Show how cards' rules text is read, line by line, and what is missing for some decks to be played."""

import argparse
from collections import Counter
from typing import Any

from kg.cards.card import Card
from kg.cards.pool import Pool
from kg.cli.deck_input import load_deck
from kg.cli.output import Output, progress
from kg.cli.pool import open_pool
from kg.decks.listing import quoted
from kg.duel.coverage import blockers
from kg.duel.lowering.compiler import FULL, NONE, PARTIAL, Compiled, compile_card
from kg.errors import RefusedError

_SHOWN = 30
_VERDICTS = {FULL: "every line is read", PARTIAL: "some lines aren't read", NONE: "no line is read"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="CARD", help="a card's name, or one of its faces'")
    parser.add_argument("--all", action="store_true", help="every card of the pool")
    parser.add_argument(
        "--decks",
        nargs="+",
        default=[],
        metavar="DECK",
        help="these decks' cards, and what blocks the most of them",
    )
    parser.set_defaults(format=None, commander=[])


def run(args: argparse.Namespace) -> Output:
    if not (args.names or args.all or args.decks):
        raise RefusedError("Name some cards, or give --all or --decks.")
    pool = open_pool(args.cards)
    decks = [load_deck(path, args) for path in args.decks]
    lists = [deck.cards for deck in decks]
    cards = [*(_find(pool, name) for name in args.names), *(card for each in lists for card in each)]
    cards += list(pool) if args.all else []
    read = {}
    for place, card in enumerate(cards, 1):
        read[card.name] = compile_card(card)
        if not place % 200:
            progress(place / len(cards), "Reading cards")
    progress(1)
    names = [[card.name for card in each] for each in lists] or [[name] for name in read]
    missing = blockers(((each, 1) for each in names), read)
    data = {
        "cards": [_card_data(name, compiled) for name, compiled in read.items()],
        "missing": [
            {"construct": each.missing, "blocks": each.decks, "cards": each.cards} for each in missing
        ],
    }
    if not args.all and not decks:
        return Output(data, "\n\n".join(_card_text(name, compiled) for name, compiled in read.items()))
    counts, unit = Counter(compiled.status for compiled in read.values()), "decks" if decks else "cards"
    lines = [f"{counts[FULL]:,} of {len(read):,} cards are fully read, and {counts[PARTIAL]:,} in part."]
    lines += [f"{each.decks:6,.0f} {unit}  {each.missing}  ({each.cards[0]})" for each in missing[:_SHOWN]]
    return Output(data, "\n".join(lines))


def _find(pool: Pool, typed: str) -> Card:
    card = pool.find(typed)
    if card is None:
        nearest = "; ".join(pool.names.nearest(typed))
        raise RefusedError(f"There is no card called {quoted(typed)}.{nearest and f' Nearest: {nearest}.'}")
    return card


def _card_data(name: str, compiled: Compiled) -> dict[str, Any]:
    return {
        "name": name,
        "status": compiled.status,
        "unread": [line.text for line in compiled.unread],
        "reads_as": "\n".join(line.reads_as for line in compiled.lines if line.reads_as),
    }


def _card_text(name: str, compiled: Compiled) -> str:
    lines = [f"{name}: {_VERDICTS[compiled.status]}"]
    for line in compiled.lines:
        lines += [
            f"  {line.text}",
            f"    Not read: {line.missing}" if line.missing else f"    → {line.reads_as}",
        ]
    return "\n".join(lines)
