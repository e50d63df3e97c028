"""What one instruction leaves for a later one to call "it", "the rest" or "that many".

Each is kept under a key for as long as its spell or ability resolves. A delayed or reflexive ability takes
what it needs along, in its own `memory`.
"""

from collections.abc import Iterable, Mapping, Sequence

from kg.duel.english import that_many
from kg.duel.language import Amount, Condition, Effect, Number, Quality, Ref, Term, value_of
from kg.duel.objects import GameObject, Item, Scope
from kg.duel.places import BATTLEFIELD, STACK
from kg.duel.state import State

ALL_TOLD = "+"  # after a key: what it has held in every round of a loop
HOW_MANY = "#"  # after a key: its number


def recall(game: State, scope: Scope, key: str) -> tuple[int, ...]:
    return scope.memory[key] if key in scope.memory else game.memory.get((scope.id, key), ())


def store(game: State, scope: Scope, key: str, ids: Iterable[int]) -> None:
    """Storing the same again changes nothing, so it may come before a question."""
    ids = tuple(ids)
    every = tuple(dict.fromkeys(recall(game, scope, key + ALL_TOLD) + ids))
    game.memory = {**game.memory, (scope.id, key): ids, (scope.id, key + ALL_TOLD): every}


class Remembered(Term):
    """A term that reads a key."""

    key: str
    called: str

    def words(self) -> str:
        return self.called


class Recalled(Remembered, Ref):
    """The objects or players under a key."""

    many: bool = False

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return recall(game, scope, self.key)

    @property
    def is_plural(self) -> bool:
        return self.many


class RecalledAmount(Remembered, Amount):
    """How many or how much the instruction with this key came to."""

    def value(self, game: State, scope: Scope) -> int:
        return sum(recall(game, scope, self.key + HOW_MANY))

    def of(self, nouns: str) -> str:
        return that_many(nouns) if self.called == "that many" else super().of(nouns)


class WasDone(Remembered, Condition):
    """Something is under the key."""

    def holds(self, game: State, scope: Scope) -> bool:
        return bool(recall(game, scope, self.key))


class Noted(Ref):
    """Some objects, which are kept under a key as they are chosen or found."""

    what: Ref
    key: str

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        ids = self.what.ids(game, scope)
        store(game, scope, self.key, ids)
        return ids

    @property
    def is_plural(self) -> bool:
        return self.what.is_plural

    def words(self) -> str:
        return self.what.words()


class Settled(Amount):
    """An amount that is worked out once in a resolution, and is the same wherever it comes again (608.2h)."""

    amount: Amount
    key: str

    def value(self, game: State, scope: Scope) -> int:
        if not game.stack or game.stack[-1].id != scope.id:
            return self.amount.value(game, scope)
        if not recall(game, scope, self.key):
            store(game, scope, self.key, (self.amount.value(game, scope),))
        return recall(game, scope, self.key)[0]

    def words(self) -> str:
        return self.amount.words()


class Remember(Effect):
    """An effect whose result is kept under a key."""

    effect: Effect
    key: str

    def resolve(self, game: State, item: Item) -> None:
        game.those, game.many = (), 0
        game.then(self.keep, item)
        game.then(self.effect.resolve, item)

    def keep(self, game: State, item: Item) -> None:
        store(game, item, self.key, game.those)
        every = (item.id, self.key + ALL_TOLD + HOW_MANY)
        numbers = {
            (item.id, self.key + HOW_MANY): (game.many,),
            every: (*game.memory.get(every, ()), game.many),
        }
        game.memory = {**game.memory, **numbers}

    def words(self) -> str:
        return self.effect.words()


class Same(Ref):
    """Objects or players that were named before, by a shorter name."""

    what: Ref
    called: str
    steady = True

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return self.what.ids(game, scope)

    @property
    def is_plural(self) -> bool:
        return self.what.is_plural or self.called.startswith("those ")

    def words(self) -> str:
        return self.called


class DoneTo(Same):
    """What an earlier instruction acted on. It is `called` by the participle: "milled"."""

    def as_pool(self) -> str:
        return f"{self.called} this way"

    def words(self) -> str:
        return f"those {self.as_pool()}"


class Moved(Same):
    """Objects that an instruction may have moved: what they `became` if it did, or else themselves
    (400.7j)."""

    became: Ref

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return self.became.ids(game, scope) or self.what.ids(game, scope)


class AsItWas(Moved):
    """The same objects as they last were, unless that was hidden (608.2h)."""

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return [one for one in self.what.ids(game, scope) if game.find(one)] or self.became.ids(game, scope)


class Formerly(Same):
    """The permanents and spells that some cards were before they moved."""

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        before = {
            new: old
            for old, new in game.became.items()
            if old in game.gone and game.gone[old].zone in (BATTLEFIELD, STACK)
        }
        return [before.get(one, one) for one in self.what.ids(game, scope)]


class Except(Same):
    """Those of some objects that are still where they were, less some others."""

    others: tuple[Ref, ...]

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        others = {one for ref in self.others for one in ref.ids(game, scope)}
        return [obj.id for obj in self.what.objects(game, scope) if obj.id not in others]


class Carried(Term):
    """What an ability that is set up for later takes along, under a key."""

    key: str
    what: Ref | Number

    def value(self, game: State, scope: Scope) -> tuple[int, ...]:
        what = self.what
        return tuple(what.ids(game, scope)) if isinstance(what, Ref) else (value_of(what, game, scope),)


def carry(game: State, item: Item, carried: Iterable[Carried]) -> dict[str, tuple[int, ...]]:
    return {each.key: each.value(game, item) for each in carried}


def remembering(game: State, item: Item, more: Mapping[str, tuple[int, ...]]) -> Item:
    """A likeness of a resolving spell or ability that can still be read against once that is over."""
    kept = item.clone()
    kept.memory = {key: ids for (one, key), ids in game.memory.items() if one == item.id} | {
        **item.memory,
        **more,
    }
    return kept


def _holds_with(game: State, scope: Scope, key: str, one: int, condition: Condition) -> bool:
    """Whether a condition holds with one object or player under a key."""
    before = game.memory
    game.memory = {**before, (scope.id, key): (one,)}
    holds = condition.holds(game, scope)
    game.memory = before
    return holds


class OfItself(Quality):
    """A quality that speaks of the object being tested, which is under a key meanwhile."""

    key: str
    quality: Quality

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        before = game.memory
        game.memory = {**before, (scope.id, self.key): (obj.id,)}
        fits = self.quality.fits(game, scope, obj)
        game.memory = before
        return fits

    def words(self) -> str:
        return self.quality.words()


class Those(Ref):
    """Those of some players or objects for which a condition holds, each in turn being under a key."""

    what: Ref
    key: str
    condition: Condition

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return [
            one
            for one in self.what.ids(game, scope)
            if _holds_with(game, scope, self.key, one, self.condition)
        ]

    def noun(self, many: bool = False) -> str:
        return f"{self.what.noun(many)}{'s' * many} where {self.condition.words()}"

    def one(self) -> str:
        return f"{self.what.one()} where {self.condition.words()}"

    def words(self) -> str:
        return f"each {self.noun()}"
