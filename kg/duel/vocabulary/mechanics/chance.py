"""Coins, dice and clashes (705, 706, 701.30)."""

from kg.duel.events import CLASHING, FLIPPING, LOST, ROLLING, WON
from kg.duel.language import Effect, Number, Ref, quantity, value_of
from kg.duel.objects import Item
from kg.duel.places import LIBRARY
from kg.duel.rules.choices import name_one
from kg.duel.rules.library import reveal, top_cards
from kg.duel.rules.triggers import emit
from kg.duel.rules.zones import send
from kg.duel.state import State
from kg.duel.vocabulary.qualities import number_words


class FlipCoins(Effect):
    """You flip so many coins, or else until you lose a flip. Its result is how many you won."""

    coins: Number = 1
    until_lost: bool = False
    uncalled: bool = False  # nobody wins or loses, and its result is how many came up heads (705.2)

    def resolve(self, game: State, item: Item) -> None:
        coins = value_of(self.coins, game, item)
        flips: list[bool] = []
        while all(flips) if self.until_lost else len(flips) < coins:
            flips.append(bool(game.rng.below(2)))
            deeds = ("flip tails", "flip heads") if self.uncalled else ("lose a coin flip", "win a coin flip")
            game.note("chance", item.controller, deeds[flips[-1]])
            emit(
                game, FLIPPING, (), item.controller, kind="" if self.uncalled else WON if flips[-1] else LOST
            )
        game.those, game.many = (), sum(flips)

    def words(self) -> str:
        return f"flip {quantity(self.coins, 'coin')}{' until you lose a flip' * self.until_lost}"


class RollDie(Effect):
    """You roll a die. Its result is the number, plus any `bonus`."""

    sides: int
    bonus: Number = 0

    def resolve(self, game: State, item: Item) -> None:
        result = game.rng.below(self.sides) + 1 + value_of(self.bonus, game, item)
        game.note("chance", item.controller, f"roll {result} on a d{self.sides}")
        emit(game, ROLLING, (), item.controller, result)
        game.those, game.many = (), result

    def words(self) -> str:
        return f"roll a d{self.sides}" + f" and add {number_words(self.bonus)}" * (self.bonus != 0)


class Clash(Effect):
    """You clash with a player. Its result is 1 if you win."""

    rival: Ref

    def resolve(self, game: State, item: Item) -> None:
        clashing = {item.controller, *self.rival.ids(game, item)}
        seats = [seat for seat in game.apnap if seat in clashing]
        cards = [card for seat in seats for card in reveal(game, seat, top_cards(game, seat, 1))]
        under = [
            card
            for card in cards
            if name_one(game, card.owner, [f"Keep {card.name} on top", "Put it on the bottom"], item, self)
        ]
        send(game, under, LIBRARY, bottom=True)
        winners = [
            card.owner
            for card in cards
            if all(card is each or card.mana_value > each.mana_value for each in cards)
        ]
        for seat in seats:
            game.note("chance", seat, f"{'win' if seat in winners else 'lose'} a clash")
            emit(game, CLASHING, (), seat, kind=WON if seat in winners else LOST)
        game.those, game.many = (), int(item.controller in winners)

    def words(self) -> str:
        return f"clash with {self.rival.words()}"
