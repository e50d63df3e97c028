"""Activating abilities (602, 606)."""

from kg.duel.abilities import Activated
from kg.duel.events import ACTIVATING_LOYALTY
from kg.duel.objects import LOYALTY_USED, Item, Scope, Thing
from kg.duel.rules.announcing import announce, choose_mode, choose_targets, choose_x
from kg.duel.rules.bills import Bill, adjusted
from kg.duel.rules.mana import Purse
from kg.duel.rules.permanents import add_counters, remove_counters, tap
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.supply import covers
from kg.duel.tallies import ACTIVATIONS, INSTANT_JACES, LOYALTY_ACTIVATIONS
from kg.duel.targets import any_is_possible
from kg.duel.traits import CONVOKE, LOYALTY


def can_activate(game: State, purse: Purse, thing: Thing, ability: Activated, sorcery_time: bool) -> bool:
    price = ability.price
    if price.loyalty is not None:
        if thing.status & LOYALTY_USED or thing.loyalty + price.loyalty < 0:
            return False
        if not sorcery_time and not (
            INSTANT_JACES in game.players[purse.seat].tally and "Jace" in thing.subtypes
        ):
            return False
    elif (ability.sorcery and not sorcery_time) or (price.tap and (thing.tapped or thing.is_sick)):
        return False
    if ability.discount:
        targets = ability.modes[0].targets[0].candidates(game, thing)
        return any(_affords_target(game, purse, thing, ability, one) for one in targets)
    if ability in thing.used or (ability.only_if and not ability.only_if.holds(game, thing)):
        return False
    simple = (
        not price.payments and not (price.tap and thing.kit.mana) and covers(purse.supply, price.needs[0])
    )
    if not simple and not _bill(game, purse, thing, ability, thing).is_payable(thing):
        return False
    return not ability.needs_targets or any_is_possible(ability.modes, game, thing)


def _bill(game: State, purse: Purse, thing: Thing, ability: Activated, scope: Scope) -> Bill:
    price = ability.price
    cost = price.cost.with_x(scope.x) if price.cost.xs else price.cost
    if ability.discount:
        cost = adjusted(cost, -ability.discount.value(game, scope))
    likeness = None
    if not purse.is_plain:  # some mana may be restricted to the abilities of certain sources
        likeness = thing.clone()
        likeness.zone, likeness.keywords = "", thing.keywords & ~CONVOKE
    return Bill(purse, cost, price.payments, likeness, (thing.id,) if price.tap and thing.kit.mana else ())


def _affords_target(game: State, purse: Purse, thing: Thing, ability: Activated, target: int) -> bool:
    item = Item(thing.controller, thing.id, thing.face, ability)
    item.mode, item.targets = ability.modes[0], ((target,),)
    return _bill(game, purse, thing, ability, item).is_payable(item)


def activate(game: State, chosen: tuple[int, Activated]) -> None:
    """Ask for every choice of an ability that `can_activate`, then pay for it and put it on the stack."""
    thing, ability = game.live[chosen[0]], chosen[1]
    seat, price = thing.controller, ability.price
    item = Item(seat, thing.id, thing.face, ability)
    purse = Purse(game, seat)
    choose_mode(game, item, ability.modes)
    if price.minus_x:
        choose_x(game, item, lambda x: x <= thing.loyalty)
    elif price.cost.xs:
        choose_x(game, item, lambda x: purse.can_pay(price.cost.with_x(x), None, (thing.id,) * price.tap))
    choose_targets(
        game,
        item,
        (lambda one: _affords_target(game, purse, thing, ability, one)) if ability.discount else None,
    )
    bill = _bill(game, purse, thing, ability, item)
    bill.choose(item)

    item.id = game.new_id()
    game.stack.append(item)
    game.count(seat, ACTIVATIONS)
    if ability.once or ability.once_a_turn:
        thing.used += (ability,)
    if price.tap:
        tap(game, thing)
    announce(game, item, "activate", "" if game.log is None else _deed(thing, ability))
    if price.loyalty is not None:
        _pay_loyalty(game, thing, price.loyalty - item.x)
    bill.pay(item)


def _deed(thing: Thing, ability: Activated) -> str:
    return f"activate {thing.name} ({thing.face.worded(ability.called or ability.price.words())})"


def _pay_loyalty(game: State, thing: Thing, change: int) -> None:
    thing.status |= LOYALTY_USED
    add_counters(game, thing.controller, thing, LOYALTY, change)
    remove_counters(game, thing, LOYALTY, -change)
    game.count(thing.controller, LOYALTY_ACTIVATIONS)
    emit(game, ACTIVATING_LOYALTY, (thing.id,), thing.controller, max(-change, 0))
