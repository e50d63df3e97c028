"""The statistics of the kept games, for one deck or event or for all."""

from collections.abc import Mapping

from kg.app.arena.archive import Archive
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.arena.events import title
from kg.arena.statistics import against_people, games_by_deck, games_by_draft, statistics

_CARDS = 15


class WinRates(Component):
    def __init__(self, app: App, params: Mapping[str, str]) -> None:
        super().__init__(app)
        archive = app.service(Archive)
        games = [*archive.games.values()]
        deck, event, draft = (params.get(key, "") for key in ("of", "event", "run"))
        self.runs = games_by_draft(archive.drafts.values(), games)
        people = against_people(games)
        if deck:
            counted = games_by_deck(people).get(deck, [])
        elif event:
            counted = [game for game in games if title(game.event) == event]
        else:
            counted = self.runs.get(draft, []) if draft else people
        self.figures = statistics(counted)
        self.is_narrowed = bool(deck or event or draft)
        self.left_out = [] if self.is_narrowed else statistics([*set(games) - set(people)]).events
        self.subject = event or next((row.name for row in self.figures.decks if self.is_narrowed), "")
        self.cards_listed = _CARDS

    @command
    def list_all_cards(self) -> None:
        self.cards_listed = len(self.figures.cards)
