"""From three lands fewer to three more, on paired shuffles."""

from kg.sim.lab.notes import notes_of
from kg.sim.lab.pairing import aligned
from kg.sim.lab.settings import Settings
from kg.sim.lab.swaps import versions
from kg.sim.lab.trial import OUTCOMES, Figures, Json, Trial, Work, in_slices


def study(request: Json) -> Work[Json]:
    """For `{deck, settings, fewer, more}`, the last two being swaps: `rows`, from the fewest lands up.

    A row has its `change` and `lands`, the four outcomes, and their `gaps` from the deck as it is.
    """
    settings = Settings.from_json(request["settings"])
    deck = settings.seated(request["deck"])
    trials = {0: Trial(deck, settings)}
    for sign, side in ((-1, "fewer"), (1, "more")):
        library = deck.library
        for step, version in enumerate(versions(deck, request[side]), 1):
            library = aligned(library, version.library)
            trials[sign * step] = Trial(version, settings, library)
            yield 0.0
    figures = {change: (Figures(OUTCOMES), Figures(OUTCOMES)) for change in trials}

    def count(games: range) -> None:
        results = {change: trial.play(games) for change, trial in trials.items()}
        for change, (own, gaps) in figures.items():
            own.add(results[change])
            gaps.add(results[change], minus=results[0])

    yield from in_slices(range(settings.games), count)
    rows = [
        {
            "change": change,
            "lands": sum(card.is_land for card in trials[change].model.setup.library),
            "gaps": gaps.estimates(),
        }
        | own.estimates()
        for change, (own, gaps) in sorted(figures.items())
    ]
    return {"settings": settings.to_json(), "rows": rows, "notes": notes_of(deck, trials[0].model.setup)}
