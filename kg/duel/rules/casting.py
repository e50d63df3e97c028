"""Casting spells (601)."""

from typing import NamedTuple

from kg.duel.abilities import Price
from kg.duel.decision import (
    BY_FLASHBACK,
    BY_GRANTED_FLASHBACK,
    BY_PREPARATION,
    EXTRA_COST,
    FOR_FREE,
    NORMALLY,
    WAY,
    WITH_ANY_MANA,
    Option,
)
from kg.duel.definition import Definition
from kg.duel.events import CASTING
from kg.duel.language import Payment, value_of
from kg.duel.objects import EXILED_AFTER, PREPARED, WAS_CAST, GameObject, Item, Scope, SpellObject
from kg.duel.places import EXILE, NOBODY, STACK
from kg.duel.rules.announcing import announce, choose_mode, choose_targets, choose_x
from kg.duel.rules.bills import Bill, adjusted
from kg.duel.rules.choices import ask
from kg.duel.rules.mana import AvailableMana
from kg.duel.rules.triggers import emit, emit_own
from kg.duel.rules.zones import enter, lift
from kg.duel.state import State
from kg.duel.tallies import LANDS_PLAYED, NEXT_SPELL_UNCOUNTERABLE, NONCREATURE_SPELLS_CAST, SPELLS_CAST
from kg.duel.targets import any_is_possible
from kg.duel.traits import IS_CREATURE, IS_TOKEN, UNCOUNTERABLE
from kg.mana.cost import Cost

_FREE = Cost()


class Casting(NamedTuple):
    """A spell that a seat sets out to cast. For a copy, `card` is in no zone and has no id."""

    seat: int
    card: GameObject
    way: int
    source: int  # the card, or the prepared permanent


def copy_to_cast(card: Definition, seat: int) -> GameObject:
    """A copy of a card, made in exile to be cast (707.12)."""
    copy = GameObject(NOBODY, card, seat, EXILE)
    copy.types |= IS_TOKEN
    return copy


def can_cast(game: State, available: AvailableMana, card: GameObject, way: int) -> bool:
    """Whether `available.seat` has the targets and the means to cast a card. Timing is the caller's."""
    face, scope = card.face, card
    if card.controller != available.seat:
        scope = card.clone()
        scope.controller = available.seat
    if not face.mana_cost or (face.cast_only_if and not face.cast_only_if.holds(game, scope)):
        return False
    for extra in face.extra_prices or (None,):
        if _bill(game, available, card, scope, way, extra).is_payable(scope):
            return not face.needs_targets or any_is_possible(face.modes, game, scope)
    return False


def _bill(
    game: State,
    available: AvailableMana,
    card: GameObject,
    scope: Scope,
    way: int,
    extra: Price | None,
    x: int = 0,
) -> Bill:
    face = card.face
    cost = face.cost
    payments: tuple[Payment, ...] = ()
    if way == FOR_FREE:
        cost = _FREE
    elif way == WITH_ANY_MANA:
        cost = Cost(cost.least_mana, xs=cost.xs)
    elif way == BY_FLASHBACK and face.flashback:
        cost, payments = face.flashback.cost, face.flashback.payments
    if cost.xs:
        cost = cost.with_x(x)
    if extra and extra.instead:
        if way == NORMALLY:
            cost, payments = extra.cost, extra.payments
    elif extra:
        cost = cost._replace(generic=cost.generic + extra.cost.generic, pips=cost.pips + extra.cost.pips)
        payments += extra.payments
    change = 0
    for source, rule in game.rules:
        change += rule.tax(game, game.live[source], available.seat, card)
        if card.zone == EXILE:
            payments += rule.surcharge(game, game.live[source], card)
    for discount in face.discounts:
        if not discount.only_if or discount.only_if.holds(game, scope):
            change -= max(value_of(discount.amount, game, scope), 0)
    return Bill(available, adjusted(cost, change), payments, card)


def cast(game: State, casting: Casting) -> bool:
    """Ask for every choice of a spell that `can_cast`, then pay for it and put it on the stack."""
    seat, card, way, source = casting
    face = card.face
    item = Item(seat, source, face)
    item.zone, item.way = card.zone, way
    item.mode = face.modes[0]
    if len(face.modes) > 1:
        choose_mode(game, item, face.modes)
    extra = _choose_extra_price(game, AvailableMana(game, seat), card, item) if face.extra_prices else None
    if face.cost.xs and way != FOR_FREE:
        choose_x(
            game,
            item,
            lambda x: _bill(game, AvailableMana(game, seat), card, item, way, extra, x).is_payable(item),
        )
    choose_targets(game, item)
    available = AvailableMana(game, seat)
    bill = _bill(game, available, card, item, way, extra, item.x)
    bill.choose(item)

    if way == BY_PREPARATION:
        game.live[source].status &= ~PREPARED
    elif card.id != NOBODY:
        lift(game, game.live[card.id])
        if card.zone == EXILE:
            game.effects = tuple(effect for effect in game.effects if effect.until_cast != card.id)
            game.dirty = True  # looked at only after the mana is paid, so the effect still helps (601.2i)
    spell = stack_spell(game, item, card.owner, copy=card.id == NOBODY)
    bill.pay(item)
    _finish_casting(game, spell)
    return available.is_plain and not bill.payments


def _choose_extra_price(game: State, available: AvailableMana, card: GameObject, item: Item) -> Price:
    prices = card.face.extra_prices
    options = (
        Option(WAY, card.name, index=index, term=price)
        for index, price in enumerate(prices)
        if _bill(game, available, card, item, item.way, price).is_payable(item)
    )
    return prices[ask(game, item.controller, EXTRA_COST, options, item).index]


def stack_spell(game: State, item: Item, owner: int, *, copy: bool = False) -> SpellObject:
    """Put the spell that `item` describes on top of the stack."""
    item.id = item.source = game.new_id()
    spell = game.live[item.id] = SpellObject(item.id, item.card, owner, STACK)
    spell.controller, spell.x, spell.item = item.controller, item.x, item
    if copy:
        spell.types |= IS_TOKEN
    if item.way != NOBODY:
        spell.status = WAS_CAST | EXILED_AFTER * (item.way in (BY_FLASHBACK, BY_GRANTED_FLASHBACK))
    game.stack.append(item)
    return spell


def _finish_casting(game: State, spell: SpellObject) -> None:
    seat = spell.controller
    if game.players[seat].tally.pop(NEXT_SPELL_UNCOUNTERABLE, 0):
        spell.keywords |= UNCOUNTERABLE
    game.count(seat, SPELLS_CAST)
    if not spell.types & IS_CREATURE:
        game.count(seat, NONCREATURE_SPELLS_CAST)
    emit(game, CASTING, (spell.id,), seat)
    if spell.ability_set.own_triggers:
        emit_own(game, CASTING, spell, seat)
    if spell.item.targets or game.log is not None:
        announce(game, spell.item, "cast", f"cast {spell.name}")


def play_land(game: State, seat: int, card: GameObject) -> None:
    game.count(seat, LANDS_PLAYED)
    if game.log is not None:
        game.note("land", seat, f"play {card.name}", card.id)
    enter(game, [card], seat=seat)
