"""What `kg sim` and `kg compare` share: their options, and how their figures are written."""

import argparse
from typing import Any, TypeVar

from kg.cards.card import Card
from kg.cli import arguments
from kg.cli.output import progress, warn
from kg.cli.pool import open_pool
from kg.decks.deck import Deck
from kg.decks.formats import MAX_OPPONENTS
from kg.decks.listing import quoted
from kg.errors import RefusedError
from kg.jobs import Work
from kg.sim.goldfish.rules import MOST_TURNS, KeepRule
from kg.sim.lab.answers import Estimates
from kg.sim.lab.settings import GAMES, MOST_GAMES, TURNS, Settings
from kg.sim.lab.trial import OUTCOMES, finished
from kg.sim.notes import Notes
from kg.stats import Estimate

T = TypeVar("T")
Json = dict[str, Any]


def add_options(parser: argparse.ArgumentParser) -> None:
    add, number = parser.add_argument, arguments.whole_number
    add("--games", type=number(1, MOST_GAMES), default=GAMES, help=f"default {GAMES}")
    add("--turns", type=number(1, MOST_TURNS), default=TURNS, help=f"turns in a game (default {TURNS})")
    add("--seed", type=arguments.seed, default=0, help="seeds the games (default 0)")
    add("--draw", action="store_true", help="be on the draw; Commander and Oathbreaker always draw")
    add("--no-mulligans", action="store_true", help="keep every seven")
    add(
        "--ramp",
        action="store_true",
        help="count rocks, mana creatures, land searches, rituals and Treasures",
    )
    add("--opponents", type=number(1, MAX_OPPONENTS), metavar="N", help="default: as the format has it")
    add("--hand", nargs="+", action="extend", default=[], metavar="CARD", help="start from just these cards")
    add(
        "--keep",
        type=_keep_rule,
        default=KeepRule(),
        metavar="RANGES",
        help="the lands with which 7, 6 and 5 cards are kept, and the percent that bottoming aims for "
        f"(default {KeepRule().text})",
    )


def _keep_rule(text: str) -> KeepRule:
    try:
        return KeepRule.from_text(text)
    except RefusedError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def settings_and_hand(args: argparse.Namespace, *decks: Deck) -> tuple[Settings, list[str]]:
    """The settings and the hand, with each of its cards checked against each deck."""
    settings = Settings(
        args.games, args.turns, args.seed, args.draw, not args.no_mulligans, args.ramp, args.keep
    )._replace(opponents=args.opponents)
    return settings, [card.name for card in hand_of(args, *decks)]


def hand_of(args: argparse.Namespace, *decks: Deck) -> list[Card]:
    """The cards of `--hand`, which every deck must have."""
    pool = open_pool(args.cards)
    hand = []
    for typed in args.hand:
        name = (found.name if (found := pool.find(typed)) else typed).casefold()
        held = [[card for card, _ in deck.main if card.name.casefold() == name] for deck in decks]
        if not all(held):
            raise RefusedError(
                f"--hand: {'one' if len(decks) > 1 else 'the'} library has no {quoted(typed)}."
            )
        hand.append(held[0][0])
    return hand


def with_progress(work: Work[T]) -> T:
    try:
        return finished(work, progress)
    finally:
        progress(1)


def ranges(figures: Estimates) -> Json:
    return {name: figures[name]._asdict() for name in OUTCOMES}


def label(outcome: str, turns: int) -> str:
    return f"Mana used by turn {turns}" if outcome == "mana_used" else outcome.replace("_", " ").capitalize()


def written(outcome: str, figure: Estimate, signed: bool = False) -> tuple[str, str]:
    """A figure and its range."""
    style = ("+" if signed else "") + (".2f" if outcome == "mana_used" else ".1%")
    return format(figure.mean, style), f"{figure.low:{style}} to {figure.high:{style}}"


def conditions(args: argparse.Namespace, deck: Deck) -> str:
    seat = "on the draw" if args.draw or deck.format.first_draw else "on the play"
    start = "from the given hand" if args.hand else "no mulligans" if args.no_mulligans else "with mulligans"
    mana = "with ramp" if args.ramp else "lands only"
    return f"{args.games:,} games, seed {args.seed}, {seat}, {start}, {mana}."


def warn_of(*notes: Notes) -> None:
    for name, sentence in dict.fromkeys(note for own in notes for note in own.cards):
        warn(f"{name}: {sentence}")


def ramp_json(notes: Notes) -> Json:
    lists = {"counted": notes.counted, "left_out": notes.left_out}
    return {key: [{"name": name, "note": note} for name, note in own] for key, own in lists.items()}


def ramp_text(*notes: Notes) -> list[str]:
    sections = []
    counted, left_out = [own.counted for own in notes], [own.left_out for own in notes]
    for title, lists in (("Ramp counted", counted), ("Likely ramp, not counted", left_out)):
        lines = dict.fromkeys(f"  {name}: {note}" for own in lists for name, note in own)
        sections.append("\n".join([f"{title}:" if lines else f"{title}: none.", *lines]))
    return sections
