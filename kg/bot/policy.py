"""The policy: which of a turn's plans the search should try first, before any has been simulated.

The planner's chances come from one look at where each plan ends. A policy has learned from earlier searches
how far such a look misleads, given the end and the kind of move, and corrects it.
"""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from kg.bot.evaluation import SUREST
from kg.bot.moves import Move, pending
from kg.bot.planning.planner import Line
from kg.duel.decision import ATTACK, BLOCK, PASS, PICK, PRIORITY
from kg.duel.game import Game

# Of a plan, beside the heuristic's.
TRAITS = (
    *("a play in my turn", "a play in theirs", "an attack", "a block", "another choice"),
    *("the same first move", "later changes", "passes instead", "plays instead"),
    *("more attackers", "fewer attackers", "more blockers", "fewer blockers"),
    *("more fighters into open mana", "spends a card into open mana"),
)


@runtime_checkable
class Policy(Protocol):
    def corrections(self, usual: Any, leaves: Sequence[Any], traits: Sequence[Sequence[int]], /) -> Any:
        """What to add to the chance of each encoded end of a turn. `usual` is the heuristic's."""


def traits_of(world: Game, usual: Line, line: Line) -> list[int]:
    """`TRAITS`, from the decision and what its seat can see."""
    decision = pending(world)
    kind, other = decision.kind, world.players[1 - decision.seat]
    is_own_turn = world.active == decision.seat
    could_answer = bool(other.hand) and any(
        not obj.tapped for obj in other.battlefield if obj.ability_set.mana
    )
    passes = (line.move[0][0] == PASS) - (usual.move[0][0] == PASS)
    more = _fighters(line.move) - _fighters(usual.move) if kind in (ATTACK, BLOCK) else 0
    return [
        *(kind == PRIORITY and is_own_turn, kind == PRIORITY and not is_own_turn),
        *(kind == ATTACK, kind == BLOCK, kind not in (PRIORITY, ATTACK, BLOCK)),
        *(line.move == usual.move, len(line.plan) > 1, passes > 0, passes < 0),
        *(kind == fight and side * more > 0 for fight in (ATTACK, BLOCK) for side in (1, -1)),
        *(more > 0 and could_answer, passes < 0 and could_answer),
    ]


def _fighters(move: Move) -> int:
    return sum(key[0] == PICK for key in move)


def ordered(world: Game, lines: Sequence[Line], evaluator: object) -> list[Line]:
    """The heuristic's line, then the others with their chances corrected, the best first.

    An evaluator that has no policy leaves them as they are, and so does a game that ends this turn.
    """
    usual, *others = lines
    unfinished = [line for line in others if line.leaf is not None]
    if not isinstance(evaluator, Policy) or usual.leaf is None or not unfinished:
        return list(lines)
    traits = [traits_of(world, usual, line) for line in unfinished]
    corrections = evaluator.corrections(usual.leaf, [line.leaf for line in unfinished], traits)
    others = [line for line in others if line.leaf is None] + [
        line._replace(chance=max(1 - SUREST, min(SUREST, line.chance + correction)))
        for line, correction in zip(unfinished, corrections, strict=True)
    ]
    return [usual, *sorted(others, key=lambda line: -line.chance)]
