"""Paying a whole cost: its mana and its other parts, which must not get in each other's way."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, islice
from typing import ClassVar

from kg.duel.abilities import Price
from kg.duel.control import CONVOKES
from kg.duel.decision import SELECT
from kg.duel.language import Payment, Term, value_of
from kg.duel.objects import GameObject, Item, Paid, Scope
from kg.duel.rules.choices import confirm, name_one, pick_each
from kg.duel.rules.convoking import choose_convokers
from kg.duel.rules.damage import lose_life
from kg.duel.rules.mana import AvailableMana, narrowed, pay_mana
from kg.duel.rules.mana_plans import Plan
from kg.duel.rules.permanents import tap
from kg.duel.state import State
from kg.duel.traits import CONVOKE
from kg.mana.cost import Cost

COMPLEATED = "life for Phyrexian mana"  # among `Paid.costs`, once for each symbol
_MOST_SAMPLES = 120  # sets of objects that are tried for one payment
_PHYREXIAN_LIFE = 2


class Giving(Payment):
    """A payment that is made with objects of the payer's choice. The bill has them picked."""

    decision: ClassVar[str] = SELECT
    verb: ClassVar[str]
    deed: ClassVar[str] = ""  # what a spell's text calls those objects: see `Item.memory`
    taps: ClassVar[bool] = False  # so they can't be tapped for anything else
    moves: ClassVar[bool] = True  # so they can't be moved for anything else

    def candidates(self, game: State, scope: Scope) -> list[GameObject]:
        raise NotImplementedError

    def bounds(self, game: State, scope: Scope) -> tuple[int, int]:
        """The fewest and the most objects."""
        raise NotImplementedError

    def weight(self, obj: GameObject) -> int:
        """What an object counts for, towards a total or off the mana."""
        return 1

    def total(self, game: State, scope: Scope) -> int:
        """What they must weigh together, if that matters."""
        return 0

    def weighed(self, objects: Sequence[GameObject]) -> int:
        return sum(map(self.weight, objects))

    def withheld(self, game: State, chosen: Sequence[int]) -> Sequence[int]:
        if self.taps:
            return chosen
        return [one for one in chosen if is_used_up_for_mana(game.live[one])]


def is_used_up_for_mana(obj: GameObject) -> bool:
    return any(mana.uses_up for mana in obj.ability_set.mana)


class Bill:
    """What one spell or ability costs. `choose` asks what to pay with, and `pay` then pays."""

    __slots__ = ("available", "chosen", "convokers", "cost", "life", "payments", "plan", "spell", "tapped")

    def __init__(
        self,
        available: AvailableMana,
        cost: Cost,
        payments: Sequence[Payment] = (),
        spell: GameObject | None = None,
        tapped: tuple[int, ...] = (),
    ) -> None:
        self.available = available
        self.cost = cost
        self.payments = payments
        self.spell = spell  # the card being cast
        self.tapped = tapped  # the source, if the cost has {T}
        self.chosen: list[Sequence[int]] = []  # for each payment so far
        self.convokers: Sequence[int] = ()  # if the player chose them
        self.life = 0  # for Phyrexian mana
        self.plan: Plan | None = None

    def is_payable(self, scope: Scope) -> bool:
        """Whether the payments that haven't been chosen yet, and the mana, can be paid."""
        if len(self.chosen) == len(self.payments):
            if self.cost.phyrexian:
                return next(self._settlements(), None) is not None
            if not self.payments:
                return self.available.can_pay(self.cost, self.spell, self.tapped)
            return self.available.can_pay(self._eased(), self.spell, self._without())
        part = self.payments[len(self.chosen)]
        if isinstance(part, Giving):
            return self._can_complete(scope, part, self._candidates(scope, part), ())
        spare = partial(self._spare, scope)
        return part.possible(self.available.game, scope, spare) and self._is_payable_after(scope, ())

    def _is_payable_after(self, scope: Scope, ids: Sequence[int]) -> bool:
        self.chosen.append(ids)
        payable = self.is_payable(scope)
        self.chosen.pop()
        return payable

    def _spare(self, scope: Scope, one: int) -> bool:
        return self.available.can_pay(self.cost, self.spell, (*self._without(), one))

    def _without(self) -> tuple[int, ...]:
        """The permanents that can't be used for mana."""
        without = self.tapped
        for part, ids in zip(self.payments, self.chosen, strict=False):
            without += tuple(part.withheld(self.available.game, ids))
        return without

    def _eased(self) -> Cost:
        cost, live = self.cost, self.available.game.live
        for part, ids in zip(self.payments, self.chosen, strict=False):
            if part.eases and isinstance(part, Giving):
                cost = cost._replace(generic=max(cost.generic - part.weighed([live[one] for one in ids]), 0))
        return cost

    def _settlements(self) -> Iterator[tuple[int, Cost]]:
        """Each number of Phyrexian symbols that life can pay for, with mana that can pay the
        rest (107.4f)."""
        cost, without, available = self._eased(), self._without(), self.available
        life = available.game.players[available.seat].life
        for by_life in range(min(len(cost.phyrexian), max(life, 0) // _PHYREXIAN_LIFE) + 1):
            for kept in dict.fromkeys(combinations(cost.phyrexian, len(cost.phyrexian) - by_life)):
                rest = cost._replace(pips=cost.pips + kept, phyrexian=()) if cost.phyrexian else cost
                if available.can_pay(rest, self.spell, without):
                    yield by_life, rest
                    break

    def _candidates(self, scope: Scope, part: Giving) -> list[GameObject]:
        taken = {*self.tapped} if part.taps else set()
        if self.spell and self.spell.zone:
            taken.add(self.spell.id)
        for other, ids in zip(self.payments, self.chosen, strict=False):
            if isinstance(other, Giving) and ((other.taps and part.taps) or (other.moves and part.moves)):
                taken.update(ids)
        return [obj for obj in part.candidates(self.available.game, scope) if obj.id not in taken]

    def _is_enough(self, scope: Scope, part: Giving, ids: Sequence[int]) -> bool:
        game = self.available.game
        if len(ids) < part.bounds(game, scope)[0]:
            return False
        total = part.total(game, scope)
        if total and part.weighed([game.live[one] for one in ids]) < total:
            return False
        return self._is_payable_after(scope, ids)

    def _can_complete(
        self, scope: Scope, part: Giving, objects: list[GameObject], ids: Sequence[int]
    ) -> bool:
        least, most = part.bounds(self.available.game, scope)
        left = [obj for obj in objects if obj.id not in ids]
        if len(left) + len(ids) < least:
            return False
        if len(left) + len(ids) == least == most:
            return self._is_enough(scope, part, (*ids, *[obj.id for obj in left]))
        left.sort(key=lambda obj: (bool(obj.ability_set.mana), -part.weight(obj)))
        others = [obj.id for obj in left]
        samples: Iterator[Sequence[int]]
        if least == most:
            # Trying many for each of many payments, as with a cost that is repeated, would never end.
            tries = 1 if part in self.payments[: len(self.chosen)] else _MOST_SAMPLES
            samples = islice(combinations(others, most - len(ids)), tries)
        else:
            samples = (others[:more] for more in range(min(most - len(ids), len(others)) + 1))
        return any(self._is_enough(scope, part, (*ids, *more)) for more in samples)

    def _pick(self, item: Item, part: Giving) -> list[int]:
        game, objects = self.available.game, self._candidates(item, part)
        (least, most), total = part.bounds(game, item), part.total(game, item)
        if len(objects) <= least:
            return [obj.id for obj in objects]
        wanted = self._eased().generic if part.eases else total

        def candidates(ids: Sequence[int]) -> list[int]:
            weight = part.weighed([game.live[one] for one in ids])
            if len(ids) >= most or ((total or part.eases) and len(ids) >= least and weight >= wanted):
                return []
            left = (obj.id for obj in objects if obj.id not in ids)
            return [one for one in left if self._can_complete(item, part, objects, (*ids, one))]

        if len(first := candidates(())) <= least:
            return first
        enough = partial(self._is_enough, item, part)
        return pick_each(game, item.controller, part.decision, candidates, enough, item, part, -1)

    def choose(self, item: Item) -> None:
        game = self.available.game
        for part in self.payments:
            if isinstance(part, Giving):
                self.chosen.append(self._pick(item, part))
            else:
                self.chosen.append(part.choose(game, item, partial(self._spare, item)))
        without = self._without() if self.payments else self.tapped
        if not self.cost.phyrexian:
            self.cost = self._eased() if self.payments else self.cost
        else:
            ways = list(self._settlements())
            names = [
                f"Pay {by_life * _PHYREXIAN_LIFE} life" if by_life else "Pay mana" for by_life, _ in ways
            ]
            choice = name_one(game, item.controller, names, item, _PHYREXIAN) if len(ways) > 1 else 0
            self.life, self.cost = ways[choice]
        if self.spell and self.spell.keywords & CONVOKE and game.controls(item.controller, CONVOKES):
            self.convokers, self.cost, self.spell = choose_convokers(
                self.available, item, self.spell, self.cost, without
            )
            without = (*without, *self.convokers)
        wishes = self.spell.face.wishes if self.spell and self.spell.zone else ()
        if wishes:
            self._spend_as_wished(item, wishes, without)
        self.plan = self.available.plan(self.cost, self.spell, without, coloured=bool(wishes))

    def _spend_as_wished(self, item: Item, wishes: Sequence[str], without: Sequence[int]) -> None:
        """Spend the colours that a spell asks about, and ask only where one wish is granted at another's
        cost."""
        granted: dict[tuple[str, ...], Cost] = {}
        for size in range(len(wishes), 0, -1):
            for some in combinations(wishes, size):
                if not any({*some} < {*more} for more in granted):
                    cost = narrowed(self.cost, "".join(some))
                    if cost and self.available.can_pay(cost, self.spell, without):
                        granted[some] = cost
        if granted:
            names = ["Spend " + "".join(f"{{{kind}}}" for kind in "".join(some)) for some in granted]
            asks = len(names) > 1 and any(len(wish) > 1 for wish in wishes)
            choice = name_one(self.available.game, item.controller, names, item, _COLOURS) if asks else 0
            self.cost = list(granted.values())[choice]

    def pay(self, item: Item) -> Paid:
        """Pay what was chosen. Gives what that came to, with the costs that `item` names."""
        game = self.available.game
        for part, ids in zip(self.payments, self.chosen, strict=True):
            if isinstance(part, Giving) and ids:
                item.memory = {**item.memory, part.deed: (*item.memory.get(part.deed, ()), *ids)}
        spell = game.live.get(item.id) if self.spell and self.spell.zone else None
        mana, colours = pay_mana(self.available, self.cost, self.spell, self.plan, spell)
        for one in self.convokers:
            tap(game, game.live[one])
        if self.life:
            lose_life(game, item.controller, self.life * _PHYREXIAN_LIFE)
        for part, ids in zip(self.payments, self.chosen, strict=True):
            part.pay(game, item, ids)
        return Paid(item.paid.costs + (COMPLEATED,) * self.life, item.memory, mana, colours, item.zone)


class _Question(Term):
    text: str

    def words(self) -> str:
        return self.text


_PHYREXIAN = _Question("choose how to pay its Phyrexian mana")
_COLOURS = _Question("choose the mana to spend")


def bill_of(game: State, item: Item, price: Price) -> Bill:
    """For a price that the controller of `item` pays while it resolves."""
    cost = price.cost.with_x(item.x) if price.cost.xs else price.cost
    return Bill(AvailableMana(game, item.controller), cost, price.payments)


def pay_if_willing(game: State, item: Item, seat: int, price: Price, about: Term) -> bool:
    """Offer a seat to pay a price while `item` resolves. False if they can't or won't."""
    if price.times != 1:
        whole = price.repeated(max(value_of(price.times, game, item), 0))
        price, about = whole, whole if about is price else about
    item = item.clone()
    item.controller = seat
    bill = bill_of(game, item, price)
    if not bill.is_payable(item) or not confirm(game, seat, item, about):
        return False
    bill.choose(item)
    bill.pay(item)
    return True
