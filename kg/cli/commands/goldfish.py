"""Play a deck on the rules engine against opponents who do nothing, for its kill turn and your goals.

A GOAL is terms joined by `and` and `or`. A term is an optional count, then a quoted name, a type or
`commander`, then `in play`, `in hand`, `in graveyard` or `cast`. Each goal gets games of its own, in which
the pilot plays for it.
"""

import argparse
import time
from functools import partial

from kg.bot.cores import spread
from kg.cli import arguments, goldfish_report
from kg.cli.deck_input import add_deck_argument, load_deck
from kg.cli.goldfishing import hand_of
from kg.cli.output import Output, progress, warn
from kg.errors import RefusedError
from kg.goldfish.advice import advise
from kg.goldfish.goals import MOST_GOALS, MOST_TURNS, parse_goal
from kg.goldfish.playing import goldfish_for
from kg.goldfish.records import Batch
from kg.goldfish.setup import GAMES, HAND_SIZE, MOST_GAMES, TURNS, Setup
from kg.goldfish.tally import Tally
from kg.goldfish.watching import moments_of

_AT_A_TIME = 20  # games
_WORTH_SPREADING = 6.0  # seconds of games, since each new process reads the deck's cards again


def configure(parser: argparse.ArgumentParser) -> None:
    add, number = parser.add_argument, arguments.whole_number
    add_deck_argument(parser)
    add("--games", type=number(1, MOST_GAMES), default=GAMES, metavar="N", help=f"default {GAMES}")
    add(
        "--turns", type=number(1, MOST_TURNS), default=TURNS, metavar="N", help=f"in a game (default {TURNS})"
    )
    add("--seed", type=arguments.seed, default=0, metavar="N", help="seeds the games (default 0)")
    add("--draw", action="store_true", help="be on the draw; Commander and Oathbreaker always draw")
    add("--no-mulligans", action="store_true", help="keep every seven")
    add("--hand", nargs="+", action="extend", default=[], metavar="CARD", help="start from just these cards")
    add("--goal", action="append", default=[], help="such as '\"Slippery Bogle\" in play and 2 Aura in play'")
    add_deck_argument(parser, "--against")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead(
        "--advise",
        nargs="?",
        const=0,
        type=number(0, HAND_SIZE),
        metavar="MULLIGANS",
        help="say whether to keep the seven cards of --hand, after so many mulligans, and what to bottom",
    )
    instead("--log", type=number(1, MOST_GAMES), metavar="N", help="print game N, turn by turn")
    arguments.add_cores(parser)


def run(args: argparse.Namespace) -> Output:
    if args.deck == args.against == "-":
        raise RefusedError("Only one of the two decks can come from standard input.")
    if len(args.goal) > MOST_GOALS:
        raise RefusedError(f"Give at most {MOST_GOALS} goals.")
    if (args.log or args.advise is not None) and (args.against or len(args.goal) > 1):
        raise RefusedError("--advise and --log take one deck and at most one goal.")
    decks = [load_deck(path, args) for path in (args.deck, args.against) if path is not None]
    hand = tuple(card.front.name for card in hand_of(args, *decks))
    for goal in args.goal:
        parse_goal(goal, *decks)
    setup = Setup(decks[0], args.turns, args.seed, args.draw, not args.no_mulligans, hand=hand)
    if args.log:
        return goldfish_report.log(moments_of(setup._replace(goal="".join(args.goal)), args.log - 1))
    if args.advise is not None:
        return _advice(setup.playing_for("".join(args.goal)), args)
    sides = [setup, *map(setup.against, decks[1:])]
    tallies = [[Tally(side._replace(goal=goal)) for goal in ("", *args.goal)] for side in sides]
    wanted = [(tally, args.games) for side in tallies for tally in side]
    for tally, _ in wanted:
        goldfish_for(tally.setup)  # reading the cards isn't timed
    began = time.perf_counter()
    _play(wanted, args.cores)
    for tally, _ in wanted:
        for fault, count in tally.faults.most_common(3):
            warn(f"{count} of the games couldn't be finished, and count as not won: {fault}")
    return goldfish_report.figures(tallies, time.perf_counter() - began)


def _advice(setup: Setup, args: argparse.Namespace) -> Output:
    tallies: dict[Setup, Tally] = {}

    def tally_of(each: Setup) -> Tally:
        return tallies.setdefault(each, Tally(each))

    current = partial(advise, setup._replace(hand=()), setup.hand, args.advise, tally_of, args.games)
    while (advice := current()).wanted:
        _play([(tally_of(each), games) for each, games in advice.wanted], args.cores)
    return goldfish_report.advice(advice)


def _batch(task: tuple[Setup, range]) -> Batch:
    goldfish = goldfish_for(task[0])
    return Batch([*map(goldfish.play, task[1])], goldfish.notes)


def _play(wanted: list[tuple[Tally, int]], cores: int) -> None:
    """Bring each tally up to so many games."""
    owners, tasks = [], []
    for tally, games in wanted:
        for first in range(tally.games, games, _AT_A_TIME):
            owners.append(tally)
            tasks.append((tally.setup, range(first, min(first + _AT_A_TIME, games))))
    began = time.perf_counter()
    owners[0].add(_batch(tasks[0]))
    is_long = (time.perf_counter() - began) * len(tasks) > _WORTH_SPREADING
    try:
        for done, batch in enumerate(spread(_batch, tasks[1:], cores if is_long else 1), 1):
            owners[done].add(batch)
            progress(done / len(tasks))
    finally:
        progress(1)
