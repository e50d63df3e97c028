"""The chance of casting each spell on each turn, the cards that lag, and the sources that each colour needs.

The table counts only lands, and the flags also ramp, true costs and card draw. There are no mulligans.
Commander and Oathbreaker decks always draw on turn 1.
"""

import argparse

from kg.cli import arguments
from kg.cli.deck_input import add_deck_argument, load_deck
from kg.cli.output import Output, finish, table, warn
from kg.codec import to_json
from kg.odds.castability import HAND_SIZES, MOST_SHUFFLES, MOST_TURNS, Settings, castability_table
from kg.odds.helped import help_from_spells
from kg.odds.report import MEANINGS, THRESHOLD, VIEWS, Report, Row

_DEFAULT = Settings()


def configure(parser: argparse.ArgumentParser) -> None:
    add_deck_argument(parser)
    add, number = parser.add_argument, arguments.whole_number
    add("--draw", action="store_true", help="go second, and so draw on turn 1")
    add("--turns", type=number(1, MOST_TURNS), default=_DEFAULT.turns, help="the last turn (default 10)")
    add("--hand-size", type=number(1, HAND_SIZES[-1]), default=_DEFAULT.hand, help="cards dealt (default 7)")
    add("--view", choices=VIEWS, default=VIEWS[0], help="the figure in the printed table")
    add(
        "--threshold",
        type=number(0, 100),
        default=round(100 * THRESHOLD),
        help="flag cards under this percent",
    )
    add(
        "--shuffles", type=number(1, MOST_SHUFFLES), default=10_000, help="for simulated rows (default 10000)"
    )
    add("--seed", type=arguments.seed, default=_DEFAULT.seed, help="for simulated rows (default 0)")


def run(args: argparse.Namespace) -> Output:
    settings = Settings(args.draw, args.hand_size, args.turns, args.shuffles, args.seed)
    deck = load_deck(args.deck, args)
    report = finish(castability_table(deck, settings)).helped(finish(help_from_spells(deck, settings)))
    for note in report.notes:
        warn(note)
    flagged = report.flagged(args.threshold / 100)
    data = to_json(report)
    cards = [
        entry | {"ideal": entry["ideal"] | {"given_lands": row.ideal.given_lands}, "flagged": row in flagged}
        for entry, row in zip(data["rows"], report.rows, strict=True)
    ]
    parts = (
        _chances(report, args.view),
        _flags(flagged, args.threshold),
        _saved(report, args.threshold),
        _needs(report),
        _notes(report),
    )
    return Output(
        {"cards": cards, "sources": data["needs"], "lands": data["lands"], "seen": report.seen},
        "\n\n".join(filter(None, parts)),
    )


def _chances(report: Report, view: str) -> str:
    rows = [
        (row.face, row.cost, *(row.cell(view, turn) for turn in range(1, len(report.seen) + 1)))
        for row in report.rows
    ]
    header = ("Spell", "Cost", *(f"T{turn}" for turn in range(1, len(report.seen) + 1)))
    lines = [
        f"{MEANINGS[view]}, in percent.",
        table(header, [("cards seen", "", *report.seen), *rows], left=2),
    ]
    if report.simulated_for:
        lines.append(
            f"~ Simulated from {report.shuffles:,} shuffles, within {100 * report.margin(view):.1f} points"
            f" (95%), because of {'; '.join(report.simulated_for)}."
        )
    return "\n".join(lines)


def _flags(flagged: list[Row], threshold: int) -> str:
    if not flagged:
        return f"No card is under {threshold}% on its ideal turn."
    header = ("Spell", "Cause", "Turn", "Chance", "Given lands", "Lost: lands", "colour", "tapped")
    rows = [
        (
            row.face,
            row.reason,
            row.ideal.turn,
            *map(row.on_time_percent, (row.on_time.chance, row.on_time.given_lands, *row.on_time[2:5])),
        )
        for row in flagged
    ]
    title = f"Under {threshold}% on their ideal turn, by what colours and taplands cost:"
    is_helped = any(row.with_spells is not None for row in flagged)
    note = "\nThese count ramp, true costs and card draw." * is_helped
    return f"{title}\n{table(header, rows, left=2)}{note}"


def _saved(report: Report, threshold: int) -> str:
    rows = report.saved_by_spells(threshold / 100)
    names = "; ".join(f"{row.face} {row.on_time_percent(row.on_time.chance)}%" for row in rows)
    return names and f"On time thanks to ramp, true costs or card draw: {names}."


def _needs(report: Report) -> str:
    rows = [
        (
            need.colour,
            f"{need.card} {need.cost}{need.with_x}",
            need.held,
            "more lands" if need.needed is None else need.needed,
        )
        for need in report.needs
    ]
    lands = report.lands
    return (
        "Sources, by Frank Karsten's 2022 method:\n"
        f"{table(('Colour', 'Asked by', 'Held', 'Needed'), rows, left=2)}\n"
        f"Lands: {lands.held} held, {lands.suggested:.1f} suggested (average mana value"
        f" {lands.average_mana_value:.2f}, {sum(lands.cheap.values())} cheap draw or ramp spells)."
    )


def _notes(report: Report) -> str:
    return "\n".join(f"{row.face}: {note}" for row in report.rows for note in (row.never, *row.notes) if note)
