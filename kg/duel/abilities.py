"""The kinds of ability that a definition lists, and their prices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kg.duel.english import capital, listed, sentence, spelled
from kg.duel.events import Trigger
from kg.duel.language import (
    ANYTHING,
    Ability,
    Amount,
    Change,
    Condition,
    Effect,
    Number,
    Payment,
    Ref,
    Restriction,
    Term,
)
from kg.duel.places import BATTLEFIELD, GRAVEYARD
from kg.duel.supply import needs_of
from kg.duel.targets import modes_of, paragraph
from kg.duel.traits import IS_PERMANENT
from kg.mana.colours import ANY_COLOUR, mask_of
from kg.mana.cost import parse_cost

if TYPE_CHECKING:
    from kg.duel.definition import Definition


class Price(Term):
    """A whole cost: mana, tapping the source, loyalty and other payments."""

    mana: str = ""
    payments: tuple[Payment, ...] = ()
    tap: bool = False
    loyalty: int | None = None  # counters put on the source, or taken off it below zero
    minus_x: bool = False  # the loyalty cost is −X
    instead: bool = False  # as a spell's extra price: it takes the place of the mana cost
    called: str = ""  # its wording, where that isn't a list of its parts

    def __post_init__(self) -> None:
        self.cost = parse_cost(self.mana)
        self.needs = needs_of(self.cost)

    def words(self) -> str:
        if self.loyalty is not None:
            return "−X" if self.minus_x else f"{self.loyalty:+}".replace("-", "−").replace("+0", "0")
        parts = [self.mana, "{T}" if self.tap else "", *(capital(part.words()) for part in self.payments)]
        return ", ".join(filter(None, parts)) or "{0}"

    def demand(self) -> str:
        """The price as an instruction: "pay {2} and discard a card"."""
        if self.called:
            return self.called
        return listed(
            [*([f"pay {self.mana}"] if self.mana else []), *(part.words() for part in self.payments)]
        )


def pay(symbols: str = "", *payments: Payment) -> Price:
    """A price from its symbols, `{T}` among them, and its other payments."""
    return Price(symbols.replace("{T}", ""), payments, "{T}" in symbols)


class Spell(Ability):
    """What an instant or sorcery does."""

    effect: Effect

    def words(self) -> str:
        return paragraph(self.effect)


class Activated(Ability):
    """An ability with a cost, used from `zone`."""

    price: Price
    effect: Effect
    zone: str = BATTLEFIELD
    sorcery: bool = False
    only_if: Condition | None = None
    once: bool = False  # once for as long as the permanent stays, as with exhaust
    once_a_turn: bool = False
    discount: Amount | None = None  # generic mana off, which may depend on the first target
    called: str = ""  # the keyword that stands for all of it

    def __post_init__(self) -> None:
        self.modes = modes_of(self.effect)
        self.least_mana = 0 if self.discount else self.price.cost.least_mana
        self.needs_targets = all(mode.required for mode in self.modes)

    def words(self) -> str:
        text = self.called or f"{self.price.words()}: {paragraph(self.effect)}"
        limits = [
            "as a sorcery" if self.sorcery and not self.called else "",
            f"from your {self.zone}"
            if self.zone != BATTLEFIELD and not self.called and "Discard ~" not in text
            else "",
            f"if {self.only_if.words()}" if self.only_if else "",
            "once" if self.once else "once each turn" if self.once_a_turn else "",
        ]
        if any(limits):
            text += f" Activate only {listed(filter(None, limits))}."
        if self.discount:
            text += f" (It costs less by {self.discount.words()}.)"
        return text


class Triggered(Ability):
    """An ability that triggers while its card is in `zone`. `only_if` is an intervening "if" (603.4)."""

    trigger: Trigger | tuple[Trigger, ...]
    effect: Effect
    only_if: Condition | None = None
    provided: Condition | None = None  # part of the trigger: not checked again on resolution
    zone: str = BATTLEFIELD
    once_a_turn: bool = False
    called: str = ""  # the keyword that stands for all of it

    def __post_init__(self) -> None:
        self.triggers = self.trigger if isinstance(self.trigger, tuple) else (self.trigger,)
        self.modes = modes_of(self.effect)

    def words(self) -> str:
        if self.called:
            return self.called
        clauses = [" and ".join(trigger.words() for trigger in self.triggers) or "when you do"]
        if self.zone == GRAVEYARD:
            clauses[0] += " while ~ is in your graveyard"
        clauses += [f"if {condition.words()}" for condition in (self.provided, self.only_if) if condition]
        effect = paragraph(self.effect, opening=False)
        if "~" in clauses[0] and " or " not in clauses[0] and effect.startswith("~ "):
            effect = "it" + effect[1:]
        text = capital(
            ", ".join([*clauses, effect]).replace(" and when ~ ", " or ").replace(", if ~ ", ", if it ")
        )
        return text + (" This triggers only once each turn." if self.once_a_turn else "")


class Mana(Ability):
    """Tap for `amount` mana, all of one kind among `kinds`. With none, of its chosen colour."""

    kinds: str
    amount: Number = 1
    sacrifice: bool = False
    restriction: Restriction | None = None
    mixed: bool = False  # in any combination of the kinds

    def __post_init__(self) -> None:
        self.mask = mask_of(self.kinds)

    def words(self) -> str:
        count = self.amount if isinstance(self.amount, int) else 1
        if self.mixed:
            mana = f"{spelled(count)} mana in any combination of colours"
        elif self.mask == ANY_COLOUR:
            mana = f"{spelled(count)} mana of any {'' if self.amount == 1 else 'one '}colour"
        elif self.kinds:
            mana = listed((f"{{{kind}}}" * count for kind in self.kinds), "or")
        else:
            mana = "one mana of the chosen colour"
        if isinstance(self.amount, Amount):
            mana += f", times {self.amount.words()}"
        text = f"{{T}}{', Sacrifice ~' if self.sacrifice else ''}: Add {mana}."
        return f"{text} {sentence(self.restriction.words())}" if self.restriction else text


class Static(Ability):
    """A continuous effect on `what`, for as long as its source is on the battlefield and `during` holds."""

    what: Ref
    change: Change
    during: Condition | None = None

    def __post_init__(self) -> None:
        self.changes = self.change.parts
        self.removes_abilities = any(change.removes_abilities for change in self.changes)
        parts = (part for part in self.held() if isinstance(part, Term))
        reads = {read for part in parts for term in part.walk(deep=False) for read in term.reads()}
        self.watched = frozenset(read for read in reads if isinstance(read, str))
        # The types of permanent whose coming or going it may notice.
        self.types = IS_PERMANENT if ANYTHING in reads else 0
        for read in reads:
            self.types |= read if isinstance(read, int) else 0

    def words(self) -> str:
        clause = self.change.said_of(self.what, lasting=True)
        return sentence(f"as long as {self.during.words()}, {clause}" if self.during else clause)


class Enchant(Ability):
    """What an Aura targets and can stay attached to."""

    what: Ref

    def words(self) -> str:
        return f"Enchant {self.what.noun()}"


class Flashback(Ability):
    """The card may be cast from its owner's graveyard for this price, and is then exiled (702.34)."""

    price: Price

    def words(self) -> str:
        return f"Flashback {self.price.words()}"


class ExtraCost(Ability):
    """One of these prices is paid on top of the spell's own."""

    prices: tuple[Price, ...]

    def words(self) -> str:
        opening = "To cast it" if self.prices[0].instead else "As an additional cost"
        return f"{opening}, {listed((price.demand() for price in self.prices), 'or')}."


class Discount(Ability):
    """The spell costs so much less generic mana."""

    amount: Number
    only_if: Condition | None = None

    def words(self) -> str:
        less = f"{{{self.amount}}} less" if isinstance(self.amount, int) else f"less by {self.amount.words()}"
        return f"~ costs {less}{f' if {self.only_if.words()}' if self.only_if else ''}."


class CastOnlyIf(Ability):
    """The spell can be cast only while this holds."""

    condition: Condition

    def words(self) -> str:
        return f"Cast ~ only if {self.condition.words()}."


class Prepares(Ability):
    """The spell of a prepare card, a copy of which may be cast while the permanent is prepared (722)."""

    spell: Definition

    def words(self) -> str:
        spell = self.spell
        return f"While prepared, it can cast {spell.name} ({spell.mana_cost} {spell.type_line}): {spell.text}"


class DeckRule(Ability):
    """Text that is about building decks, and does nothing in a game."""

    text: str

    def words(self) -> str:
        return self.text
