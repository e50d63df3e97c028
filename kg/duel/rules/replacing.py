"""Applying replacement and prevention effects to what would happen (614 to 616)."""

from collections.abc import Sequence
from typing import NamedTuple

from kg.duel.decision import AGREEING, CONFIRM, DECLINING, REPLACE, WAY, YES, Decision, Option
from kg.duel.events import DAMAGING, LOSING_LIFE, Happening
from kg.duel.language import Effect, Standing
from kg.duel.objects import GameObject, Imposed, Item
from kg.duel.permissions import Unpreventable
from kg.duel.places import BATTLEFIELD, NOBODY
from kg.duel.replacement import Replacement
from kg.duel.rules.imposing import use_up
from kg.duel.rules.triggers import item_for
from kg.duel.state import Interrupted, State


class _Candidate(NamedTuple):
    source: GameObject
    ability: Replacement


def replaced(game: State, happening: Happening) -> Happening:
    """What happens in place of something that would. Its amount, which is 1 if it has no other, may be 0.

    Call this only if its event is in `game.standing`, or its object has replacements of its own.
    """
    left = _candidates(game, happening)
    while applying := _applying(game, left, happening):
        chosen = applying[0] if len(applying) == 1 else _choose(game, left, applying, happening)
        left = [other for other in left if other is not chosen]
        if not chosen.ability.optional or _agrees(game, chosen):
            happening = _apply(game, chosen, happening)
    return happening


def is_preventable(game: State, damage: Happening) -> bool:
    return not any(rule.damage.fits(game, source, damage) for source, rule in game.in_force(Unpreventable))


def _candidates(game: State, happening: Happening) -> list[_Candidate]:
    obj, found = happening.obj, game.in_force(Replacement, happening.event)
    if obj and obj.zone != BATTLEFIELD:
        own = (each for each in obj.ability_set.own_replacements if each.key is happening.event)
        found = [*((obj, each) for each in own if not each.during or each.during.holds(game, obj)), *found]
    return [
        _Candidate(source, ability) for source, ability in found if (source.id, ability) not in game.replacing
    ]


def _applying(game: State, candidates: Sequence[_Candidate], happening: Happening) -> list[_Candidate]:
    return [
        each
        for each in candidates
        if happening.amount > 0
        and each.ability.would.fits(game, each.source, happening)
        and (not each.ability.instead.prevents or is_preventable(game, happening))
        and (not each.ability.optional or _is_possible(game, each, happening))
    ]


def _is_possible(game: State, candidate: _Candidate, happening: Happening) -> bool:
    source, ability = candidate
    return not ability.then or ability.then.possible(game, item_for(source, None, ability.would, happening))


def _ending(
    game: State, first: _Candidate, left: Sequence[_Candidate], happening: Happening
) -> tuple[int, object]:
    """The amount that is left if one applies first and the others in turn, and all that tells that apart."""
    marks = set()
    applying = [first]
    while applying:
        source, ability = chosen = applying[0]
        after = ability.instead.alter(game, source, happening)
        if ability.then or ability.optional or (isinstance(source, Imposed) and source.left is not None):
            marks.add((ability, happening.amount, after.amount))
        happening, left = after, [other for other in left if other is not chosen]
        applying = _applying(game, left, happening)
    result = (
        (happening._replace(obj=None), happening.obj and happening.obj.card) if happening.amount > 0 else None
    )
    return happening.amount, (result, frozenset(marks))


def _choose(
    game: State, left: Sequence[_Candidate], applying: Sequence[_Candidate], happening: Happening
) -> _Candidate:
    """The one to apply first. The affected player is asked if that makes a difference (616.1)."""
    if game.legacy:
        return applying[0]
    endings: dict[tuple[int, object], _Candidate] = {}
    for each in applying:
        endings.setdefault(_ending(game, each, left, happening), each)
    harmful = happening.event in (DAMAGING, LOSING_LIFE)
    choices = [
        endings[ending] for ending in sorted(endings, key=lambda ending: ending[0], reverse=not harmful)
    ]
    if len(choices) == 1 or not game.may_interrupt:
        return choices[0]
    options = (
        Option(WAY, source.name, index=index, term=ability) for index, (source, ability) in enumerate(choices)
    )
    obj = happening.obj
    seat = obj.controller if obj and happening.event is not DAMAGING else happening.player
    return choices[_interrupt(game, Decision(seat, REPLACE, tuple(options))).index]


def _agrees(game: State, candidate: _Candidate) -> bool:
    source, ability = candidate
    question = Decision(
        source.controller, CONFIRM, (DECLINING, AGREEING), source.source, source.name, about=ability
    )
    return game.may_interrupt and _interrupt(game, question).kind == YES


def _interrupt(game: State, decision: Decision) -> Option:
    if answer := game.answered():
        return answer
    game.decision = decision
    raise Interrupted


def _apply(game: State, candidate: _Candidate, happening: Happening) -> Happening:
    source, ability = candidate
    after = ability.instead.alter(game, source, happening)
    if isinstance(source, Imposed):
        use_up(game, source, ability.instead.uses(happening, after))
    if ability.instead.prevents and after.amount < happening.amount:
        game.note(
            "prevent",
            NOBODY,
            f"{source.name} prevents {happening.amount - after.amount} damage",
            source.source,
        )
    if ability.then:
        item = item_for(source, None, ability.would, happening)
        if isinstance(source, Imposed):
            item.mode, item.targets, item.first_target = (
                source.origin.mode,
                source.targets,
                source.first_target,
            )
        item.amount -= after.amount if ability.instead.prevents else 0
        game.then(_follow_with, (ability.then, item, (source.id, ability)))
    return after


def _follow_with(game: State, sequel: tuple[Effect, Item, tuple[int, Standing]]) -> None:
    """Resolve a replacement's effect, to which it doesn't itself apply, amid another's instructions."""
    effect, item, replacement = sequel
    game.then(_resume, (game.replacing, game.those, game.many))
    game.then(effect.resolve, item)
    game.replacing += (replacement,)


def _resume(game: State, state: tuple[tuple[tuple[int, Standing], ...], tuple[int, ...], int]) -> None:
    game.replacing, game.those, game.many = state
