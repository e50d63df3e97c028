"""This hand against random hands, with each choice of cards to bottom."""

from collections.abc import Sequence
from itertools import combinations

from kg.decks.deck import Deck
from kg.jobs import Work
from kg.sim.goldfish.rules import HAND, Opening, RandomHand
from kg.sim.lab.answers import Bottoming, HandStudy
from kg.sim.lab.notes import notes_of
from kg.sim.lab.settings import TURNS, Settings
from kg.sim.lab.trial import OUTCOMES, Figures, Measure, Trial, between, in_slices
from kg.stats import Estimate

MEASURES: dict[str, Measure] = {
    "mana_used": OUTCOMES["mana_used"],
    "three_lands": lambda games: games.lands[2] >= 3,
    "four_lands": lambda games: games.lands[3] >= 4,
    "stuck_on_two": lambda games: games.lands[3] == 2,
}


def study(
    deck: Deck, settings: Settings, hand: Sequence[str], size: int, next_size: int | None
) -> Work[HandStudy]:
    """For the cards drawn, and how many are kept now and after one more mulligan."""
    deck, drawn = settings.seated(deck), sorted(hand)
    trial = Trial(deck, settings._replace(turns=TURNS))
    bottoms = list(dict.fromkeys(combinations(drawn, max(0, len(drawn) - size))))
    others = {"same": RandomHand(size, size)}
    if next_size is not None:
        others["next"] = RandomHand(next_size, next_size)
        if 0 < next_size < HAND:
            others["london"] = RandomHand(next_size, HAND, settings.rule)
    runs: list[tuple[Opening, int]] = [(trial.given(_without(drawn, own), own), 0) for own in bottoms]
    runs += [(opening, stretch) for stretch, opening in enumerate(others.values(), 1)]
    figures = []
    for done, (opening, stretch) in enumerate(runs):
        games = range(stretch * settings.games, (stretch + 1) * settings.games)
        figures.append(
            (yield from between(done / len(runs), (done + 1) / len(runs), _run(trial, opening, games)))
        )
    return HandStudy(
        settings.games,
        [Bottoming(bottom, own) for bottom, own in zip(bottoms, figures, strict=False)],
        dict(zip(others, figures[len(bottoms) :], strict=True)),
        notes_of(deck, trial.model.setup),
    )


def _run(trial: Trial, opening: Opening, games: range) -> Work[dict[str, Estimate]]:
    figures = Figures(MEASURES)
    yield from in_slices(games, lambda some: figures.add(trial.play(some, opening)))
    return {name: sums.normal for name, sums in figures.items()}


def _without(names: list[str], gone: tuple[str, ...]) -> list[str]:
    left = list(names)
    for name in gone:
        left.remove(name)
    return left
