"""Count how many lands and ramp spells are understood, in the whole pool or in some decks.

With decks, it counts the copies in their libraries and command zones. Cards that are approximated
or not understood are listed.
"""

import argparse
from collections import Counter
from typing import Any

from kg.cards.census import Census, Finding, totals
from kg.cards.explain import LABELS, STATUSES
from kg.cli.deck_input import load_deck
from kg.cli.output import Output, progress, table, warn
from kg.cli.pool import open_pool
from kg.decks.formats import FORMATS
from kg.decks.setting import setting_of
from kg.errors import RefusedError

_LISTED = {"land": ("partial", "unread"), "ramp": ("unread",)}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "decks", nargs="*", metavar="DECK", help="deck files; with none, every card in the pool"
    )
    parser.add_argument(
        "--only", choices=FORMATS, metavar="FORMAT", help="count only the decks of this format"
    )
    parser.add_argument("--all", action="store_true", help="also list the cards that are only simplified")
    parser.set_defaults(format=None, commander=[])


def run(args: argparse.Namespace) -> Output:
    if args.only and not args.decks:
        raise RefusedError("--only picks among decks: name some deck files too.")
    census = Census()
    if args.decks:
        decks = _add_decks(census, args)
        heading = f"{decks} deck{'s' * (decks != 1)}, {census.cards:,} cards. Every copy counts."
    else:
        pool, decks = open_pool(args.cards), 0
        for done, card in enumerate(pool):
            census.add([(card, 1)])
            if done % 1000 == 0:
                progress(done / (pool.count + 1), "Reading cards")
        heading = f"{census.cards:,} distinct cards."
    progress(1)
    data = {"decks": decks, "cards": census.cards, "lands": _data(census.lands), "ramp": _data(census.ramp)}
    parts = (heading, _text("land", census.lands, args.all), _text("ramp", census.ramp, args.all))
    return Output(data, "\n\n".join(parts))


def _add_decks(census: Census, args: argparse.Namespace) -> int:
    """Count each deck. Among several files, one that can't be read gets a warning and is left out."""
    paths, only, counted = args.decks, args.only, 0
    for done, path in enumerate(paths):
        progress(done / len(paths), "Reading decks")
        try:
            deck = load_deck(path, args)
        except RefusedError as error:
            if len(paths) == 1:
                raise
            warn(f"{path} is left out: {error}")
            continue
        if only in (None, deck.format.key):
            census.add(deck.main + deck.commanders, setting_of(deck))
            counted += 1
    if not counted:
        raise RefusedError(f"None of those files is a {f'{only} ' if only else ''}deck.")
    return counted


def _rest(tally: Counter[Finding]) -> list[tuple[Finding, int]]:
    rest = [(found, copies) for found, copies in tally.items() if found.status != "exact"]
    return sorted(rest, key=lambda row: (-STATUSES.index(row[0].status), -row[1], row[0]))


def _data(tally: Counter[Finding]) -> dict[str, Any]:
    rest = [found._asdict() | {"copies": copies} for found, copies in _rest(tally)]
    return {str(status): n for status, n in totals(tally).items()} | {"total": tally.total(), "rest": rest}


def _text(kind: str, tally: Counter[Finding], everything: bool) -> str:
    title, total = "Lands" if kind == "land" else "Ramp", tally.total()
    if not total:
        return f"{title}: none."
    rows, so_far = [], 0
    for status, copies in totals(tally).items():
        so_far += copies
        rows.append((LABELS[kind][status], f"{copies:,}", f"{copies / total:.1%}", f"{so_far / total:.1%}"))
    lines = [table((f"{title} ({total:,})", "Cards", "Share", "With those above"), rows), ""]
    for found, copies in _rest(tally):
        if everything or found.status in _LISTED[kind]:
            lines.append(f"{copies:>4} {found.name}: {found.note}")
    return "\n".join(lines).rstrip()
