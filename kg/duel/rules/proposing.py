"""The choices made for a spell or ability on its way to the stack: modes, costs, X and targets (601.2b, c).

Only what can be carried through to a legal, paid-for end is offered, so nothing is ever taken back.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from kg.duel.abilities import ExtraCost, Price
from kg.duel.decision import CHOOSE_X, EXTRA_COST, WAY, Option
from kg.duel.objects import Item
from kg.duel.rules.announcing import ask_mode, choose_targets, open_modes
from kg.duel.rules.bills import Bill
from kg.duel.rules.choices import ask
from kg.duel.state import State
from kg.duel.targets import Mode, reads_x

MOST_X = 250
_MOST_REPEATS = 20  # of a cost such as multikicker
_GAPS_UP_TO = 20  # X is tried this far even past a value that fails, where it must match a card or a target


class Proposal:
    """`item` with the choices made so far. A subclass says what it would then cost."""

    __slots__ = ("by_target", "extra_costs", "game", "item", "least_x", "modes", "prices")

    def __init__(self, game: State, item: Item, modes: Sequence[Mode]) -> None:
        self.game, self.item, self.modes = game, item, modes
        self.extra_costs: Sequence[ExtraCost] = ()
        self.prices: tuple[Price, ...] = ()  # one of each of those
        self.by_target = False  # the cost may depend on the targets
        self.least_x = 0

    def bill(self) -> Bill:
        raise NotImplementedError

    def has_x(self) -> bool:
        raise NotImplementedError

    def add_text(self) -> None:
        """Ask what else it is to do, once its modes are chosen."""

    def is_payable(self) -> bool:
        return self.bill().is_payable(self.item)

    def is_possible(self) -> bool:
        """Whether some set of choices can be paid for."""
        for mode in open_modes(self.game, self.item, self.modes):  # noqa: SIM110 (a generator costs more)
            if self._allows_mode(mode):
                return True
        return False

    def choose(self) -> Bill:
        """Ask for every choice of what `is_possible`. Gives the bill, ready to pay."""
        game, item = self.game, self.item
        item.mode = self.modes[0]
        if len(self.modes) > 1:
            modes = [mode for mode in open_modes(game, item, self.modes) if self._allows_mode(mode)]
            # The first release also offered modes that couldn't be paid for.
            offered = [mode for mode in self.modes if mode.is_possible(game, item)] if game.legacy else modes
            chosen = ask_mode(game, item, self.modes, offered)
            item.mode = chosen if chosen in modes else modes[0]
        self.add_text()
        for extra in self.extra_costs:
            prices = dict(self._open_prices(extra))
            options = (
                Option(WAY, item.card.name, index=index, term=price) for index, price in prices.items()
            )
            self._take(prices[ask(game, item.controller, EXTRA_COST, options, item).index])
        if self.has_x():
            options = (Option(WAY, f"X = {x}", index=x) for x in self._open_xs())
            item.x = ask(game, item.controller, CHOOSE_X, options, item).index
        choose_targets(game, item, self.bill if self.by_target else None)
        bill = self.bill()
        bill.choose(item)
        return bill

    def _allows_mode(self, mode: Mode) -> bool:
        self.item.mode = mode
        return self._can_finish()

    def _take(self, price: Price) -> None:
        self.prices += (price,)
        if price.names:
            self.item.paid = self.item.paid._replace(costs=self.item.paid.costs + price.names)

    def _open_prices(self, extra: ExtraCost) -> Iterator[tuple[int, Price]]:
        prices, paid = self.prices, self.item.paid
        for index in range(_MOST_REPEATS + 1 if extra.repeats else len(extra.prices)):
            price = extra.price_at(index)
            self._take(price)
            works = self._can_finish()
            self.prices, self.item.paid = prices, paid
            if works:
                yield index, price
            elif extra.repeats and index:
                return

    def _can_finish(self) -> bool:
        if len(self.prices) < len(self.extra_costs):
            return next(self._open_prices(self.extra_costs[len(self.prices)]), None) is not None
        return next(self._open_xs(), None) is not None if self.has_x() else self._can_aim()

    def _open_xs(self) -> Iterator[int]:
        item = self.item
        gaps = item.mode.reads_x or self.by_target or any(map(reads_x, self.bill().payments))
        for x in count(self.least_x):
            item.x = x
            works = self._can_aim()
            item.x = 0
            if works:
                yield x
            if x >= MOST_X or (not works and (not gaps or x >= _GAPS_UP_TO)):
                return

    def _can_aim(self) -> bool:
        game, item = self.game, self.item
        if self.by_target:
            return item.mode.is_allowed(game, item) and item.mode.can_aim(game, item, (), self.bill)
        return self.is_payable() and item.mode.is_possible(game, item)
