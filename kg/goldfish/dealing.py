"""The start of each game: the seats, the shuffle, and the mulligans."""

from collections.abc import Iterable, Sequence
from itertools import cycle

from kg.duel.control import IDLES, stop_bit
from kg.duel.definition import Definition
from kg.duel.game import MAX_DECK, MIN_DECK, Game
from kg.duel.lists import lists_of
from kg.duel.objects import GameObject
from kg.duel.places import BATTLEFIELD, FIRST_MAIN, LIBRARY, SECOND_MAIN
from kg.duel.rules.library import draw
from kg.duel.rules.zones import place
from kg.duel.sets.registry import deck_of
from kg.duel.traits import IS_LAND
from kg.duel.vocabulary.mana import CouldProduce
from kg.errors import RefusedError
from kg.goldfish.setup import HAND_SIZE, Setup
from kg.rng import Rng, game_seed

ME = 0  # the pilot's seat
MAIN_PHASES = IDLES | stop_bit(FIRST_MAIN, True) | stop_bit(SECOND_MAIN, True)
_GOLDFISH_CARD = "Plains"  # all of an opponent's deck. They never play one
_DEALS_PER_GAME = 16
ANY_LAND = Definition("Any land", "", "Basic Land — Plains Island Swamp Mountain Forest")


def copies_their_lands(cards: Iterable[Definition]) -> bool:
    """Whether a card, such as Fellwar Stone, gives no mana unless an opponent has a land."""
    abilities = (ability for card in set(cards) for ability in card.ability_set.mana)
    return any(
        isinstance(each.among, CouldProduce) and "opponent" in each.among.words() for each in abilities
    )


class Dealer:
    """Makes the games of one setup. The opponents have no stops, so they are never offered a play."""

    def __init__(self, setup: Setup) -> None:
        deck, names = setup.deck, setup.library
        if not MIN_DECK <= len(names) <= MAX_DECK:
            raise RefusedError(
                f"A goldfish deck has {MIN_DECK} to {MAX_DECK} cards, and this has {len(names)}."
            )
        setup.check_hand()
        lists, others = lists_of([deck]), deck.format.opponents
        theirs = [_GOLDFISH_CARD] * (deck.format.size - deck.format.has_commander)
        game = Game.new(
            [names, *[theirs] * others],
            0,
            first=int(setup.on_draw),
            sideboards=[lists.sideboards[0], *[[]] * others],
            commanders=[lists.commanders[0], *[[]] * others],
            format=lists.format,
            log=False,
        )
        game.control = {seat: MAIN_PHASES * (seat == ME) for seat in game.seats}
        while game.decision and game.decision.seat != ME:
            game.choose(0)
        player = game.players[ME]
        for card in player.hand + player.library:
            del game.live[card.id]
        player.hand, player.library = [], []
        # Ids are given before the shuffle, so that they tell nothing of it.
        self.cards = [place(game, card, ME, LIBRARY, known=0) for card in deck_of(names)]
        if copies_their_lands(card.card for card in self.cards):
            place(game, ANY_LAND, 1, BATTLEFIELD)
            game.dirty = True
        self.setup, self.table = setup, game
        self._given = self._set_aside(setup.hand + setup.bottom)

    def _set_aside(self, names: Sequence[str]) -> list[GameObject]:
        given: list[GameObject] = []
        for name in names:
            given.append(next(card for card in self.cards if card.name == name and card not in given))
        return given

    def _traded(self, number: int) -> list[GameObject]:
        """The deck with `more_lands`: some of one kind, picked at random, become copies of the other kind."""
        change = self.setup.more_lands
        if not change:
            return self.cards
        rng = Rng(game_seed(self.setup.seed, number) ^ _salt(_DEALS_PER_GAME + 1))
        lands = [card for card in self.cards if card.types & IS_LAND]
        spells = [card for card in self.cards if not card.types & IS_LAND]
        rng.shuffle(lands)
        rng.shuffle(spells)
        leaving, coming = (spells, lands) if change > 0 else (lands, spells)
        models = dict(zip(leaving[: abs(change)], cycle(coming), strict=False))
        return [
            GameObject(card.id, models[card].card, ME, LIBRARY, known=0) if card in models else card
            for card in self.cards
        ]

    def shuffled(self, number: int, mulligans: int) -> list[GameObject]:
        """The library of one deal, with its top at the end.

        Each place draws its own lot, so a card more or less leaves the others in the same order.
        """
        rng = Rng(game_seed(self.setup.seed, number) ^ _salt(mulligans))
        lots = {card.id: rng.next() for card in self.cards}
        order = sorted(self._traded(number), key=lambda card: lots[card.id])
        if given := self._given:
            size = len(self.setup.hand)
            order = [*given[size:], *(card for card in order if card not in given), *given[:size][::-1]]
        return order

    def deal(self, number: int, mulligans: int, log: bool = False) -> Game:
        """A game at the pilot's choice to keep."""
        game, setup = self.table.copy(log=log), self.setup
        player = game.players[ME]
        game.rng = Rng(game_seed(setup.seed, number) ^ _salt(_DEALS_PER_GAME))
        player.library = self.shuffled(number, mulligans)
        if setup.more_lands:
            game.live |= {card.id: card for card in player.library}
        player.mulligans = 0 if setup.hand else mulligans
        for _ in range(player.mulligans):
            game.note("mulligan", ME, "take a mulligan")
        draw(game, ME, len(setup.hand) or HAND_SIZE)
        return game


def _salt(deal: int) -> int:
    return Rng(deal).next()


def own_turn(game: Game, on_draw: bool) -> int:
    """The pilot's latest turn. An extra turn counts with the one that made it."""
    theirs = max([player.turns for player in game.players[1:]])
    return max(theirs + (not on_draw) - (game.active != ME), 0)
