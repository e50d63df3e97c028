"""The sheet in which a deck's cards are put into the calculator's groups."""

from collections.abc import Callable

from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.decks.deck import Deck


class GroupSheet(Component):
    """Each card is in one group, so a land that is chosen as a target no longer counts as a land."""

    title = "Choose your key cards"

    def __init__(self, app: App, deck: Deck, on_change: Callable[[dict[str, int]], None]) -> None:
        super().__init__(app)
        self.deck = deck
        self.group_of = {card.name: "lands" if card.is_land else "other" for card, _ in deck.main}
        self._on_change = on_change

    def counts(self) -> dict[str, int]:
        """The fields of a `Question` that the deck settles."""
        counts = dict.fromkeys(("deck_size", "lands", "targets", "support"), 0)
        for card, copies in self.deck.main:
            counts["deck_size"] += copies
            if (group := self.group_of[card.name]) in counts:
                counts[group] += copies
        return counts

    @command
    def put(self, name: str, group: str) -> None:
        self.group_of[name] = group
        self._on_change(self.counts())

    @command
    def done(self) -> None:
        self.app.show(None)
