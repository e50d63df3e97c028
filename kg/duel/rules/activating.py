"""Activating abilities (602, 605, 606) and taking special actions (116)."""

from kg.duel.abilities import SPECIAL_ACTION, Activated
from kg.duel.events import ACTIVATING, ACTIVATING_LOYALTY, CYCLING
from kg.duel.objects import LOYALTY_USED, GameObject, Item
from kg.duel.places import NOBODY
from kg.duel.rules.announcing import announce, choose_targets
from kg.duel.rules.bills import Bill
from kg.duel.rules.mana import AvailableMana
from kg.duel.rules.permanents import add_counters, remove_counters, tap
from kg.duel.rules.proposing import Proposal
from kg.duel.rules.resolving import follow
from kg.duel.rules.triggers import emit, emit_own
from kg.duel.state import State
from kg.duel.supply import covers
from kg.duel.tallies import ACTIVATIONS, LOYALTY_ACTIVATIONS
from kg.duel.targets import any_is_possible
from kg.duel.traits import CONVOKE, LOYALTY
from kg.duel.ways import Total


class _AbilityProposal(Proposal):
    __slots__ = ("ability", "available", "obj")

    def __init__(self, available: AvailableMana, obj: GameObject, ability: Activated) -> None:
        super().__init__(available.game, Item(available.seat, obj.id, obj.face, ability), ability.modes)
        self.available, self.obj, self.ability = available, obj, ability
        self.by_target, self.least_x = ability.is_priced_by_target, ability.least_x

    def has_x(self) -> bool:
        return self.ability.price.has_x

    def is_payable(self) -> bool:
        if self.ability.price.minus_x and self.item.x > self.obj.loyalty:
            return False
        return super().is_payable()

    def bill(self) -> Bill:
        available, obj, ability, price = self.available, self.obj, self.ability, self.ability.price
        total = Total(price.cost, price.payments, x_colour=ability.x_colour)
        if ability.discount:
            total.less = max(ability.discount.value(self.game, self.item), 0)
        for source, rule in available.rules:
            rule.adjust_ability(self.game, source, obj, ability, total)
        likeness = None
        # Some mana may be restricted to the abilities of certain sources.
        if not available.is_plain and ability.at_once != SPECIAL_ACTION:
            likeness = obj.clone()
            likeness.zone, likeness.keywords = "", obj.keywords & ~CONVOKE
        cost = total.mana(self.item.x)
        spared = price.tap or (ability.animates and available.can_pay(cost, likeness, (obj.id,)))
        return Bill(available, cost, total.payments, likeness, (obj.id,) * spared)


def can_activate(
    game: State, available: AvailableMana, obj: GameObject, ability: Activated, sorcery_time: bool
) -> bool:
    price = ability.price
    if price.loyalty is not None and (obj.status & LOYALTY_USED or obj.loyalty + price.loyalty < 0):
        return False
    if price.tap and (obj.tapped or obj.is_sick):
        return False
    if (
        not sorcery_time
        and ability.is_slow
        and not (available.bends_abilities and _is_hastened(available, obj, ability))
    ):
        return False
    if ability in obj.used or (ability.only_if and not ability.only_if.holds(game, obj)):
        return False
    if available.bends_abilities:
        if ability.at_once != SPECIAL_ACTION and any(
            rule.forbids(game, source, obj, ability) for source, rule in available.rules
        ):
            return False
    elif ability.is_plain and not obj.ability_set.supply:
        if covers(available.supply, price.needs[0]):
            return not ability.needs_targets or any_is_possible(ability.modes, game, obj)
        if available.is_plain:
            return False
    elif ability.needs_targets and not price.has_x and not any_is_possible(ability.modes, game, obj):
        return False
    return _AbilityProposal(available, obj, ability).is_possible()


def _is_hastened(available: AvailableMana, obj: GameObject, ability: Activated) -> bool:
    game = available.game
    return any(rule.hastens(game, source, obj, ability) for source, rule in available.rules)


def activate(game: State, chosen: tuple[int, Activated]) -> bool:
    """Ask for every choice of an ability that `can_activate`, then pay for it and put it on the stack."""
    obj, ability = game.live[chosen[0]], chosen[1]
    seat, price = obj.controller, ability.price
    available = AvailableMana(game, seat)
    is_plain = ability.is_plain and len(ability.modes) == 1 and not available.bends_abilities
    if is_plain and (not price.needs[0] or (available.is_plain and not obj.ability_set.mana)):
        # The usual case, and a quicker way to the same end.
        item, bill = Item(seat, obj.id, obj.face, ability), Bill(available, price.cost, price.payments)
        item.mode, bill.chosen = ability.modes[0], [(obj.id,)] * len(price.payments)
        choose_targets(game, item)
    else:
        proposal = _AbilityProposal(available, obj, ability)
        item, bill = proposal.item, proposal.choose()

    item.id = game.new_id()
    if ability.at_once:
        follow(game, item)
    else:
        game.stack.append(item)
    game.count(seat, ACTIVATIONS)
    if ability.once or ability.once_a_turn:
        obj.used += (ability,)
    if price.tap:
        tap(game, obj)
    announce(game, item, "activate", "" if game.log is None else _deed(obj, ability))
    if price.loyalty is not None:
        _pay_loyalty(game, obj, price.loyalty - item.x)
    if bill.payments or bill.life or bill.cost.mana_value:
        item.paid = bill.pay(item)
    if not ability.at_once:
        emit(game, ACTIVATING, (obj.id,), seat, item.id, kind=ability.keyword)
    if ability.keyword == "cycling" and (card := game.live.get(game.became.get(obj.id, NOBODY))):
        waiting = len(game.triggered)
        emit_own(game, CYCLING, card, seat)
        for own in game.triggered[waiting:]:
            own.x = item.x  # 107.3e
        emit(game, CYCLING, (card.id,), seat)
    is_harmless = available.is_plain and not (bill.payments or bill.life or ability.at_once)
    return is_harmless and (price.loyalty is None or obj.loyalty > 0)


def _deed(obj: GameObject, ability: Activated) -> str:
    if ability.deed:
        return obj.face.worded(ability.deed)
    return f"activate {obj.name} ({obj.face.worded(ability.called or ability.price.words())})"


def _pay_loyalty(game: State, obj: GameObject, change: int) -> None:
    obj.status |= LOYALTY_USED
    add_counters(game, obj.controller, obj, LOYALTY, change, by_effect=False)
    remove_counters(game, obj, LOYALTY, -change)
    game.count(obj.controller, LOYALTY_ACTIVATIONS)
    emit(game, ACTIVATING_LOYALTY, (obj.id,), obj.controller, max(-change, 0))
