"""Games between drafted decks, recorded as the order in which each deck was shuffled."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kg.bot.cores import spread
from kg.bot.heuristic import choose
from kg.bot.match import play
from kg.draft.facts import Facts
from kg.draft.guide import Guide
from kg.duel.decision import BOTTOM, MULLIGAN, REDRAW
from kg.duel.game import Game
from kg.mana.colours import BASIC_TYPE
from kg.rng import Rng

_GUESTS = 5  # spells in each deck that give way to cards which the drafts seldom play
_LAND_GUEST_CHANCE = 0.25
_GAMES_AT_A_TIME = 100


class Record(NamedTuple):
    """Seat 0 played first. An order is the kept hand, then the library from the top."""

    orders: tuple[Sequence[str], ...]
    mulligans: tuple[int, ...]
    turns: int
    score: float  # for seat 0: 1, 0, or a half for a draw


def record_game(decks: Sequence[Sequence[str]], seed: int) -> Record:
    game = Game.new(decks, seed, log=False)
    mulligans = [0, 0]
    while (decision := game.decision) and decision.kind in (MULLIGAN, BOTTOM):
        index = choose(game)
        mulligans[decision.seat] += decision.options[index].kind == REDRAW
        game.choose(index)
    orders = tuple(_order(game, seat) for seat in (0, 1))
    winner = play(game, (choose, choose))
    return Record(orders, tuple(mulligans), game.turn, 0.5 if winner is None else 1.0 - winner)


def _order(game: Game, seat: int) -> list[str]:
    player = game.players[seat]
    return [obj.card.name for obj in (*player.hand, *reversed(player.library))]


class Explorer:
    """Puts seldom-played cards into drafted decks, so that a weak or rare card is measured as well as any."""

    def __init__(self, guide: Guide, rng: Rng) -> None:
        self._facts, self._rng = guide.facts, rng
        self._played: Counter[str] = Counter()
        self._fitting: dict[tuple[int, bool], list[Facts]] = {}

    def varied(self, deck: Sequence[str]) -> list[str]:
        cards = [self._facts[name] for name in deck]
        self._rng.shuffle(cards)
        colours = sum({BASIC_TYPE[card.name] for card in cards if card.is_basic})
        places = [place for place, card in enumerate(cards) if not card.is_land][:_GUESTS]
        if self._rng.fraction() < _LAND_GUEST_CHANCE:
            places += [place for place, card in enumerate(cards) if card.is_basic][:1]
        for place in places:
            cards[place] = self._guest(colours, cards[place].is_land)
        self._played.update(card.name for card in cards)
        return [card.name for card in cards]

    def _guest(self, colours: int, is_land: bool) -> Facts:
        """The least played of a few cards drawn from those that the colours can play."""
        if (colours, is_land) not in self._fitting:
            cards = (card for card in self._facts.values() if card.is_land == is_land and not card.is_basic)
            self._fitting[colours, is_land] = [card for card in cards if card.fits(colours)]
        fitting = self._fitting[colours, is_land]
        drawn = (fitting[self._rng.below(len(fitting))] for _ in range(4))
        return min(drawn, key=lambda card: self._played[card.name])


def games(
    explorer: Explorer, decks: Sequence[Sequence[str]], count: int, rng: Rng, cores: int = 1
) -> Iterator[Record]:
    """Games between decks drawn at random, each varied afresh."""
    deals = [
        ([explorer.varied(decks[rng.below(len(decks))]) for _ in range(2)], rng.next()) for _ in range(count)
    ]
    return spread(_record_deal, deals, cores, _GAMES_AT_A_TIME)


def _record_deal(deal: tuple[Sequence[Sequence[str]], int]) -> Record:
    return record_game(*deal)
