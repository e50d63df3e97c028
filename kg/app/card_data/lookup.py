"""Find whole cards for unknown and incomplete ones, when the player asks."""

from collections.abc import Sequence

from kg.app.shell.app import App
from kg.app.shell.pools import Pools
from kg.cards.card import Card
from kg.decks.deck import Deck

_NAMES_SHOWN = 3


def wants_lookup(deck: Deck) -> list[Card]:
    """Its cards whose text is missing in whole or part, but for those that the player has written in."""
    return [card for card in deck.cards if card.lacks_text and not card.corrected]


class Lookup:
    def __init__(self, app: App) -> None:
        self.app = app
        self.running = False
        self.progress = 0.0

    async def find(self, cards: Sequence[Card]) -> dict[str, Card]:
        """Whole cards by the names of these: from the pool where it has them now, else from Scryfall.

        The player is told how it went. Trouble with the network raises nothing, and loses no earlier batch.
        """
        from kg.app.card_data.client import Scryfall  # most visits never need it

        self.running, self.progress = True, 0.0
        self.app.host.redraw()
        try:
            found = await self._in_pool(cards)
            names = [name for name in dict.fromkeys(card.name for card in cards) if name not in found]
            answers = await self.app.service(Scryfall).look_up(names, self._advance)
            fetched = {name: card for name, card in answers.cards.items() if card}
            await self.app.service(Pools).add(fetched.values())
        finally:
            self.running = False
        found |= fetched
        absent = [name for name, card in answers.cards.items() if card is None]
        report = _report(len(found), absent, len(names) - len(answers.cards), answers.problem)
        self.app.say(report, is_error=bool(answers.problem))
        return found

    async def _in_pool(self, cards: Sequence[Card]) -> dict[str, Card]:
        known = await self.app.service(Pools).cards(card.name for card in cards)
        return {card.name: whole for card, whole in zip(cards, known, strict=True) if not whole.lacks_text}

    def _advance(self, progress: float) -> None:
        self.progress = progress
        self.app.host.redraw()


def _report(found: int, absent: list[str], unanswered: int, problem: str) -> str:
    sentences = [f"Found {found} card{'s' * (found != 1)}."] if found or not (absent or problem) else []
    if absent:
        more = f" and {len(absent) - _NAMES_SHOWN} more" if len(absent) > _NAMES_SHOWN else ""
        listed = ", ".join(f"“{name}”" for name in absent[:_NAMES_SHOWN])
        sentences.append(f"Scryfall doesn't know {listed}{more}.")
    if problem:
        sentences.append(f"{unanswered} not looked up. {problem}")
    return " ".join(sentences)
