"""The kinds of ability that a definition lists, and their prices."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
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
from kg.duel.targets import aims_at_a_target, modes_of, paragraph, reads_x
from kg.duel.traits import IS_PERMANENT
from kg.mana.colours import ANY_COLOUR, NAME, SNOW, mask_of
from kg.mana.cost import parse_cost

if TYPE_CHECKING:
    from kg.duel.definition import Definition
    from kg.duel.objects import GameObject
    from kg.duel.state import State

# What an `Activated` can be, other than an ability that uses the stack.
MANA_ABILITY, SPECIAL_ACTION = "mana ability", "special action"
FACE_DOWN_ZONE = "face down"  # as `Activated.zone`: it works while its card is a face-down permanent


class Price(Term):
    """A whole cost: mana, tapping the source, loyalty and other payments."""

    mana: str = ""
    payments: tuple[Payment, ...] = ()
    tap: bool = False
    loyalty: int | None = None  # counters put on the source, or taken off it below zero
    minus_x: bool = False  # the loyalty cost is −X
    instead: bool = False  # as a spell's extra price: it takes the place of the mana cost
    called: str = ""  # its wording, where that isn't a list of its parts
    names: tuple[str, ...] = ()  # what a spell remembers of paying it, such as "kicker"
    times: Number = 1  # only for what is paid as something resolves

    def __post_init__(self) -> None:
        self.cost = parse_cost(self.mana)
        self.needs = needs_of(self.cost)
        self.has_x = bool(self.cost.xs or self.minus_x or any(map(reads_x, self.payments)))
        self.is_free = not (self.cost.mana_value or self.has_x or self.payments)
        self.least_mana = 0 if any(part.eases for part in self.payments) else self.cost.least_mana
        # Whether one need is all there is to it, beside {T}, loyalty and giving up its source.
        self.is_plain = len(self.needs) == 1 and not (
            not all(part.gives_its_source for part in self.payments)
            or self.has_x
            or self.cost.phyrexian
            or SNOW in self.cost.pips
        )

    def __add__(self, other: Price) -> Price:
        return Price(self.mana + other.mana, self.payments + other.payments, names=self.names + other.names)

    def repeated(self, times: int) -> Price:
        """This price, so many times over."""
        cost = self.cost
        mana = (
            f"{{{cost.generic * times}}}"
            if self.mana and cost.generic == cost.mana_value and not cost.xs
            else self.mana * times
        )
        payments = tuple(part.repeated(times) for part in self.payments) if times else ()
        return Price(mana, tuple(each for part in payments for each in part), names=self.names * times)

    def words(self) -> str:
        if self.loyalty is not None:
            return "−X" if self.minus_x else f"{self.loyalty:+}".replace("-", "−").replace("+0", "0")
        parts = [self.mana, "{T}" if self.tap else "", *(capital(part.words()) for part in self.payments)]
        return ", ".join(filter(None, parts)) or "{0}"

    def demand(self) -> str:
        """The price as an instruction: "pay {2} and discard a card"."""
        if self.called:
            return self.called
        parts = [f"pay {self.mana}" if self.mana else "", *(part.words() for part in self.payments)]
        times = f" times {self.times.words()}" if isinstance(self.times, Amount) else ""
        return listed(list(filter(None, parts)) or ["pay nothing"]) + times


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
    at_once: str = ""  # MANA_ABILITY or SPECIAL_ACTION, neither of which uses the stack
    least_x: int = 0
    x_colour: int = 0  # the only mana that may be spent on X
    keyword: str = ""  # that other cards know it by: "cycling", "equip", "exhaust"
    deed: str = ""  # what the log says that its controller does, where that isn't to activate it
    animates: bool = False  # its source becomes a creature, so is tapped for its mana only if it must be

    def __post_init__(self) -> None:
        self.modes = modes = modes_of(self.effect)
        self.least_mana = 0 if self.discount else self.price.least_mana
        self.needs_targets = all(mode.required for mode in modes)
        self.is_slow = self.sorcery or self.price.loyalty is not None
        self.is_priced_by_target = bool(self.discount and modes[0].targets)
        self.is_plain = self.price.is_plain and not self.discount and all(mode.is_plain for mode in modes)

    def words(self) -> str:
        text = self.called or f"{self.price.words()}: {paragraph(self.effect)}"
        if self.at_once == SPECIAL_ACTION or self.deed:
            return text
        text += f" Spend only {NAME[self.x_colour].lower()} mana on X." if self.x_colour else ""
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
        return text + " X can't be 0." * self.least_x


class Triggered(Ability):
    """An ability that triggers while its card is in `zone`. `only_if` is an intervening "if" (603.4)."""

    trigger: Trigger | tuple[Trigger, ...]
    effect: Effect
    only_if: Condition | None = None
    provided: Condition | None = None  # part of the trigger: not checked again on resolution
    zone: str = BATTLEFIELD
    once_a_turn: bool = False
    called: str = ""  # the keyword that stands for all of it
    chapter: int = 0  # of a Saga

    def __post_init__(self) -> None:
        self.triggers = self.trigger if isinstance(self.trigger, tuple) else (self.trigger,)
        self.modes = modes_of(self.effect)

    def words(self) -> str:
        if self.called or self.chapter:
            return self.called or f"Chapter {self.chapter} — {paragraph(self.effect)}"
        clauses = [" and ".join(trigger.words() for trigger in self.triggers) or "when you do"]
        if self.zone == GRAVEYARD:
            clauses[0] += " while ~ is in your graveyard"
        clauses += [f"if {condition.words()}" for condition in (self.provided, self.only_if) if condition]
        effect = paragraph(self.effect, opening=False)
        if "~" in clauses[0] and " or " not in clauses[0] and effect.startswith("~ "):
            effect = "it" + effect[1:]
        text = capital(", ".join([*clauses, effect]).replace(" and when ~ ", " or "))
        text = text.replace(", if ~ ", ", if it ") if "~" in clauses[0] else text
        return text + (" This triggers only once each turn." if self.once_a_turn else "")


class ManaKinds(Term):
    """Kinds of mana that depend on the game, worded to follow "one mana of"."""

    def mask(self, game: State, source: GameObject) -> int:
        raise NotImplementedError


class Mana(Ability):
    """A mana ability that the game uses by itself as a cost is paid, and so one that asks nothing.

    It makes `amount` mana, all of one kind among `kinds` and `among`, or with neither of its chosen colour.
    """

    kinds: str
    amount: Number = 1
    sacrifice: bool = False
    restriction: Restriction | None = None
    mixed: bool = False  # in any combination of the kinds
    also: str = ""  # a letter for each mana that it makes besides
    among: ManaKinds | None = None
    tap: bool = True
    cost: str = ""  # the mana that it needs
    life: int = 0  # that it costs
    helper: Ref | None = None  # one of these is tapped too
    payments: tuple[Payment, ...] = ()  # none of which involves a choice
    zone: str = BATTLEFIELD  # from a hand, its card is exiled
    only_if: Condition | None = None
    once_a_turn: bool = False
    rider: Effect | None = None  # what else it does
    drawback: bool = True  # that is bad for you
    damage: int = 0  # that it deals to you
    by_hand: Activated | None = None  # the same ability, where it is worth activating for its own sake
    called: str | None = None  # its wording. Empty if another ability's wording covers it

    def __post_init__(self) -> None:
        self.mask = mask_of(self.kinds)
        self.others = tuple(map(mask_of, self.also))
        self.price = parse_cost(self.cost)
        self.life_lost = self.life + self.damage
        self.uses_up = self.sacrifice or self.zone != BATTLEFIELD
        needs = self.cost or self.life or self.helper or self.payments or self.uses_up or self.once_a_turn
        # Whether it just taps for one mana, with no strings attached.
        self.is_plain = bool(self.mask and self.amount == 1 and self.tap) and not (
            needs or self.restriction or self.also or self.among or self.only_if or self.rider
        )

    def kinds_for(self, game: State, source: GameObject) -> int:
        if self.among:
            return self.mask | self.among.mask(game, source)
        return self.mask or source.chosen & ANY_COLOUR

    def words(self) -> str:
        if self.called is not None:
            return self.called
        costs = [
            self.cost,
            "{T}" * self.tap,
            f"Pay {self.life} life" * bool(self.life),
            f"Tap {self.helper.one()}" if self.helper else "",
            *(capital(part.words()) for part in self.payments),
            "Sacrifice ~" * self.sacrifice,
            "Exile ~ from your hand" * (self.zone != BATTLEFIELD),
        ]
        mana = mana_words(self.kinds, self.amount, self.mixed, self.also, self.among)
        limits = [f"if {self.only_if.words()}" if self.only_if else "", "once each turn" * self.once_a_turn]
        sentences = [
            f"{', '.join(filter(None, costs)) or '{0}'}: Add {mana}.",
            sentence(self.restriction.words()) if self.restriction else "",
            paragraph(self.rider) if self.rider else "",
            f"Activate only {listed(filter(None, limits))}." if any(limits) else "",
        ]
        return " ".join(filter(None, sentences))


def mana_words(kinds: str, amount: Number, mixed: bool, also: str, among: ManaKinds | None) -> str:
    """What follows "add"."""
    count = amount if isinstance(amount, int) else 1
    symbols = ["".join(f"{{{each}}}" for each in kind * count + also) for kind in kinds]
    if mixed:
        mana = f"{spelled(count)} mana in any combination of "
        mana += "colours" if mask_of(kinds) == ANY_COLOUR else listed(f"{{{kind}}}" for kind in kinds)
    elif mask_of(kinds) == ANY_COLOUR:
        mana = f"{spelled(count)} mana of any {'' if amount == 1 else 'one '}colour"
    elif among or not kinds:
        mana = listed(
            [*symbols, f"{spelled(count)} mana of {among.words() if among else 'the chosen colour'}"], "or"
        )
    else:
        mana = listed(symbols, "or")
    return f"{mana}, times {amount.words()}" if isinstance(amount, Amount) else mana


class Static(Ability):
    """A continuous effect on `what`, for as long as its source is in `zone` and `during` holds."""

    what: Ref
    change: Change
    during: Condition | None = None
    zone: str = BATTLEFIELD  # or the graveyard, or ANYWHERE for both

    def __post_init__(self) -> None:
        self.changes = self.change.parts
        self.removes_abilities = any(change.removes_abilities for change in self.changes)
        parts = (part for part in self.held() if isinstance(part, Term))
        reads = {read for part in parts for term in part.walk(deep=False) for read in term.reads()}
        self.watched = frozenset(read for read in reads if isinstance(read, str))
        # Whether colours or abilities may decide what it affects, so that it can depend on other effects.
        self.is_choosy = any(isinstance(read, str) for term in self.what.walk() for read in term.reads())
        # The types of permanent whose coming or going it may notice.
        self.types = IS_PERMANENT if ANYTHING in reads else 0
        for read in reads:
            self.types |= read if isinstance(read, int) else 0

    def words(self) -> str:
        clause = self.change.said_of(self.what, lasting=True)
        return sentence(f"as long as {self.during.words()}, {clause}" if self.during else clause)


class Toxic(Ability):
    """A player that it deals combat damage to also gets so many poison counters (702.164)."""

    amount: int

    def words(self) -> str:
        return f"Toxic {self.amount}"


class Enchant(Ability):
    """What an Aura targets and can stay attached to."""

    what: Ref

    def words(self) -> str:
        return f"Enchant {self.what.noun()}"


class ExtraCost(Ability):
    """One of these prices is paid on top of the spell's own. If it `repeats`, the second any
    number of times."""

    prices: tuple[Price, ...]
    repeats: bool = False
    called: str = ""  # the keyword that stands for all of it

    def price_at(self, index: int) -> Price:
        return _repeated(self.prices[1], index) if self.repeats and index else self.prices[index]

    def words(self) -> str:
        opening = "To cast it" if self.prices[0].instead else "As an additional cost"
        return self.called or f"{opening}, {listed((price.demand() for price in self.prices), 'or')}."


NOTHING_MORE = Price(called="pay nothing more")


@lru_cache(maxsize=256)
def _repeated(price: Price, times: int) -> Price:
    called = price.demand() + {1: " once", 2: " twice"}.get(times, f" {spelled(times)} times")
    return replace(price.repeated(times), called=called)


class Discount(Ability):
    """The spell costs `each` less, or `more`, so many times."""

    amount: Number
    only_if: Condition | None = None
    each: Price = Price("{1}")
    more: bool = False
    called: str = ""  # the keyword that stands for all of it

    def words(self) -> str:
        way, each = "more" if self.more else "less", self.each.words()
        if isinstance(self.amount, int):
            change = f"{{{self.amount}}} {way}" if each == "{1}" else f"{each * self.amount} {way}"
        else:
            change = f"{way} by {'' if each == '{1}' else each + ' times '}{self.amount.words()}"
        return self.called or f"~ costs {change}{f' if {self.only_if.words()}' if self.only_if else ''}."

    @property
    def is_by_target(self) -> bool:
        return any(aims_at_a_target(part) for part in (self.amount, self.only_if) if isinstance(part, Term))


class Prepares(Ability):
    """The spell of a prepare card, a copy of which may be cast while the permanent is prepared (722)."""

    spell: Definition

    def words(self) -> str:
        spell = self.spell
        return f"While prepared, it can cast {spell.name} ({spell.mana_cost} {spell.type_line}): {spell.text}"


# How another face is part of a card.
BACK, MODAL_BACK, INSET, HALF = "back", "modal back", "inset", "half"


class OtherFace(Ability):
    """A back face, an Adventure or Omen, or one half of a split card, which is then only their
    sum (709.4)."""

    face: Definition
    place: str = BACK

    def words(self) -> str:
        face = self.face
        return f"{face.name} ({' '.join(filter(None, (face.mana_cost, face.line)))}): {face.text}".strip(": ")


class DeckRule(Ability):
    """Text that is about building decks, and does nothing in a game."""

    text: str

    def words(self) -> str:
        return self.text


class InCommandZone(Ability):
    """An activated or triggered ability, or a rule, that works while its card is in the command zone."""

    ability: Ability

    def words(self) -> str:
        return f"From the command zone: {self.ability.words()}"
