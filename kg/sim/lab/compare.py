"""Version against version, from the same seeds."""

from collections.abc import Sequence

from kg.decks.deck import Deck
from kg.jobs import Work
from kg.sim.lab.answers import Comparison, Side
from kg.sim.lab.notes import notes_of
from kg.sim.lab.pairing import aligned
from kg.sim.lab.settings import Settings
from kg.sim.lab.trial import OUTCOMES, Figures, Sums, Trial, in_slices
from kg.stats import difference


def study(
    first: Deck, second: Deck, settings: Settings, hand: Sequence[str] = (), unpaired: bool = False
) -> Work[Comparison]:
    """Libraries of one size are paired. Otherwise, or when `unpaired`, the second plays games of its own."""
    first, second = settings.seated(first), settings.seated(second)
    paired = len(first.library) == len(second.library) and not unpaired
    library = aligned(first.library, second.library) if paired else None
    trials = Trial(first, settings), Trial(second, settings, library)
    openings = [trial.given(hand) if hand else None for trial in trials]
    own, gaps = (Figures(OUTCOMES), Figures(OUTCOMES)), Figures(OUTCOMES)
    by_turn = [[Sums() for _ in range(settings.turns)] for _ in trials]
    offset = 0 if paired else settings.games

    def count(games: range) -> None:
        a = trials[0].play(games, openings[0])
        b = trials[1].play(range(games.start + offset, games.stop + offset), openings[1])
        gaps.add(b, minus=a)
        for figures, turns, results in zip(own, by_turn, (a, b), strict=True):
            figures.add(results)
            for sums, mana in zip(turns, results.mana, strict=True):
                sums.add(mana)

    yield from in_slices(range(settings.games), count)
    apart = {name: difference(own[0][name].normal, own[1][name].normal) for name in OUTCOMES}
    a, b = (
        Side(figures.estimates(), [sums.estimate for sums in turns], notes_of(deck, trial.model.setup))
        for deck, trial, figures, turns in zip((first, second), trials, own, by_turn, strict=True)
    )
    return Comparison(settings, gaps.estimates() if paired else apart, a, b, paired)
