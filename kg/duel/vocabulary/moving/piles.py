"""Separating objects into two piles, and choosing one (700.3)."""

from collections.abc import Sequence

from kg.duel.decision import SELECT
from kg.duel.english import counted, listed
from kg.duel.language import Action, Ref
from kg.duel.objects import GameObject, Item, Scope
from kg.duel.rules.choices import name_one, pick
from kg.duel.rules.library import reveal
from kg.duel.state import State
from kg.duel.vocabulary.refs import YOU, orders
from kg.duel.vocabulary.removal import set_result


class Separate(Action):
    """A player makes two piles. Its result is the first, which is the `face_up` one if only one is."""

    who: Ref = YOU
    face_up: bool = False

    def resolve(self, game: State, item: Item) -> None:
        ids = [obj.id for obj in self.what.objects(game, item)]
        for seat in self.who.ids(game, item)[:1]:
            first = pick(game, seat, SELECT, ids, 0, len(ids), item, self, 0)
            if self.face_up and first:
                reveal(game, seat, [game.live[one] for one in first])
            game.note("choice", seat, f"make piles of {len(first)} and {len(ids) - len(first)}")
            set_result(game, first)

    def words(self) -> str:
        piles = "a face-up pile and a face-down one" if self.face_up else "two piles"
        return orders(self.who, f"separate {self.what.words()} into {piles}")


class OnePile(Ref):
    """The pile that a player chooses: the `first`, or the rest of the `whole`."""

    whole: Ref
    first: Ref
    by: Ref = YOU

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        assert isinstance(scope, Item)
        first = self.first.objects(game, scope)
        piles = first, [obj for obj in self.whole.objects(game, scope) if obj not in first]
        for seat in self.by.ids(game, scope)[:1]:
            names = [_as_seen(pile, seat) for pile in piles]
            return [obj.id for obj in piles[name_one(game, seat, names, scope, self)]]
        return ()

    @property
    def is_plural(self) -> bool:
        return True

    def words(self) -> str:
        return "one pile" if self.by is YOU else f"the pile that {self.by.does('choose')}"


def _as_seen(pile: Sequence[GameObject], seat: int) -> str:
    names = [obj.name for obj in pile if obj.known >> seat & 1]
    hidden = len(pile) - len(names)
    return listed(names + [counted(hidden, "face-down card")] * bool(hidden)) if pile else "The empty pile"
