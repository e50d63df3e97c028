"""Counts how well the lands and the ramp among some cards are understood."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from kg.cards.card import Card
from kg.cards.explain import STATUSES, Explanation, Setting, Status, explain
from kg.cards.reading.reader import read_ramp


class Finding(NamedTuple):
    name: str
    status: Status
    note: str


class Census:
    """Copies of each finding, for lands and for ramp. A card has the status of its worst playable face."""

    def __init__(self) -> None:
        self.lands: Counter[Finding] = Counter()
        self.ramp: Counter[Finding] = Counter()
        self.cards = 0

    def add(self, cards: Iterable[tuple[Card, int]], setting: Setting | None = None) -> None:
        for card, copies in cards:
            self.cards += copies
            if card.is_land or any(read_ramp(face) for face in card.playable_faces):
                faces = [face for face in explain(card, setting) if face.face in card.playable_faces]
                for kind, tally in (("land", self.lands), ("ramp", self.ramp)):
                    if alike := [face for face in faces if face.kind == kind]:
                        tally[_worst(card, alike)] += copies


def _worst(card: Card, faces: list[Explanation]) -> Finding:
    worst = max(faces, key=lambda face: STATUSES.index(face.status))
    return Finding(card.name, worst.status, " ".join(worst.notes))


def totals(tally: Counter[Finding]) -> dict[Status, int]:
    return {status: sum(n for found, n in tally.items() if found.status == status) for status in STATUSES}
