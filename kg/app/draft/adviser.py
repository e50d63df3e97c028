"""Draft advice for any screen: cards by name, each set's guide, and the player's 17Lands files."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar, cast

from kg.app.draft import imports
from kg.app.draft.imports import Imported
from kg.app.draft.peek import Peek
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.host import Upload
from kg.app.shell.pools import Pools
from kg.cards.card import Card
from kg.draft.facts import set_facts
from kg.draft.guide import Guide, guide_for
from kg.draft.ratings import check_size, read_ratings
from kg.duel.printed import card_of
from kg.duel.sets.registry import MAIN_SET, definition_of, find_definition
from kg.errors import RefusedError

T = TypeVar("T")
_SHOWN_PROBLEMS = 20


class Adviser(Component):
    """Get it with `app.service(Adviser)`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.files = imports.all_imported(app.store)
        self.typed_set, self.typed_per_pick = MAIN_SET.upper(), 1  # of the file to import next
        self._cards: dict[str, Card] = {}
        self._guides: dict[tuple[str, int], Guide] = {}
        self._answers: dict[Callable[..., Any], tuple[Guide, tuple[Any, ...], Any]] = {}

    async def learn(self, names: Iterable[str]) -> None:
        """Find the cards behind some names. A set with no table needs this before its guide knows them."""
        new = [name for name in dict.fromkeys(names) if name not in self._cards]
        others = [name for name in new if name not in set_facts(MAIN_SET)]
        if others:
            for name, card in zip(others, await self.app.service(Pools).cards(others), strict=True):
                defined = card.is_unknown and find_definition(name)
                self._cards[name] = card_of(defined) if defined else card
        if new:
            self._cards |= {name: self.card(name) for name in new}
            self._guides = {key: guide for key, guide in self._guides.items() if guide.is_fitted}

    def card(self, name: str) -> Card:
        """A blank for a name that is unknown, or not learnt."""
        if name not in self._cards and name in set_facts(MAIN_SET):
            self._cards[name] = card_of(definition_of(name))
        return self._cards.get(name) or Card.unknown(name)

    def guide(self, set_code: str, per_pick: int = 1) -> Guide:
        key = set_code.upper(), per_pick
        if key not in self._guides:
            file = self.file(set_code, per_pick)
            self._guides[key] = guide_for(set_code, per_pick, file.ratings if file else None, self._cards)
        return self._guides[key]

    def file(self, set_code: str, per_pick: int) -> Imported | None:
        return imports.best_for(self.files, set_code, per_pick)

    def answer(self, question: Callable[..., T], guide: Guide, *arguments: Any) -> T:
        """`question(guide, *arguments)`, worked out once however often the page is drawn."""
        last = self._answers.get(question)
        if last is None or last[0] is not guide or last[1] != arguments:
            last = self._answers[question] = guide, arguments, question(guide, *arguments)
        return cast(T, last[2])

    @command
    def peek(self, name: str, set_code: str, per_pick: int, pool: Sequence[str] | None = None) -> None:
        """Show a card's text and figures, and with a pool its worth to that."""
        self.app.show(Peek(self.app, name, self.card(name), self.guide(set_code, per_pick), pool))

    @command
    def type_set(self, text: str) -> None:
        self.typed_set = text

    @command
    def choose_kind(self, per_pick: int) -> None:
        self.typed_per_pick = per_pick

    @command
    async def import_file(self, set_code: str, per_pick: int, files: list[Upload]) -> None:
        set_code = set_code.strip().upper()
        if not re.fullmatch(r"[A-Z0-9]{2,12}", set_code):
            raise RefusedError("Type the set's code, such as FRA, and choose the file again.")
        for file in files[:1]:
            check_size(file.size)
            ratings = read_ratings(await file.read())
            guide = guide_for(set_code)
            matches = sum(ratings.win_rate(name) is not None for name in guide.facts)
            if guide.is_fitted and matches < len(ratings.win_rates) / 2:
                raise RefusedError(f"Most cards in that file aren't from {set_code}. Is it another set's?")
            kept = ratings._replace(problems=ratings.problems[:_SHOWN_PROBLEMS])
            self._keep(Imported(set_code, per_pick, file.name[:80], kept))
            self.app.say(f"Imported win rates for {len(ratings.win_rates)} {set_code} cards.")

    @command
    def remove_file(self, key: str) -> None:
        for file in self.files:
            if file.key == key and self.app.store.delete(key):
                self.app.say(f"Removed the {file.set_code} ratings.", undo=partial(self._keep, file))
        self.refresh()

    def refresh(self) -> None:
        """Look at the device again, where another tab or a backup may have changed the files."""
        if (files := imports.all_imported(self.app.store)) != self.files:
            self.files = files
            self._guides.clear()

    def _keep(self, file: Imported) -> None:
        imports.keep(self.app.store, file)
        self.refresh()
