"""Rank a pack of FRA for the cards already taken.

A value is what the card adds to the win chance of the final deck, by the draft table. Wheels are how often
the card came back among our bots, who are not people.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from kg.cards.names import name_key
from kg.cli.output import Output, table, warn
from kg.draft.advice import Advice, Ranked, rank_pack
from kg.draft.guide import Guide, guide_for
from kg.draft.ratings import MOST_BYTES, Ratings, rating_key, read_ratings
from kg.duel.sets.registry import MAIN_SET
from kg.errors import RefusedError

MOST_IN_PACK, MOST_IN_POOL = 30, 250


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pack", nargs="+", action="extend", required=True, metavar="CARD")
    parser.add_argument("--pool", nargs="*", action="extend", default=[], metavar="CARD", help="taken so far")
    parser.add_argument("--pick-two", action="store_true", help="a Pick-Two draft: take two cards")
    parser.add_argument("--ratings", type=Path, metavar="FILE", help="17Lands card ratings, to show as well")
    another = "default: FRA; a set with no table is ranked by --ratings"
    parser.add_argument("--set", default=MAIN_SET, metavar="CODE", help=another)


def run(args: argparse.Namespace) -> Output:
    if len(args.pack) > MOST_IN_PACK or len(args.pool) > MOST_IN_POOL:
        raise RefusedError(f"A pack has up to {MOST_IN_PACK} cards, and a pool up to {MOST_IN_POOL}.")
    guide = guide_for(args.set, 2 if args.pick_two else 1, args.ratings and _ratings(args.ratings))
    pack, pool = _resolved(guide, args.pack), _resolved(guide, args.pool)
    advice = rank_pack(guide, pack, pool)
    if not advice.call:
        source = (
            "the FRA table" if guide.is_fitted else f"{guide.set_code}: give its 17Lands file as --ratings"
        )
        warn(f"No card of that pack has data in {source}.")
    strength = guide.table.strength if guide.is_fitted else {}
    cards = [
        card._asdict() | {"strength": strength.get(card.name), "unknown": card.value is None}
        for card in advice.cards
    ]
    data = {"call": advice.call or "close", "cards": cards, "take": advice.take, "close": advice.close}
    return Output(data | {"source": "table" if guide.is_fitted else "17lands"}, _text(guide, advice))


def _ratings(path: Path) -> Ratings:
    try:
        with path.open("rb") as file:
            ratings = read_ratings(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise RefusedError(f"Can't read {path}: {error.strerror}.") from error
    for problem in ratings.problems:
        warn(problem)
    return ratings


def _resolved(guide: Guide, typed: Sequence[str]) -> list[str]:
    """The table's spelling of each name. One that it lacks stays as typed, with a warning."""
    if not guide.is_fitted:
        return list(typed)
    known = {name_key(name): name for name in guide.facts}
    for name in dict.fromkeys(typed):
        if rating_key(name) not in known:
            warn(f"“{name}” isn't a card of the {guide.set_code} table, so it is unknown.")
    return [known.get(rating_key(name), name) for name in typed]


def _text(guide: Guide, advice: Advice) -> str:
    def row(card: Ranked) -> list[str]:
        figures = ["unknown" if guide.is_fitted else "no data", ""]
        if card.value is not None:
            figures = [f"{card.value:.3f}", f"-{card.behind:.3f}" if card.behind else ""]
        wheels = "" if card.wheels is None else f"~{card.wheels:.0%}"
        rating = ["no data" if card.rating is None else f"{card.rating:.1%}"] if guide.ratings else []
        return [card.name, *figures, wheels, *rating]

    calls = {
        "clear": f"Clear pick: {' and '.join(advice.take)}",
        "close": f"Close call: {'; '.join(advice.close)}",
        "": "No data",
    }
    lines = [calls[advice.call]]
    if len(advice.take) > 1 and advice.call == "close":
        lines.insert(0, f"Take {' and '.join(advice.take)}. For the second card:")
    header = ["Card", "Value", "To best", "Wheels", *["17Lands"] * bool(guide.ratings)]
    lines += ["", table(header, map(row, advice.cards))]
    if not guide.is_fitted and advice.call:
        lines += ["", "Ranked by the 17Lands file, whatever the pool holds."]
    if any(card.wheels is not None for card in advice.cards):
        lines += ["", "Wheels are counted among our bots, and bots are not people."]
    return "\n".join(lines)
