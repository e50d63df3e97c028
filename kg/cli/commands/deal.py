"""Deal a seed's opening hand and library, as the table deals them."""

import argparse
import secrets

from kg.cli import arguments
from kg.cli.deck_input import add_deck_argument, load_deck
from kg.cli.output import Output, table
from kg.rng import MASK
from kg.table.opening import deal
from kg.table.setup import HAND_SIZE, Setup


def configure(parser: argparse.ArgumentParser) -> None:
    add_deck_argument(parser)
    parser.add_argument("--seed", type=arguments.seed, metavar="N", help="default: a random one")
    force = "a card that is in the opening hand; give it again for more"
    parser.add_argument("--force", action="append", default=[], metavar="CARD", help=force)
    mulligans = arguments.whole_number(0, 2 * HAND_SIZE)
    parser.add_argument("--mulligans", type=mulligans, default=0, metavar="N", help="deal the seven after N")


def run(args: argparse.Namespace) -> Output:
    seed = secrets.randbelow(MASK + 1) if args.seed is None else args.seed
    setup = Setup((load_deck(args.deck, args),), seed, forced=tuple(args.force))
    setup.check()
    hand, library, _ = deal(setup, 0, args.mulligans)
    library.reverse()
    rows = [("hand", card.name) for card in hand] + [(str(n), card.name) for n, card in enumerate(library, 1)]
    return Output(
        {"seed": seed, "hand": [card.name for card in hand], "library": [card.name for card in library]},
        f"Seed {seed}\n\n{table(('Draw', 'Card'), rows, left=2)}",
    )
