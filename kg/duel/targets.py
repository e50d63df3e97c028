"""Targets, and the modes that group them with their effects."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from kg.duel.english import sentence, spelled
from kg.duel.language import Effect, Number, Ref, Term
from kg.duel.places import BATTLEFIELD
from kg.duel.traits import HEXPROOF, HEXPROOF_FROM_OWN_COLOURS

if TYPE_CHECKING:
    from kg.duel.objects import GameObject, Item, Scope
    from kg.duel.state import State

_GUARDED = HEXPROOF | HEXPROOF_FROM_OWN_COLOURS


class Target(Ref):
    """One use of the word "target": from `least` to `most` different ones of `what`."""

    what: Ref
    least: int = 1
    most: Number = 1
    called: str = ""  # its wording, where that isn't "target" and a noun

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return scope.chosen_for(self)

    def candidates(self, game: State, scope: Scope) -> list[int]:
        live = game.live
        return [
            one
            for one in self.what.ids(game, scope)
            if one in game.seats or not (obj := live[one]).keywords & _GUARDED or _exposed(game, obj, scope)
        ]

    def has_enough(self, game: State, scope: Scope) -> bool:
        """Whether there are `least` candidates."""
        wanted = self.least
        for obj in self.what.objects(game, scope):
            if not obj.keywords & _GUARDED:
                wanted -= 1
                if not wanted:
                    return True
        return len(self.candidates(game, scope)) >= self.least

    def is_legal(self, game: State, scope: Scope, one: int) -> bool:
        if one not in game.seats:
            obj = game.live.get(one)
            if obj is None or (obj.keywords & _GUARDED and not _exposed(game, obj, scope)):
                return False
        return self.what.includes(game, scope, one)

    @property
    def is_plural(self) -> bool:
        return self.most != 1

    def words(self) -> str:
        if self.called:
            return self.called
        noun = self.what.noun(self.is_plural)
        noun = "other target" + noun[5:] if noun.startswith("other ") else "target " + noun
        most = spelled(self.most) if isinstance(self.most, int) else self.most.words()
        if self.least == 0:
            return f"up to {most} {noun}"
        if self.most == 1:
            return "an" + noun if noun.startswith("other ") else noun
        return f"{most} {noun}" if self.least == self.most else f"{spelled(self.least)} or {most} {noun}"


def _exposed(game: State, obj: GameObject, scope: Scope) -> bool:
    """Whether something with hexproof, or hexproof from its own colours, can be targeted all the same."""
    if obj.controller == scope.controller or obj.zone != BATTLEFIELD:
        return True
    source = game.find(scope.source)
    return not (obj.keywords & HEXPROOF or (source and source.colours & obj.colours))


class SameTarget(Ref):
    """A target that the mode has already named, by its place among the mode's targets."""

    place: int = 0
    called: str = "it"

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return scope.targets[scope.first_target + self.place]

    def words(self) -> str:
        return self.called


IT = SameTarget()


class Choose(Effect):
    """A modal spell or ability (700.2). It must be the whole of the effect."""

    modes: tuple[Effect, ...]
    count: int = 1

    def resolve(self, game: State, item: Item) -> None:
        raise TypeError("Modes are chosen on the way to the stack, so Choose can't be part of an effect.")

    def words(self) -> str:
        return "\n".join(
            [f"choose {spelled(self.count)} —", *(f"• {paragraph(mode)}" for mode in self.modes)]
        )


def paragraph(effect: Effect, *, opening: bool = True) -> str:
    """An effect as sentences. Unless it is the `opening` of its paragraph, it starts in lower case."""
    text = " ".join(sentence(step.words()) for step in effect.steps)
    return text if opening else text[:1].lower() + text[1:]


class Mode:
    """What a spell or ability will do once its modes are chosen, and the targets that this needs."""

    __slots__ = ("effects", "leans", "required", "steps", "targets")

    def __init__(self, *effects: Effect) -> None:
        self.effects = effects
        self.targets: tuple[Target, ...] = ()
        # For each target, 1 if being chosen is good for it, −1 if it is bad, and 0 if that depends.
        self.leans: tuple[int, ...] = ()
        # Each instruction, with the place of the first target of its own mode.
        self.steps: tuple[tuple[Effect, int], ...] = ()
        for effect in effects:
            terms = list(effect.walk(deep=False))
            targets = tuple(dict.fromkeys(term for term in terms if isinstance(term, Target)))
            self.steps += tuple((step, len(self.targets)) for step in effect.steps)
            self.targets += targets
            self.leans += tuple(_lean(terms, target, place) for place, target in enumerate(targets))
        self.required = tuple(target for target in self.targets if target.least)

    def is_possible(self, game: State, scope: Scope) -> bool:
        """Whether there are enough legal targets."""
        for target in self.required:  # noqa: SIM110 (a generator costs more, at every priority)
            if not target.has_enough(game, scope):
                return False
        return True

    def words(self) -> str:
        return " ".join(map(paragraph, self.effects))


def any_is_possible(modes: Sequence[Mode], game: State, scope: Scope) -> bool:
    for mode in modes:  # noqa: SIM110 (a generator costs more, at every priority)
        if mode.is_possible(game, scope):
            return True
    return False


def _lean(terms: Sequence[Term], target: Target, place: int) -> int:
    for effect in terms:
        for ref, lean in effect.leans() if isinstance(effect, Effect) else ():
            named = (t is target or (isinstance(t, SameTarget) and t.place == place) for t in ref.walk())
            if lean and any(named):
                return lean
    return 0


def modes_of(effect: Effect) -> tuple[Mode, ...]:
    """Every way to choose the modes of an effect. One that isn't modal has one."""
    if isinstance(effect, Choose):
        return tuple(Mode(*chosen) for chosen in combinations(effect.modes, effect.count))
    return (Mode(effect),)
