"""The cards that the lab may suggest for a deck."""

from collections.abc import Iterable

from kg.app.card_sheet.corrections import Corrections
from kg.app.shell.app import App
from kg.app.shell.pools import Pools
from kg.cards.card import Card
from kg.decks.deck import Deck
from kg.sim.lab.candidates import is_allowed


async def knows_legality(app: App) -> bool:
    """Whether the card pool says what is legal. If it does, a card that it lists nowhere is legal nowhere."""
    (plains,) = await app.service(Pools).cards(["Plains"])
    return bool(plains.legal)


async def allowed(app: App, deck: Deck, printed: Iterable[Card]) -> list[Card]:
    """Those of the pool's cards that could join the deck, as the deck or a correction has them."""
    knows, correct = await knows_legality(app), app.service(Corrections).apply
    own = {card.name: card for card in deck.cards}
    return [own.get(card.name) or correct(card) for card in printed if is_allowed(deck, card, knows)]
