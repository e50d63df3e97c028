"""What a filter can ask of an object, beyond its types."""

from collections.abc import Iterable

from kg.duel.decision import BY_PREPARATION
from kg.duel.english import article, listed
from kg.duel.language import TRAITS, Number, Quality, Ref, value_of
from kg.duel.objects import ATTACKED, ENTERED, GameObject, Scope, SpellObject
from kg.duel.places import NOBODY
from kg.duel.state import State
from kg.duel.traits import KEYWORD_NAMES, names_of
from kg.mana.colours import NAME, bits

POWER, TOUGHNESS, MANA_VALUE = "power", "toughness", "mana value"


def stat_of(obj: GameObject, stat: str) -> int:
    """An object's power, toughness or mana value, or else how many counters of that kind it has."""
    if stat == POWER:
        return obj.power
    if stat == TOUGHNESS:
        return obj.toughness
    return obj.mana_value if stat == MANA_VALUE else obj.counters.get(stat, 0)


class StatAtMost(Quality):
    """One of `stats`, or the one, is no more than `limit`."""

    stats: str | tuple[str, ...]
    limit: Number

    def __post_init__(self) -> None:
        self.each = (self.stats,) if isinstance(self.stats, str) else self.stats

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return min(stat_of(obj, stat) for stat in self.each) <= value_of(self.limit, game, scope)

    def reads(self) -> Iterable[str | int]:
        return (TRAITS,)

    def words(self) -> str:
        limit = (
            f"{self.limit} or less" if isinstance(self.limit, int) else f"no more than {self.limit.words()}"
        )
        return f"with {listed(self.each, 'or')} {limit}"


class StatAtLeast(Quality):
    """A stat is no less than `limit`."""

    stat: str
    limit: int

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return stat_of(obj, self.stat) >= self.limit

    def words(self) -> str:
        return f"with {self.stat} {self.limit} or more"


class Costliest(Quality):
    """No permanent of these types with the same controller has a greater mana value."""

    types: int

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        rivals = game.players[obj.controller].battlefield
        return all(other.mana_value <= obj.mana_value for other in rivals if other.types & self.types)

    def words(self) -> str:
        return "with the greatest mana value"


class Coloured(Quality):
    """It has one of these colours."""

    colours: int

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return bool(obj.colours & self.colours)

    def words(self) -> str:
        return f"that is {listed((NAME[colour] for colour in bits(self.colours)), 'or')}"


class WithKeyword(Quality):
    """It has one of these keywords."""

    keywords: int

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return bool(obj.keywords & self.keywords)

    def words(self) -> str:
        return f"with {listed(names_of(self.keywords, KEYWORD_NAMES), 'or')}"


class WithCounter(Quality):
    """It has a counter of this kind."""

    kind: str

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return self.kind in obj.counters

    def reads(self) -> Iterable[str | int]:
        return (TRAITS,)

    def words(self) -> str:
        return f"with {article(self.kind)} counter"


class Named(Quality):
    """It has this name."""

    name: str

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return obj.name == self.name

    def words(self) -> str:
        return f"named {self.name}"


class NotOfSubtype(Quality):
    """It lacks this subtype."""

    subtype: str

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return not obj.has_subtype(self.subtype)

    def words(self) -> str:
        return f"that isn't {article(self.subtype)}"


class OtherThan(Quality):
    """It isn't one of these."""

    what: Ref

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return not self.what.includes(game, scope, obj.id)

    def words(self) -> str:
        return f"other than {self.what.words()}"


class Flagged(Quality):
    """It has a bit of `GameObject.status`."""

    status: int
    called: str

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return bool(obj.status & self.status)

    def words(self) -> str:
        return self.called


class InCombat(Quality):
    """It is attacking, or with `or_blocking` either that or blocking."""

    or_blocking: bool = False

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return obj.attacking != NOBODY or (self.or_blocking and obj.blocking != NOBODY)

    def words(self) -> str:
        return "that is attacking" + " or blocking" * self.or_blocking


class Targeting(Quality):
    """It is a spell with one of these among its targets."""

    what: Ref

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return isinstance(obj, SpellObject) and any(
            self.what.includes(game, scope, one) for one in obj.item.all_targets
        )

    def words(self) -> str:
        return f"that targets {self.what.one()}"


class _Prepared(Quality):
    """It is the spell of a prepared permanent."""

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return isinstance(obj, SpellObject) and obj.item.way == BY_PREPARATION

    def words(self) -> str:
        return "that was prepared"


THAT_IS_ATTACKING = InCombat()
THAT_ENTERED_THIS_TURN = Flagged(ENTERED, "that entered this turn")
THAT_ATTACKED_THIS_TURN = Flagged(ATTACKED, "that attacked this turn")
THAT_WAS_PREPARED = _Prepared()
