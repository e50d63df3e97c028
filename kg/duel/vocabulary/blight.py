"""Blight, costs that may be left unpaid, and costs in counters."""

from collections import Counter
from collections.abc import Callable, Sequence

from kg.duel.abilities import ExtraCost, Price, pay
from kg.duel.decision import SELECT
from kg.duel.english import counted
from kg.duel.language import Condition, Effect, Number, Payment, Ref, value_of
from kg.duel.objects import GameObject, Item, Scope
from kg.duel.rules.bills import is_used_up_for_mana
from kg.duel.rules.choices import name_one, pick
from kg.duel.rules.permanents import add_counters, remove_counters
from kg.duel.state import State
from kg.duel.traits import IS_CREATURE, MINUS
from kg.duel.vocabulary.qualities import number_words
from kg.duel.vocabulary.refs import SELF, YOU, orders
from kg.duel.vocabulary.removal import set_result


def _creatures(game: State, seat: int) -> list[int]:
    return [obj.id for obj in game.players[seat].battlefield if obj.types & IS_CREATURE]


class Blight(Effect):
    """Players put so many -1/-1 counters on a creature of theirs, if they have one."""

    amount: Number
    who: Ref = YOU

    def possible(self, game: State, item: Item) -> bool:
        return all(_creatures(game, seat) for seat in self.who.ids(game, item))  # 701.68b

    def resolve(self, game: State, item: Item) -> None:
        chosen = [
            game.live[one]
            for seat in self.who.ids(game, item)
            for one in pick(game, seat, SELECT, _creatures(game, seat), 1, 1, item, self, -1)
        ]
        for creature in chosen:
            add_counters(game, creature.controller, creature, MINUS, value_of(self.amount, game, item))
        set_result(game, [creature.id for creature in chosen])

    def gist(self) -> tuple[str, Number]:
        return "drawback" if self.who is YOU else "shrink", self.amount

    def words(self) -> str:
        return orders(self.who, f"blight {number_words(self.amount)}")


class Blighting(Payment):
    """Blight as a cost. It needs a creature, but not one that would survive."""

    amount: int

    def _able(self, game: State, seat: int, spare: Callable[[int], bool]) -> list[int]:
        return [
            one for one in _creatures(game, seat) if not is_used_up_for_mana(game.live[one]) or spare(one)
        ]

    def possible(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> bool:
        return bool(self._able(game, scope.controller, spare))

    def choose(self, game: State, item: Item, spare: Callable[[int], bool]) -> Sequence[int]:
        able = self._able(game, item.controller, spare)
        return pick(game, item.controller, SELECT, able, 1, 1, item, self, -1)

    def withheld(self, game: State, chosen: Sequence[int]) -> Sequence[int]:
        return [one for one in chosen if is_used_up_for_mana(game.live[one])]

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        for one in chosen:
            add_counters(game, item.controller, game.live[one], MINUS, self.amount, by_effect=False)

    def words(self) -> str:
        return f"blight {self.amount}"


class _Remembered(Blighting):
    """A spell that is cast with it has an `amount` of 1."""

    def choose(self, game: State, item: Item, spare: Callable[[int], bool]) -> Sequence[int]:
        item.amount = 1
        return super().choose(game, item, spare)


class _WasPaid(Condition):
    """The spell's optional additional cost was paid."""

    def holds(self, game: State, scope: Scope) -> bool:
        return scope.amount > 0

    def words(self) -> str:
        return "its additional cost was paid"


class RemovingCounters(Payment):
    """Remove counters of one `kind` or of any, of the payer's choice, from among some permanents."""

    amount: int
    what: Ref
    kind: str = ""

    def _on(self, obj: GameObject) -> Counter[str]:
        return Counter({kind: n * (self.kind in ("", kind)) for kind, n in obj.counters.items()})

    def _able(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> list[GameObject]:
        """Of those that could be sacrificed for mana, only one: the mana may not be there without more."""
        objects = [obj for obj in self.what.objects(game, scope) if obj.counters]
        sources = (obj for obj in objects if is_used_up_for_mana(obj) and spare(obj.id))
        kept = max(sources, key=lambda obj: self._on(obj).total(), default=None)
        return [obj for obj in objects if obj is kept or not is_used_up_for_mana(obj)]

    def possible(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> bool:
        return sum(self._on(obj).total() for obj in self._able(game, scope, spare)) >= self.amount

    def withheld(self, game: State, chosen: Sequence[int]) -> Sequence[int]:
        return [one for one in chosen[::2] if is_used_up_for_mana(game.live[one])]

    def choose(self, game: State, item: Item, spare: Callable[[int], bool]) -> Sequence[int]:
        """For each counter, its permanent and the place of its kind among that permanent's."""
        left = {obj.id: self._on(obj) for obj in self._able(game, item, spare)}
        chosen: list[int] = []
        for _ in range(self.amount):
            (one,) = pick(
                game, item.controller, SELECT, [e for e in left if left[e].total()], 1, 1, item, self, 1
            )
            kinds = sorted(+left[one])
            kind = kinds[name_one(game, item.controller, kinds, item, self)]
            left[one][kind] -= 1
            chosen += one, sorted(left[one]).index(kind)
        return chosen

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        objects = [game.live[one] for one in chosen[::2]]
        kinds = [sorted(obj.counters)[place] for obj, place in zip(objects, chosen[1::2], strict=True)]
        for obj, kind in zip(objects, kinds, strict=True):
            remove_counters(game, obj, kind, 1)

    def words(self) -> str:
        place = "~" if self.what is SELF else f"among {self.what.noun(True)}"
        return f"remove {counted(self.amount, f'{self.kind} counter'.strip())} from {place}"


def blight(amount: int, mana: str = "") -> Price:
    return pay(mana, Blighting(amount))


def may_blight(amount: int) -> ExtraCost:
    """An optional additional cost, after which WAS_PAID holds."""
    return ExtraCost((Price(called="pay nothing more"), pay("", _Remembered(amount))))


WAS_PAID = _WasPaid()
