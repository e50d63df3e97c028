"""Effects that deal damage, change life totals or add mana."""

from collections.abc import Callable, Iterable
from itertools import product

from kg.duel.language import Action, Effect, Number, Ref, measure, value_of
from kg.duel.objects import GameObject, Item
from kg.duel.rules.damage import deal_damage, gain_life, lethal_damage, lose_life
from kg.duel.state import State
from kg.duel.traits import IS_CREATURE
from kg.duel.vocabulary.amounts import ResultAmount
from kg.duel.vocabulary.qualities import POWER, stat_of
from kg.duel.vocabulary.refs import OPPONENT, SELF, YOU


class Damage(Action):
    """`source` deals damage to `what`. Its result is the excess damage to a single permanent (120.4a)."""

    amount: Number
    source: Ref = SELF
    role = "damage"
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        victims, amount = self.what.ids(game, item), value_of(self.amount, game, item)
        game.many = 0
        for source in self.source.last_known(game, item):
            lethal = sum(_to_finish(source, game.live[one]) for one in victims if one in game.live)
            game.many = max(deal_damage(game, [(source, one, amount) for one in victims]) - lethal, 0)

    def words(self) -> str:
        return f"{self.source.words()} deals {measure(self.amount, 'damage')} to {self.what.words()}"


def _to_finish(source: GameObject, victim: GameObject) -> int:
    return lethal_damage(source, victim) if victim.types & IS_CREATURE else victim.loyalty


class Bite(Effect):
    """A permanent deals damage equal to one of its stats to another, if both are still there."""

    biter: Ref
    victim: Ref
    stat: str = POWER
    role = "fight"

    def resolve(self, game: State, item: Item) -> None:
        biters, victims = self.biter.objects(game, item), self.victim.objects(game, item)
        deal_damage(
            game, [(biter, victim.id, stat_of(biter, self.stat)) for biter in biters for victim in victims]
        )

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.biter, 1), (self.victim, -1))

    def words(self) -> str:
        return f"{self.biter.words()} deals damage equal to its {self.stat} to {self.victim.words()}"


class Fight(Bite):
    """Two creatures deal damage equal to their power to each other (701.14)."""

    def resolve(self, game: State, item: Item) -> None:
        for one, other in product(self.biter.objects(game, item), self.victim.objects(game, item)):
            if one.types & other.types & IS_CREATURE:
                deal_damage(game, [(one, other.id, one.power), (other, one.id, other.power)])

    def words(self) -> str:
        return f"{self.biter.words()} fights {self.victim.words()}"


class GainLife(Effect):
    """Players gain life. Its result is how much, in all."""

    amount: Number
    who: Ref = YOU
    role = "life"

    def resolve(self, game: State, item: Item) -> None:
        game.many = _change_life(game, item, self.who, self.amount, gain_life)

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.who, 1),)

    def words(self) -> str:
        return self.who.does(f"gain {measure(self.amount, 'life')}")


def _change_life(
    game: State, item: Item, who: Ref, amount: Number, change: Callable[[State, int, int], object]
) -> int:
    total, wanted = 0, value_of(amount, game, item)
    for seat in who.ids(game, item):
        before = game.players[seat].life
        change(game, seat, wanted)
        total += abs(game.players[seat].life - before)
    return total


class LoseLife(Effect):
    """Players lose life. Its result is how much, in all."""

    amount: Number
    who: Ref = YOU

    def resolve(self, game: State, item: Item) -> None:
        game.many = _change_life(game, item, self.who, self.amount, lose_life)

    def gist(self) -> tuple[str, Number]:
        return "pain" if self.who is YOU else "burn", self.amount

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.who, -1),)

    def words(self) -> str:
        return self.who.does(f"lose {measure(self.amount, 'life')}")


def drain(amount: int, who: Ref = OPPONENT) -> Effect:
    """It deals so much damage to a player, and you gain as much life."""
    return Damage(who, amount) + GainLife(amount)


EXCESS_DAMAGE = ResultAmount("the excess damage")
