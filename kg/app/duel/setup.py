"""Choosing a deck and a bot."""

from collections import Counter
from collections.abc import Callable, Sequence

from kg.app.decks.loading import read_list
from kg.app.decks.store import DeckStore, SavedDeck
from kg.app.duel.duel import Duel, Terms
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.bot.levels import LEVELS, SUCCESSORS
from kg.bot.positions import opening
from kg.decks.deck import Deck, Section, copies
from kg.decks.naming import default_name
from kg.draft.sealed import sealed_deck, sealed_pool
from kg.duel.sets.registry import unsupported
from kg.errors import RefusedError

SMALLEST_DECK = 40


def bot_level(app: App) -> str:
    chosen: str = app.settings.get("bot_level", "")
    return SUCCESSORS.get(chosen, chosen) if chosen in LEVELS else next(iter(LEVELS))


def sealed_build(seed: int) -> tuple[list[str], list[str]]:
    """The suggested deck of a Sealed pool, and the rest of the pool."""
    deck = sealed_deck(seed)
    return deck, sorted((Counter(sealed_pool(seed)) - Counter(deck)).elements())


def new_terms(
    app: App, title: str, names: Sequence[str], sideboard: Sequence[str], opponent: Sequence[str] | None
) -> Terms:
    """A coin decides who plays first. Sideboard cards that the duel doesn't know stay out of the game."""
    seed = app.host.random_seed()
    theirs = (opponent, ()) if opponent is not None else sealed_build(app.host.random_seed())
    unknown = unsupported(sideboard)
    sideboards = ([name for name in sideboard if name not in unknown], list(theirs[1]))
    position = opening([list(names), list(theirs[0])], seed, first=seed % 2, sideboards=sideboards)
    return Terms(f"{seed:08x}", title, bot_level(app), position)


def _names(section: Section) -> list[str]:
    return [card.name.partition(" // ")[0] for card in copies(section)]


def obstacle(deck: Deck) -> str:
    """Why a deck can't be played against the bot, or nothing."""
    if missing := unsupported(_names(deck.main + deck.commanders)):
        more = f" and {len(missing) - 12} more" if len(missing) > 12 else ""
        return f"The bot plays FRA cards, and doesn't know these: {'; '.join(missing[:12])}{more}."
    if deck.commanders:
        return "A game against the bot has no commanders."
    if deck.size < SMALLEST_DECK:
        return f"A Limited deck has at least {SMALLEST_DECK} cards, and this has {deck.size}."
    return ""


class Setup(Component):
    def __init__(self, app: App, begin: Callable[[Duel], None]) -> None:
        super().__init__(app, "OfDuel")
        self.begin = begin
        self.playable: list[SavedDeck] = []
        self.refused: list[tuple[SavedDeck, str]] = []
        self.wanted: SavedDeck | None = None  # the deck that the address names
        self.problem = ""  # with the pasted list

    async def open(self, deck: str | None) -> None:
        decks = self.app.service(DeckStore)
        self.wanted = await decks.open(deck) if deck else None
        judged = [(saved, obstacle(saved.deck)) for saved in decks.all()]
        self.playable = [saved for saved, why in judged if not why]
        self.refused = [(saved, why) for saved, why in judged if why]

    @command
    def set_level(self, level: str) -> None:
        self.app.set_setting("bot_level", level)

    @command
    def play_sealed(self) -> None:
        deck, rest = sealed_build(self.app.host.random_seed())
        self.begin(Duel(new_terms(self.app, "Sealed deck", deck, rest, None)))

    @command
    async def play_saved(self, id: str) -> None:
        if saved := await self.app.service(DeckStore).open(id):
            self._play(saved.deck)

    @command
    async def play_pasted(self, fields: dict[str, str]) -> None:
        try:
            reading = await read_list(self.app, fields["list"])
        except RefusedError as error:
            self.problem = str(error)
            return
        self.problem = obstacle(reading.deck) or " ".join(
            f"Line {problem.line}: {problem.message}" for problem in reading.problems[:3]
        )
        if not self.problem:
            deck = reading.deck._replace(name=reading.deck.name or default_name(reading.deck))
            self._play(deck)
            self.app.service(DeckStore).add(deck)

    def _play(self, deck: Deck) -> None:
        if why := obstacle(deck):
            raise RefusedError(why)
        self.begin(Duel(new_terms(self.app, deck.name, _names(deck.main), _names(deck.sideboard), None)))
