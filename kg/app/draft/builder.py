"""The Limited deck builder: a pool, the deck made from it, and the ways to play that deck."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from kg.app.decks.store import DeckStore
from kg.app.draft.adviser import Adviser
from kg.app.draft.events import Events
from kg.app.draft.record import Event
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.jobs import Job
from kg.decks.deck import Deck, section
from kg.decks.formats import FORMATS
from kg.decks.writing import to_arena
from kg.draft.building import DECK_SIZE
from kg.draft.guide import Guide
from kg.draft.jobs import LandSplit, split_lands
from kg.draft.pod import without
from kg.draft.sealed import sealed_pool
from kg.draft.suggestions import (
    FEWEST_LANDS,
    MOST_LANDS,
    SPLASH_SOURCES,
    Suggestion,
    land_count,
    lands_for,
    suggest,
    suggestions,
)
from kg.duel.sets.registry import MAIN_SET, introduce
from kg.errors import RefusedError
from kg.mana.colours import BASIC_TYPE, letters

_MOST_OF_A_BASIC = 40
_FEWEST_TO_SIMULATE = 30


class Builder(Component):
    """Until the player sets them, basic lands follow the spells: by pips at once, then by simulation."""

    def __init__(self, app: App, event: Event) -> None:
        super().__init__(app)
        self.event, self.adviser = event, app.service(Adviser)
        self.lands = Job[LandSplit](app)
        self.earlier: list[Event] = []
        if event.main is None:
            self._store(self.pairs[0].names, own_lands=False)
        self._simulate()

    @property
    def guide(self) -> Guide:
        return self.adviser.guide(self.event.set_code, self.event.pod.per_pick if self.event.pod else 1)

    @property
    def main(self) -> Sequence[str]:
        return self.event.main or ()

    @property
    def picked(self) -> list[str]:
        """The deck without its basic lands."""
        return [name for name in self.main if name not in BASIC_TYPE]

    @property
    def basics(self) -> Counter[str]:
        return Counter(name for name in self.main if name in BASIC_TYPE)

    @property
    def rest(self) -> list[str]:
        return without([name for name in self.event.pool if name not in BASIC_TYPE], self.main)

    @property
    def colours(self) -> str:
        return colours_of(self.main)

    @property
    def pairs(self) -> list[Suggestion]:
        return self.adviser.answer(suggestions, self.guide, self.event.pool)

    @property
    def lands_wanted(self) -> int:
        return land_count(self.guide, self.guide.rated(self.picked))

    @property
    def deck(self) -> Deck:
        main, rest = (section(map(self.adviser.card, names)) for names in (self.main, self.rest))
        return Deck(f"{self.event.title} {self.colours}".strip(), FORMATS["limited"], main, rest)

    @cached_property
    def opponents(self) -> list[list[str]]:
        """The decks of the draft's bots."""
        guide = self.adviser.guide(self.event.set_code, own=True)
        return [suggest(guide, pool) for pool in self.event.pod.pools[1:]] if self.event.pod else []

    @command
    def add(self, name: str) -> None:
        if name in self.rest:
            self._respell([*self.picked, name])

    @command
    def cut(self, name: str) -> None:
        self._respell(without(self.picked, [name]))

    @command
    def change_basics(self, name: str, step: int) -> None:
        basics = self.basics
        basics[name] = min(_MOST_OF_A_BASIC, basics[name] + step)
        self._edit([*self.picked, *basics.elements()], own_lands=True)

    @command
    def choose_lands(self) -> None:
        nonbasics = self._count_lands(self.picked)
        count = max(FEWEST_LANDS - nonbasics, min(MOST_LANDS - nonbasics, DECK_SIZE - len(self.picked)))
        self._edit([*self.picked, *self._split(self.picked, count)], own_lands=False)

    @command
    def build(self, pair: str) -> None:
        """Start again from the suggested deck of a colour pair."""
        self._edit(next(one.names for one in self.pairs if one.pair == pair), own_lands=False)

    @command
    def undo(self) -> None:
        if self.earlier:
            before = self.earlier.pop()
            self._store(before.main or (), before.own_lands)
            self._simulate()

    def press(self, key: str) -> bool:
        if key == "ctrl+z":
            self.undo()
        return key == "ctrl+z"

    @command
    async def export(self) -> None:
        text = to_arena(self.deck)
        if await self.app.host.copy(text):
            self.app.say("Copied. In Arena, choose Import.")
        else:
            self.app.host.download("limited-deck.txt", text)

    @command
    def send(self, route: str) -> None:
        """Save the deck with the player's others, and open it on the table, in the lab or in the editor."""
        if not self.main:
            raise RefusedError("The deck is empty. Tap some cards of the pool first.")
        self.app.go(route, deck=self._save_deck(), new=1 if route == "table" else None)

    def _save_deck(self) -> str:
        """Write over the builder's own last version. A deck that was edited elsewhere since is left alone."""
        decks, deck = self.app.service(DeckStore), self.deck
        id, written = self.event.sent or (f"d{self.event.id}", None)
        saved = decks.get(id)
        if saved is None:
            decks.save(id, deck, None)
        elif saved.saved != written and saved.deck != deck:
            id = decks.add(deck._replace(name=decks.free_name(deck.name)))
            self.app.say_saved(f"Saved as a new deck, to keep your edits to {saved.deck.name}.")
        else:
            is_numbered = saved.deck.name.startswith(f"{deck.name} (")
            decks.save(id, deck._replace(name=saved.deck.name) if is_numbered else deck, saved.deck)
        self.event = self.app.service(Events).save(
            self.event._replace(sent=(id, decks.versions(id)[0].saved))
        )
        return id

    @command
    def play(self, opponent: int | None = None) -> None:
        """Start a game against one of the draft's bots, any of them, or with no draft a Sealed deck."""
        if len(self.main) < DECK_SIZE:
            raise RefusedError(
                f"A Limited deck has at least {DECK_SIZE} cards, and this has {len(self.main)}."
            )
        seed, listed = self.app.host.random_seed(), self.adviser.sets.get(self.event.set_code)
        if decks := self.opponents:
            theirs = decks[seed % len(decks) if opponent is None else opponent]
        elif listed and listed.code != MAIN_SET.upper():
            theirs = suggest(self.adviser.guide(listed.code, own=True), sealed_pool(seed, listed))
        else:
            theirs = None
        introduce([*self.deck.cards, *map(self.adviser.card, theirs or ())])
        # The duel's screen and its bot load when a game starts, and not with the draft.
        from kg.app.duel.starting import play_bot

        play_bot(self.app, self.main, theirs, sideboard=self.rest, name=self.deck.name)

    def _respell(self, picked: list[str]) -> None:
        basics = list(self.basics.elements())
        if not self.event.own_lands:
            basics = self._split(picked, self._count_lands(self.main) - self._count_lands(picked))
        self._edit([*picked, *basics], self.event.own_lands)

    def _split(self, picked: Sequence[str], count: int) -> list[str]:
        facts = self.guide.facts
        return lands_for(self.guide, [facts[name] for name in picked if name in facts], count)

    def _count_lands(self, names: Iterable[str]) -> int:
        return sum(self.adviser.card(name).front.is_land for name in names)

    def _edit(self, main: Sequence[str], own_lands: bool) -> None:
        self.earlier.append(self.event)
        self._store(main, own_lands)
        self._simulate()

    def _store(self, main: Sequence[str], own_lands: bool) -> None:
        event = self.event._replace(main=tuple(sorted(main)), own_lands=own_lands)
        self.event = self.app.service(Events).save(event)

    def _simulate(self) -> None:
        self.lands.clear()
        if len(self.main) >= _FEWEST_TO_SIMULATE and self.picked:
            movable = (name for name, count in self.basics.items() if count > SPLASH_SOURCES)
            free = [] if self.event.own_lands else [*map(self.adviser.card, movable)]
            self.lands.ask(split_lands.given(self.deck._replace(sideboard=()), free), then=self._take_lands)

    def _take_lands(self, split: LandSplit) -> None:
        if (basics := Counter({**self.basics, **split.basics})) != self.basics:
            self._store([*self.picked, *basics.elements()], own_lands=False)


def colours_of(deck: Iterable[str]) -> str:
    """The colours of a deck's basic lands."""
    return letters(sum({BASIC_TYPE[name] for name in deck if name in BASIC_TYPE}))
