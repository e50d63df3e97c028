"""The opponent's choice of attack or block in a simulation, made by trying each on the real rules."""

from collections.abc import Hashable

from kg.bot.evaluation import Evaluator, valued
from kg.bot.heuristic import choose, play_on
from kg.bot.moves import Move, candidates, pending, play_move
from kg.duel.decision import ACTIVATE, ATTACK, PRIORITY
from kg.duel.game import Game
from kg.duel.objects import GameObject
from kg.duel.places import BATTLEFIELD
from kg.duel.rules.combat import can_attack
from kg.duel.traits import IS_CREATURE

_MOST_TRIED = 5
_CLEARLY_BETTER = 0.025  # than the heuristic's, in win chance


class Replies:
    """Remembers its choice for each set of creatures and life totals, which most deals share."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self._chosen: dict[Hashable, Move] = {}

    def declare(self, game: Game) -> None:
        """Make the whole attack or block that is about to be declared."""
        decision = pending(game)
        key = (
            decision.kind,
            *[player.life for player in game.players],
            *[_body(obj) for obj in game.permanents if _takes_part(game, obj, decision.kind)],
        )
        if key not in self._chosen:
            self._chosen[key] = self._best(game)
        before = len(game.history)
        play_move(game, self._chosen[key])
        if len(game.history) == before:
            play_on(game)

    def _best(self, game: Game) -> Move:
        """Only what is on the battlefield is used in the trials, so the choice owes nothing to a hand."""
        moves, ends = candidates(game, _MOST_TRIED), []
        for move in moves:
            end = game.copy()
            play_move(end, move)
            while end.decision and end.turn == game.turn:
                end.choose(_open_choice(end))
            ends.append(end)
        chances = valued(self._evaluator, ends, pending(game).seat)
        return moves[chances.index(max(chances)) if max(chances) > chances[0] + _CLEARLY_BETTER else 0]


def _open_choice(game: Game) -> int:
    """The heuristic's option, or a pass in place of any play but a permanent's ability."""
    decision = pending(game)
    if decision.kind != PRIORITY:
        return choose(game)
    abilities = [
        index
        for index, one in enumerate(decision.options)
        if one.kind == ACTIVATE and one.zone == BATTLEFIELD
    ]
    return index if abilities and (index := choose(game)) in abilities else 0


def _takes_part(game: Game, obj: GameObject, kind: str) -> bool:
    if not obj.types & IS_CREATURE:
        return bool(obj.loyalty)
    if obj.controller != game.active:
        return not obj.tapped
    return can_attack(obj) if kind == ATTACK else obj.attacking >= 0


def _body(obj: GameObject) -> Hashable:
    return obj.face, obj.controller, obj.power, obj.toughness - obj.damage, obj.keywords, obj.attacking
