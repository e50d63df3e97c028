"""The deck with fewer lands and with more."""

from kg.app.decks.searching import CardSearch
from kg.app.lab.offers import allowed
from kg.app.lab.tab import Lab, Tab
from kg.app.shell.component import Component, command
from kg.app.shell.pools import Pools
from kg.cards.card import Card
from kg.decks.deck import Deck
from kg.decks.legality import why_not
from kg.sim.lab.answers import LandCountStudy
from kg.sim.lab.candidates import BASICS
from kg.sim.lab.jobs import count_lands
from kg.sim.lab.swaps import SIDES, Step, is_stand_in, steps, traded


class LandCountTab(Tab[LandCountStudy]):
    """`steps` is None until the basic lands have been looked up."""

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.steps: dict[str, list[Step]] | None = None
        self._chosen: dict[str, dict[tuple[int, bool], str]] = {}

    def forget(self) -> None:
        super().forget()
        self.steps, self._chosen = None, {}

    @command
    def run(self) -> None:
        self.app.spawn(self._plan())

    @command
    def change(self, side: str, step: int, comes_in: bool, name: str) -> None:
        """Name the card that leaves, or the one that comes in, at one step."""
        self._chosen.setdefault(side, {})[step, comes_in] = name
        self.run()

    @command
    def use(self, change: int) -> None:
        """Save the deck with so many more lands, once the player has named a spell for each stand-in."""
        if taken := (self.steps or {}).get("more" if change > 0 else "fewer", [])[: abs(change)]:
            self.finish(taken[-1].deck)

    def finish(self, deck: Deck) -> None:
        if any(is_stand_in(card) for card, _ in deck.main):
            self.app.show(SpellNaming(self, deck))
        else:
            self.lab.adopt(deck, f"{sum(card.is_land for card in deck.library)} lands")

    async def _plan(self) -> None:
        basics = await self.app.service(Pools).cards(BASICS)
        if self.lab.saved is None or not self.lab.is_open:
            return
        deck = self.lab.deck
        found = {side: steps(deck, side, basics, self._chosen.get(side)) for side in SIDES}
        self.steps = {side: own for side, own in found.items() if own}
        if self.steps:
            versions = {side: [step.deck for step in own] for side, own in found.items()}
            self.job.ask(count_lands.given(deck, self.lab.settings, versions))


class SpellNaming(Component):
    """A sheet that asks for the spell that takes one stand-in's place."""

    def __init__(self, tab: LandCountTab, deck: Deck) -> None:
        super().__init__(tab.app)
        self._tab, self.deck = tab, deck
        self.stand_in, self.left = next(entry for entry in deck.main if is_stand_in(entry[0]))
        self.title = "Which spell comes in?" if self.left == 1 else f"Which {self.left} spells come in?"
        self.search = CardSearch(tab.app, "spell", lambda card: self.app.spawn(self._take(card)))

    async def _take(self, card: Card) -> None:
        printed = await self.app.service(Pools).cards([card.name])
        if card.is_land:
            self.search.error = f"{card.name} is a land."
        elif await allowed(self.app, self.deck, printed):
            self.app.show(None)
            self._tab.finish(traded(self.deck, self.stand_in, card))
        else:
            self.search.error = why_not(self.deck, printed[0]) or f"{card.name} isn't legal in any format."
