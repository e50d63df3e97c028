"""Soulbond (702.95)."""

from collections.abc import Sequence

from kg.duel.decision import SELECT
from kg.duel.durations import FOREVER
from kg.duel.language import (
    RULE_LAYER,
    Action,
    Change,
    Condition,
    Quality,
    Ref,
)
from kg.duel.objects import ContinuousEffect, GameObject, Item, Scope
from kg.duel.places import NOBODY
from kg.duel.rules.choices import pick
from kg.duel.rules.layers import add_effect
from kg.duel.state import State
from kg.duel.vocabulary.filters import CREATURE


class _Bond(Change):
    """What marks two creatures as paired (702.95)."""

    layer = RULE_LAYER

    def apply(self, game: State, scope: Scope, obj: GameObject) -> None:
        pass

    def phrase(self, lasting: bool) -> str:
        return "are paired"


def _pair_of(game: State, one: int) -> tuple[int, ...]:
    bonds = (effect.affected for effect in game.effects if isinstance(effect.change, _Bond))
    return next((pair for pair in bonds if one in pair), ())


class _ThePair(Ref):
    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return _pair_of(game, scope.source)

    @property
    def is_plural(self) -> bool:
        return True

    def words(self) -> str:
        return "while ~ is paired, both creatures"


class _Unpaired(Quality):
    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return not _pair_of(game, obj.id)

    def words(self) -> str:
        return "that is unpaired"


class _BothYours(Condition):
    def holds(self, game: State, scope: Scope) -> bool:
        return all(one in game.live and CREATURE.yours.includes(game, scope, one) for one in scope.subjects)

    def words(self) -> str:
        return "you control both"


class Pair(Action):
    """You may pair the source with one of these."""

    role = "pump"

    def resolve(self, game: State, item: Item) -> None:
        free = UNPAIRED_CREATURE.ids(game, item)
        others = [one for one in self.what.ids(game, item) if one in free and one != item.source]
        for one in (
            pick(game, item.controller, SELECT, others, 0, 1, item, self, 1) if item.source in free else ()
        ):
            origin = item.clone()
            origin.subjects = pair = (item.source, one)
            add_effect(
                game,
                ContinuousEffect(game.new_id(), _Bond(), pair, FOREVER, as_long_as=(_BothYours(), origin)),
            )
            game.note(
                "pair", NOBODY, f"{game.name_of(item.source)} is paired with {game.name_of(one)}", *pair
            )

    def words(self) -> str:
        return f"you may pair ~ with {self.what.one()}"


THE_PAIR = _ThePair()
UNPAIRED_CREATURE = CREATURE.yours.where(_Unpaired())
