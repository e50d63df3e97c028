"""From three lands fewer to three more, on paired shuffles."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import permutations
from statistics import NormalDist

from kg.decks.deck import Deck
from kg.jobs import Work
from kg.sim.lab.answers import LandCountRow, LandCountStudy
from kg.sim.lab.notes import notes_of
from kg.sim.lab.pairing import aligned
from kg.sim.lab.settings import Settings
from kg.sim.lab.swaps import SIDES
from kg.sim.lab.trial import OUTCOMES, Figures, Sums, Trial, in_slices
from kg.stats import Z95


def study(deck: Deck, settings: Settings, versions: Mapping[str, Sequence[Deck]]) -> Work[LandCountStudy]:
    """`versions` has the deck after each step toward each of `SIDES`."""
    deck = settings.seated(deck)
    trials = {0: Trial(deck, settings)}
    for side, sign in SIDES.items():
        library = deck.library
        for step, stepped in enumerate(versions[side], 1):
            version = stepped._replace(format=deck.format)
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
        LandCountRow(change, lands + change, own.estimates(), gaps.estimates())
        for change, (own, gaps) in sorted(figures.items())
    ]
    ranked = sorted(trials, key=lambda change: (-figures[change][0]["mana_used"].total, abs(change)))
    best = [
        lands + change
        for change in ranked
        if change == ranked[0] or not _is_beyond_luck(leads[ranked[0], change], len(trials) - 1)
    ]
    return LandCountStudy(settings, rows, best, notes_of(deck, trials[0].model.setup))


def _is_beyond_luck(lead: Sums, rivals: int) -> bool:
    """One-sided, with Bonferroni's correction, so the true best is ruled out at most once in 20."""
    estimate = lead.normal
    return lead.count > 1 and estimate.mean > NormalDist().inv_cdf(1 - 0.05 / rivals) * estimate.margin / Z95
