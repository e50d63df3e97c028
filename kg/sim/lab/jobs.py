"""The lab's studies as jobs. Each study's own module says what its arguments mean."""

from kg.cards.card import Card
from kg.decks.deck import Deck
from kg.jobs import Work, job, sliced_job
from kg.sim.lab.answers import Comparison, Deal, DeckStudy, HandStudy, Improvements, LandCountStudy
from kg.sim.lab.settings import Settings


@sliced_job
def study_deck(deck: Deck, settings: Settings, play_on: int) -> Work[DeckStudy]:
    from kg.sim.lab.deck import study

    return study(deck, settings, play_on=play_on, commander=True)


@job
def deal_again(deck: Deck, settings: Settings, game: int) -> Deal:
    from kg.sim.lab.deck import replay

    return replay(deck, settings, game)


@sliced_job
def compare_decks(a: Deck, b: Deck, settings: Settings) -> Work[Comparison]:
    from kg.sim.lab.compare import study

    return study(a, b, settings)


@sliced_job
def study_hand(
    deck: Deck, settings: Settings, hand: list[str], size: int, next_size: int | None
) -> Work[HandStudy]:
    from kg.sim.lab.hand import study

    return study(deck, settings, hand, size, next_size)


@sliced_job
def count_lands(deck: Deck, settings: Settings, versions: dict[str, list[Deck]]) -> Work[LandCountStudy]:
    from kg.sim.lab.land_count import study

    return study(deck, settings, versions)


@sliced_job
def improve_lands(
    deck: Deck, settings: Settings, goal: str, lands: list[Card], only_sure: bool, locked: frozenset[str]
) -> Work[Improvements]:
    from kg.sim.lab.improve import study

    return study(deck, settings, goal, lands, only_sure, locked)
