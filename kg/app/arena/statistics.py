"""The statistics of the kept games, for one deck or event or for all."""

from collections.abc import Mapping

from kg.app.arena.archive import Archive
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.arena.events import title
from kg.arena.statistics import against_people, games_by_deck, statistics

_CARDS = 15


class WinRates(Component):
    def __init__(self, app: App, params: Mapping[str, str]) -> None:
        super().__init__(app)
        games = [*app.service(Archive).games.values()]
        deck, event = self.deck, self.event = params.get("of", ""), params.get("event", "")
        counted = against_people([game for game in games if event in ("", title(game.event))])
        if deck:
            counted = games_by_deck(counted).get(deck, [])
        self.figures = figures = statistics(counted)
        self.is_narrowed = bool(deck or event)
        self.left_out = [] if self.is_narrowed else statistics([*set(games) - set(counted)]).events
        self.subject = next((row.name for row in (*figures.decks, *figures.drafts) if deck), event)
        self.cards_listed = _CARDS

    @command
    def list_all_cards(self) -> None:
        self.cards_listed = len(self.figures.cards)
