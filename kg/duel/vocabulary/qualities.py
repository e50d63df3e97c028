"""What a filter can ask of an object, beyond its types."""

import operator
from collections.abc import Callable, Iterable
from functools import cache, partial

from kg.duel.decision import BY_PREPARATION
from kg.duel.english import article, listed
from kg.duel.language import TRAITS, Number, Quality, Ref, quantity, value_of
from kg.duel.objects import ATTACKED, BLOCKED, ENTERED, GameObject, Scope, SpellObject
from kg.duel.places import BLOCKERS, NOBODY
from kg.duel.state import State
from kg.duel.traits import (
    CARD_TYPES,
    CHANGELING,
    IS_BATTLE,
    IS_PERMANENT,
    KEYWORD_NAMES,
    LOYALTY,
    TYPE_NAMES,
    is_creature_type,
    names_of,
)
from kg.mana.colours import BASIC_TYPE, NAME, bits
from kg.oracle.subtypes import CREATURE_TYPES

POWER, TOUGHNESS, MANA_VALUE = "power", "toughness", "mana value"
TOTAL_SIZE = "total power and toughness"
COUNTERS = "any"  # as a stat: counters of every kind
# How one number may compare with another, by the name of its function in `operator`.
SIGNS = {"le": "at most", "lt": "less than", "eq": "exactly", "gt": "more than", "ge": "at least"}

KINDS_OF_CARD, COLOURS, POWERS, NAMES = "card types", "colours", "different powers", "different names"
BASIC_LAND_TYPES, PLANESWALKER_TYPES = "basic land types", "planeswalker types"
_type_names = cache(partial(names_of, names=TYPE_NAMES))
TRAITS_OF: dict[str, Callable[[GameObject], Iterable[object]]] = {
    KINDS_OF_CARD: lambda obj: _type_names(obj.types & (CARD_TYPES | IS_BATTLE)),
    "permanent types": lambda obj: _type_names(obj.types & IS_PERMANENT),
    "creature types": lambda obj: (
        CREATURE_TYPES
        if obj.keywords & CHANGELING
        else [each for each in obj.subtypes if is_creature_type(each)]
    ),
    COLOURS: lambda obj: bits(obj.colours),
    POWERS: lambda obj: (obj.power,),
    "different mana values": lambda obj: (obj.mana_value,),
    NAMES: lambda obj: (obj.name,),
    BASIC_LAND_TYPES: lambda obj: (name for name in obj.subtypes if name in BASIC_TYPE),
    PLANESWALKER_TYPES: lambda obj: obj.subtypes,
}


def compare(one: int, sign: str, other: int) -> bool:
    return bool(getattr(operator, sign)(one, other))


def number_words(number: Number) -> str:
    return str(number) if isinstance(number, int) else number.words()


def comparison_words(sign: str, number: Number) -> str:
    """`"2 or less"`, `"more than its power"`."""
    figure = number_words(number)
    if sign in ("le", "ge") and " " not in figure:
        return f"{figure} or {'less' if sign == 'le' else 'more'}"
    return f"{SIGNS[sign]} {figure}"


def stat_of(obj: GameObject, stat: str) -> int:
    """An object's power, toughness or mana value, or else how many counters of that kind it has."""
    if stat == POWER:
        return obj.power
    if stat == TOUGHNESS:
        return obj.toughness
    if stat == TOTAL_SIZE:
        return obj.power + obj.toughness
    if stat == COUNTERS:
        return sum(obj.counters.values())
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


class StatCompares(Quality):
    """One of `stats` compares so with a number. `sign` is one of SIGNS."""

    stats: tuple[str, ...]
    sign: str
    limit: Number

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        limit = value_of(self.limit, game, scope)
        return any(compare(stat_of(obj, stat), self.sign, limit) for stat in self.stats)

    def reads(self) -> Iterable[str | int]:
        return (TRAITS,)

    def words(self) -> str:
        sign, limit = self.sign, self.limit
        if self.stats[0] in (POWER, TOUGHNESS, TOTAL_SIZE, MANA_VALUE, LOYALTY):
            return f"with {listed(self.stats, 'or')} {comparison_words(sign, limit)}"
        counter = "counter" if self.stats[0] == COUNTERS else f"{self.stats[0]} counter"
        if (sign, limit) in (("ge", 1), ("eq", 0)):
            return f"with {quantity(limit, counter)}"
        return f"with {SIGNS[sign]} {number_words(limit)} {counter}s"


class Lacking(Quality):
    """The opposite of a quality."""

    quality: Quality
    called: str
    steady = True

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return not self.quality.fits(game, scope, obj)

    def words(self) -> str:
        return self.called


class ColourCount(Quality):
    """It has so many colours."""

    least: int
    most: int
    called: str

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return self.least <= obj.colours.bit_count() <= self.most

    def words(self) -> str:
        return self.called


class Sharing(Quality):
    """It has one of a trait, such as COLOURS, in common with one of some objects."""

    trait: str
    what: Ref

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        traits = TRAITS_OF[self.trait]
        own = set(traits(obj))
        return any(own.intersection(traits(other)) for other in self.what.last_known(game, scope))

    def words(self) -> str:
        trait = self.trait.removeprefix("different ").removesuffix("s")
        return f"that shares a {trait} with {self.what.one()}"


class OwnedBy(Quality):
    """One of these players owns it."""

    who: Ref

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return self.who.includes(game, scope, obj.owner)

    def words(self) -> str:
        return self.who.does("own")


class OwnedAndControlledBy(OwnedBy):
    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return obj.owner == obj.controller and super().fits(game, scope, obj)

    def words(self) -> str:
        return f"{super().words()} and control"


class ControlledBy(Quality):
    """One of these players controls it."""

    who: Ref

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return self.who.includes(game, scope, obj.controller)

    def words(self) -> str:
        return f"that {self.who.does('control')}"


class Attacking(Quality):
    """It is attacking one of these players or permanents."""

    what: Ref

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return obj.attacking != NOBODY and self.what.includes(game, scope, obj.attacking)

    def words(self) -> str:
        return f"attacking {self.what.one()}"


class Parity(Quality):
    """Its mana value is odd, or even."""

    odd: bool

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return obj.mana_value % 2 == self.odd

    def words(self) -> str:
        return f"with an {'odd' if self.odd else 'even'} mana value"


class Lopsided(Quality):
    """One of its stats is greater than another."""

    stat: str
    than: str

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return stat_of(obj, self.stat) > stat_of(obj, self.than)

    def words(self) -> str:
        return f"with more {self.stat} than {self.than}"


class Tapped(Quality):
    """It is tapped."""

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return obj.tapped

    def words(self) -> str:
        return "that is tapped"


class Blocking(Quality):
    """It is blocking."""

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return obj.blocking != NOBODY

    def words(self) -> str:
        return "that is blocking"


class Unblocked(Quality):
    """It is attacking, and blockers have been declared with none for it (509.1h)."""

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return obj.attacking != NOBODY and game.step >= BLOCKERS and not obj.status & BLOCKED

    def words(self) -> str:
        return "that is unblocked"


class InCombatWith(Quality):
    """It `blocks` one of some creatures, or is `blocked` by one."""

    what: Ref
    blocks: bool
    blocked: bool

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return any(
            (self.blocks and obj.blocking == other.id) or (self.blocked and other.blocking == obj.id)
            for other in self.what.last_known(game, scope)
        )

    def words(self) -> str:
        return (
            f"{listed(['blocking'] * self.blocks + ['blocked by'] * self.blocked, 'or')} {self.what.words()}"
        )


class Wearing(Quality):
    """An Aura or an Equipment is attached to it."""

    subtype: str
    called: str

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return any(other.attached == obj.id and self.subtype in other.subtypes for other in game.permanents)

    def words(self) -> str:
        return self.called


class AttachedTo(Quality):
    """It is attached to one of these."""

    what: Ref

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return obj.attached != NOBODY and self.what.includes(game, scope, obj.attached)

    def words(self) -> str:
        return f"attached to {self.what.one()}"


class Modified(Quality):
    """It has a counter, an Equipment, or an Aura of its controller's (700.9)."""

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return bool(obj.counters) or any(
            other.attached == obj.id and ("Equipment" in other.subtypes or other.controller == obj.controller)
            for other in game.permanents
        )

    def words(self) -> str:
        return "that is modified"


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
    """It is a spell with one of these among its targets, or as its `only` target."""

    what: Ref
    only: bool = False
    reads_targets = True

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        targets = set(obj.item.all_targets) if isinstance(obj, SpellObject) else set()
        return (len(targets) == 1 or not self.only) and any(
            self.what.includes(game, scope, one) for one in targets
        )

    def words(self) -> str:
        return f"that targets {'only ' * self.only}{self.what.one()}"


class CastFromZone(Quality):
    """It was cast from this zone."""

    zone: str

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return (obj.item if isinstance(obj, SpellObject) else obj).paid.zone == self.zone

    def words(self) -> str:
        return f"cast from {'' if self.zone == 'exile' else 'a '}{self.zone}"


class WithX(Quality):
    """Its mana cost has an X."""

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return bool(obj.face.cost.xs)

    def words(self) -> str:
        return "with {X} in its cost"


class WithManaCost(Quality):
    """Its mana cost is one of these."""

    costs: tuple[str, ...]

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return obj.face.mana_cost in self.costs

    def words(self) -> str:
        return f"with mana cost {listed(self.costs, 'or')}"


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
