"""Everything that the mulligan calculator shows for one question. Imports no numpy."""

from collections.abc import Generator
from typing import NamedTuple

from kg.odds.mulligan import Question, Reading, land_counts, london, naive

_FEWEST_MULLIGANS_CHARTED = 3
_GROUPS = {"lands": "land", "targets": "target", "support": "support card"}


class Study(NamedTuple):
    question: Question
    london: Reading
    naive: Reading
    land_counts: list[float]  # among the cards looked at, from none up
    by_mulligan: list[tuple[Reading, Reading]]  # London and naive, from no mulligan up, with no draws
    changes: list[tuple[str, Reading]]  # the London reading with one card of a group more or less


def study(question: Question) -> Generator[float, None, Study]:
    """Work out the study, yielding the share done."""
    last = max(question.mulligans, _FEWEST_MULLIGANS_CHARTED)
    steps = (question._replace(mulligans=taken, draws=0) for taken in range(last + 1))
    by_mulligan = [(london(step), naive(step)) for step in steps if not step.problems()]
    neighbours = [(label, changed) for label, changed in _neighbours(question) if not changed.problems()]
    changes = []
    for label, changed in neighbours:
        changes.append((label, london(changed)))
        yield len(changes) / (len(neighbours) + 1)
    return Study(question, london(question), naive(question), land_counts(question), by_mulligan, changes)


def _neighbours(question: Question) -> list[tuple[str, Question]]:
    """The deck keeps its size: the card is swapped with one that is in no group."""
    return [
        (
            f"One {_GROUPS[group]} {word}",
            Question(**question._asdict() | {group: getattr(question, group) + by}),
        )
        for group in question.groups
        for word, by in (("fewer", -1), ("more", 1))
    ]
