"""Rank a pack of any set for the cards already taken.

A value is the win chance that the card adds to a deck in place of its last playable, less what its colours
cost. Wheels are how often the card came back among our bots, who are not people.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from kg.cards.card import Card
from kg.cards.names import name_key
from kg.cli.output import Output, finish, table, warn
from kg.cli.pool import open_pool
from kg.draft.advice import Advice, Ranked, rank_pack
from kg.draft.facts import set_facts
from kg.draft.guide import Guide, Known, guide_for, likeliest_set, unlisted
from kg.draft.jobs import read_cards
from kg.draft.ratings import MOST_BYTES, Ratings, rating_key, read_ratings
from kg.draft.table import draftable
from kg.duel.sets.registry import MAIN_SET
from kg.errors import RefusedError

_SOURCES = {
    "17lands": "Ranked by the 17Lands file's win rates, for your colours and curve.",
    "table": "Strengths are from the cards' text and our bots' {} games.",
    "model": "Strengths are estimated from the cards' text.",
}
MOST_IN_PACK, MOST_IN_POOL = 30, 250


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pack", nargs="+", action="extend", required=True, metavar="CARD")
    parser.add_argument("--pool", nargs="*", action="extend", default=[], metavar="CARD", help="taken so far")
    parser.add_argument("--pick-two", action="store_true", help="a Pick-Two draft: take two cards")
    parser.add_argument("--ratings", type=Path, metavar="FILE", help="17Lands card ratings, to rank by")
    parser.add_argument("--set", metavar="CODE", help="default: the set that has most of the cards")


def run(args: argparse.Namespace) -> Output:
    if len(args.pack) > MOST_IN_PACK or len(args.pool) > MOST_IN_POOL:
        raise RefusedError(f"A pack has up to {MOST_IN_PACK} cards, and a pool up to {MOST_IN_POOL}.")
    ratings = args.ratings and _ratings(args.ratings)
    code, spellings, known = _looked_up([*args.pack, *args.pool], (args.set or "").upper(), args.cards)
    guide = guide_for(code, 2 if args.pick_two else 1, ratings, known)
    for name in dict.fromkeys(spellings.values()):
        if not guide.rated([name]):
            warn(f"No card is called “{name}”, so it is unknown.")
    advice = rank_pack(guide, *([spellings[name] for name in names] for names in (args.pack, args.pool)))
    data = {
        "call": advice.call or "close",
        "cards": [_entry(guide, card) for card in advice.cards],
        "take": advice.take,
        "close": advice.close,
        "why": advice.why,
        "set": code or None,
        "source": guide.source,
    }
    return Output(data, _text(guide, advice))


def _looked_up(typed: Sequence[str], code: str, source: str | None) -> tuple[str, dict[str, str], Known]:
    """The set, each name as it is really spelt, and the cards. FRA's own cards need no card file."""
    written = {name_key(name): name for name in set_facts(MAIN_SET)}
    spellings = {name: written[key] for name in typed if (key := rating_key(name)) in written}
    if code in ("", MAIN_SET.upper()) and len(spellings) == len(set(typed)):
        return MAIN_SET.upper(), spellings, Known()
    pool = open_pool(source)
    found = {name: pool.find(name) or Card.unknown(name) for name in typed}
    spellings = {name: card.name for name, card in found.items()} | spellings
    sets = draftable(pool.sets())
    code = code or likeliest_set(spellings.values(), sets)
    listed = sets[code].rarities if code in sets and code != MAIN_SET.upper() else ()
    cards = {name: card for name in listed if (card := pool.find(name))}
    cards |= {spellings[name]: card for name, card in found.items()}
    readings = finish(read_cards(unlisted(code, cards.values())), "Reading cards")
    return code, spellings, Known(cards, readings, sets)


def _entry(guide: Guide, card: Ranked) -> dict[str, object]:
    is_known = card.value is not None
    return card._asdict() | {
        "strength": guide.table.strength[card.name] if is_known else None,
        "unknown": not is_known,
        "unread": guide.is_partial(card.name),
        "source": guide.source_of(card.name) if is_known else None,
    }


def _ratings(path: Path) -> Ratings:
    try:
        with path.open("rb") as file:
            ratings = read_ratings(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise RefusedError(f"Can't read {path}: {error.strerror}.") from error
    for problem in ratings.problems:
        warn(problem)
    return ratings


def _text(guide: Guide, advice: Advice) -> str:
    has_wheels = any(card.wheels is not None for card in advice.cards)

    def row(card: Ranked) -> list[str]:
        figures = ["unknown", ""]
        if card.value is not None:
            figures = [f"{card.value:.3f}", f"-{card.behind:.3f}" if card.behind else ""]
        wheels = ["" if card.wheels is None else f"~{card.wheels:.0%}"] * has_wheels
        rating = ["no data" if card.rating is None else f"{card.rating:.1%}"] if guide.ratings else []
        return [card.name + " *" * guide.is_partial(card.name), card.grade or "", *figures, *wheels, *rating]

    calls = {"clear": f"Clear pick: {advice.verdict}", "close": f"Close call: {advice.verdict}"}
    header = [
        "Card",
        "Grade",
        "Value",
        "To best",
        *["Wheels"] * has_wheels,
        *["17Lands"] * bool(guide.ratings),
    ]
    lines = [
        calls.get(advice.call, "No data"),
        advice.why,
        "",
        table(header, map(row, advice.cards), left=2),
        "",
    ]
    if any(guide.is_partial(card.name) for card in advice.cards):
        lines.append("* Some of its text isn't understood, so it may be better than this.")
    lines.append(_SOURCES[guide.source].format(guide.set_code))
    if has_wheels:
        lines.append("Wheels are counted among our bots, and bots are not people.")
    return "\n".join(lines)
