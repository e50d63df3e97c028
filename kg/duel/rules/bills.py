"""Paying a whole cost: its mana and its other parts."""

from collections.abc import Sequence

from kg.duel.abilities import Price
from kg.duel.language import Payment, Term
from kg.duel.objects import GameObject, Item, Scope
from kg.duel.rules.choices import confirm
from kg.duel.rules.mana import AvailableMana, pay_mana
from kg.duel.state import State
from kg.mana.cost import Cost


class Bill:
    """What one spell or ability costs. `choose` asks what to pay with, and `pay` then pays."""

    __slots__ = ("available", "chosen", "cost", "payments", "spell", "without")

    def __init__(
        self,
        available: AvailableMana,
        cost: Cost,
        payments: Sequence[Payment] = (),
        spell: GameObject | None = None,
        without: tuple[int, ...] = (),
    ) -> None:
        self.available = available
        self.cost = cost
        self.payments = payments
        self.spell = spell  # the card being cast
        self.without = without  # permanents that can't be used for mana
        self.chosen: Sequence[Sequence[int]] = ()

    def spare(self, one: int) -> bool:
        """Whether the mana can be paid without this permanent."""
        return self.available.can_pay(self.cost, self.spell, (*self.without, one))

    def is_payable(self, scope: Scope) -> bool:
        if not self.available.can_pay(self.cost, self.spell, self.without):
            return False
        return not self.payments or all(
            part.possible(self.available.game, scope, self.spare) for part in self.payments
        )

    def choose(self, item: Item) -> None:
        if self.payments:
            self.chosen = [part.choose(self.available.game, item, self.spare) for part in self.payments]

    def pay(self, item: Item) -> None:
        if not self.payments:
            pay_mana(self.available, self.cost, self.spell, self.without)
            return
        game, parts = self.available.game, list(zip(self.payments, self.chosen, strict=True))
        withheld = [one for part, chosen in parts for one in part.withheld(game, chosen)]
        pay_mana(self.available, self.cost, self.spell, (*self.without, *withheld))
        for part, chosen in parts:
            part.pay(game, item, chosen)


def adjusted(cost: Cost, generic: int) -> Cost:
    """A cost with more generic mana, or less, but never less than none (601.2f)."""
    return Cost(max(cost.generic + generic, 0), *cost[1:]) if generic else cost


def pay_if_willing(game: State, item: Item, seat: int, price: Price, about: Term) -> bool:
    """Offer a seat to pay a price while `item` resolves. False if they can't or won't."""
    if seat != item.controller:
        item = item.clone()
        item.controller = seat
    bill = Bill(AvailableMana(game, seat), price.cost, price.payments)
    if not bill.is_payable(item) or not confirm(game, seat, item, about):
        return False
    bill.choose(item)
    bill.pay(item)
    return True
