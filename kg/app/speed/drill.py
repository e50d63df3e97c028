"""The mulligan drill: it deals hands, asks, and scores the player. It also takes a hand of their choosing."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.speed.keeping import HandAdvice
from kg.cards.card import Card
from kg.decks.deck import Deck
from kg.errors import RefusedError
from kg.goldfish.advice import KEEP, MULLIGAN
from kg.goldfish.caveats import why_no_call
from kg.goldfish.setup import HAND_SIZE, Setup
from kg.rng import Rng

SHOWN = "shown"  # in place of a call: the player asked to be told
MOST_MULLIGANS = 4


class Score(NamedTuple):
    """`lost` is what the wrong calls cost in all, in `Tally.score`. A close hand doesn't count."""

    right: int = 0
    wrong: int = 0
    close: int = 0
    lost: float = 0.0


class Drill(Component):
    """The games are played while the player thinks, and the advice is shown once they have `said`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.panel = HandAdvice(app, "drill")
        self.hand: list[Card] = []
        self.mulligans = 0
        self.said = ""
        self._earlier = Score()
        self._question: tuple[Setup, int] | None = None

    @property
    def setup(self) -> Setup:
        assert self._question
        return self._question[0]

    @property
    def score(self) -> Score:
        """With the hand on show, as its advice stands."""
        advice, (right, wrong, close, lost) = self.panel.advice, self._earlier
        if self.said not in (KEEP, MULLIGAN) or not (advice and advice.call) or why_no_call(advice):
            return self._earlier
        if advice.call == self.said:
            return Score(right + 1, wrong, close, lost)
        if advice.call in (KEEP, MULLIGAN) and advice.lead:
            return Score(right, wrong + 1, close, lost + abs(advice.lead.mean))
        return Score(right, wrong, close + 1, lost)

    def follow(self, setup: Setup, games: int) -> None:
        """Another deck or goal starts the score again."""
        was, self._question = self._question and self.setup, (setup, games)
        if was and was.goal != setup.goal:
            self._earlier, self.said = Score(), self.said and SHOWN
        if was and was.deck == setup.deck:
            self._ask()
        else:
            self._earlier, self.said = Score(), ""
            self.deal(0)

    def _ask(self) -> None:
        assert self._question
        setup, games = self._question
        self.panel.ask(setup, [card.front.name for card in self.hand], self.mulligans, games)

    def _lay(self, hand: list[Card], mulligans: int, said: str) -> None:
        self._earlier, self.mulligans, self.said = self.score, mulligans, said
        self.hand = sorted(hand, key=lambda card: (bool(card.spells), card.mana_value, card.name))
        self._ask()

    @command
    def deal(self, mulligans: int) -> None:
        library = self.setup.deck.library
        Rng(self.app.host.random_seed()).shuffle(library)
        self._lay(library[:HAND_SIZE], mulligans, "")

    @command
    def say(self, call: str) -> None:
        self.said = self.said or call

    @command
    def set_mulligans(self, count: str) -> None:
        self._lay(self.hand, int(count), self.said and SHOWN)

    @command
    def choose_cards(self) -> None:
        self.app.show(
            HandChoosing(self.app, self.setup.deck, lambda hand: self._lay(hand, self.mulligans, SHOWN))
        )


class HandChoosing(Component):
    """A sheet in which seven cards of the deck are picked."""

    title = "Choose seven cards"

    def __init__(self, app: App, deck: Deck, on_done: Callable[[list[Card]], None]) -> None:
        super().__init__(app)
        self.cards = sorted(deck.main, key=lambda each: (bool(each[0].spells), each[0].name))
        self.counts = Counter[int]()  # by place in `cards`
        self._on_done = on_done

    @command
    def step(self, place: int, by: int) -> None:
        if by > 0 and self.counts.total() == HAND_SIZE:
            raise RefusedError("That's seven already. Take one out first.")
        self.counts[place] = max(0, min(self.counts[place] + by, self.cards[place][1]))

    @command
    def done(self) -> None:
        self.app.show(None)
        self._on_done([self.cards[place][0] for place in self.counts.elements()])
