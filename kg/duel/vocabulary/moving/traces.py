"""Cards that are known by how they got where they are."""

from collections.abc import Sequence
from functools import lru_cache

from kg.duel.definition import Definition
from kg.duel.events import ENTERING, MOVING
from kg.duel.language import Action, Number, Quality, Ref, value_of
from kg.duel.objects import GameObject, Item, Scope
from kg.duel.places import EXILE
from kg.duel.rules.zones import link
from kg.duel.state import State
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.memory import Formerly
from kg.duel.vocabulary.qualities import number_words
from kg.duel.vocabulary.refs import SELF


class ExiledWith(Ref):
    """The cards that an object's abilities exiled and that are still there, even if it has left (607.2a)."""

    holder: Ref = SELF
    called: str = ""

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        holders = self.holder.ids(game, scope)
        return [link.card for link in game.links if link.source in holders and link.card in game.live]

    def as_pool(self) -> str:
        return f"exiled with {self.holder.words()}"

    def words(self) -> str:
        return self.called or f"those {self.as_pool()}"


@lru_cache(maxsize=512)
def speaks_of_exiled(card: Definition) -> bool:
    return any(isinstance(term, ExiledWith) for each in card.ability_set.abilities for term in each.walk())


class KeepTrack(Action):
    """The source has just exiled these cards, by a replacement effect (607.2b)."""

    def resolve(self, game: State, item: Item) -> None:
        link(game, item.source, [card.id for card in self.what.objects(game, item) if card.zone == EXILE])

    def words(self) -> str:
        return "it counts as exiled with ~"


class CameFrom(Quality):
    """It was put where it is this turn, from this zone if one is given."""

    zone: str = ""

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return any(
            each.event is MOVING and each.other == obj.id and self.zone in ("", each.origin)
            for each in game.happened
        )

    def words(self) -> str:
        return f"that was put there {f'from the {self.zone} ' * bool(self.zone)}this turn"


class ArrivedFrom(Quality):
    """It entered this turn from a zone, or its spell was cast from there."""

    zone: str

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return obj.paid.zone == self.zone or any(
            each.event is ENTERING and each.subjects == (obj.id,) and each.origin == self.zone
            for each in game.happened
        )

    def words(self) -> str:
        return f"that entered or was cast from a {self.zone}"


class WentTo(Ref):
    """Those of what an instruction moved that arrived in a zone. A token is as it last was."""

    what: Ref
    zone: str

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        arrivals = {each.other for each in game.happened if each.event is MOVING and each.goal == self.zone}
        return [one for one in self.what.ids(game, scope) if one in arrivals]

    def words(self) -> str:
        return f"those put into a {self.zone}"


class Doers(Ref):
    """Those of some players who had one of some objects before it moved, or if `negated` who had none."""

    players: Ref
    what: Ref
    negated: bool = False

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        seats = {obj.controller for obj in Formerly(self.what, "").last_known(game, scope)}
        return [seat for seat in self.players.ids(game, scope) if (seat in seats) != self.negated]

    def words(self) -> str:
        return f"each {self.players.noun()} who {'didn’t have' if self.negated else 'had'} {self.what.one()}"


class TopOfGraveyard(Ref):
    """So many of some cards in a graveyard, from the one that came last."""

    what: Filter
    count: Number = 1

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return self.what.ids(game, scope)[::-1][: max(value_of(self.count, game, scope), 0)]

    def words(self) -> str:
        count = "" if self.count == 1 else f"{number_words(self.count)} "
        return f"the top {count}{self.what.noun(self.count != 1)}"
