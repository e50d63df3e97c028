"""Copies of permanents, with their exceptions (707)."""

from functools import lru_cache

from kg.duel.abilities import Static
from kg.duel.decision import SELECT
from kg.duel.definition import Definition
from kg.duel.durations import FOREVER
from kg.duel.english import listed, third_person
from kg.duel.language import (
    Ability,
    Action,
    Change,
    Effect,
    Number,
    Ref,
    Term,
    quantity,
    value_of,
)
from kg.duel.objects import ContinuousEffect, GameObject, Item, Scope
from kg.duel.places import NOBODY
from kg.duel.rules.choices import pick
from kg.duel.rules.layers import refresh
from kg.duel.rules.zones import arrive_as_copy, create_tokens
from kg.duel.state import State
from kg.duel.traits import IS_PERMANENT, type_line
from kg.duel.vocabulary.changes import BaseSize, CopyOf, DefinedSize, HasAbility
from kg.duel.vocabulary.refs import SELF, YOU, orders
from kg.duel.vocabulary.removal import set_result


class Exceptions(Term):
    """How a copy differs from its model. These are part of what can be copied in turn (707.9)."""

    changes: tuple[Change, ...] = ()
    name: str = ""
    this_ability: bool = False
    unless_it_has: str = ""  # a keyword: a model that has it is copied as it is

    def of(self, game: State, scope: Scope, face: Definition) -> Definition:
        if self.unless_it_has and any(each.words().startswith(self.unless_it_has) for each in face.abilities):
            return face
        if not (self.changes or self.name or self.this_ability):
            return face
        changes = [change.fixed(game, scope) for change in self.changes]
        obj = GameObject(NOBODY, face, scope.controller, "")
        for change in sorted(changes, key=lambda change: change.layer):
            change.apply(game, obj, obj)
        resized = any(isinstance(change, BaseSize) for change in changes)
        abilities = [each for each in face.abilities if not (resized and defines_size(each))]  # 707.9d
        abilities += [change.ability for change in changes if isinstance(change, HasAbility)]
        abilities += (
            [scope.ability] if self.this_ability and isinstance(scope, Item) and scope.ability else []
        )
        line = type_line(obj.types, obj.subtypes)
        numbers = f" {obj.power}/{obj.toughness}" if resized else face.line.removeprefix(face.type_line)
        return _altered(
            self.name or face.name, face, line + numbers, obj.colours, obj.keywords, tuple(abilities)
        )

    def words(self) -> str:
        parts = [f"it {third_person(change.phrase(True))}" for change in self.changes]
        parts += [f"its name is {self.name}"] * bool(self.name) + ["it has this ability"] * self.this_ability
        unless = f", unless it has {self.unless_it_has.lower()} already" * bool(self.unless_it_has)
        return f", except that {listed(parts)}{unless}" if parts else ""


def defines_size(ability: Ability | int) -> bool:
    return isinstance(ability, Static) and isinstance(ability.change, DefinedSize)


@lru_cache(maxsize=1024)
def _altered(
    name: str, face: Definition, line: str, colours: int, keywords: int, abilities: tuple[Ability, ...]
) -> Definition:
    altered = Definition(name, face.mana_cost, line, keywords, *abilities)
    altered.colours, altered.mana_value = colours, face.mana_value
    return altered


NO_EXCEPTIONS = Exceptions()


class AlteredCopy(CopyOf):
    """A copy of an object as it is, or last was, when the effect begins."""

    exceptions: Exceptions = NO_EXCEPTIONS

    def fixed(self, game: State, scope: Scope) -> Change:
        faces = (self.exceptions.of(game, scope, model.face) for model in self.what.last_known(game, scope))
        return CopyOf(self.what, next(faces, None))

    def phrase(self, lasting: bool) -> str:
        return super().phrase(lasting) + self.exceptions.words()


class EnterAsCopy(Effect):
    """For `AsEnters`: you may choose one of `what` for it to be a copy of. Its result is that one."""

    what: Ref
    exceptions: Exceptions = NO_EXCEPTIONS
    tapped: bool = False
    must: bool = False
    role = "copy"

    def resolve(self, game: State, item: Item) -> None:
        obj = game.live[item.source]
        models = [one for one in self.what.ids(game, item) if one != obj.id]
        chosen = pick(game, item.controller, SELECT, models, self.must, 1, item, self, 1)
        set_result(game, chosen)
        for model in (game.live[one] for one in chosen):
            face = self.exceptions.of(game, item, model.face)
            game.effects += (ContinuousEffect(obj.stamp, CopyOf(SELF, face), (obj.id,), FOREVER),)
            game.note("copy", NOBODY, f"{obj.name} enters as a copy of {model.name}", obj.id)
            obj.tapped |= self.tapped
            refresh(game)
            # A model that copied nothing may have this very ability, which applies only once (614.5).
            if not any(self in each.walk() for each in obj.ability_set.enters_replacements):
                arrive_as_copy(game, obj)

    def words(self) -> str:
        how = f"{'tapped ' * self.tapped}as a copy of {self.what.one()}"
        return f"{'it enters' if self.must else 'you may have it enter'} {how}{self.exceptions.words()}"


class CreateTokenCopies(Action):
    """Players create so many token copies of each of these, as they are or last were."""

    amount: Number = 1
    exceptions: Exceptions = NO_EXCEPTIONS
    tapped: bool = False
    who: Ref = YOU
    role = "token"

    def resolve(self, game: State, item: Item) -> None:
        faces = [self.exceptions.of(game, item, model.face) for model in self.what.last_known(game, item)]
        faces = [
            face
            for face in faces
            for _ in range(value_of(self.amount, game, item))
            if face.types & IS_PERMANENT
        ]
        seats = self.who.ids(game, item)
        set_result(
            game, [one for seat in seats for one in create_tokens(game, seat, faces, tapped=self.tapped)]
        )

    def words(self) -> str:
        tokens = quantity(self.amount, f"{'tapped ' * self.tapped}token copy")
        return orders(self.who, f"create {tokens} of {self.what.words()}{self.exceptions.words()}")
