"""Effects that deal damage, change life totals or add mana."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product

from kg.duel.events import DAMAGING
from kg.duel.language import Action, Amount, Condition, Effect, Number, Ref, measure, value_of
from kg.duel.objects import GameObject, Item, Scope
from kg.duel.permissions import CANT_GAIN_LIFE, holds_for
from kg.duel.places import BATTLEFIELD
from kg.duel.rules.damage import Hit, deal_damage, gain_life, lethal_damage, lose_life
from kg.duel.rules.losing import defeat, win
from kg.duel.state import State
from kg.duel.targets import Target
from kg.duel.traits import IS_CREATURE
from kg.duel.vocabulary.amounts import ResultAmount
from kg.duel.vocabulary.qualities import POWER, number_words, stat_of
from kg.duel.vocabulary.refs import OPPONENT, SELF, YOU, possessive


class Damage(Action):
    """`source` deals damage to `what`. Its result is the excess damage to a single permanent (120.4a).

    If it `tells_dealt`, its result is whom it damaged and how much in all.
    """

    amount: Number
    source: Ref = SELF
    tells_dealt: bool = False
    role = "damage"
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        victims, amount = self.what.ids(game, item), value_of(self.amount, game, item)
        hits = [(source, one, amount) for source in self.source.last_known(game, item) for one in victims]
        _deal(game, hits, self.tells_dealt)

    def words(self) -> str:
        return self.source.does(f"deal {measure(self.amount, 'damage')} to {self.what.words()}")


def _deal(game: State, hits: Sequence[Hit], tells_dealt: bool) -> None:
    lethal = {one: _to_finish(source, game.live[one]) for source, one, _ in hits if one in game.live}
    before = len(game.happened)
    dealt = deal_damage(game, hits)
    game.many = dealt if tells_dealt else max(dealt - sum(lethal.values()), 0)
    if tells_dealt:
        game.those = tuple(
            dict.fromkeys(each.other for each in game.happened[before:] if each.event is DAMAGING)
        )


class DividedDamage(Action):
    """`source` deals each of some targets the share that it was given (601.2d). Its result is as
    `Damage`'s."""

    what: Target
    source: Ref = SELF
    tells_dealt: bool = False
    role = "damage"
    lean = -1

    def gist(self) -> tuple[str, Number]:
        return self.role, self.what.divided or 0

    def resolve(self, game: State, item: Item) -> None:
        legal, sources = self.what.ids(game, item), self.source.last_known(game, item)
        shares = [(one, share) for target, one, share in item.shares if target is self.what and one in legal]
        _deal(game, [(source, *share) for source in sources for share in shares], self.tells_dealt)

    def words(self) -> str:
        amount = measure(self.what.divided or 0, "damage")
        return self.source.does(f"deal {amount}, divided as you choose among {self.what.words()}")


class SpillingDamage(Damage):
    """What is more than lethal to a creature is dealt to its controller instead (120.4a), `only_if` so."""

    only_if: Condition | None = None

    def resolve(self, game: State, item: Item) -> None:
        amount, hits = value_of(self.amount, game, item), []
        spills = not self.only_if or self.only_if.holds(game, item)
        for source, victim in product(self.source.last_known(game, item), self.what.objects(game, item)):
            share = min(amount, _to_finish(source, victim)) if spills else amount
            hits += [(source, victim.id, share), (source, victim.controller, amount - share)]
        _deal(game, hits, self.tells_dealt)

    def words(self) -> str:
        proviso = f"if {self.only_if.words()}, " if self.only_if else ""
        return f"{super().words()}; {proviso}the excess goes to its controller instead"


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
        whose = "their" if self.biter.is_plural else "its"
        return self.biter.does(f"deal damage equal to {whose} {self.stat} to {self.victim.words()}")


class Fight(Bite):
    """Two creatures deal damage equal to their power to each other (701.14)."""

    def resolve(self, game: State, item: Item) -> None:
        for one, other in product(self.biter.objects(game, item), self.victim.objects(game, item)):
            _fight(game, one, other)

    def words(self) -> str:
        return f"{self.biter.words()} fights {self.victim.words()}"


def _fight(game: State, one: GameObject, other: GameObject) -> None:
    if one.types & other.types & IS_CREATURE and one.zone == other.zone == BATTLEFIELD:
        deal_damage(game, [(one, other.id, one.power), (other, one.id, other.power)])


class FightEachOther(Action):
    """Two creatures fight, if both are still there."""

    role = "fight"

    def resolve(self, game: State, item: Item) -> None:
        if len(pair := self.what.objects(game, item)) == 2:
            _fight(game, *pair)

    def words(self) -> str:
        return f"{self.what.words()} fight each other"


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


def _set_life(game: State, seat: int, total: int) -> None:
    """119.5"""
    change = total - game.players[seat].life
    (gain_life if change > 0 else lose_life)(game, seat, abs(change))


class SetLife(Effect):
    total: Number
    who: Ref = YOU

    def resolve(self, game: State, item: Item) -> None:
        total = value_of(self.total, game, item)
        for seat in self.who.ids(game, item):
            _set_life(game, seat, total)

    def words(self) -> str:
        return f"{possessive(self.who, 'life total')} becomes {number_words(self.total)}"


class ExtremeLife(Amount):
    """The highest of some players' life totals, or the `lowest`."""

    who: Ref
    lowest: bool = False

    def value(self, game: State, scope: Scope) -> int:
        totals = [game.players[seat].life for seat in self.who.ids(game, scope)]
        return (min if self.lowest else max)(totals or [0])

    def words(self) -> str:
        return f"the {'lowest' if self.lowest else 'highest'} life total of any {self.who.noun()}"


class ExchangeLife(Effect):
    """Two players exchange life totals, unless one would gain life and can't (701.12c)."""

    players: Ref

    def resolve(self, game: State, item: Item) -> None:
        totals = sorted((game.players[seat].life, seat) for seat in self.players.ids(game, item))
        if len(totals) == 2 and not holds_for(game, totals[0][1], CANT_GAIN_LIFE):
            (less, poorer), (more, richer) = totals
            _set_life(game, poorer, more)
            _set_life(game, richer, less)

    def words(self) -> str:
        return f"{self.players.words()} exchange life totals"


class EndGame(Effect):
    """Players win the game, or if `lost` lose it."""

    who: Ref = YOU
    lost: bool = False

    def resolve(self, game: State, item: Item) -> None:
        seats, reason = self.who.ids(game, item), f"{item.card.name} says so"
        if self.lost:
            defeat(game, seats, reason)
        elif seats:
            win(game, seats[0], reason)

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.who, -1 if self.lost else 1),)

    def words(self) -> str:
        return self.who.does(f"{'lose' if self.lost else 'win'} the game")


def drain(amount: int, who: Ref = OPPONENT) -> Effect:
    """It deals so much damage to a player, and you gain as much life."""
    return Damage(who, amount) + GainLife(amount)


EXCESS_DAMAGE = ResultAmount("the excess damage")
