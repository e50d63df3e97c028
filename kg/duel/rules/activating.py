"""Activating abilities (602, 606)."""

from kg.duel.abilities import Activated
from kg.duel.events import ACTIVATING_LOYALTY
from kg.duel.objects import LOYALTY_USED, GameObject, Item, Scope
from kg.duel.rules.announcing import announce, choose_mode, choose_targets, choose_x
from kg.duel.rules.bills import Bill, adjusted
from kg.duel.rules.mana import AvailableMana
from kg.duel.rules.permanents import add_counters, remove_counters, tap
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.supply import covers
from kg.duel.tallies import ACTIVATIONS, INSTANT_JACES, LOYALTY_ACTIVATIONS
from kg.duel.targets import any_is_possible
from kg.duel.traits import CONVOKE, LOYALTY


def can_activate(
    game: State, available: AvailableMana, obj: GameObject, ability: Activated, sorcery_time: bool
) -> bool:
    price = ability.price
    if price.loyalty is not None:
        if obj.status & LOYALTY_USED or obj.loyalty + price.loyalty < 0:
            return False
        if not sorcery_time and not (
            INSTANT_JACES in game.players[available.seat].tally and "Jace" in obj.subtypes
        ):
            return False
    elif (ability.sorcery and not sorcery_time) or (price.tap and (obj.tapped or obj.is_sick)):
        return False
    if ability.discount:
        targets = ability.modes[0].targets[0].candidates(game, obj)
        return any(_affords_target(game, available, obj, ability, one) for one in targets)
    if ability in obj.used or (ability.only_if and not ability.only_if.holds(game, obj)):
        return False
    simple = (
        not price.payments
        and not (price.tap and obj.ability_set.mana)
        and covers(available.supply, price.needs[0])
    )
    if not simple and not _bill(game, available, obj, ability, obj).is_payable(obj):
        return False
    return not ability.needs_targets or any_is_possible(ability.modes, game, obj)


def _bill(game: State, available: AvailableMana, obj: GameObject, ability: Activated, scope: Scope) -> Bill:
    price = ability.price
    cost = price.cost.with_x(scope.x) if price.cost.xs else price.cost
    if ability.discount:
        cost = adjusted(cost, -ability.discount.value(game, scope))
    likeness = None
    if not available.is_plain:  # some mana may be restricted to the abilities of certain sources
        likeness = obj.clone()
        likeness.zone, likeness.keywords = "", obj.keywords & ~CONVOKE
    return Bill(
        available, cost, price.payments, likeness, (obj.id,) if price.tap and obj.ability_set.mana else ()
    )


def _affords_target(
    game: State, available: AvailableMana, obj: GameObject, ability: Activated, target: int
) -> bool:
    item = Item(obj.controller, obj.id, obj.face, ability)
    item.mode, item.targets = ability.modes[0], ((target,),)
    return _bill(game, available, obj, ability, item).is_payable(item)


def activate(game: State, chosen: tuple[int, Activated]) -> None:
    """Ask for every choice of an ability that `can_activate`, then pay for it and put it on the stack."""
    obj, ability = game.live[chosen[0]], chosen[1]
    seat, price = obj.controller, ability.price
    item = Item(seat, obj.id, obj.face, ability)
    available = AvailableMana(game, seat)
    choose_mode(game, item, ability.modes)
    if price.minus_x:
        choose_x(game, item, lambda x: x <= obj.loyalty)
    elif price.cost.xs:
        choose_x(game, item, lambda x: available.can_pay(price.cost.with_x(x), None, (obj.id,) * price.tap))
    choose_targets(
        game,
        item,
        (lambda one: _affords_target(game, available, obj, ability, one)) if ability.discount else None,
    )
    bill = _bill(game, available, obj, ability, item)
    bill.choose(item)

    item.id = game.new_id()
    game.stack.append(item)
    game.count(seat, ACTIVATIONS)
    if ability.once or ability.once_a_turn:
        obj.used += (ability,)
    if price.tap:
        tap(game, obj)
    announce(game, item, "activate", "" if game.log is None else _deed(obj, ability))
    if price.loyalty is not None:
        _pay_loyalty(game, obj, price.loyalty - item.x)
    bill.pay(item)


def _deed(obj: GameObject, ability: Activated) -> str:
    return f"activate {obj.name} ({obj.face.worded(ability.called or ability.price.words())})"


def _pay_loyalty(game: State, obj: GameObject, change: int) -> None:
    obj.status |= LOYALTY_USED
    add_counters(game, obj.controller, obj, LOYALTY, change)
    remove_counters(game, obj, LOYALTY, -change)
    game.count(obj.controller, LOYALTY_ACTIVATIONS)
    emit(game, ACTIVATING_LOYALTY, (obj.id,), obj.controller, max(-change, 0))
