"""Effects that look into a library or a hand, and that put cards in a library in some order."""

from collections.abc import Sequence

from kg.duel.decision import ON_TOP, SCRY
from kg.duel.english import ordinal
from kg.duel.events import SCRYING
from kg.duel.language import Action, Effect, Number, Ref, quantity, value_of
from kg.duel.objects import GameObject, Item, Scope
from kg.duel.places import LIBRARY
from kg.duel.rules.choices import name_one, pick
from kg.duel.rules.library import look_at, reveal, shuffle, top_cards
from kg.duel.rules.triggers import emit
from kg.duel.rules.zones import send, set_known
from kg.duel.state import USUAL, State
from kg.duel.vocabulary.refs import YOU, orders, possessive
from kg.duel.vocabulary.removal import owners, set_result

ANY_ORDER, RANDOM_ORDER = "any", "random"


def in_order(game: State, seat: int, ids: Sequence[int], item: Item, about: Effect) -> list[int]:
    """Some cards in the order that a player chooses, from the top down."""
    order = pick(game, seat, ON_TOP, ids, len(ids) - 1, len(ids) - 1, item, about, 1) if len(ids) > 1 else []
    return order + [one for one in ids if one not in order]


def rearrange(
    game: State, cards: Sequence[GameObject], known: int | None, *, bottom: bool, depth: int = 1
) -> None:
    """Move cards within their libraries, the first of them uppermost. `known` is who knows the new order."""
    for card in cards if bottom else reversed(cards):
        card = game.live[card.id] if known is None else set_known(game, game.live[card.id], known)
        library = game.players[card.owner].library
        library.remove(card)
        library.insert(0 if bottom else max(len(library) - depth + 1, 0), card)


class ToLibrary(Action):
    """`who` puts objects in their owners' libraries: so deep from the top, on the bottom, or on `either`."""

    depth: int = 1
    bottom: bool = False
    either: bool = False
    order: str = ""
    who: Ref = YOU
    yours: bool = False  # the library is called so
    lean = -1

    def gist(self) -> tuple[str, Number]:
        return "removal", 1

    def resolve(self, game: State, item: Item) -> None:
        ids = [obj.id for obj in self.what.objects(game, item)]
        top = "Top" if self.depth == 1 else f"{ordinal(self.depth).title()} from the top"
        for seat in self.who.ids(game, item)[:1] if ids else ():
            bottom = self.bottom or (self.either and name_one(game, seat, (top, "Bottom"), item, self) == 1)
            if self.order == RANDOM_ORDER:
                game.rng.shuffle(ids)
            elif not bottom or game.stops != USUAL:
                ids = self._arranged(game, item, seat, ids)
            arriving = [game.live[one] for one in ids if game.live[one].zone != LIBRARY]
            moved = dict(zip([obj.id for obj in arriving], send(game, arriving, LIBRARY), strict=False))
            ids = [moved.get(one, one) for one in ids]
            cards = [card for one in ids if (card := game.live.get(one)) and card.zone == LIBRARY]
            known = None if len(cards) == 1 else 0 if self.order == RANDOM_ORDER else 1 << seat
            rearrange(game, cards, known, bottom=bottom, depth=1 if bottom else self.depth)
            set_result(game, [card.id for card in cards])

    def _arranged(self, game: State, item: Item, seat: int, ids: Sequence[int]) -> list[int]:
        """Unless the instruction has a player choose the order, each owner does (401.4)."""
        arranged = []
        for owner in game.apnap:
            own = [one for one in ids if game.live[one].owner == owner]
            arranged += in_order(game, seat if self.order else owner, own, item, self)
        return arranged

    def words(self) -> str:
        top = "on top" if self.depth == 1 else f"{ordinal(self.depth)} from the top"
        place = f"{top} or on the bottom" if self.either else "on the bottom" if self.bottom else top
        order = {ANY_ORDER: " in any order", RANDOM_ORDER: " in a random order"}.get(self.order, "")
        library = owners(self.what, LIBRARY, self.yours)
        return orders(self.who, f"put {self.what.words()} {place} of {library}{order}")


class Scry(Effect):
    """Scry (701.22)."""

    amount: Number = 1
    who: Ref = YOU
    role = "surveil"

    def resolve(self, game: State, item: Item) -> None:
        amount = value_of(self.amount, game, item)
        for seat in self.who.ids(game, item)[:1] if amount > 0 else ():
            seen = [card.id for card in look_at(game, seat, top_cards(game, seat, amount))]
            sunk = pick(game, seat, SCRY, seen, 0, len(seen), item, self, -1)
            kept = in_order(game, seat, [one for one in seen if one not in sunk], item, self)
            known = 1 << seat if len(seen) > 1 else None
            rearrange(game, [game.live[one] for one in sunk], known, bottom=True)
            rearrange(game, [game.live[one] for one in kept], known, bottom=False)
            game.note("scry", seat, f"scry {amount}, putting {len(sunk) or 'none'} on the bottom")
            emit(game, SCRYING, (), seat)

    def words(self) -> str:
        words = f"scry {self.amount if isinstance(self.amount, int) else self.amount.words()}"
        return orders(self.who, words)


class Reveal(Action):
    """Cards are shown to everyone, or just to the player who looks `at` them."""

    to: Ref | None = None
    who: Ref = YOU  # who shows them

    def resolve(self, game: State, item: Item) -> None:
        cards = self.what.objects(game, item)
        for seat in self.to.ids(game, item) if self.to else ():
            cards = look_at(game, seat, cards)
        for owner in () if self.to else dict.fromkeys(card.owner for card in cards):
            reveal(game, owner, [card for card in cards if card.owner == owner])
        set_result(game, [card.id for card in cards])

    def words(self) -> str:
        return (
            orders(self.to, f"look at {self.what.words()}")
            if self.to
            else orders(self.who, f"reveal {self.what.words()}")
        )


class Shuffle(Effect):
    """Players shuffle their libraries."""

    who: Ref = YOU

    def resolve(self, game: State, item: Item) -> None:
        for seat in self.who.ids(game, item):
            game.note("shuffle", seat, "shuffle @'s library")
            shuffle(game, seat)

    def words(self) -> str:
        return orders(self.who, "shuffle")


class AllButBottom(Ref):
    """The cards of libraries, from the top, less so many at the bottom."""

    count: Number = 1
    whose: Ref = YOU

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        count = max(value_of(self.count, game, scope), 0)
        libraries = (game.players[seat].library for seat in self.whose.ids(game, scope))
        return [card.id for library in libraries for card in reversed(library[count:])]

    @property
    def is_plural(self) -> bool:
        return True

    def words(self) -> str:
        cards = quantity(self.count, "card").removeprefix("a ")
        return f"all but the bottom {cards} of {possessive(self.whose, 'library')}"
