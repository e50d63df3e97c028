"""Play a deck against nobody many times: the mana it uses, and how often it is screwed or flooded.

Each turn the goldfish plays the land that lets it spend the most, and casts the most mana's worth of spells.
Screwed is under 3 lands seen by turn 3, on curve is 4 by turn 4, and flooded is 7 or more by turn 6.
"""

import argparse
from itertools import accumulate

from kg.cli import goldfishing
from kg.cli.deck_input import add_deck_argument, load_deck
from kg.cli.goldfishing import Json
from kg.cli.output import Output, table
from kg.sim.lab.answers import Detail
from kg.sim.lab.deck import study
from kg.sim.lab.trial import OUTCOMES


def configure(parser: argparse.ArgumentParser) -> None:
    add_deck_argument(parser)
    goldfishing.add_options(parser)
    parser.add_argument("--detail", action="store_true", help="add each turn, the hands kept and each card")


def run(args: argparse.Namespace) -> Output:
    deck = load_deck(args.deck, args)
    settings, hand = goldfishing.settings_and_hand(args, deck)
    result = goldfishing.with_progress(study(deck, settings, hand, brief=not args.detail))
    goldfishing.warn_of(result.notes)
    data = {"games": args.games, "turns": args.turns, "seed": args.seed, "seconds": result.seconds}
    data |= goldfishing.ranges(result.outcomes)
    rows = [
        (goldfishing.label(name, args.turns), *goldfishing.written(name, result.outcomes[name]))
        for name in OUTCOMES
    ]
    sections = [table(("", "Mean", "95% range"), rows), goldfishing.conditions(args, deck)]
    if args.detail:
        data |= _detail(result.detail, args.games)
        sections += _detail_text(data)
    if args.ramp:
        data["ramp"] = goldfishing.ramp_json(result.notes)
        sections += goldfishing.ramp_text(result.notes)
    return Output(data, "\n\n".join(sections))


def _detail(detail: Detail, games: int) -> Json:
    cards = [
        {"name": card.name, "commander": card.commander, "first_cast": [n / games for n in card.first_cast]}
        for card in detail.cards
    ]
    return {
        "by_turn": {name: [turn._asdict() for turn in turns] for name, turns in detail.by_turn.items()},
        "kept": {str(size): count / games for size, count in reversed(detail.spreads["kept"].items())},
        "cards": cards,
    }


def _detail_text(data: Json) -> list[str]:
    turns = [str(turn) for turn in range(1, data["turns"] + 1)]
    by_turn = [
        (name.capitalize(), *(f"{turn['mean']:.2f}" for turn in own)) for name, own in data["by_turn"].items()
    ]
    cards = [
        (
            card["name"] + " (commander)" * card["commander"],
            *(f"{by:.1%}" for by in accumulate(card["first_cast"])),
        )
        for card in data["cards"]
    ]
    kept = "Hands kept: " + ", ".join(f"{size} cards {share:.1%}" for size, share in data["kept"].items())
    return [table(("Turn", *turns), by_turn), kept, table(("Cast by turn", *turns), cards)]
