"""The printed cards behind a duel's names."""

from collections.abc import Iterable

from kg.app.shell.app import App
from kg.app.shell.pools import Pools
from kg.cards.card import Card
from kg.duel.printed import card_of
from kg.duel.sets.registry import find_definition


class Faces:
    """A service. A card has the pool's text once that is loaded, and until then its definition's words."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._cards: dict[str, Card] = {}

    def card(self, name: str) -> Card:
        if name not in self._cards:
            definition = find_definition(name)
            self._cards[name] = card_of(definition) if definition else Card.unknown(name)
        return self._cards[name]

    async def load(self, names: Iterable[str]) -> None:
        wanted = sorted(set(names))
        for name, card in zip(wanted, await self.app.service(Pools).cards(wanted), strict=True):
            if (
                card.front.name == name
                and len(card.faces) >= len(self.card(name).faces)
                and not card.is_unknown
            ):
                self._cards[name] = card
