"""What `kg goldfish` prints."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from kg.cli.output import Output, table
from kg.goldfish import wording
from kg.goldfish.advice import Advice
from kg.goldfish.caveats import BETTER_PILOT, NO_REASON_TO_CUT, unread_shares, why_no_call, why_no_figure
from kg.goldfish.records import EARLY_CARDS, Moment
from kg.goldfish.tally import Tally
from kg.stats import Estimate

Json = dict[str, Any]


def figures(sides: Sequence[Sequence[Tally]], seconds: float) -> Output:
    """Each deck has the tally of its games to win, and then one for each goal."""
    wins, *goals = sides[0]
    setup, names = wins.setup, _full_names(*(side[0] for side in sides))
    data: Json = {
        "games": wins.games,
        "seconds": seconds,
        "won_by": _ranges(wins.by_turn()),
        "first_out_by": _ranges(wins.by_turn(wins.first_out)),
        "cards": [_card(wins, name, names[name]) for name in _played(wins)],
        "goals": [
            {"goal": each.setup.goal, "by": _ranges(each.by_turn()), "doubt": why_no_figure(each)}
            for each in goals
        ],
        "unread": sorted({names[name] for side in sides for name in side[0].notes.unread}),
        "doubt": why_no_figure(wins),
        "faults": sum(each.faults.total() for side in sides for each in side),
    }
    columns = [("Won", wins.by_turn())] * (not data["doubt"])
    if setup.deck.format.opponents > 1 and not data["doubt"]:
        columns.append(("First out", wins.by_turn(wins.first_out)))
    columns += [
        (card.front.name, wins.by_turn(wins.cast[card.front.name])) for card, _ in setup.deck.commanders
    ]
    columns += [(f"Goal {at}", each.by_turn()) for at, each in enumerate(goals, 1) if not why_no_figure(each)]
    answers = [
        _answer(wins),
        *(f"Goal {at}, {each.setup.goal}: {_answer(each)}" for at, each in enumerate(goals, 1)),
    ]
    sections = ["\n".join(answers), _by_turn(columns, "")]
    for other in sides[1:]:
        gaps = [theirs.leads_by_turn(own) for own, theirs in zip(sides[0], other, strict=True)]
        by_goal = [
            {"goal": each.setup.goal, "by": _ranges(gap)} for each, gap in zip(goals, gaps[1:], strict=True)
        ]
        data["difference"] = {"won_by": _ranges(gaps[0]), "goals": by_goal}
        titles = ["Won", *(f"Goal {at}" for at in range(1, len(gaps)))]
        title = f"{other[0].setup.deck.name} minus {setup.deck.name}, on the same shuffles:"
        sections.append(f"{title}\n{_by_turn([*zip(titles, gaps, strict=True)], '+')}")
    sections += [_cards(wins), _caveats(wins)]
    return Output(data, "\n\n".join(filter(None, sections)))


def advice(found: Advice) -> Output:
    best, names = found.choices[0], _full_names(found.choices[0])
    rows = [(" + ".join(each.setup.bottom) or "Keep", each) for each in found.choices]
    rows += [("Mulligan", found.mulligan)] if found.mulligan else []
    doubt = why_no_call(found)
    data = {
        "call": found.call,
        "bottom": [names[name] for name in best.setup.bottom],
        "lead": found.lead and found.lead._asdict(),
        "games": found.games,
        "unread": sorted(names[name] for name in best.notes.unread),
        "doubt": doubt,
    }
    style = ".0%" if best.deadline else ".2f"
    cells = [
        (label, f"{abs(each.mean_score.mean):{style}} ± {each.mean_score.margin:{style}}", each.games)
        for label, each in rows
    ]
    header = (
        "To the bottom" if best.setup.bottom else "",
        "Goal met" if best.deadline else "Average turn",
        "Games",
    )
    sections = [f"No call. {doubt}"] if doubt else [wording.verdict(found), table(header, cells)]
    return Output(data, "\n\n".join([*sections, _caveats(best)]))


def log(moments: Sequence[Moment]) -> Output:
    turns, sections = [], []
    for turn, group in groupby(moments, lambda moment: moment.turn):
        own = [*group]
        lines, lives = (
            [line for each in own for line in each.lines],
            [each.life for each in own[-1].opponents],
        )
        turns.append({"turn": turn, "hand": own[0].hand, "lines": lines, "opponents": lives})
        title = f"Turn {turn}, holding {'; '.join(own[0].hand) or 'nothing'}"
        sections.append("\n  ".join([title, *lines, f"Life left: {', '.join(map(str, lives))}"]))
    return Output({"turns": turns}, "\n".join(sections))


def _full_names(*tallies: Tally) -> dict[str, str]:
    return {card.front.name: card.name for each in tallies for card in each.setup.deck.cards}


def _played(tally: Tally) -> list[str]:
    deck = tally.setup.deck
    return [*dict.fromkeys(card.front.name for card, _ in deck.commanders + deck.main)]


def _ranges(estimates: Iterable[Estimate]) -> list[Json]:
    return [each._asdict() for each in estimates]


def _card(tally: Tally, name: str, full_name: str) -> Json:
    effect = tally.effect_of(name)
    return {
        "name": full_name,
        "cast_by": [total / tally.games for total in tally.cast[name].by_turn(tally.setup.turns)],
        "drawn": tally.drawn[name] / tally.games,
        "stuck": tally.stuck[name] / tally.games,
        "turns_sooner": effect and effect._asdict(),
        "answer": name in tally.notes.answers,
    }


def _answer(tally: Tally) -> str:
    doubt = why_no_figure(tally)
    return f"No figure. {doubt}" if doubt else wording.headline(tally)


def _by_turn(columns: Sequence[tuple[str, Sequence[Estimate]]], sign: str) -> str:
    cells = ([f"{each.mean:{sign}.1%} ± {each.margin:.1%}" for each in column] for _, column in columns)
    rows = [(turn, *row) for turn, row in enumerate(zip(*cells, strict=True), 1)]
    return table(("By turn", *(title for title, _ in columns)), rows) if columns else ""


def _cards(tally: Tally) -> str:
    rows = [
        (
            name,
            turn or "",
            f"{cast:.0%}",
            f"{stuck:.0%}",
            f"{effect.mean:+.2f} ± {effect.margin:.2f}" if effect else "",
        )
        for name, turn, cast, stuck, effect in tally.spell_figures()
    ]
    if not rows:
        return ""
    about = (
        "Cast and stuck are shares of the games in which it was drawn. Turns sooner is what having it "
        f"in the top {EARLY_CARDS} cards does to the win."
    )
    return f"{table(('Card', 'Usual turn', 'Cast', 'Stuck', 'Turns sooner'), rows)}\n{about}"


def _caveats(tally: Tally) -> str:
    setup = tally.setup
    seat = "on the draw" if setup.on_draw or setup.deck.format.first_draw else "on the play"
    start = (
        "from the given hand" if setup.hand else "with mulligans" if setup.takes_mulligans else "no mulligans"
    )
    lines = [f"{tally.games:,} games, seed {setup.seed}, {seat}, {start}. {BETTER_PILOT}"]
    if answers := tally.notes.answers:
        lines.append(f"{NO_REASON_TO_CUT}: {'; '.join(answers)}.")
    if unread := unread_shares(tally):
        listed = "; ".join(f"{name} {share:.0%}" for name, share in unread)
        lines.append(f"Not fully read, with the share of games in which each was drawn: {listed}.")
    return "\n".join(lines)
