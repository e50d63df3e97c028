"""Restrictions and requirements on attacking and blocking (508.1c, 508.1d, 509.1b, 509.1c).

The plainest are bits of `traits`. These take any description, and are read as creatures are declared.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kg.duel.english import spelled
from kg.duel.language import Effect, Number, Ref, Standing
from kg.duel.targets import paragraph

if TYPE_CHECKING:
    from kg.duel.objects import GameObject
    from kg.duel.state import State


class Pairing(Standing):
    """A rule for the creatures `what`, against some players or permanents, or with None against any."""

    what: Ref
    against: Ref | None = None

    def covers(self, game: State, source: GameObject, creature: GameObject, other: int) -> bool:
        return self.what.includes(game, source, creature.id) and (
            not self.against or self.against.includes(game, source, other)
        )

    def _said(self, verb: str, ending: str = "") -> str:
        return self.what.does(f"{verb}{f' {self.against.one()}' if self.against else ''}{ending}")


class CantAttack(Pairing):
    def clause(self) -> str:
        return self._said("can't attack")


class MustAttack(Pairing):
    def clause(self) -> str:
        return self._said("attack", " each combat if able")


class AttackTax(Pairing):
    """Each such attacker costs its controller so much generic mana (508.1h)."""

    amount: Number = 1

    def clause(self) -> str:
        amount = self.amount if isinstance(self.amount, int) else self.amount.words()
        return self._said("can't attack", f" unless its controller pays {{{amount}}}")


class AsItAttacks(Standing):
    """An optional cost to attack, such as exerting (508.1g)."""

    effect: Effect

    def clause(self) -> str:
        return f"as ~ attacks, {paragraph(self.effect, opening=False)}"


class CantBlock(Pairing):
    def clause(self) -> str:
        return self._said("can't block")


class Landwalk(CantBlock):
    """`against` can't be blocked by a player who controls one of `what` (702.14)."""

    @property
    def key(self) -> object:
        return CantBlock

    def covers(self, game: State, source: GameObject, creature: GameObject, other: int) -> bool:
        lands = (
            self.what.objects(game, source)
            if self.against and self.against.includes(game, source, other)
            else ()
        )
        return any(land.controller == creature.controller for land in lands)


class MustBlock(Pairing):
    def clause(self) -> str:
        return self._said("block", " if able")


class BlockedByAtLeast(Standing):
    """These can't be blocked by fewer creatures."""

    what: Ref
    least: int

    def clause(self) -> str:
        return self.what.does(f"can't be blocked except by {spelled(self.least)} or more creatures")


class CantAttackAlone(Standing):
    what: Ref

    def clause(self) -> str:
        return self.what.does("can't attack alone")


class CantBlockAlone(Standing):
    what: Ref

    def clause(self) -> str:
        return self.what.does("can't block alone")


def count_covering(game: State, kind: type[Pairing], creature: GameObject, other: int) -> int:
    """How many rules of a kind are about a creature against a player or permanent."""
    if kind not in game.standing:
        return 0
    return sum(rule.covers(game, source, creature, other) for source, rule in game.in_force(kind))


def needs_company(game: State, kind: type[CantAttackAlone] | type[CantBlockAlone], one: int) -> bool:
    rules = game.in_force(CantAttackAlone) if kind is CantAttackAlone else game.in_force(CantBlockAlone)
    return any(rule.what.includes(game, source, one) for source, rule in rules)
