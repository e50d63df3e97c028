"""Permanents that show another face: by transforming, or by entering as a copy."""

from kg.duel.decision import SELECT
from kg.duel.definition import Definition
from kg.duel.events import ENTERING, Event
from kg.duel.language import COPY_LAYER, Arrival, Effect
from kg.duel.objects import FOREVER, Item, Lasting, Thing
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

TRANSFORMING = Event("{what} transforms into this face")


def show_face(game: State, thing: Thing, face: Definition | None) -> None:
    """Give a permanent another face from now on, or with None its own again."""
    kept = (e for e in game.effects if e.affected != (thing.id,) or e.change.layer != COPY_LAYER)
    shown = [Lasting(game.new_id(), CopyOf(SELF, face), (thing.id,), FOREVER)] if face else []
    game.effects = (*kept, *shown)
    refresh(game)


class Transform(Effect):
    """Turn the source to its `back`, or with none to its front. A copy has no other side (701.27c)."""

    back: Definition | None = None

    def resolve(self, game: State, item: Item) -> None:
        for thing in SELF.things(game, item):
            terms = (term for ability in thing.card.abilities for term in ability.walk())
            if thing.face is item.card and any(isinstance(term, Transform) for term in terms):
                show_face(game, thing, self.back)
                game.note("transform", NOBODY, f"{item.card.name} transforms into {thing.name}", thing.id)
                emit(game, TRANSFORMING, (thing.id,), thing.controller)

    def words(self) -> str:
        return "transform ~"


class EntersAsCopy(Arrival):
    """It may enter as a copy of any creature, with changeling (707.9)."""

    def arrive(self, game: State, thing: Thing, counters: dict[str, int]) -> None:
        game.then(self._copy, thing.id)

    def _copy(self, game: State, one: int) -> None:
        thing = game.live[one]
        models = [other.id for other in game.permanents if other.types & IS_CREATURE and other is not thing]
        for model in pick(
            game, thing.controller, SELECT, models, 0, 1, Item(thing.controller, one, thing.face), self, 1
        ):
            face = game.live[model].face
            show_face(game, thing, face)
            game.effects += (Lasting(thing.stamp, ALL_TYPES, (one,), FOREVER),)
            game.note("copy", NOBODY, f"{thing.card.name} enters as a copy of {face.name}", one)
            self._arrive_as(game, thing)

    def _arrive_as(self, game: State, thing: Thing) -> None:
        """Other abilities saw it enter already. What its new face does on entering is still to come."""
        counters: dict[str, int] = {}
        for arrival in thing.face.kit.arrivals:
            if arrival is not self:
                arrival.arrive(game, thing, counters)
        for kind, amount in counters.items():
            add_counters(game, thing.controller, thing, kind, amount)
        refresh(game)
        own = [listener for listener in game.listeners.get(ENTERING, ()) if listener[0] == thing.id]
        notify(game, own, (thing.id,), thing.controller)

    def words(self) -> str:
        return "You may have ~ enter as a copy of any creature, except that it has changeling."
