"""A sheet with one card's text, and the figures behind its place in a pack."""

from collections.abc import Sequence

from kg.app.shell.app import App
from kg.app.shell.component import Component
from kg.cards.card import Card
from kg.draft.guide import Guide
from kg.draft.worth import Outlook


class Peek(Component):
    def __init__(self, app: App, name: str, card: Card, guide: Guide, pool: Sequence[str] | None) -> None:
        super().__init__(app)
        self.title, self.card, self.guide = name, card, guide
        self.is_valued = any(not card.is_basic for card in guide.rated([name]))
        self.parts = Outlook(guide, pool).parts(name) if self.is_valued and pool is not None else None
