"""The sheet that asks which card is the commander."""

from collections.abc import Callable

from kg.app.decks.searching import CardSearch
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.cards.card import Card
from kg.decks.commanders import can_lead, can_pair, candidates
from kg.decks.deck import Deck


class CommanderSheet(Component):
    """Asks for the commander, then for a partner if the deck has one. `on_choose` may be async."""

    def __init__(self, app: App, deck: Deck, on_choose: Callable[[list[Card]], object]) -> None:
        super().__init__(app)
        self.title = "Which card is the commander?"
        self.deck = deck
        self.on_choose = on_choose
        self.first: Card | None = None
        self.choices = candidates(deck)
        self.search = CardSearch(app, "commander", self._take)

    @command
    def choose(self, name: str) -> None:
        self._take(next(card for card in self.deck.cards if card.name == name))

    @command
    def finish(self) -> None:
        """No partner, or no commander at all."""
        self._answer([self.first] if self.first else [])

    def _take(self, card: Card) -> None:
        if self.first:
            self._answer([self.first, card])
            return
        self.choices = [other for other in self.deck.cards if can_pair(card, other, self.deck.format)]
        if self.choices:
            alone = can_lead([card], self.deck.format)
            self.first = card
            self.title = (
                f"Does {card.name} have a partner?" if alone else f"Which card goes with {card.name}?"
            )
        else:
            self._answer([card])

    def _answer(self, leaders: list[Card]) -> None:
        self.app.show(None)
        self.app.attempt(lambda: self.on_choose(leaders))
