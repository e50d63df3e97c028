"""Draft advice for any screen: cards by name, each set's guide, and the player's 17Lands files."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

from kg.app.draft import imports
from kg.app.draft.imports import Imported
from kg.app.draft.peek import Peek
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.host import Upload
from kg.app.shell.jobs import compute
from kg.app.shell.pools import Pools
from kg.cards.card import Card
from kg.cards.pool import SETS, Pool, SetList
from kg.draft.facts import set_facts
from kg.draft.guide import Guide, Known, guide_for, unlisted
from kg.draft.jobs import read_cards
from kg.draft.model.weights import Reading
from kg.draft.ratings import check_size, read_ratings
from kg.draft.table import draftable, fitted_table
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
        self.reading: float | None = None  # the share done, while a worker reads cards
        self._sets: tuple[Pool | None, dict[str, SetList]] = None, draftable([])
        self._cards: dict[str, Card] = {}
        self._readings: dict[str, Reading] = {}
        self._learnt: defaultdict[str, set[str]] = defaultdict(set)  # names, by set
        self._guides: dict[tuple[str, int, bool], Guide] = {}
        self._answers: dict[Callable[..., Any], tuple[Guide, tuple[Any, ...], Any]] = {}

    @property
    def sets(self) -> dict[str, SetList]:
        """What can be drafted, by code. Until `find_sets` it is only the sets that have a table."""
        return self._sets[1]

    async def find_sets(self) -> None:
        """Offline, the pool's own sets may be out of reach. The others can still be drafted."""
        pools = self.app.service(Pools)
        with suppress(RefusedError):
            pool = await pools.open([SETS]) if (await pools.about()).has_sets else None
            if pool is not self._sets[0]:
                self._sets = pool, draftable(pool.sets() if pool else [])

    async def learn(self, set_code: str, names: Iterable[str] = ()) -> None:
        """Get a set's guide ready for its own cards and for these."""
        code, wanted = set_code.upper(), list(names)
        if code == MAIN_SET.upper():
            wanted = [name for name in wanted if name not in set_facts(MAIN_SET)]
        else:
            await self.find_sets()
            wanted += self.sets[code].rarities if code in self.sets else ()
        if new := sorted(set(wanted) - self._learnt[code]):
            await self._find([name for name in new if name not in self._cards])
            await self._read(unlisted(code, map(self.card, new)))
            self._learnt[code].update(new)
            self._guides = {key: guide for key, guide in self._guides.items() if key[0] != code}

    async def _find(self, names: list[str]) -> None:
        for name, card in zip(names, await self.app.service(Pools).cards(names), strict=True):
            defined = card.is_unknown and find_definition(name)
            self._cards[name] = card_of(defined) if defined else card

    async def _read(self, cards: list[Card]) -> None:
        def advance(share: float) -> None:
            self.reading = share
            self.app.host.redraw()

        if new := [card for card in cards if card.name not in self._readings]:
            try:
                advance(0.0)
                self._readings |= await compute(self.app.host, read_cards.given(new), on_progress=advance)
            finally:
                self.reading = None

    def card(self, name: str) -> Card:
        """A blank for a name that is unknown, or not learnt."""
        if name not in self._cards and name in set_facts(MAIN_SET):
            self._cards[name] = card_of(definition_of(name))
        return self._cards.get(name) or Card.unknown(name)

    def rarity(self, name: str, set_code: str) -> str:
        return Known(sets=self.sets).rarity(self.card(name), set_code.upper())

    def guide(self, set_code: str, per_pick: int = 1, own: bool = False) -> Guide:
        """With `own` it goes by our values alone, as the bots do, whatever the player has imported."""
        code = set_code.upper()
        file = None if own else self.file(code, per_pick)
        if (key := (code, per_pick, file is None)) not in self._guides:
            known = Known({name: self.card(name) for name in self._learnt[code]}, self._readings, self.sets)
            self._guides[key] = guide_for(code, per_pick, file.ratings if file else None, known)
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
            fitted = fitted_table(set_code)
            if fitted and sum(map(bool, map(ratings.win_rate, fitted.strength))) < len(ratings.win_rates) / 2:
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
