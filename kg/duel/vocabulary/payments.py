"""The parts of a cost other than mana, tapping the source and loyalty."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from kg.duel.decision import DISCARD, SACRIFICE, SELECT
from kg.duel.english import article, counted, spelled
from kg.duel.language import Payment, Ref
from kg.duel.objects import Item, Scope
from kg.duel.places import EXILE
from kg.duel.rules.choices import pick
from kg.duel.rules.library import discard, reveal
from kg.duel.rules.permanents import remove_counters, tap
from kg.duel.rules.zones import sacrifice, send
from kg.duel.state import State
from kg.duel.vocabulary.filters import CARD


class _Giving(Payment):
    """A payment made with `count` of `what`, of the payer's choice."""

    what: Ref
    count: int = 1
    verb: ClassVar[str]
    decision: ClassVar[str] = SELECT

    def candidates(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> list[int]:
        objects = self.what.objects(game, scope)
        return [obj.id for obj in objects if not self.withheld(game, (obj.id,)) or spare(obj.id)]

    def possible(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> bool:
        return len(self.candidates(game, scope, spare)) >= self.count

    def choose(self, game: State, item: Item, spare: Callable[[int], bool]) -> Sequence[int]:
        candidates = self.candidates(game, item, spare)
        return pick(game, item.controller, self.decision, candidates, self.count, self.count, item, self, -1)

    def words(self) -> str:
        what = self.what
        objects = what.one() if self.count == 1 else f"{spelled(self.count)} {what.noun(many=True)}"
        return f"{self.verb} {objects.replace(' you control', '')}"


class Sacrificing(_Giving):
    """Sacrifice permanents. Give it a filter of yours, or SELF."""

    verb = "sacrifice"
    decision = SACRIFICE

    def withheld(self, game: State, chosen: Sequence[int]) -> Sequence[int]:
        return [one for one in chosen if any(mana.sacrifice for mana in game.live[one].ability_set.mana)]

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        game.those = tuple(sacrifice(game, [game.live[one] for one in chosen]))


class Discarding(_Giving):
    """Discard cards. Give it a filter in your hand, or SELF."""

    verb = "discard"
    decision = DISCARD

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        game.those = tuple(discard(game, item.controller, [game.live[one] for one in chosen]))

    def words(self) -> str:
        return super().words().removesuffix(" in your hand")


class Exiling(_Giving):
    """Exile objects."""

    verb = "exile"

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        game.those = tuple(send(game, [game.live[one] for one in chosen], EXILE))


class Tapping(_Giving):
    """Tap untapped permanents. Summoning sickness doesn't matter (302.6)."""

    verb = "tap"

    def candidates(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> list[int]:
        return [one for one in super().candidates(game, scope, spare) if not game.live[one].tapped]

    def withheld(self, game: State, chosen: Sequence[int]) -> Sequence[int]:
        return [one for one in chosen if game.live[one].ability_set.mana]

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        for one in chosen:
            tap(game, game.live[one])


class RemovingCounter(Payment):
    """Remove counters from the source."""

    kind: str
    count: int = 1

    def possible(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> bool:
        source = game.live.get(scope.source)
        return source is not None and source.counters.get(self.kind, 0) >= self.count

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        remove_counters(game, game.live[item.source], self.kind, self.count)

    def words(self) -> str:
        return f"remove {counted(self.count, self.kind + ' counter')} from ~"


class Beholding(Payment):
    """Choose a permanent of yours of a subtype, or reveal such a card from your hand (701.4).

    A permanent gives nothing away, so one is chosen if there is one.
    """

    subtype: str

    def _candidates(self, game: State, scope: Scope) -> list[int]:
        player = game.players[scope.controller]
        shown = [obj.id for obj in player.battlefield if obj.has_subtype(self.subtype)]
        return shown[:1] or [
            card.id for card in player.hand if card.has_subtype(self.subtype) and card.id != scope.source
        ]

    def possible(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> bool:
        return bool(self._candidates(game, scope))

    def choose(self, game: State, item: Item, spare: Callable[[int], bool]) -> Sequence[int]:
        return pick(game, item.controller, SELECT, self._candidates(game, item), item=item, about=self)

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        reveal(game, item.controller, [game.live[one] for one in chosen])

    def words(self) -> str:
        return f"behold {article(self.subtype)}"


DISCARD_A_CARD = Discarding(CARD.in_your_hand)
