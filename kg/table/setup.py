"""What is settled before a game starts, and never changes during it."""

from collections.abc import Iterable
from typing import NamedTuple

from kg.cards.card import Card
from kg.decks.deck import Deck, copies, section
from kg.decks.formats import MAX_OPPONENTS
from kg.errors import RefusedError
from kg.rng import MASK
from kg.table.pieces import Seat

HAND_SIZE = 7
MAX_NAME = 40
MAX_LIFE = 1_000_000
MAX_PIECES = 5_000


class Setup(NamedTuple):
    """One deck alone, or two at one table. An option of None is left to the deck's format."""

    decks: tuple[Deck, ...]
    seed: int
    names: tuple[str, ...] = ()  # of two players
    first: int = 0  # the seat that starts, of two
    on_draw: bool = False  # alone at the table
    forced: tuple[str, ...] = ()  # names of cards that are in each of the first seat's opening hands
    free_mulligans: int | None = None
    opponents: int | None = None  # alone at the table
    life: int | None = None
    multiplayer: bool = True  # Commander and Oathbreaker get a free mulligan and a first draw
    position: tuple[Seat, ...] = ()  # start here in place of a deal: see `kg.table.opening.at_position`
    keeps_order: bool = False  # the position's libraries aren't shuffled

    @property
    def players(self) -> int:
        return len(self.decks)

    @property
    def opponent_count(self) -> int:
        if self.players > 1:
            return 1
        return self.decks[0].format.opponents if self.opponents is None else self.opponents

    def commanders(self, seat: int) -> list[Card]:
        """The seat's commanders, in the order that numbers them. A goldfish has none."""
        return copies(self.decks[seat].commanders) if seat < self.players else []

    def free_for(self, seat: int) -> int:
        """How many mulligans cost the seat nothing (103.5c). Brawl's is free at any table."""
        if self.free_mulligans is not None:
            return self.free_mulligans
        format = self.decks[seat].format
        return int(format.free_mulligan and (self.multiplayer or not format.first_draw))

    def draws_first(self, seat: int) -> bool:
        """Whether the seat draws on its first turn (103.8)."""
        second = self.on_draw if self.players == 1 else seat != self.first
        return second or (self.multiplayer and self.decks[seat].format.first_draw)

    def life_for(self, seat: int) -> int:
        """Starting life. An imagined opponent starts with the same as the player."""
        return self.decks[min(seat, self.players - 1)].format.life if self.life is None else self.life

    def check(self) -> None:
        """Refuse a set-up that can't start a game."""
        _within("The number of decks", self.players, 1, 2)
        _within("The seed", self.seed, 0, MASK)
        _within("The seat that starts", self.first, 0, self.players - 1)
        _within("The number of forced cards", len(self.forced), 0, HAND_SIZE)
        _within("The number of opponents", self.opponent_count, 1, MAX_OPPONENTS)
        for seat, deck in enumerate(self.decks):
            _within("The number of free mulligans", self.free_for(seat), 0, HAND_SIZE)
            _within("Starting life", self.life_for(seat), 1, MAX_LIFE)
            counts = [n for _, n in deck.main + deck.sideboard + deck.commanders + deck.companion]
            if min(counts, default=1) < 1 or sum(counts) > MAX_PIECES // 2:
                raise RefusedError(f"The table takes decks of up to {MAX_PIECES // 2:,} cards.")
            if not deck.main and not self.position:
                raise RefusedError(f"“{deck.name}” has no cards in its library to deal.")
        take_out(self.decks[0].library, self.forced, "library")
        if self.players == 2:
            self._check_names()

    def _check_names(self) -> None:
        if len(self.names) != 2 or not all(0 < len(name.strip()) <= MAX_NAME for name in self.names):
            raise RefusedError(f"Each player needs a name of 1 to {MAX_NAME} characters.")
        if len({name.strip().casefold() for name in self.names}) < 2:
            raise RefusedError("The two players need different names.")


def _within(what: str, number: int, low: int, high: int) -> None:
    if type(number) is not int or not low <= number <= high:
        raise RefusedError(f"{what} must be a whole number from {low:,} to {high:,}.")


def take_out(cards: list[Card], names: Iterable[str], place: str) -> list[Card]:
    """Remove one copy from `cards` for each name, and return those. Any face's name will do, in any case."""
    taken: list[Card] = []
    for name in names:
        found = _named(cards, name)
        if found is None:
            problem = "has too few copies of" if _named(taken, name) else "has no"
            raise RefusedError(f"The {place} {problem} “{name}”.")
        cards.remove(found)
        taken.append(found)
    return taken


def _named(cards: list[Card], name: str) -> Card | None:
    wanted = name.strip().casefold()
    matches = [card for card in cards if card.name == name]
    matches = matches or [card for card in cards if card.name.casefold() == wanted]
    matches = matches or [card for card in cards if any(f.name.casefold() == wanted for f in card.faces)]
    return matches[0] if matches else None


def sideboarded(deck: Deck, out: Iterable[str] = (), into: Iterable[str] = ()) -> Deck:
    """The deck for the next game: a copy leaves the library for each name in `out`, and joins for `into`."""
    main, side = deck.library, copies(deck.sideboard)
    leaving, joining = take_out(main, out, "library"), take_out(side, into, "sideboard")
    return deck._replace(main=section(main + joining), sideboard=section(side + leaving))
