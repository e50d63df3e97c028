"""What objects that are chosen together must share, differ in or add up to; and choosing one of each kind."""

from collections import Counter
from collections.abc import Iterable, Sequence

from kg.duel.decision import SELECT
from kg.duel.english import listed
from kg.duel.language import Amount, Number, Quality, Ref, value_of
from kg.duel.objects import GameObject, Item, Scope
from kg.duel.rules.choices import pick
from kg.duel.state import State
from kg.duel.targets import Together
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.qualities import TRAITS_OF, number_words, stat_of
from kg.duel.vocabulary.refs import YOU

CONTROLLERS = "controllers"  # as a trait. A card in a graveyard has its owner for one.


def _traits(obj: GameObject, trait: str) -> Iterable[object]:
    return (obj.controller,) if trait == CONTROLLERS else TRAITS_OF[trait](obj)


class AllDifferent(Together):
    """No two have one of a trait in common."""

    trait: str

    def allows(self, game: State, scope: Scope, objects: Sequence[GameObject]) -> bool:
        traits = [trait for obj in objects for trait in _traits(obj, self.trait)]
        return len(set(traits)) == len(traits)

    def words(self) -> str:
        return f"with different {self.trait.removeprefix('different ')}"


class AllShare(Together):
    """All have one of a trait in common."""

    trait: str
    called: str

    def allows(self, game: State, scope: Scope, objects: Sequence[GameObject]) -> bool:
        return len(objects) < 2 or bool(set.intersection(*(set(_traits(obj, self.trait)) for obj in objects)))

    def words(self) -> str:
        return self.called


class TotalAtMost(Together):
    stat: str
    limit: Number

    def allows(self, game: State, scope: Scope, objects: Sequence[GameObject]) -> bool:
        return sum(stat_of(obj, self.stat) for obj in objects) <= value_of(self.limit, game, scope)

    def words(self) -> str:
        return f"with total {self.stat} at most {number_words(self.limit)}"


class ExactlyColoured(Quality):
    colours: int

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return obj.colours == self.colours

    def words(self) -> str:
        return "of exactly those colours"


class OneOfEach(Ref):
    """From `pool`, one object for each of `kinds`, or if `optional` up to one. Unless they must be
    `different`, one object may stand for several kinds."""

    pool: Ref
    kinds: tuple[Filter, ...]
    by: Ref = YOU
    optional: bool = False
    different: bool = False
    called: str = ""  # all the kinds, in short

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        item, objects = scope if isinstance(scope, Item) else None, self.pool.objects(game, scope)
        chosen: list[int] = []
        for seat in self.by.ids(game, scope)[:1]:
            for kind in self.kinds:
                left = [obj for obj in objects if not (self.different and obj.id in chosen)]
                fitting = [obj.id for obj in left if kind.fits(game, scope, obj)]
                chosen += pick(game, seat, SELECT, fitting, int(not self.optional), 1, item, self, 1)
        return list(dict.fromkeys(chosen))

    @property
    def is_plural(self) -> bool:
        return True

    def words(self) -> str:
        kinds = self.called or listed(kind.one() for kind in self.kinds)
        return f"{kinds} from among {self.pool.noun(many=True)}"


class MostOfOnePlayer(Amount):
    """The most of some objects that any one player owns."""

    what: Ref

    def value(self, game: State, scope: Scope) -> int:
        return max(Counter(obj.owner for obj in self.what.last_known(game, scope)).values(), default=0)

    def words(self) -> str:
        return f"the most that one player had of {self.what.words()}"


class _EachFromYou(Ref):
    """All players, in turn order from the controller."""

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return game.seating.starting_with[scope.controller]

    def words(self) -> str:
        return "each player, starting with you"


EACH_FROM_YOU = _EachFromYou()
