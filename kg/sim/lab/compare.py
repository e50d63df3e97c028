"""Version against version, from the same seeds."""

from kg.sim.lab.notes import notes_of
from kg.sim.lab.pairing import aligned
from kg.sim.lab.settings import read_request
from kg.sim.lab.trial import OUTCOMES, Figures, Json, Sums, Trial, Work, in_slices
from kg.stats import difference


def study(request: Json) -> Work[Json]:
    """For `{a, b, settings}`, and optionally `hand`: each outcome as B minus A, and each deck's own.

    Libraries of one size are `paired`: game N starts from the same shuffle in both. Otherwise, or when the
    request says `unpaired`, B plays games of its own.
    """
    (settings, first), (_, second) = read_request(request, "a"), read_request(request, "b")
    paired = len(first.library) == len(second.library) and not request.get("unpaired")
    library = aligned(first.library, second.library) if paired else None
    trials = Trial(first, settings), Trial(second, settings, library)
    openings = [trial.given(request["hand"]) if request.get("hand") else None for trial in trials]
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

    seconds = yield from in_slices(range(settings.games), count)
    apart = {name: difference(own[0][name].normal, own[1][name].normal) for name in OUTCOMES}
    sides = {
        side: figures.estimates()
        | {"mana_by_turn": [sums.estimate for sums in turns], "notes": notes_of(deck, trial.model.setup)}
        for side, deck, trial, figures, turns in zip("ab", (first, second), trials, own, by_turn, strict=True)
    }
    about = {"paired": paired, "settings": settings.to_json(), "seconds": seconds}
    return about | (gaps.estimates() if paired else apart) | sides
