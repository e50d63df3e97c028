"""From three lands fewer to three more, on paired shuffles."""

from collections import defaultdict
from itertools import permutations
from statistics import NormalDist

from kg.decks.deck import Deck
from kg.sim.lab.notes import notes_of
from kg.sim.lab.pairing import aligned
from kg.sim.lab.settings import read_request
from kg.sim.lab.swaps import SIDES
from kg.sim.lab.trial import OUTCOMES, Figures, Json, Sums, Trial, Work, in_slices
from kg.stats import Z95


def study(request: Json) -> Work[Json]:
    """For `{deck, settings, fewer, more}`, the last two being the deck after each step.

    `rows` run from the fewest lands up. A row has its `change` and `lands`, the four outcomes, and their
    `gaps` from the deck as it is. `best` has the counts that may use the most mana, the likeliest first.
    """
    settings, deck = read_request(request)
    trials = {0: Trial(deck, settings)}
    for side, sign in SIDES.items():
        library = deck.library
        for step, stored in enumerate(request[side], 1):
            version = Deck.from_json(stored)._replace(format=deck.format)
            library = aligned(library, version.library)
            trials[sign * step] = Trial(version, settings, library)
            yield 0.0
    figures = {change: (Figures(OUTCOMES), Figures(OUTCOMES)) for change in trials}
    leads: dict[tuple[int, int], Sums] = defaultdict(Sums)

    def count(games: range) -> None:
        results = {change: trial.play(games) for change, trial in trials.items()}
        for change, (own, gaps) in figures.items():
            own.add(results[change])
            gaps.add(results[change], minus=results[0])
        mana = {change: OUTCOMES["mana_used"](own) for change, own in results.items()}
        for one, other in permutations(mana, 2):
            leads[one, other].add(mana[one] - mana[other])

    yield from in_slices(range(settings.games), count)
    lands = sum(card.is_land for card in deck.library)
    rows = [
        {"change": change, "lands": lands + change, "gaps": gaps.estimates()} | own.estimates()
        for change, (own, gaps) in sorted(figures.items())
    ]
    ranked = sorted(trials, key=lambda change: (-figures[change][0]["mana_used"].total, abs(change)))
    best = [
        lands + change
        for change in ranked
        if change == ranked[0] or not _is_beyond_luck(leads[ranked[0], change], len(trials) - 1)
    ]
    notes = notes_of(deck, trials[0].model.setup)
    return {"settings": settings.to_json(), "rows": rows, "best": best, "notes": notes}


def _is_beyond_luck(lead: Sums, rivals: int) -> bool:
    """One-sided, with Bonferroni's correction, so the true best is ruled out at most once in 20."""
    estimate = lead.normal
    return lead.count > 1 and estimate.mean > NormalDist().inv_cdf(1 - 0.05 / rivals) * estimate.margin / Z95
