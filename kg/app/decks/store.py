"""The player's saved decks. Get it with `app.service(DeckStore)`."""

from itertools import chain, count

from kg.app.card_data.pictures import Pictures
from kg.app.card_data.updating import changes_for, with_cards
from kg.app.decks.loading import read_sample
from kg.app.decks.record import DECKS, History, SavedDeck
from kg.app.shell.app import App
from kg.app.shell.store import PREFIX
from kg.cards.card import Card
from kg.decks.deck import Deck
from kg.decks.editing import replaced
from kg.decks.samples.catalogue import SAMPLES
from kg.errors import RefusedError

__all__ = ["DeckStore", "SavedDeck"]

KEY = DECKS.prefix
MOST_VERSIONS = 20
EDITING_SECONDS = 600


class DeckStore:
    """Every call looks at the device again, so that two tabs can work on the same decks."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._decoded: dict[str, tuple[str | None, list[SavedDeck]]] = {}  # with the text they came from
        self._categories: dict[str, dict[str, tuple[str, ...]]] = {}  # kept past a deletion, for its Undo
        self._goals: dict[str, tuple[str, ...]] = {}  # likewise

    def all(self) -> list[SavedDeck]:
        """Every deck, the last changed first."""
        found = (self.get(id) for id in self.app.store.ids(DECKS))
        return sorted(filter(None, found), key=lambda saved: -saved.saved)

    def get(self, id: str) -> SavedDeck | None:
        return next(iter(self.versions(id)), None)

    def versions(self, id: str) -> list[SavedDeck]:
        """A deck as it is, then as it was. Empty when there is no such deck."""
        if id not in self._decoded or self._decoded[id][0] != self._text(id):
            history = self.app.store.read(DECKS, id)
            self._decoded[id] = self._text(id), history.decks(id) if history else []
            if history:
                self._categories[id], self._goals[id] = history.categories, history.goals
        return self._decoded[id][1]

    def categories(self, id: str) -> dict[str, tuple[str, ...]]:
        """The player's own categories, by card name."""
        return self._categories.get(id, {}) if self.versions(id) else {}

    def categorise(self, id: str, categories: dict[str, tuple[str, ...]]) -> None:
        """Give these cards these categories. The other cards keep theirs."""
        if (merged := self.categories(id) | categories) != self.categories(id):
            self._categories[id] = merged
            self._put(id, self.versions(id))

    def goals(self, id: str) -> tuple[str, ...]:
        return self._goals.get(id, ()) if self.versions(id) else ()

    def set_goals(self, id: str, goals: tuple[str, ...]) -> None:
        if not (versions := self.versions(id)):
            raise RefusedError("Not saved: that deck has been deleted since.")
        self._goals[id] = goals
        self._put(id, versions)

    async def open(self, id: str | None) -> SavedDeck | None:
        """The deck that an address names, or with no id the last one used. A sample is saved first."""
        if not id:
            last = self.get(self.app.settings.get("deck", "")) or next(iter(self.all()), None)
            return self.get(last.id) if last and await self.update_cards(last.id) else last
        if id in SAMPLES and not self.get(id):
            sample = await read_sample(self.app, id)
            if not self.get(id):  # or another tab saved it meanwhile
                self.save(id, sample, None)
        await self.update_cards(id)
        if not (saved := self.get(id)):
            raise RefusedError("That deck isn't on this device. It may have been deleted.")
        if self.app.settings.get("deck") != id:
            self.app.set_setting("deck", id)
        return saved

    def id_of(self, deck: Deck) -> str | None:
        """The id of a saved deck that is just this one."""
        if (last := self.get(self.app.settings.get("deck", ""))) and last.deck == deck:
            return last.id
        return next((saved.id for saved in self.all() if saved.deck == deck), None)

    def add(self, deck: Deck) -> str:
        """Save a new deck and give its id, or the id of a saved deck that is just the same."""
        if twin := self.id_of(deck):
            return twin
        number = self.app.host.random_seed()  # random, so that backups from two devices can be merged
        while self.get(id := f"{number:08x}"):
            number += 1
        self.save(id, deck, None)
        return id

    def free_name(self, name: str) -> str:
        """`name`, with a number after it if a deck has that name already."""
        taken = {saved.deck.name for saved in self.all()}
        numbered = (f"{name[:100]} ({number})" for number in count(2))
        return next(each for each in chain([name], numbered) if each not in taken)

    def is_on_device(self, id: str) -> bool:
        """False while a deck's newest version is only in memory, for want of room."""
        return KEY + id not in self.app.store.unsaved

    def save(self, id: str, deck: Deck, over: Deck | None, is_small_edit: bool = False) -> None:
        """Make this the deck's newest version. A run of small edits makes one version.

        `over` is the deck as the caller knew it, or None for a new one. If it is no longer so, this refuses.
        """
        versions, now = self.versions(id), self.app.host.now()
        current = versions[0].deck if versions else None
        if current == deck:
            return
        if current != over:
            what = "edited" if current else "deleted"
            raise RefusedError(
                f"Not saved: that deck has been {what} since. Open it again to see it as it is."
            )
        if is_small_edit and versions and versions[0].edited and now - versions[0].saved < EDITING_SECONDS:
            versions = versions[1:]
        undone = versions and versions[0].deck == deck
        self._put(id, versions if undone else [SavedDeck(id, deck, now, is_small_edit), *versions])

    async def update_cards(self, id: str) -> bool:
        """Bring every version's cards up to date with the pool. True if any changed."""
        cards = list(dict.fromkeys(card for version in self.versions(id) for card in version.deck.cards))
        changes = await changes_for(self.app, id, cards) if cards else {}
        if changes and (versions := self.versions(id)):
            self._put(id, [version._replace(deck=with_cards(version.deck, changes)) for version in versions])
        return bool(changes)

    def replace_card(self, name: str, card: Card) -> None:
        """Put a corrected or looked-up card in place of a name, in every version of every deck."""
        for saved in self.all():
            versions = self.versions(saved.id)
            changed = [version._replace(deck=replaced(version.deck, name, card)) for version in versions]
            if changed != versions:
                self._put(saved.id, changed)

    def delete(self, id: str) -> None:
        """Delete a deck, and offer to undo that."""
        if versions := self.versions(id):
            self.app.store.delete(KEY + id)
            del self._decoded[id]
            self.app.say(f"Deleted {versions[0].deck.name}.", undo=lambda: self._bring_back(id, versions))

    def _bring_back(self, id: str, versions: list[SavedDeck]) -> None:
        """A sample may have been saved again under the same id, and then stays the newest version."""
        self._put(id, [*self.versions(id), *versions])

    def _text(self, id: str) -> str | None:
        return self.app.store.shelf.get(PREFIX + KEY + id)

    def _put(self, id: str, versions: list[SavedDeck]) -> None:
        versions = versions[:MOST_VERSIONS]
        self.app.store.write(
            DECKS, id, History.of(versions, self._categories.get(id, {}), self._goals.get(id, ()))
        )
        self.app.service(Pictures).keep(versions[0].deck.cards)
        self._decoded[id] = self._text(id), versions
