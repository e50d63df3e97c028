"""Cards that are known by how they got where they are."""

from collections.abc import Sequence

from kg.duel.events import MOVING
from kg.duel.language import Quality, Ref
from kg.duel.objects import GameObject, Scope
from kg.duel.state import State
from kg.duel.vocabulary.refs import SELF


class ExiledWith(Ref):
    """The cards that an object's abilities exiled and that are still there, even if it has left (607.2a)."""

    holder: Ref = SELF
    called: str = ""

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        holders = self.holder.ids(game, scope)
        return [link.card for link in game.links if link.source in holders and link.card in game.live]

    def words(self) -> str:
        return self.called or f"those exiled with {self.holder.words()}"


class CameFrom(Quality):
    """It was put where it is from this zone, this turn."""

    zone: str

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return any(
            each.event is MOVING and each.other == obj.id and each.origin == self.zone
            for each in game.happened
        )

    def words(self) -> str:
        return f"that came from a {self.zone}"
