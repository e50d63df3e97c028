"""What was paid for a spell or ability and how it was cast, and paying as much as one likes."""

from collections.abc import Callable, Iterable, Sequence

from kg.duel.abilities import Activated, Price
from kg.duel.decision import CHOOSE_X, SELECT, WAY, Option
from kg.duel.english import listed
from kg.duel.events import CASTING
from kg.duel.language import Amount, Condition, Effect, Payment, Quality, Ref
from kg.duel.objects import GameObject, Item, Paid, Scope, SpellObject
from kg.duel.places import COMMAND, EXILE
from kg.duel.rules.bills import bill_of
from kg.duel.rules.choices import ask, pick
from kg.duel.rules.proposing import MOST_X
from kg.duel.state import State
from kg.duel.targets import CastingChoice
from kg.duel.vocabulary.refs import YOU, orders


def _paid(game: State, scope: Scope) -> Paid:
    """For the spell, or for the one that the permanent was."""
    is_activated = isinstance(scope, Item) and isinstance(scope.ability, Activated)
    return ((game.find(scope.source) if is_activated else None) or scope).paid


class WasPaid(CastingChoice):
    """A named alternative or optional cost was paid, at least so many `times`."""

    name: str
    called: str = ""
    times: int = 1

    def holds(self, game: State, scope: Scope) -> bool:
        return _paid(game, scope).costs.count(self.name) >= self.times

    def reads(self) -> Iterable[str | int]:
        return ()

    def words(self) -> str:
        return self.called or f"its {self.name} cost was paid{f' {self.times} times' * (self.times > 1)}"


class TimesPaid(Amount):
    """How many times a named cost was paid."""

    name: str

    def value(self, game: State, scope: Scope) -> int:
        return _paid(game, scope).costs.count(self.name)

    def words(self) -> str:
        return f"the number of times that its {self.name} cost was paid"


class PaidFor(Quality):
    """A named cost was paid for it."""

    name: str

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return self.name in (obj.item if isinstance(obj, SpellObject) else obj).paid.costs

    def words(self) -> str:
        return f"whose {self.name} cost was paid"


class CastFromOneOf(Quality):
    """It is being cast or was cast from one of these zones, or with none from any."""

    zones: tuple[str, ...] = ()

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        zone = obj.item.zone if isinstance(obj, SpellObject) else obj.paid.zone
        return zone in self.zones if self.zones else bool(zone)

    def words(self) -> str:
        return f"cast from {listed(map(_whence, self.zones), 'or')}" if self.zones else "that was cast"


def _whence(zone: str) -> str:
    return {EXILE: "exile", COMMAND: "the command zone"}.get(zone, f"a {zone}")


class _HasAdventure(Quality):
    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return not obj.side.is_face_down and any("Adventure" in face.subtypes for face in obj.card.faces)

    def words(self) -> str:
        return "that has an Adventure"


HAS_ADVENTURE = _HasAdventure()


def _given(scope: Scope, deed: str) -> Sequence[int]:
    return scope.memory.get(deed) or scope.paid.given.get(deed, ())


class PaidWith(Ref):
    """What a cost sacrificed, discarded, exiled, tapped, revealed or returned, wherever that has put it."""

    deed: str

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        given = _given(scope, self.deed)
        return given if self.deed in ("tapped", "revealed") else [game.became.get(one, one) for one in given]

    def words(self) -> str:
        return f"what was {self.deed}"


class CountPaidWith(Amount):
    """How many objects a cost was paid with, or if `totalled` how many counters."""

    deed: str
    totalled: bool = False

    def value(self, game: State, scope: Scope) -> int:
        given = _given(scope, self.deed)
        return sum(given) if self.totalled else len(given)

    def words(self) -> str:
        return f"the number {self.deed}"


class Targets(Condition):
    """The spell or ability has one of these among its targets."""

    what: Ref
    reads_targets = True

    def holds(self, game: State, scope: Scope) -> bool:
        return any(self.what.includes(game, scope, one) for chosen in scope.targets for one in chosen)

    def words(self) -> str:
        return f"it targets {self.what.one()}"


class _ExtraTargets(Amount):
    reads_targets = True

    def value(self, game: State, scope: Scope) -> int:
        return max(sum(map(len, scope.targets)) - 1, 0)

    def words(self) -> str:
        return "the number of its targets beyond the first"


class _SpellsBefore(Amount):
    def value(self, game: State, scope: Scope) -> int:
        casts = [each.subjects for each in game.happened if each.event is CASTING]
        return casts.index((scope.source,)) if (scope.source,) in casts else len(casts)

    def words(self) -> str:
        return "the number of spells cast before it this turn"


class OneIf(Amount):
    """1 while a condition holds, and otherwise 0."""

    condition: Condition

    def value(self, game: State, scope: Scope) -> int:
        return int(self.condition.holds(game, scope))

    def words(self) -> str:
        return f"1 if {self.condition.words()}"


class _Commander(Quality):
    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return game.is_commander(obj)

    def words(self) -> str:
        return "that is a commander"


class PayAnyAmount(Effect):
    """A player pays a `fixed` price, and `each` at `least` so many times. Its result is how many."""

    each: Price
    least: int = 0
    fixed: Price = Price()
    who: Ref = YOU

    def _can_pay(self, game: State, payer: Item, times: int) -> bool:
        return bill_of(game, payer, self.fixed + self.each.repeated(times)).is_payable(payer)

    def _payer(self, game: State, item: Item) -> Item:
        payer = item.clone()
        payer.controller = next(iter(self.who.ids(game, item)), item.controller)
        return payer

    def possible(self, game: State, item: Item) -> bool:
        return self._can_pay(game, self._payer(game, item), self.least)

    def resolve(self, game: State, item: Item) -> None:
        payer, most = self._payer(game, item), self.least - 1
        while most < MOST_X and self._can_pay(game, payer, most + 1):
            most += 1
        if most >= self.least:
            options = (Option(WAY, f"Pay {times}", index=times) for times in range(self.least, most + 1))
            times = ask(game, payer.controller, CHOOSE_X, options, item, self).index
            bill = bill_of(game, payer, self.fixed + self.each.repeated(times))
            bill.choose(payer)
            bill.pay(payer)
            game.many = times

    def words(self) -> str:
        fixed = "" if self.fixed.is_free else f"{self.fixed.demand()} and "
        return orders(
            self.who, f"{fixed}{self.each.demand()} {'one or more' if self.least else 'any number of'} times"
        )


EXTRA_TARGETS = _ExtraTargets()
SPELLS_BEFORE = _SpellsBefore()
IS_COMMANDER = _Commander()


_GIFT = "gift"


class PromisingGift(Payment):
    """Choosing the opponent who is promised a gift (702.174a)."""

    def possible(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> bool:
        return True

    def choose(self, game: State, item: Item, spare: Callable[[int], bool]) -> Sequence[int]:
        return pick(game, item.controller, SELECT, game.opponents(item.controller), 1, 1, item, self, 1)

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        item.memory = {**item.memory, _GIFT: tuple(chosen)}

    def words(self) -> str:
        return "promise an opponent the gift"


class Promised(Ref):
    """The opponent who was promised the gift."""

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return [seat for seat in _given(scope, _GIFT) if seat in game.seating.playing]

    def words(self) -> str:
        return "the promised opponent"
