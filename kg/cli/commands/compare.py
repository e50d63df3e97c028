"""Play two decks from the same seeds, and give each figure as B minus A.

Libraries of one size are paired: shared cards sit in the same places, so game N starts from one shuffle in
both, and the range is that of the differences game by game.
"""

import argparse

from kg.cli import goldfishing
from kg.cli.deck_input import add_deck_argument, load_deck
from kg.cli.output import Output, table
from kg.errors import RefusedError
from kg.sim.lab.compare import study
from kg.sim.lab.trial import OUTCOMES


def configure(parser: argparse.ArgumentParser) -> None:
    add_deck_argument(parser, "deck_a")
    add_deck_argument(parser, "deck_b")
    goldfishing.add_options(parser)


def run(args: argparse.Namespace) -> Output:
    if args.deck_a == args.deck_b == "-":
        raise RefusedError("Only one of the two decks can come from standard input.")
    first, second = load_deck(args.deck_a, args), load_deck(args.deck_b, args)
    result = goldfishing.with_progress(
        study(first, second, *goldfishing.settings_and_hand(args, first, second))
    )
    notes, sides = (result.a.notes, result.b.notes), {"a": result.a.outcomes, "b": result.b.outcomes}
    goldfishing.warn_of(*notes)
    data = {"paired": result.paired, "games": args.games, "turns": args.turns, "seed": args.seed}
    data |= goldfishing.ranges(result.gaps) | {side: goldfishing.ranges(own) for side, own in sides.items()}
    rows = [
        (
            goldfishing.label(name, args.turns),
            *(goldfishing.written(name, own[name])[0] for own in sides.values()),
            *goldfishing.written(name, result.gaps[name], signed=True),
        )
        for name in OUTCOMES
    ]
    sizes = f"{len(first.library)} and {len(second.library)}"
    pairing = "Paired shuffles." if result.paired else f"Unpaired: the libraries have {sizes} cards."
    sections = [
        table(("", "A", "B", "B - A", "95% range"), rows),
        f"{goldfishing.conditions(args, first)} {pairing}",
    ]
    return Output(data, "\n\n".join(sections + (goldfishing.ramp_text(*notes) if args.ramp else [])))
