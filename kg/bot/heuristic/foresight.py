"""A mode's instructions as they can be read beforehand, with each pronoun replaced by what it will mean."""

from functools import cache, reduce
from operator import or_
from typing import Any, TypeVar, cast

from kg.bot.heuristic.amounts import is_readable, mana_left
from kg.bot.heuristic.worth import colours_made
from kg.duel.language import Action, Amount, Condition, Effect, Ref, Term
from kg.duel.objects import Item, Scope
from kg.duel.state import State
from kg.duel.targets import Mode, Target
from kg.duel.vocabulary.amounts import Sum
from kg.duel.vocabulary.attempts import Attempt, ForEach, Pay, can_be_done
from kg.duel.vocabulary.mana import COLOURS_SPENT
from kg.duel.vocabulary.mechanics.counters import GetCounters, PlayerCounters
from kg.duel.vocabulary.memory import (
    AsItWas,
    Moved,
    Noted,
    Recalled,
    RecalledAmount,
    Remember,
    Same,
    Settled,
    WasDone,
)
from kg.duel.vocabulary.paid import PayAnyAmount
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, YOU
from kg.mana.colours import ANY_COLOUR

T = TypeVar("T", bound=Term)


class CanPay(Condition):
    who: Ref
    mana: int

    def holds(self, game: State, scope: Scope) -> bool:
        return any(mana_left(game, scope, seat) >= self.mana for seat in self.who.ids(game, scope))


class CanDo(Condition):
    """An instruction of its controller's can be followed. That is known without asking what it asks."""

    effect: Effect

    def held(self) -> list[object]:
        return []

    def holds(self, game: State, scope: Scope) -> bool:
        return can_be_done(self.effect, game, cast(Item, scope))


class ColoursInReach(Amount):
    """How many colours of mana were spent on a spell, or could be."""

    def value(self, game: State, scope: Scope) -> int:
        if scope.paid.mana:
            return COLOURS_SPENT.value(game, scope)
        sources = [obj for obj in game.players[scope.controller].battlefield if not obj.tapped]
        colours = reduce(or_, map(colours_made, sources), 0) & ANY_COLOUR
        card = game.find(scope.source)
        mana = card.face.mana_value + scope.x * card.face.cost.xs if card else 0
        return min(colours.bit_count(), mana)


@cache
def outcome_of(attempt: Attempt) -> Condition | None:
    """When it is done, taking it that whoever can pay will, and that its controller wants to."""
    first = attempt.effect.steps[0]
    if isinstance(first, Pay):
        price = first.price
        return None if price.payments or price.times != 1 else CanPay(attempt.who, price.cost.mana_value)
    is_known = not any(isinstance(term, Target | Same | Recalled) for term in attempt.effect.walk())
    return CanDo(attempt.effect) if attempt.who is YOU and attempt.key and is_known else None


@cache
def _meanings(mode: Mode) -> dict[tuple[type, str], Term]:
    """What the terms that read each key will find there."""
    terms = [term for effect in mode.effects for term in effect.walk(deep=False)]
    meanings: dict[tuple[type, str], Term] = {}
    for term in terms:
        if (isinstance(term, Noted) and (isinstance(term.what, Target) or is_readable(term.what))) or (
            isinstance(term, ForEach) and term.what in (EACH_PLAYER, OPPONENT)
        ):
            meanings[Recalled, term.key] = term.what
        elif isinstance(term, Attempt) and (outcome := outcome_of(term)):
            meanings[WasDone, term.key] = outcome
        elif isinstance(term, Remember) and isinstance(term.effect, Action) and is_readable(term.effect.what):
            meanings[Recalled, term.key] = term.effect.what
        elif isinstance(term, Remember) and isinstance(term.effect, PayAnyAmount):
            for gift in (each for each in terms if isinstance(each, GetCounters)):
                meanings[RecalledAmount, term.key] = Sum(PlayerCounters(gift.kind), gift.amount)
    return meanings


@cache
def foreseen(mode: Mode, term: T) -> T:
    """The term itself, if it has no pronoun whose meaning is known. A target is always itself."""
    if isinstance(term, Same | Noted) and type(term) in (Same, Moved, AsItWas, Noted):
        return cast(T, foreseen(mode, term.what))
    if term is COLOURS_SPENT:
        return cast(T, ColoursInReach())
    if isinstance(term, Settled):
        return cast(T, foreseen(mode, term.amount))
    if meaning := _meanings(mode).get((type(term), getattr(term, "key", ""))):
        return cast(T, foreseen(mode, meaning))
    if term.sealed or isinstance(term, Target | CanDo):
        return term
    before = {name: getattr(term, name) for name in term._fields}
    after = {name: _foreseen_field(mode, value) for name, value in before.items()}
    return term if after == before else type(term)(**after)


def _foreseen_field(mode: Mode, value: Any) -> Any:
    if type(value) is tuple:
        return tuple(_foreseen_field(mode, each) for each in value)
    return foreseen(mode, value) if isinstance(value, Term) else value


@cache
def follows_a_move(mode: Mode, effect: Effect) -> bool:
    """Whether it acts on what another kind of instruction has just moved, and so is counted with that."""
    if not isinstance(effect, Action) or not isinstance(effect.what, Moved):
        return False
    key = getattr(effect.what.became, "key", "")
    moves = (term for each in mode.effects for term in each.walk() if isinstance(term, Remember))
    return not any(move.key == key and type(move.effect) is type(effect) for move in moves)
