"""What the card sheet asks of a worker, so that the page never loads the compiler."""

from typing import Any

from kg.cards.card import Card
from kg.duel.lowering.compiler import compile_card
from kg.duel.sets.registry import as_played, written_card


def read_lines(stored: dict[str, Any]) -> list[dict[str, str]]:
    """Each `ReadLine` of a card, as a duel would play it. A written definition is one line."""
    card = Card.from_json(stored)
    if not card.corrected and (written := written_card(card.front.name)):
        return [{"face": card.front.name, "text": "", "reads_as": written.text, "missing": ""}]
    return [line._asdict() for line in compile_card(as_played(card)).lines]
