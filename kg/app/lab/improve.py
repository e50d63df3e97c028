"""The search for a better mana base."""

from kg.app.decks.loading import read_list
from kg.app.decks.searching import CardSearch
from kg.app.lab.offers import allowed, knows_legality
from kg.app.lab.tab import Lab, Tab
from kg.app.shell.component import command
from kg.app.shell.pools import Pools
from kg.cards.card import Card
from kg.cards.pool import LANDS
from kg.errors import RefusedError
from kg.sim.lab.answers import Improvements
from kg.sim.lab.candidates import basics_for
from kg.sim.lab.jobs import improve_lands
from kg.sim.lab.settings import GAMES
from kg.sim.lab.swaps import traded

SOURCES = {"own": "My lands", "list": "A list", "legal": "Any legal"}


class ImproveTab(Tab[Improvements]):
    """It runs only when asked. `locked` lands never leave, and `excluded` ones never come in."""

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.source, self.goal, self.listed = "own", "mana", ""
        self.locked: set[str] = set()
        self.excluded: set[str] = set()
        self.passed_over: list[str] = []  # names in the player's list that can't come in
        self.knows_legality = True
        self.list_error = ""
        self.search = CardSearch(lab.app, "lab", lambda card: self.exclude(card.name, True))
        self._offered: dict[str, Card] = {}
        self._asked: object = None
        self._deck_id = ""

    def forget(self) -> None:
        super().forget()
        if self._deck_id != self.lab.id:
            self._deck_id, self.goal, self.locked, self.excluded = self.lab.id, "mana", set(), set()

    def follow(self) -> None:
        if self._asked != self.lab.settings:
            self.job.clear()

    @command
    def run(self) -> None:
        self.app.spawn(self._search())

    @command
    def set_source(self, source: str) -> None:
        self.source = source

    @command
    def set_goal(self, goal: str) -> None:
        self.goal = goal

    @command
    def set_list(self, text: str) -> None:
        self.listed, self.list_error = text, ""

    @command
    def lock(self, name: str) -> None:
        self.locked ^= {name}

    @command
    def exclude(self, name: str, on: bool) -> None:
        (self.excluded.add if on else self.excluded.discard)(name)

    @command
    def apply(self, out: str, into: str) -> None:
        if self.job.result:  # an earlier swap clears it
            leaving = next(card for card, _ in self.lab.deck.main if card.name == out)
            self.lab.adopt(traded(self.lab.deck, leaving, self._offered[into]), f"{into} for {out}")

    async def _search(self) -> None:
        deck, self._asked = self.lab.deck, self.lab.settings
        names = await self._listed() if self.source == "list" else []
        if self.source == "list" and self.list_error:
            return
        self.knows_legality = await knows_legality(self.app)
        cards = await allowed(self.app, deck, await self._printed(names))
        lands = {card.name: card for card in cards if card.is_land}
        self.passed_over = [name for name in names if name not in lands]
        self._offered = {name: card for name, card in lands.items() if name not in self.excluded}
        self.job.clear()
        if deck == self.lab.deck:
            settings, offered = self.lab.settings._replace(games=GAMES), [*self._offered.values()]
            only_sure, locked = self.source == "legal", frozenset(self.locked)
            self.job.ask(improve_lands.given(deck, settings, self.goal, offered, only_sure, locked))

    async def _listed(self) -> list[str]:
        if not self.listed.strip():
            self.list_error = "List the lands to try, one on each line."
            return []
        try:
            return [card.name for card in (await read_list(self.app, self.listed)).deck.cards]
        except RefusedError as error:
            self.list_error = str(error)
            return []

    async def _printed(self, listed: list[str]) -> list[Card]:
        """The cards to try as the pool has them today, with what is legal."""
        pools, deck = self.app.service(Pools), self.lab.deck
        if self.source == "legal":
            return (await pools.open([LANDS])).lands()
        own = [*basics_for(deck), *(card.name for card in deck.cards if card.is_land)]
        return await pools.cards(listed if self.source == "list" else own)
