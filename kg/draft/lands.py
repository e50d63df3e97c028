"""A Limited deck's basic lands, split by the goldfish simulator. It needs numpy, so it runs in a worker."""

from collections import Counter
from collections.abc import Iterable
from itertools import permutations

from kg.cards.card import Card
from kg.decks.deck import Deck, section
from kg.draft.jobs import LandSplit
from kg.draft.suggestions import SPLASH_SOURCES
from kg.jobs import Work
from kg.sim.lab.pairing import aligned
from kg.sim.lab.settings import Settings
from kg.sim.lab.trial import OUTCOMES, Figures, Trial

GAMES = 3000
TURNS = 7
_MOST_STEPS = 6


def choose_basics(deck: Deck, offered: Iterable[Card]) -> Work[LandSplit]:
    """The split of the deck's basic lands that spends most mana by turn `TURNS`.

    `offered` are the land cards to choose among: none, to measure the deck as it is. It moves one land at a
    time while that helps, with every split on the same shuffles.
    """
    basics = {card.name: card for card in offered}
    others = [card for card in deck.library if card.name not in basics]
    settings = Settings(games=GAMES, turns=TURNS)
    tried: dict[tuple[int, ...], Figures] = {}

    def figures(split: Counter[str]) -> Figures:
        key = tuple(split[name] for name in basics)
        if key not in tried:
            library = aligned(deck.library, others + [basics[name] for name in split.elements()])
            tried[key] = Figures(OUTCOMES)
            tried[key].add(Trial(deck._replace(main=section(library)), settings, library).play(range(GAMES)))
        return tried[key]

    def mana(split: Counter[str]) -> int:
        return figures(split)["mana_used"].total

    best = Counter(card.name for card in deck.library if card.name in basics)
    for step in range(_MOST_STEPS):
        start = best
        for out, into in permutations(basics, 2):
            if start[out] > SPLASH_SOURCES + 1 and mana(
                moved := start - Counter([out]) + Counter([into])
            ) > mana(best):
                best = moved
            yield step / _MOST_STEPS
        if best is start:
            break
    return LandSplit(dict(best), GAMES, TURNS, figures(best).estimates())
