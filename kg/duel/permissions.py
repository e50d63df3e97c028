"""Static abilities that change what players may do, or what triggers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kg.duel.events import Trigger
from kg.duel.language import Number, Ref, Standing, value_of

if TYPE_CHECKING:
    from kg.duel.state import State

# The rules for a player. Each is worded as what they do, with its number at the braces.
CANT_GAIN_LIFE = "can't gain life"
CANT_LOSE = "can't lose the game"
CANT_WIN = "can't win the game"
CANT_SEARCH = "can't search libraries"
SURVIVES_NO_LIFE = "don't lose the game for having 0 or less life"
DRAWS_AT_MOST = "can't draw more than {} each turn"
NO_MAXIMUM_HAND = "have no maximum hand size"
MAXIMUM_HAND = "have a maximum hand size of {}"
LARGER_HAND = "have a maximum hand size that is changed by {}"
ASCENDS = "get the city's blessing on controlling ten permanents"
SEES_TOP = "may look at the top card of the library at any time"
SHOWS_TOP = "play with the top card of the library revealed"
IGNORES_LEGEND_RULE = "ignore the legend rule"

# Among `Player.designations`.
CITYS_BLESSING, INITIATIVE = "the city's blessing", "the initiative"


class PlayerRule(Standing):
    """One of the rules above holds for some players."""

    who: Ref
    rule: str
    number: Number = 0

    @property
    def key(self) -> object:
        return self.rule

    def clause(self) -> str:
        return self.who.does(
            self.rule.format(self.number if isinstance(self.number, int) else self.number.words())
        )


def numbers_for(game: State, seat: int, rule: str) -> list[int]:
    """The number of each ability that makes a rule hold for a player, oldest first. Empty if none does."""
    if rule not in game.standing:
        return []
    found = sorted(game.in_force(PlayerRule, rule), key=lambda pair: pair[0].stamp)
    return [
        value_of(each.number, game, source) for source, each in found if each.who.includes(game, source, seat)
    ]


def holds_for(game: State, seat: int, rule: str) -> bool:
    return rule in game.standing and bool(numbers_for(game, seat, rule))


class Unpreventable(Standing):
    """Some damage can't be prevented (615.12)."""

    damage: Trigger

    def clause(self) -> str:
        return f"when {self.damage.clause()}, that can't be prevented"


class UntapsInOtherTurns(Standing):
    """These untap during each other player's untap step too."""

    what: Ref

    def clause(self) -> str:
        return f"untap {self.what.words()} during each other player's untap step"


class Hush(Standing):
    """Something causes no ability to trigger, or none of some objects'."""

    cause: Trigger
    whose: Ref | None = None

    def clause(self) -> str:
        whose = f" of {self.whose.one()}" if self.whose else ""
        return f"no ability{whose} triggers when {self.cause.clause()}"


class TriggersAgain(Standing):
    """The abilities of some objects trigger once more: for any cause, or for one of `causes` (603.2d)."""

    what: Ref
    causes: tuple[Trigger, ...] = ()

    def clause(self) -> str:
        cause = " or ".join(cause.words() for cause in self.causes)
        return f"each ability of {self.what.one()} triggers an additional time {cause}".strip()
