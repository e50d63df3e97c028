"""What the card sheet asks of a worker, so that the page never loads the compiler."""

from typing import NamedTuple

from kg.cards.card import Card
from kg.jobs import job


class LineReading(NamedTuple):
    face: str
    text: str
    reads_as: str
    missing: str  # what wasn't understood


@job
def read_lines(card: Card) -> list[LineReading]:
    """Each line of a card, as a duel would play it. A written definition is one line."""
    from kg.duel.lowering.compiler import compile_card
    from kg.duel.sets.registry import as_played, written_card

    if not card.corrected and (written := written_card(card.front.name)):
        return [LineReading(card.front.name, "", written.text, "")]
    lines = compile_card(as_played(card)).lines
    return [LineReading(line.face, line.text, line.reads_as, line.missing) for line in lines]
