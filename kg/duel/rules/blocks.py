"""Which blocks are legal (509.1)."""

from collections.abc import Sequence

from kg.duel.objects import GameObject
from kg.duel.places import NOBODY
from kg.duel.protection import is_protected
from kg.duel.restrictions import (
    BlockedByAtLeast,
    CantBlock,
    CantBlockAlone,
    MustBlock,
    count_covering,
    needs_company,
)
from kg.duel.state import State
from kg.duel.traits import (
    CANT_BLOCK,
    FEAR,
    FLYING,
    HORSEMANSHIP,
    INTIMIDATE,
    IS_ARTIFACT,
    IS_CREATURE,
    MENACE,
    MUST_BE_BLOCKED,
    ONE_BLOCKER_ONLY,
    REACH,
    SHADOW,
    SKULK,
    UNBLOCKABLE,
    UNBLOCKABLE_BY_SMALL,
)
from kg.mana.colours import B

_EVASIVE = UNBLOCKABLE | UNBLOCKABLE_BY_SMALL | FEAR | INTIMIDATE | HORSEMANSHIP | SKULK
_BLOCK_RULES = frozenset({BlockedByAtLeast, CantBlockAlone, MustBlock})
_COUNTS_BLOCKERS = MENACE | ONE_BLOCKER_ONLY | MUST_BE_BLOCKED
_ILLEGAL = -1


def can_block(blocker: GameObject, attacker: GameObject) -> bool:
    """Whether one creature could block another, by their own keywords. `may_block` is the whole truth."""
    return not blocker.tapped and _can_reach(blocker, attacker)


def _can_reach(blocker: GameObject, attacker: GameObject) -> bool:
    keywords = attacker.keywords
    if not blocker.types & IS_CREATURE or blocker.keywords & CANT_BLOCK:
        return False
    if (keywords ^ blocker.keywords) & SHADOW or (keywords & _EVASIVE and _evades(attacker, blocker)):
        return False
    return not keywords & FLYING or bool(blocker.keywords & (FLYING | REACH))


def _evades(attacker: GameObject, blocker: GameObject) -> bool:
    keywords, is_artifact = attacker.keywords, blocker.types & IS_ARTIFACT
    return bool(
        keywords & UNBLOCKABLE
        or (keywords & UNBLOCKABLE_BY_SMALL and blocker.power <= 2)
        or (keywords & FEAR and not (is_artifact or blocker.colours & B))
        or (keywords & INTIMIDATE and not (is_artifact or blocker.colours & attacker.colours))
        or keywords & HORSEMANSHIP & ~blocker.keywords
        or (keywords & SKULK and blocker.power > attacker.power)
    )


def may_block(game: State, blocker: GameObject, attacker: GameObject) -> bool:
    """Whether one creature could block another, given any company that either needs."""
    return can_block(blocker, attacker) and not _is_barred(game, blocker, attacker)


def _is_barred(game: State, blocker: GameObject, attacker: GameObject) -> bool:
    return bool(
        (attacker.ability_set.guards and is_protected(game, attacker.id, blocker))
        or (CantBlock in game.standing and count_covering(game, CantBlock, blocker, attacker.id))
    )


def evades_all(game: State, attacker: GameObject, seat: int) -> bool:
    """Whether it has protection or evasion beyond flying, and no creature of the seat's could block it even
    if untapped."""
    if not (
        attacker.keywords & (_EVASIVE | SHADOW) or attacker.ability_set.guards or CantBlock in game.standing
    ):
        return False
    return not any(
        _can_reach(blocker, attacker) and not _is_barred(game, blocker, attacker)
        for blocker in game.players[seat].battlefield
    )


def fewest_blockers(game: State, attacker: GameObject) -> int:
    """How many creatures it takes to block it."""
    rules = game.in_force(BlockedByAtLeast) if game.standing else ()
    floors = [rule.least for source, rule in rules if rule.what.includes(game, source, attacker.id)]
    return max([2 if attacker.keywords & MENACE else 1, *floors])


def block_choices(
    game: State, attackers: Sequence[GameObject], blocker: GameObject, later: Sequence[GameObject]
) -> list[int]:
    """What a creature may block, NOBODY first: each choice after which the `later` ones can still make the
    whole block legal, obeying as many requirements as can be (509.1c).
    """
    choices = [NOBODY, *(attacker.id for attacker in attackers if may_block(game, blocker, attacker))]
    if _BLOCK_RULES.isdisjoint(game.standing) and not any(
        each.keywords & _COUNTS_BLOCKERS for each in attackers
    ):
        return choices
    completion = _Completion(game, attackers, [blocker, *later])
    scores = {one: completion.after(0, one, completion.start) for one in choices}
    return [one for one in choices if scores[one] == max(scores.values())]


# How many block each attacker so far, up to the number that it takes; and how many block in all, counting
# one that needs no company as two and stopping there.
_Tally = tuple[tuple[int, ...], int]


class _Completion:
    """A search for the best way to finish one player's block. It tries only the blocks that could matter."""

    def __init__(self, game: State, attackers: Sequence[GameObject], undecided: Sequence[GameObject]) -> None:
        self.attackers = attackers
        self.places = {attacker.id: place for place, attacker in enumerate(attackers)}
        self.fewest = [fewest_blockers(game, attacker) for attacker in attackers]
        # For each undecided creature, what it may block, with the requirements that this would obey.
        self.blocks = [
            {
                each.id: count_covering(game, MustBlock, obj, each.id)
                for each in attackers
                if may_block(game, obj, each)
            }
            for obj in undecided
        ]
        self.weights = [2 - needs_company(game, CantBlockAlone, obj.id) for obj in undecided]
        self.known: dict[tuple[int, _Tally], int] = {}
        self.start: _Tally = (0,) * len(attackers), 0
        for obj in game.players[undecided[0].controller].battlefield:
            if obj.blocking in self.places:
                self.start = self._with(
                    self.start, obj.blocking, 2 - needs_company(game, CantBlockAlone, obj.id)
                )

    def _with(self, tally: _Tally, attacker: int, weight: int) -> _Tally:
        counts, place = list(tally[0]), self.places[attacker]
        counts[place] = min(counts[place] + 1, self.fewest[place])
        return tuple(counts), min(tally[1] + weight, 2)

    def after(self, turn: int, choice: int, tally: _Tally) -> int:
        """The most requirements obeyed after this choice of the creature at `turn`, or _ILLEGAL."""
        if choice == NOBODY:
            return self._best(turn + 1, tally)
        place = self.places[choice]
        keywords, count = self.attackers[place].keywords, tally[0][place]
        if count and keywords & ONE_BLOCKER_ONLY:
            return _ILLEGAL
        rest = self._best(turn + 1, self._with(tally, choice, self.weights[turn]))
        obeyed = self.blocks[turn][choice] + bool(keywords & MUST_BE_BLOCKED and not count)
        return _ILLEGAL if rest == _ILLEGAL else rest + obeyed

    def _best(self, turn: int, tally: _Tally) -> int:
        counts, left = tally[0], self.blocks[turn:]
        missing = sum(fewest - count for fewest, count in zip(self.fewest, counts, strict=True) if count)
        if max(missing, tally[1] == 1) > len(left):
            return _ILLEGAL
        wanted = [
            each.id
            for each, count in zip(self.attackers, counts, strict=True)
            if each.keywords & MUST_BE_BLOCKED and not count
        ]
        bound = sum(max(blocks.values(), default=0) for blocks in left) + min(len(wanted), len(left))
        if not left or not (bound or missing or tally[1] == 1):
            return 0
        if (turn, tally) not in self.known:
            best = _ILLEGAL
            for choice in [*self._worth_trying(turn, tally, wanted), NOBODY]:
                best = max(best, self.after(turn, choice, tally))
                if best == bound:
                    break
            self.known[turn, tally] = best
        return self.known[turn, tally]

    def _worth_trying(self, turn: int, tally: _Tally, wanted: Sequence[int]) -> list[int]:
        """The blocks that obey a requirement, or give another blocker the company that it needs."""
        return [
            one
            for one in self.blocks[turn]
            if 1 in self.weights
            or tally[1] == 1
            or one in wanted
            or 0 < tally[0][self.places[one]] < self.fewest[self.places[one]]
            or any(blocks.get(one) for blocks in self.blocks[turn:])
        ]
