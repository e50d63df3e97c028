"""What earlier spells and abilities have left in force, set up by doing their lasting instructions again.

A snapshot says which resolved, when, and on what. Their definitions say what that did, and for how long.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from kg.duel.abilities import Activated, Spell, Triggered
from kg.duel.durations import END_OF_COMBAT, END_OF_TURN_OF, START_OF_TURN_OF, THIS_TURN
from kg.duel.language import Ability, Change, Changes, Effect
from kg.duel.objects import Item
from kg.duel.places import BATTLEFIELD, BEGIN_COMBAT, END_COMBAT
from kg.duel.rules.imposing import end_with_this_turn, expire
from kg.duel.state import Asked, State
from kg.duel.targets import Mode, Target, modes_of
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.changes import Boost, ControlledBy, CopyOf
from kg.duel.vocabulary.exiled_spells import ExileToCast
from kg.duel.vocabulary.flow import Allow, Later
from kg.duel.vocabulary.imposing import Impose
from kg.duel.vocabulary.memory import Recalled
from kg.duel.vocabulary.refs import SELF, Subjects
from kg.duel.vocabulary.spells import MayPlay
from kg.duel.ways import Afterwards

LASTING = (Give, Impose, Allow, Later, MayPlay, ExileToCast)
_THEM = Subjects("them")


class Resolved(NamedTuple):
    """`item` has its mode and targets, and as its subjects whatever it is known to bear on still."""

    item: Item
    turn: int
    waiting: bool  # a delayed ability that it set up has yet to trigger


def modes_in(ability: Ability | None) -> tuple[Mode, ...]:
    has_effect = isinstance(ability, Spell | Activated | Triggered | Afterwards)
    return modes_of(ability.effect) if has_effect else ()  # type: ignore[union-attr]


def lasting_in(modes: Iterable[Mode]) -> Iterator[Effect]:
    terms = (term for mode in modes for effect in mode.effects for term in effect.walk(deep=False))
    return (term for term in terms if isinstance(term, LASTING))


def run_unasked(game: State, effect: Effect, item: Item) -> None:
    """Follow an instruction as far as its first question. Nothing triggers, and no record is kept."""
    happened = game.happened[:]
    game.then(effect.resolve, item)
    with suppress(Asked):
        while game.work:
            work, argument = game.work.pop()
            work(game, argument)
    game.work.clear()
    game.decision, game.answers, game.cursor, game.triggered, game.happened = None, (), 0, (), happened


def redo(game: State, resolutions: Sequence[Resolved]) -> None:
    """Go through the turns from the first of these to the present, so that each effect ends when it did."""
    now, active = game.turn, game.active
    for turn in range(min((each.turn for each in resolutions), default=now), now + 1):
        game.turn, game.active = turn, active ^ (now - turn) % 2
        expire(game, START_OF_TURN_OF[game.active].__eq__)
        end_with_this_turn(game, END_OF_TURN_OF[game.active])
        for resolved in resolutions:
            if resolved.turn == turn:
                _redo(game, resolved)
        if turn < now or not BEGIN_COMBAT <= game.step <= END_COMBAT:
            expire(game, END_OF_COMBAT.__eq__)
        if turn < now:
            expire(game, turn.__ge__)


def _redo(game: State, resolved: Resolved) -> None:
    item = resolved.item
    terms = (term for effect in item.mode.effects for term in effect.walk())
    item.memory = {term.key: item.subjects for term in terms if isinstance(term, Recalled)}
    permanents = tuple(one for one in item.subjects if game.live[one].zone == BATTLEFIELD)
    cards = tuple(one for one in item.subjects if one not in permanents)
    for term in lasting_in([item.mode]):
        part = item.clone()
        game.those = item.subjects
        if isinstance(term, Give):
            named = term.what.ids(game, item) if term.what is SELF or isinstance(term.what, Target) else ()
            part.subjects = tuple(one for one in permanents if one in named or not named)
            _give(game, term, part)
        elif isinstance(term, MayPlay | ExileToCast):
            part.subjects = cards
            run_unasked(game, replace(term, what=_THEM), part)
        elif not isinstance(term, Later) or resolved.waiting or not term.once:
            run_unasked(game, term, part)


def _give(game: State, gift: Give, item: Item) -> None:
    """A snapshot has a turn's boosts and copies for itself, as they hang on how things stood then."""
    told: tuple[type[Change], ...] = (Boost, CopyOf) if gift.duration == THIS_TURN else (CopyOf,)
    parts = tuple(part for part in gift.change.parts if not isinstance(part, told))
    if any(isinstance(part, ControlledBy) for part in parts):
        game.borrowed = {**game.borrowed, **{one: game.live[one].owner for one in item.subjects}}
    if parts:
        run_unasked(game, replace(gift, what=_THEM, change=Changes(parts)), item)
