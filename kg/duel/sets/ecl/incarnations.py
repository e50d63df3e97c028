"""Evoke, and abilities that ask which colours were spent. Each way to pay that matters is its own price."""

from collections.abc import Callable, Sequence

from kg.duel.abilities import ExtraCost, Price, Triggered
from kg.duel.language import Ability, Condition, Payment
from kg.duel.objects import Item, Scope
from kg.duel.state import State
from kg.duel.vocabulary.refs import SELF
from kg.duel.vocabulary.removal import Sacrifice
from kg.duel.vocabulary.triggers import ENTERS
from kg.mana.colours import mask_of

_EVOKED = 1 << 5  # beside the colours' bits, in the spell's X, which these cards have no other use for


class _Spending(Payment):
    """It costs nothing, and has the spell remember how it was paid for."""

    marks: int

    def possible(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> bool:
        return True

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        game.live[item.id].x = self.marks

    def words(self) -> str:
        return "evoke it" if self.marks & _EVOKED else "keep it"


class _Spent(Condition):
    mark: int
    called: str

    def holds(self, game: State, scope: Scope) -> bool:
        return bool(scope.x & self.mark)

    def words(self) -> str:
        return self.called


def spent(colour: str) -> Condition:
    return _Spent(mask_of(colour), f"{{{colour}}}{{{colour}}} was spent to cast it")


def evoke(generic: int, first: str, second: str) -> tuple[Ability, ...]:
    """For a card that costs `generic` and two hybrid mana, and is evoked for those two alone."""

    def price(more: int, colours: str, evoked: bool = False) -> Price:
        pairs = "".join(f"{{{colour}}}" * 2 for colour in colours) or f"{{{first}/{second}}}" * 2
        mana = (f"{{{more}}}" if more else "") + pairs
        spending = _Spending(mask_of(colours) | _EVOKED * evoked)
        return Price(mana, (spending,), instead=True, called=f"{'evoke it for' if evoked else 'pay'} {mana}")

    kept = (price(generic - 2, first + second), *(price(generic, colours) for colours in (first, second, "")))
    evoked = (price(0, colours, evoked=True) for colours in (first, second, ""))
    return Triggered(ENTERS, Sacrifice(SELF), only_if=_Spent(_EVOKED, "it was evoked")), ExtraCost(
        (*kept, *evoked)
    )
