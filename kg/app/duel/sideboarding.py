"""Between the games of a match."""

from collections.abc import Callable

from kg.app.duel.duel import Duel
from kg.app.duel.faces import Faces
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.bot.heuristic.sideboarding import sideboarded
from kg.decks.formats import FORMATS
from kg.duel.lists import Lists
from kg.duel.sets.registry import introduce
from kg.errors import RefusedError


class SideboardSheet(Component):
    """Each person sideboards in turn, and the loser chooses who plays first (103.1). A bot chooses to,
    and sideboards against the cards that it saw."""

    def __init__(self, app: App, duel: Duel, begin: Callable[[Duel], None]) -> None:
        super().__init__(app)
        self.duel, self.begin, self.faces = duel, begin, app.service(Faces)
        decks, sideboards, commanders, format = duel.terms.lists
        self.lists = Lists([deck[:] for deck in decks], [side[:] for side in sideboards], commanders, format)
        winner = duel.game.winner
        self.first: int = duel.terms.position["start"]["first"] if winner is None else 1 - winner
        self.chooser = self.first
        self.waiting = list(duel.people)
        self.is_covered = False
        self._entitle()

    @property
    def seat(self) -> int:
        return self.waiting[0]

    @property
    def least(self) -> int:
        """The fewest cards in the main deck: the format's, unless the deck began with fewer."""
        size = FORMATS[self.lists.format or "limited"].size - len(self.lists.commanders[self.seat])
        return min(size, len(self.duel.terms.lists.decks[self.seat]))

    def _entitle(self) -> None:
        whose = f"Player {self.seat + 1}: sideboard" if len(self.duel.people) > 1 else "Sideboard"
        self.title = f"{whose} for game {len(self.duel.winners) + 1}"

    @command
    def move(self, name: str, is_in: bool) -> None:
        deck, sideboard = self.lists.decks[self.seat], self.lists.sideboards[self.seat]
        source, goal = (sideboard, deck) if is_in else (deck, sideboard)
        if name in source:
            source.remove(name)
            goal.append(name)

    @command
    def set_first(self, seat: int) -> None:
        self.first = seat

    @command
    def uncover(self) -> None:
        self.is_covered = False

    @command
    def finish(self) -> None:
        if (size := len(self.lists.decks[self.seat])) < self.least:
            raise RefusedError(f"Your deck needs at least {self.least} cards, and has {size}.")
        if len(self.waiting) > 1:
            self.waiting, self.is_covered = self.waiting[1:], True
            self._entitle()
            return
        introduce(self.duel.cards)
        decks, sideboards = self.lists.decks, self.lists.sideboards
        for seat in set(range(len(decks))) - {*self.duel.people}:
            decks[seat], sideboards[seat] = sideboarded(
                decks[seat], sideboards[seat], self.duel.game.seen(seat)
            )
        terms = self.duel.terms.dealt_again(self.app, self.lists, self.first)
        self.app.show(None)
        self.begin(Duel(terms._replace(winners=self.duel.winners)))
