"""The parts of a cost other than mana, tapping the source and loyalty."""

from collections.abc import Callable, Sequence

from kg.duel.decision import DISCARD, SACRIFICE, SELECT
from kg.duel.english import capital, counted, spelled
from kg.duel.language import Number, Payment, Ref, measure, quantity, value_of
from kg.duel.objects import GameObject, Imposed, Item, Limited, Scope
from kg.duel.places import EXILE, HAND
from kg.duel.rules.bills import Bill, Giving
from kg.duel.rules.choices import name_one, pick
from kg.duel.rules.damage import lose_life, take_counters
from kg.duel.rules.imposing import use_up
from kg.duel.rules.library import discard, mill, reveal
from kg.duel.rules.mana import AvailableMana
from kg.duel.rules.permanents import add_counters, exert, remove_counters, tap, untap
from kg.duel.rules.zones import link, sacrifice, send
from kg.duel.state import State
from kg.duel.targets import ANY_NUMBER
from kg.duel.traits import CARD_TYPES, ENERGY
from kg.duel.vocabulary.filters import CARD
from kg.duel.vocabulary.moving.traces import speaks_of_exiled
from kg.duel.vocabulary.qualities import stat_of
from kg.duel.vocabulary.refs import SELF
from kg.mana.cost import Cost

REMOVED = "removed"  # in `Item.memory`: how many counters were
CARD_TYPES_AMONG = "card types"  # as `stat`


class _Giving(Giving):
    """A payment made with `count` of `what`, or up to `most`, of the payer's choice.

    Each counts for its `stat`, or with none for `saves`. They must come to `reaching` together, or else if
    it `saves` they take that much generic mana off the cost.
    """

    what: Ref
    count: Number = 1
    most: Number = 0
    stat: str = ""
    reaching: Number = 0
    saves: int = 0
    called: str = ""

    @property
    def gives_its_source(self) -> bool:
        return self.what is SELF and self.moves

    @property
    def eases(self) -> bool:
        return bool(self.saves)

    def candidates(self, game: State, scope: Scope) -> list[GameObject]:
        return self.what.objects(game, scope)

    def bounds(self, game: State, scope: Scope) -> tuple[int, int]:
        least = max(value_of(self.count, game, scope), 0)
        return least, max(least, value_of(self.most, game, scope))

    def weight(self, obj: GameObject) -> int:
        return max(stat_of(obj, self.stat), 0) if self.stat else self.saves

    def weighed(self, objects: Sequence[GameObject]) -> int:
        if self.stat != CARD_TYPES_AMONG:
            return super().weighed(objects)
        types = 0
        for obj in objects:
            types |= obj.types & CARD_TYPES
        return types.bit_count()

    def total(self, game: State, scope: Scope) -> int:
        return value_of(self.reaching, game, scope)

    def words(self) -> str:
        what, count, many = self.what, _figure(self.count), self.what.noun(many=True)
        if self.most == ANY_NUMBER:
            objects = f"{'one or more' if self.count else 'any number of'} {many}"
        elif self.most:
            objects = f"up to {_figure(self.most)} {what.noun(self.most != 1)}"
        else:
            objects = what.one() if self.count == 1 else f"{count} {many}"
        if self.reaching:
            objects += f" with total {self.stat} {_figure(self.reaching)} or more"
        if self.saves:
            objects += f", each for {f'its {self.stat}' if self.stat else f'{{{self.saves}}}'} less"
        return self.called or f"{self.verb} {objects.replace(' you control', '')}"


def _figure(number: Number) -> str:
    return spelled(number) if isinstance(number, int) else number.words()


def _objects(game: State, ids: Sequence[int]) -> list[GameObject]:
    """Those that paying the mana has left where they were."""
    return [game.live[one] for one in ids if one in game.live]


class Sacrificing(_Giving):
    """Sacrifice permanents. Give it a filter of yours, or SELF."""

    verb, deed, decision = "sacrifice", "sacrificed", SACRIFICE

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        game.those = tuple(sacrifice(game, _objects(game, chosen)))


class Discarding(_Giving):
    """Discard cards. Give it a filter in your hand, or SELF."""

    verb, deed, decision = "discard", "discarded", DISCARD

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        game.those = tuple(discard(game, item.controller, _objects(game, chosen)))

    def words(self) -> str:
        return super().words().removesuffix(" in your hand")


class Exiling(_Giving):
    """Exile objects."""

    verb, deed = "exile", "exiled"

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        game.those = tuple(send(game, _objects(game, chosen), EXILE))
        if item.source not in chosen and speaks_of_exiled(item.card):
            link(game, item.source, game.those)


class Returning(_Giving):
    """Return permanents to their owners' hands."""

    verb, deed = "return", "returned"

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        game.those = tuple(send(game, _objects(game, chosen), HAND))

    def words(self) -> str:
        return self.called or f"{super().words()} to hand"


class Revealing(_Giving):
    """Reveal cards from your hand."""

    verb, deed, moves = "reveal", "revealed", False

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        reveal(game, item.controller, _objects(game, chosen))


class Tapping(_Giving):
    """Tap untapped permanents. Summoning sickness doesn't matter (302.6)."""

    verb, deed, taps, moves = "tap", "tapped", True, False

    def candidates(self, game: State, scope: Scope) -> list[GameObject]:
        return [obj for obj in super().candidates(game, scope) if not obj.tapped]

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        for obj in _objects(game, chosen):
            tap(game, obj)


class _Plain(Payment):
    """A payment that involves no choice."""

    def possible(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> bool:
        return self.can_pay(game, scope)

    def can_pay(self, game: State, scope: Scope) -> bool:
        return True


class PayingLife(_Plain):
    """Pay life, of which you must have as much (119.4)."""

    amount: Number

    def repeated(self, times: int) -> tuple[Payment, ...]:
        return (PayingLife(self.amount * times),) if isinstance(self.amount, int) else (self,) * times

    def can_pay(self, game: State, scope: Scope) -> bool:
        return value_of(self.amount, game, scope) <= max(game.players[scope.controller].life, 0)

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        lose_life(game, item.controller, value_of(self.amount, game, item))

    def words(self) -> str:
        return f"pay {measure(self.amount, 'life')}"


class PayingEnergy(_Plain):
    """Pay {E} (107.14)."""

    amount: Number

    def repeated(self, times: int) -> tuple[Payment, ...]:
        return (PayingEnergy(self.amount * times),) if isinstance(self.amount, int) else (self,) * times

    def can_pay(self, game: State, scope: Scope) -> bool:
        return value_of(self.amount, game, scope) <= game.players[scope.controller].counters.get(ENERGY, 0)

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        take_counters(game, item.controller, ENERGY, value_of(self.amount, game, item))

    def words(self) -> str:
        return f"pay {measure(self.amount, '{E}')}"


class Exerting(_Plain):
    """Exert the source (701.43)."""

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        for obj in _objects(game, (item.source,)):
            exert(game, obj)

    def words(self) -> str:
        return "exert ~"


class OneOf(Payment):
    """One of some payments, which need nothing that the rest of the cost does."""

    payments: tuple[Payment, ...]
    called: str

    def _open(self, game: State, scope: Scope) -> list[Bill]:
        bills = (Bill(AvailableMana(game, scope.controller), Cost(), (part,)) for part in self.payments)
        return [bill for bill in bills if bill.is_payable(scope)]

    def possible(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> bool:
        return bool(self._open(game, scope))

    def choose(self, game: State, item: Item, spare: Callable[[int], bool]) -> Sequence[int]:
        """The place of the payment, then what it is made with."""
        bills = self._open(game, item)
        bill = bills[
            name_one(game, item.controller, [capital(each.payments[0].words()) for each in bills], item, self)
        ]
        bill.choose(item)
        return self.payments.index(bill.payments[0]), *bill.chosen[0]

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        self.payments[chosen[0]].pay(game, item, chosen[1:])

    def words(self) -> str:
        return self.called


class Milling(_Plain):
    """Mill cards, of which you must have as many (701.17b)."""

    amount: int

    def can_pay(self, game: State, scope: Scope) -> bool:
        return len(game.players[scope.controller].library) >= self.amount

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        game.those = tuple(mill(game, item.controller, self.amount))

    def words(self) -> str:
        return f"mill {quantity(self.amount, 'card')}"


class DiscardingAtRandom(_Plain):
    """Discard so many cards at random, or with 0 your hand."""

    amount: int = 1

    def can_pay(self, game: State, scope: Scope) -> bool:
        return sum(card.id != scope.source for card in game.players[scope.controller].hand) >= self.amount

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        hand = game.players[item.controller].hand[:]
        if self.amount:
            game.rng.shuffle(hand)
        cards = hand[: self.amount or None]
        item.memory = {**item.memory, "discarded": tuple(card.id for card in cards)}
        game.those = tuple(discard(game, item.controller, cards))

    def words(self) -> str:
        return f"discard {quantity(self.amount, 'card')} at random" if self.amount else "discard your hand"


class RevealingHand(_Plain):
    """Reveal your hand."""

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        reveal(game, item.controller, game.players[item.controller].hand[:])

    def words(self) -> str:
        return "reveal your hand"


class Untapping(_Plain):
    """{Q}: untap the source, which must not be summoning sick (107.6)."""

    def can_pay(self, game: State, scope: Scope) -> bool:
        source = game.live.get(scope.source)
        return source is not None and source.tapped and not source.is_sick

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        for obj in _objects(game, (item.source,)):
            untap(game, obj)

    def words(self) -> str:
        return "{Q}"


class RemovingCounter(_Plain):
    """Remove counters from the source."""

    kind: str
    count: Number = 1

    def can_pay(self, game: State, scope: Scope) -> bool:
        source = game.live.get(scope.source)
        return source is not None and source.counters.get(self.kind, 0) >= value_of(self.count, game, scope)

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        for obj in _objects(game, (item.source,)):
            count = value_of(self.count, game, item)
            item.memory = {**item.memory, REMOVED: (count,)}
            remove_counters(game, obj, self.kind, count)

    def words(self) -> str:
        return f"remove {quantity(self.count, self.kind + ' counter')} from ~"


class PuttingCounter(_Plain):
    """Put counters on the source."""

    kind: str
    count: int = 1

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        for obj in _objects(game, (item.source,)):
            add_counters(game, item.controller, obj, self.kind, self.count, by_effect=False)

    def words(self) -> str:
        return f"put {quantity(self.count, self.kind + ' counter')} on ~"


class UsingUp(_Plain):
    """It costs nothing, and marks what a permanent allows only once a turn as used."""

    source: int
    limited: Limited

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        for obj in _objects(game, (self.source,)):
            if isinstance(obj, Imposed):
                use_up(game, obj, 1)
            else:
                obj.used += (self.limited,)

    def words(self) -> str:
        return ""


class Beholding(Payment):
    """Choose a permanent of yours of a subtype, or reveal such a card from your hand (701.4).

    A permanent gives nothing away, so one is chosen if there is one.
    """

    subtype: str
    count: int = 1

    def _candidates(self, game: State, scope: Scope) -> tuple[list[int], list[int]]:
        """The permanents that are chosen, and the cards that could make up the number."""
        player = game.players[scope.controller]
        shown = [obj.id for obj in player.battlefield if obj.has_subtype(self.subtype)]
        held = [card.id for card in player.hand if card.has_subtype(self.subtype) and card.id != scope.source]
        return shown[: self.count], held

    def possible(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> bool:
        return sum(map(len, self._candidates(game, scope))) >= self.count

    def choose(self, game: State, item: Item, spare: Callable[[int], bool]) -> Sequence[int]:
        shown, held = self._candidates(game, item)
        more = self.count - len(shown)
        return shown + pick(game, item.controller, SELECT, held, more, more, item, self)

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        reveal(game, item.controller, [game.live[one] for one in chosen if one in game.live])

    def words(self) -> str:
        return f"behold {counted(self.count, self.subtype)}"


DISCARD_A_CARD = Discarding(CARD.in_your_hand)
