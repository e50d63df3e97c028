"""The ways to cast a card, and the rules that change what can be played and what that costs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING
from zlib import crc32

from kg.duel.abilities import Activated, Mana, Price
from kg.duel.english import capital
from kg.duel.language import Ability, Condition, Effect, Payment, Rule
from kg.duel.places import GRAVEYARD
from kg.duel.targets import paragraph
from kg.mana.colours import ANY_TYPE, SNOW, C
from kg.mana.cost import Cost

if TYPE_CHECKING:
    from kg.duel.definition import Definition
    from kg.duel.objects import GameObject, SpellObject
    from kg.duel.state import State
    from kg.duel.vocabulary.filters import Filter

# The `index` of the commonest ways. Any other has a number that is made from its label.
NORMALLY, BY_FLASHBACK, FOR_FREE, BY_PREPARATION, WITH_ANY_MANA, BY_GRANTED_FLASHBACK = range(6)
_LABELS = (
    "",
    " with flashback",
    " for free",
    " (prepared)",
    " with any mana",
    " with flashback, for its mana cost",
)


class Way(Ability):
    """A permission to cast a card, an alternative cost (118.9), or both.

    As a card's own ability, it works from `zone`, or with none wherever the card could be cast for its mana
    cost. A spell that is cast this way has `name` among the costs that it remembers.
    """

    name: str = ""
    price: Price | None = None  # in place of the mana cost
    zone: str = ""
    extra: Price | None = None  # on top of that
    only_if: Condition | None = None
    face: Definition | None = None  # what the card is cast as, where that isn't the caster's choice
    any_mana: bool = False  # mana of any colour pays for it
    any_type: bool = False  # and for {C} too
    flash: bool = False
    slow: bool = False  # only when a sorcery could be cast
    exiles: bool = False  # the spell is exiled as it leaves the stack
    lands: bool = False  # as a permission, it covers playing a land too
    text: str = ""  # its wording, where that isn't its name and price
    label: str | None = None  # what follows "Cast ~" on a button, where that isn't "with" and its name
    spells: Filter | None = None  # as a permission, what the spell must be
    rider: Effect | None = None  # done as a spell is cast this way, which is its subject

    def __post_init__(self) -> None:
        self.suffix = (f" with {self.name}" if self.name else "") if self.label is None else self.label
        self.index = _LABELS.index(self.suffix) if self.suffix in _LABELS else crc32(self.suffix.encode())

    def words(self) -> str:
        if self.text or not self.price:
            return self.text or capital(self.name)
        return f"{capital(self.name)} {self.price.words()}"

    def terms(self, who: str = "you") -> str:
        """What else a permission asks and does, worded to end its sentence."""
        extra = f" if {who} also {self.extra.demand()}" if self.extra else ""
        extra = f" {self.price.words()}{extra}" if self.name and self.price else extra
        return f"{extra}; once it is cast, {self.rider.words()}" if self.rider else extra


def flashback(price: Price) -> Way:
    """The card may be cast from its owner's graveyard for this price, and is then exiled (702.34)."""
    return Way("flashback", price, GRAVEYARD, exiles=True)


@lru_cache(maxsize=1024)
def combined(permission: Way, cost: Way) -> Way:
    """An alternative cost, for a card that a permission with no cost of its own lets be cast."""
    if permission is AS_USUAL:
        return cost
    return replace(
        cost,
        extra=permission.extra + cost.extra
        if permission.extra and cost.extra
        else permission.extra or cost.extra,
        any_mana=permission.any_mana,
        any_type=permission.any_type,
        flash=permission.flash or cost.flash,
        exiles=permission.exiles or cost.exiles,
        rider=permission.rider,
    )


AS_USUAL = Way(lands=True)
FREELY = Way(price=Price(), label=_LABELS[FOR_FREE])
AS_PREPARED = Way(label=_LABELS[BY_PREPARATION])
ANY_MANA = Way(any_mana=True, any_type=True, label=_LABELS[WITH_ANY_MANA])
GRANTED_FLASHBACK = Way("flashback", exiles=True, label=_LABELS[BY_GRANTED_FLASHBACK])


ARCANE = "Arcane"


class Splice(Ability):
    """From the hand, its card's text may be added to an Arcane spell that is being cast (702.47)."""

    price: Price

    def words(self) -> str:
        return f"Splice onto {ARCANE} {self.price.words()}"


class Afterwards(Ability):
    """What happens once a spell has resolved: to the spell, or to the permanent that it has become."""

    effect: Effect
    called: str = ""  # the keyword that stands for it

    def words(self) -> str:
        return self.called or f"Once it has resolved: {paragraph(self.effect, opening=False)}"


class CastOnlyIf(Ability):
    """The spell can be cast only while this holds."""

    condition: Condition

    def words(self) -> str:
        return f"Cast ~ only if {self.condition.words()}."


@dataclass(slots=True)
class Total:
    """A total cost that is being worked out (601.2f). Increases come before reductions, in any
    order given."""

    cost: Cost
    payments: tuple[Payment, ...] = ()
    less: int = 0  # generic mana
    fewer_pips: tuple[int, ...] = ()  # each comes off the generic mana where there is no such pip (118.7)
    fewer_pips_only: tuple[int, ...] = ()  # and these don't
    least: int = 0  # the mana that it costs at least, after all else
    any_mana: bool = False  # mana of any colour pays for it
    any_type: bool = False  # and for {C} too
    x_colour: int = 0  # the only mana that may be spent on X

    def add(self, price: Price, times: int = 1) -> None:
        cost, more = self.cost, price.cost
        self.cost = Cost(
            cost.generic + more.generic * times,
            cost.pips + more.pips * times,
            cost.twobrid + more.twobrid * times,
            cost.phyrexian + more.phyrexian * times,
            cost.xs + more.xs * times,
        )
        self.payments += price.payments * times

    def change(self, each: Price, times: int, only_coloured: bool = False) -> None:
        """Add a price so many times, or below zero take its mana off."""
        if times > 0:
            self.add(each, times)
        elif times:
            self.less -= each.cost.generic * times
            if only_coloured:
                self.fewer_pips_only += each.cost.pips * -times
            else:
                self.fewer_pips += each.cost.pips * -times

    def mana(self, x: int) -> Cost:
        """The mana to pay."""
        cost, less = self.cost.with_x(x) if self.cost.xs else self.cost, self.less
        if self.fewer_pips or self.fewer_pips_only:
            pips = list(cost.pips)
            for place, colour in enumerate(self.fewer_pips_only + self.fewer_pips):
                if fitting := [pip for pip in pips if pip & colour]:
                    pips.remove(min(fitting, key=int.bit_count))
                elif place >= len(self.fewer_pips_only):
                    less += 1
            cost = cost._replace(pips=tuple(pips))
        if less:
            cost = Cost(max(cost.generic - less, 0), *cost[1:])
        if self.least and cost.least_mana < self.least:
            cost = cost.plus(self.least - cost.least_mana)
        if self.any_mana:
            kept = tuple(pip for pip in cost.pips if pip == SNOW or (pip == C and not self.any_type))
            cost = Cost(cost.least_mana - len(kept), kept, phyrexian=(ANY_TYPE,) * len(cost.phyrexian))
        if self.x_colour and (bound := min(cost.generic, max(x - less, 0))):
            cost = cost._replace(generic=cost.generic - bound, pips=cost.pips + (self.x_colour,) * bound)
        return cost


class PlayRule(Rule):
    """A rule about casting, activating or making mana. Override what it changes.

    A `spell` is the card as it would be on the stack, though still in its zone: its controller is who casts
    it, and its `item` has the choices made so far.
    """

    @property
    def on_stack(self) -> bool:
        """Whether it works while its card is a spell."""
        return False

    @property
    def by_target(self) -> bool:
        """Whether what it does to a cost may depend on the targets."""
        return False

    def _overrides(self, *hooks: str) -> bool:
        return any(getattr(type(self), hook) is not getattr(PlayRule, hook) for hook in hooks)

    @cached_property
    def is_about_spells(self) -> bool:
        return self._overrides("adjust", "shape", "other_cost", "forbids", "notice")

    @cached_property
    def _is_about_abilities(self) -> bool:
        return self._overrides("adjust_ability", "forbids", "hastens")

    @cached_property
    def hastens_spells(self) -> bool:
        return self._overrides("shape")

    @cached_property
    def allows_more(self) -> bool:
        """Whether it might let something be played at instant speed that otherwise couldn't be."""
        return self._overrides("shape", "hastens", "lends")

    @property
    def adds_mana(self) -> bool:
        return False

    @property
    def stops_mana(self) -> bool:
        return False

    def bears_on(self, game: State, source: GameObject, seat: int, face: Definition) -> bool:
        """False only if it changes nothing about a seat's casting a face."""
        return self.is_about_spells

    def bears_on_abilities(self, game: State) -> bool:
        """False only if it changes nothing about activating any ability just now."""
        return self._is_about_abilities

    def adjust(self, game: State, source: GameObject, spell: SpellObject, total: Total) -> None:
        """Change what a spell costs."""

    def adjust_ability(
        self, game: State, source: GameObject, obj: GameObject, ability: Activated, total: Total
    ) -> None:
        """Change what an ability of `obj` costs."""

    def shape(self, game: State, source: GameObject, spell: SpellObject) -> None:
        """Give a spell more keywords or abilities."""

    def notice(self, game: State, source: GameObject, spell: SpellObject) -> None:
        """Take account of a spell that has been cast."""

    def forbids(
        self, game: State, source: GameObject, obj: GameObject, ability: Activated | Mana | None
    ) -> bool:
        """Whether an ability of `obj` can't be activated, or with none whether `obj` can't be cast."""
        return False

    def hastens(self, game: State, source: GameObject, obj: GameObject, ability: Activated) -> bool:
        """Whether an ability of `obj` may be activated at any time that an instant could be cast."""
        return False

    def lends(self, game: State, source: GameObject, seat: int) -> Sequence[int]:
        """The cards outside its hand that `seat` may be able to play: `lent_way` has the last word."""
        return ()

    def lent_way(self, game: State, source: GameObject, spell: GameObject) -> Way | None:
        """How a face of a card that it lends may be played, if it may."""
        return None

    def other_cost(self, game: State, source: GameObject, spell: SpellObject) -> Way | None:
        """An alternative cost for a spell."""
        return None

    def more_lands(self, game: State, source: GameObject, seat: int) -> int:
        """How many more lands `seat` may play on each of its turns."""
        return 0

    def more_mana(self, game: State, source: GameObject, tapped: GameObject, made: int) -> tuple[int, ...]:
        """The kinds of each mana more that tapping a permanent gives, where it `made` one of this kind."""
        return ()


def play_rules(game: State) -> list[tuple[GameObject, PlayRule]]:
    """Those in force, each with its source."""
    live, rules = game.live, []
    for one, rule in game.rules:
        if isinstance(rule, PlayRule) and one in live:
            rules.append((live[one], rule))
    for item in game.stack:
        if item.card.ability_set.rules and not item.ability:
            own = item.card.ability_set.rules
            rules += [(live[item.id], rule) for rule in own if isinstance(rule, PlayRule) and rule.on_stack]
    return rules
