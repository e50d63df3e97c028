"""A list of the saved decks that can be searched, and is shown a few at a time."""

from kg.app.decks.store import DeckStore, SavedDeck
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.cards.names import name_key
from kg.decks.deck import Deck

PAGE = 6


class DeckList(Component):
    """It looks at the device only when something stored has changed, so a redraw costs little."""

    def __init__(self, app: App, key: str) -> None:
        super().__init__(app, key)
        self.query = ""
        self.most_shown = PAGE
        self._changes = -1
        self._all: list[SavedDeck] = []
        self._words: dict[str, tuple[str, str]] = {}
        self._found: list[SavedDeck] | None = None

    @property
    def all(self) -> list[SavedDeck]:
        if self._changes != self.app.store.changes:
            self._changes, self._all = self.app.store.changes, self.app.service(DeckStore).all()
            self._words, self._found = {}, None
        return self._all

    @property
    def found(self) -> list[SavedDeck]:
        """The decks with each word of the query in their name, format or commander, then in their cards."""
        decks, wanted = self.all, list(filter(None, map(name_key, self.query.split())))
        if not wanted:
            return decks
        if self._found is None:
            self._words = self._words or {saved.id: _words_of(saved.deck) for saved in decks}
            found = {
                saved.id: saved
                for depth in range(2)
                for saved in decks
                if all(word in self._words[saved.id][depth] for word in wanted)
            }
            self._found = list(found.values())
        return self._found

    @command
    def search(self, query: str) -> None:
        self.query, self.most_shown, self._found = query, PAGE, None

    @command
    def show_more(self) -> None:
        self.most_shown += 4 * PAGE


def _words_of(deck: Deck) -> tuple[str, str]:
    about = " ".join([deck.name, deck.format.label, *(card.name for card, _ in deck.commanders)])
    cards = " ".join(card.name for card, _ in deck.main + deck.sideboard)
    return name_key(about), name_key(f"{about} {cards}")
