"""What a spell or ability's amounts would come to, before it is played."""

from functools import cache

from kg.duel.game import Game
from kg.duel.language import Amount, Number, Term
from kg.duel.objects import GameObject, Scope
from kg.duel.targets import SameTarget, Target
from kg.duel.vocabulary.amounts import EventAmount, ResultAmount, Tally, X
from kg.duel.vocabulary.refs import CardOf, Chosen, Results, Subjects, TopCards

_UNKNOWN_AMOUNT = 2
_NOT_YET_KNOWN = (Target, SameTarget, Results, Subjects, Chosen, CardOf, TopCards, EventAmount, ResultAmount)


@cache
def is_readable(term: Term) -> bool:
    """Whether a term can be read from the game before its spell is cast, with no secret and no question."""
    return not any(isinstance(part, _NOT_YET_KNOWN) for part in term.walk())


def open_mana(game: Game, seat: int) -> int:
    player = game.players[seat]
    return len(player.pool) + sum(1 for obj in player.battlefield if obj.ability_set.mana and not obj.tapped)


def loyalty_to_spend(walker: GameObject) -> int:
    """The X of a −X ability."""
    return max(1, min(walker.loyalty - 1, 2))


def amount_of(number: Number, game: Game, scope: Scope) -> int:
    if not isinstance(number, Amount):
        return number
    if number is X and isinstance(scope, GameObject) and not scope.x:
        if scope.loyalty:
            return loyalty_to_spend(scope)
        return max(open_mana(game, scope.controller) - scope.face.mana_value, 0)
    if is_readable(number):
        return number.value(game, scope)
    return 0 if isinstance(number, Tally) else _UNKNOWN_AMOUNT
