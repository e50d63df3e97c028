"""The answers in sentences, for the page and the command line alike."""

import re

from kg.goldfish.advice import CLOSE, KEEP, Advice
from kg.goldfish.setup import Setup
from kg.goldfish.tally import Tally


def gap_words(setup: Setup, lead: float) -> str:
    """What follows "it", for a lead in `Tally.score`: `wins 0.5 turns sooner`."""
    if setup.deadline:
        return f"meets the goal {abs(lead) * 100:.0f} points {'more' if lead > 0 else 'less'} often"
    size = f"{abs(lead):.{1 if abs(lead) >= 0.25 else 2}f}"
    return f"{'meets the goal' if setup.goal else 'wins'} {size} turns {'sooner' if lead > 0 else 'later'}"


def goal_words(goal: str) -> str:
    words = re.sub(r"(^|and |or )([0-9]+) ", r"\1\2 × ", goal).replace('"', "")
    return words[:1].upper() + words[1:]


def in_short(tally: Tally) -> str:
    """The figure behind a `headline`, and how many games it is from."""
    games, median = f"{tally.games:,} game{'s' * (tally.games != 1)}", tally.done.median(tally.games)
    if tally.deadline:
        return f"± {tally.mean_score.margin * 100:.0f} points, from {games}."
    if not median:
        return f"From {games}. If it wins by a long combo, the pilot may have missed it."
    return f"{tally.by_turn()[median - 1].mean:.0%} of {games} got there by then."


def headline(tally: Tally) -> str:
    setup, median = tally.setup, tally.done.median(tally.games)
    if tally.deadline:
        return f"It gets there by turn {tally.deadline} in {tally.mean_score.mean:.0%} of games."
    pod = "wins" if setup.deck.format.opponents == 1 else "beats all three opponents"
    does = "gets there" if setup.goal else pod
    if median:
        return f"It usually {does} by turn {median}."
    if share := tally.by_turn()[-1].mean:
        return f"It {does} by turn {setup.turns} in only {max(share, 0.01):.0%} of games."
    return f"It never {does} by turn {setup.turns}."


def verdict(advice: Advice) -> str:
    best, again, lead = advice.choices[0], advice.mulligan, advice.lead
    bottom = " and ".join(best.setup.bottom)
    if again is None or lead is None:
        return f"Keep, and bottom {bottom}: there is no smaller hand."
    if advice.call == KEEP:
        keep = f"Keep, and bottom {bottom}" if bottom else "Keep"
        return f"{keep}: it {gap_words(best.setup, lead.mean)} than a mulligan."
    if advice.call != CLOSE:
        return f"Mulligan: this hand {gap_words(best.setup, lead.mean)} than a new one."
    if all(each.done.counts[0] == each.games for each in (best, again)):
        return f"No call: neither this hand nor a mulligan gets there by turn {best.setup.turns}."
    close = "Too close to call so far." if advice.wanted else "Too close to call."
    return f"{close} If you keep, bottom {bottom}." if bottom else close
