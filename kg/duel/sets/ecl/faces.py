"""Permanents that show another face: by transforming, or by entering as a copy."""

from kg.duel.decision import SELECT
from kg.duel.definition import Definition
from kg.duel.events import ENTERING, TRANSFORMING, Happening
from kg.duel.language import COPY_LAYER, Effect, EntersReplacement
from kg.duel.objects import FOREVER, ContinuousEffect, GameObject, Item
from kg.duel.places import NOBODY
from kg.duel.rules.choices import pick
from kg.duel.rules.layers import refresh
from kg.duel.rules.permanents import add_counters
from kg.duel.rules.triggers import emit, notify
from kg.duel.state import State
from kg.duel.traits import IS_CREATURE
from kg.duel.vocabulary.changes import CopyOf
from kg.duel.vocabulary.kindred import ALL_TYPES
from kg.duel.vocabulary.refs import SELF


def show_face(game: State, obj: GameObject, face: Definition | None) -> None:
    """Give a permanent another face from now on, or with None its own again."""
    kept = (e for e in game.effects if e.affected != (obj.id,) or e.change.layer != COPY_LAYER)
    shown = [ContinuousEffect(game.new_id(), CopyOf(SELF, face), (obj.id,), FOREVER)] if face else []
    game.effects = (*kept, *shown)
    refresh(game)


class Transform(Effect):
    """Turn the source to its `back`, or with none to its front. A copy has no other side (701.27c)."""

    back: Definition | None = None

    def resolve(self, game: State, item: Item) -> None:
        for obj in SELF.objects(game, item):
            terms = (term for ability in obj.card.abilities for term in ability.walk())
            if obj.face is item.card and any(isinstance(term, Transform) for term in terms):
                show_face(game, obj, self.back)
                game.note("transform", NOBODY, f"{item.card.name} transforms into {obj.name}", obj.id)
                emit(game, TRANSFORMING, (obj.id,), obj.controller)

    def words(self) -> str:
        return "transform ~"


class EntersAsCopy(EntersReplacement):
    """It may enter as a copy of any creature, with changeling (707.9)."""

    def replace_entry(self, game: State, obj: GameObject, counters: dict[str, int]) -> None:
        game.then(self._copy, obj.id)

    def _copy(self, game: State, one: int) -> None:
        obj = game.live[one]
        models = [other.id for other in game.permanents if other.types & IS_CREATURE and other is not obj]
        for model in pick(
            game, obj.controller, SELECT, models, 0, 1, Item(obj.controller, one, obj.face), self, 1
        ):
            face = game.live[model].face
            show_face(game, obj, face)
            game.effects += (ContinuousEffect(obj.stamp, ALL_TYPES, (one,), FOREVER),)
            game.note("copy", NOBODY, f"{obj.card.name} enters as a copy of {face.name}", one)
            self._arrive_as(game, obj)

    def _arrive_as(self, game: State, obj: GameObject) -> None:
        """Apply the new face's own replacements on entering."""
        counters: dict[str, int] = {}
        for replacement in obj.face.ability_set.enters_replacements:
            if replacement is not self:
                replacement.replace_entry(game, obj, counters)
        for kind, amount in counters.items():
            add_counters(game, obj.controller, obj, kind, amount)
        refresh(game)
        if game.legacy:  # its entering was announced before it was asked what to copy
            own = [listener for listener in game.listeners.get(ENTERING, ()) if listener[0] == obj.id]
            notify(game, own, Happening(ENTERING, (obj.id,), obj, obj.controller))

    def words(self) -> str:
        return "You may have ~ enter as a copy of any creature, except that it has changeling."
