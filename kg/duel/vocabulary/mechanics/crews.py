"""Tapping creatures to crew a Vehicle or saddle a Mount (702.122, 702.171)."""

from collections.abc import Sequence

from kg.duel.english import listed
from kg.duel.events import CREWING
from kg.duel.language import Standing
from kg.duel.objects import GameObject, Item
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.vocabulary.payments import Tapping


class CrewsHarder(Standing):
    """For these keywords its source counts for `more`, and with `by_toughness` by that in place of power."""

    keywords: tuple[str, ...]
    more: int = 0
    by_toughness: bool = False

    def clause(self) -> str:
        figure = "its toughness" if self.by_toughness else f"its power plus {self.more}"
        return f"to {listed(self.keywords, 'or')}, ~ counts as {figure}"


class Crewing(Tapping):
    keyword: str = "crew"

    def weight(self, obj: GameObject) -> int:
        rules = [
            each
            for each in obj.ability_set.standing
            if isinstance(each, CrewsHarder) and self.keyword in each.keywords
        ]
        base = obj.toughness if any(each.by_toughness for each in rules) else obj.power
        return max(base + sum(each.more for each in rules), 0)

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        super().pay(game, item, chosen)
        for one in chosen:
            emit(game, CREWING, (one,), item.controller, 1, item.source, kind=self.keyword)
