"""What a compiled instruction means to act on, seen through the terms that only keep track of pronouns."""

from functools import cache

from kg.duel.language import Effect, Ref, Term
from kg.duel.targets import Mode
from kg.duel.vocabulary.attempts import Attempt, Reflexively
from kg.duel.vocabulary.conditions import Not
from kg.duel.vocabulary.flow import If
from kg.duel.vocabulary.memory import Moved, Noted, Recalled, Same, WasDone
from kg.duel.vocabulary.refs import Chosen
from kg.duel.vocabulary.removal import Exile, StillIn, ToBattlefield


def plain(ref: Ref) -> Ref:
    """The ref that first named the same objects."""
    while type(ref) in (Noted, Same, StillIn):
        ref = ref.what  # type: ignore[attr-defined]
    return ref


def _effects(mode: Mode) -> list[Effect]:
    return [term for effect in mode.effects for term in effect.walk() if isinstance(term, Effect)]


@cache
def comes_back(mode: Mode, exile: Exile) -> bool:
    """Whether what is exiled is returned to the battlefield, now or later."""
    terms = [term for effect in mode.effects for term in effect.walk()]
    is_followed = any(isinstance(term, Moved) and plain(term.what) is plain(exile.what) for term in terms)
    return is_followed and any(isinstance(term, ToBattlefield) for term in terms)


@cache
def lean_of(mode: Mode, choice: Term) -> int | None:
    """Whether being chosen is good or bad for an object, by the first instruction to act on the choice."""
    if not isinstance(choice, Chosen):
        return None
    effects = _effects(mode)
    keys = {
        term.key
        for effect in effects
        for term in effect.walk()
        if isinstance(term, Noted) and term.what is choice
    }
    for effect in effects:
        for ref, lean in effect.leans():
            named = (
                term is choice or (isinstance(term, Recalled) and term.key in keys) for term in [plain(ref)]
            )
            if lean and any(named):
                return 1 if _is_played_from_exile(effect, effects) else lean
    return None


def _is_played_from_exile(effect: Effect, effects: list[Effect]) -> bool:
    return isinstance(effect, Exile) and any(each.role == "draw" and hasattr(each, "way") for each in effects)


@cache
def consequences(mode: Mode, effect: Effect) -> tuple[tuple[Effect, int], ...]:
    """What follows "if you do" an optional instruction, with 1, and "if you don't", with −1."""
    effects = _effects(mode)
    keys = {each.key for each in effects if isinstance(each, Attempt) and each.effect is effect}
    found: list[tuple[Effect, int]] = []
    for each in effects:
        if not isinstance(each, If | Reflexively):
            continue
        if any(isinstance(term, WasDone) and term.key in keys for term in each.condition.walk()):
            sign = -1 if isinstance(each.condition, Not) else 1
            found.append((each.then if isinstance(each, If) else each, sign))
            if isinstance(each, If) and each.otherwise:
                found.append((each.otherwise, -sign))
    return tuple(found)
