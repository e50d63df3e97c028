"""An Arena draft or Sealed pool by card names, as the draft table takes it."""

from kg.app.arena.naming import Naming
from kg.app.draft.adviser import Adviser
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.arena.cards.names import Labels, called, unnamed
from kg.arena.events import set_code, title
from kg.arena.log.drafts import Draft
from kg.draft.guide import Guide, likeliest_set
from kg.draft.picks import Pick

_LEAST_NAMED = 0.9


class Drafting(Component):
    def __init__(self, app: App, draft: Draft, labels: Labels, code: str, key: str) -> None:
        super().__init__(app, key)
        self.draft = draft
        self.title = title(draft.event)
        self.unnamed = unnamed(labels, labels)
        self._named_pool = [name for card in draft.pool if (name := labels[card].name)]
        self.pool = [called(labels, card) for card in draft.pool]
        self.picks = [
            Pick(pick.pack, pick.pick, *(tuple(called(labels, card) for card in cards) for cards in pick[2:]))
            for pick in draft.picks
        ]
        self.set_code = code

    @classmethod
    async def of(cls, app: App, draft: Draft, key: str = "") -> "Drafting":
        ids = {*draft.pool, *(card for pick in draft.picks for card in pick.offered)}
        labels = await app.service(Naming).labels(ids, {})
        adviser, names = app.service(Adviser), [called(labels, card) for card in ids]
        if not (code := set_code(draft.event)):
            await adviser.find_sets()
            code = likeliest_set(names, adviser.sets) or "ARENA"
        await adviser.learn(code, names)
        return cls(app, draft, labels, code, key)

    @property
    def guide(self) -> Guide:
        return self.app.service(Adviser).guide(self.set_code, self.draft.cards_a_pick)

    @property
    def can_build(self) -> bool:
        """Whether enough of the pool has names for a deck from those to be worth building."""
        return bool(self.pool) and len(self._named_pool) >= _LEAST_NAMED * len(self.pool)

    @command
    def build(self) -> None:
        from kg.app.draft.events import Events

        if left_out := len(self.pool) - len(self._named_pool):
            self.app.say(f"Left out {left_out} card{'s' * (left_out != 1)} with no name.")
        self.app.service(Events).open_pool(self.title, self.set_code, self._named_pool, self.draft.id)
