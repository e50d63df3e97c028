"""What a spell or ability's amounts would come to, before it is played."""

from functools import cache

from kg.duel.game import Game
from kg.duel.language import Amount, Number, Term
from kg.duel.objects import GameObject, Item, Scope
from kg.duel.places import HAND, LIBRARY
from kg.duel.state import State
from kg.duel.targets import SameTarget, Target
from kg.duel.vocabulary.amounts import EventAmount, ResultAmount, Tally, X
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.history import Others
from kg.duel.vocabulary.memory import Noted, Remembered, Settled
from kg.duel.vocabulary.moving.groups import OneOfEach
from kg.duel.vocabulary.moving.piles import OnePile
from kg.duel.vocabulary.moving.searching import TopUntil
from kg.duel.vocabulary.players import AtRandom
from kg.duel.vocabulary.refs import YOU, CardOf, Chosen, Results, Subjects, TopCards

_UNKNOWN_AMOUNT = 2
_SAFE_LIFE = 8
_NOT_YET_KNOWN = (
    Results,
    Subjects,
    Chosen,
    CardOf,
    TopCards,
    EventAmount,
    ResultAmount,
    Remembered,
    Noted,
    Settled,
    Others,
    AtRandom,
    TopUntil,
    OneOfEach,
    OnePile,
)


@cache
def is_readable(term: Term, with_targets: bool = False) -> bool:
    """Whether a term can be read from the game before its spell is cast, with no secret and no question."""
    unknown = _NOT_YET_KNOWN if with_targets else (Target, SameTarget, *_NOT_YET_KNOWN)
    return not any(isinstance(part, unknown) or _is_secret(part) for part in term.walk())


def _is_secret(term: Term) -> bool:
    """Cards of some kind in a library, or in another's hand."""
    if not isinstance(term, Filter) or not (term.types or term.subtype or term.qualities):
        return False
    return term.zone == LIBRARY or (term.zone == HAND and term.whose is not YOU)


def open_mana(game: State, seat: int) -> int:
    player = game.players[seat]
    return len(player.pool) + sum(1 for obj in player.battlefield if obj.ability_set.mana and not obj.tapped)


def mana_left(game: State, scope: Scope, seat: int) -> int:
    """A seat's open mana, once the spell that is being appraised has been paid for."""
    card = game.live.get(scope.source)
    is_unpaid = card and card.zone == HAND and card.owner == seat
    return open_mana(game, seat) - (card.mana_value if card and is_unpaid else 0)


def spare_life(game: State, seat: int) -> int:
    return max(game.players[seat].life - _SAFE_LIFE, 0)


def loyalty_to_spend(walker: GameObject) -> int:
    """The X of a −X ability."""
    return max(1, min(walker.loyalty - 1, 2))


@cache
def _targets_read(number: Amount) -> tuple[Target, ...]:
    """The targets that are all that an amount needs to be read, if there are such."""
    if not is_readable(number, with_targets=True) or any(
        isinstance(part, SameTarget) for part in number.walk()
    ):
        return ()
    return tuple(part for part in number.walk() if isinstance(part, Target))


def _is_aimed(number: Amount, item: Item) -> bool:
    targets = _targets_read(number)
    return bool(targets) and all(each in item.mode.targets and item.chosen_for(each) for each in targets)


def amount_of(number: Number, game: Game, scope: Scope) -> int:
    number = number.amount if isinstance(number, Settled) else number
    if not isinstance(number, Amount):
        return number
    if number is X and isinstance(scope, GameObject) and not scope.x:
        if scope.loyalty:
            return loyalty_to_spend(scope)
        return max(open_mana(game, scope.controller) - scope.face.mana_value, 0)
    if is_readable(number) or (isinstance(scope, Item) and _is_aimed(number, scope)):
        return number.value(game, scope)
    return 0 if isinstance(number, Tally) else _UNKNOWN_AMOUNT
