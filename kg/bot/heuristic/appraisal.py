"""What a spell or ability would gain just now."""

from collections.abc import Sequence
from functools import cache

from kg.bot.heuristic.amounts import amount_of, is_readable, loyalty_to_spend
from kg.bot.heuristic.combat import life_worth
from kg.bot.heuristic.pressure import is_under_fire
from kg.bot.heuristic.scripts import Impact, Script, conditions_of, script_of
from kg.bot.heuristic.worth import DOOMED, LOYALTY_POINT, ROLE_WORTH, keep_worth, source_worth, worth
from kg.duel.abilities import Price
from kg.duel.game import Game
from kg.duel.language import Effect
from kg.duel.objects import GameObject, Item, Player, Scope
from kg.duel.places import BATTLEFIELD, HAND, HIDDEN_ZONES
from kg.duel.targets import Mode, aims_at_a_target
from kg.duel.traits import IS_CREATURE, IS_LAND, IS_TOKEN
from kg.duel.vocabulary.attempts import Reflexively
from kg.duel.vocabulary.flow import WhenYouDo
from kg.duel.vocabulary.payments import Discarding, Exiling, PayingLife, Sacrificing
from kg.duel.vocabulary.refs import SELF, Chosen

_SPENT_TOKEN = 0.6  # what is lost by not keeping it for later


def _script_now(game: Game, scope: Scope, mode: Mode) -> Script:
    if conditions := conditions_of(mode):
        return script_of(mode, tuple([condition.holds(game, scope) for condition in conditions]))
    return script_of(mode)


def gain_on(game: Game, scope: Scope, found: Sequence[Impact], one: int) -> float:
    """What some impacts on one object or player gain the controller of `scope`."""
    obj, total = game.live.get(one), 0.0
    for _, effect, share, lean, on_object, on_player, _ in found:
        if obj and obj.zone in HIDDEN_ZONES and one != scope.source:  # it is counted, and not looked at
            total += share * min(lean, 0) * ROLE_WORTH["discard"] * (obj.zone == HAND)
        elif obj:
            total += share * (
                on_object(game, scope, effect, obj) if on_object else lean * (0.05 + 0.01 * worth(obj))
            )
        elif one in game.seats:
            total += share * (on_player(game, scope, effect, one) if on_player else lean * 0.1)
    return total if (obj.controller if obj else one) == scope.controller else -total


def target_gain(game: Game, scope: Scope, mode: Mode, place: int, one: int) -> float:
    """What aiming one of a mode's targets at an object or player gains."""
    script = _script_now(game, scope, mode)
    found = script.aimed[place]
    if dependent := script.dependent[place]:
        item = _aimed_at(scope, mode, place, one)
        return gain_on(game, scope, found, one) + sum(
            [_dependent_gain(game, item, each) for each in dependent]
        )
    if found:
        return gain_on(game, scope, found, one)
    obj = game.live.get(one)
    is_own = (obj.controller if obj else one) == scope.controller
    return (mode.leans[place] or 0.1) * (1 if is_own else -1) * (0.3 + 0.01 * (worth(obj) if obj else 0))


def _aimed_at(scope: Scope, mode: Mode, place: int, one: int) -> Item:
    if isinstance(scope, GameObject):
        item = Item(scope.controller, scope.id, scope.face)
        item.x, item.paid = scope.x, scope.paid
    else:
        assert isinstance(scope, Item)
        item = scope.clone()
    item.mode, item.first_target = mode, mode.firsts[place]
    item.targets = tuple((one,) * (each == place) for each in range(len(mode.targets)))
    return item


def _dependent_gain(game: Game, item: Item, impact: Impact) -> float:
    if any(condition.holds(game, item) != holds for condition, holds in impact.provisos):
        return 0.0
    ref = impact.ref
    if isinstance(ref, Chosen):  # by the target, who gives up the least
        gains = sorted(gain_on(game, item, (impact,), one) for one in ref.what.ids(game, item))
        return sum(gains[: amount_of(ref.least, game, item)])
    return sum([gain_on(game, item, (impact,), one) for one in ref.ids(game, item)])


def _candidates(game: Game, scope: Scope, mode: Mode, place: int) -> list[int]:
    """A second target that depends on the first is sought with the best first one."""
    target = mode.targets[place]
    if mode.is_tied and place == 1 and aims_at_a_target(target.what):
        firsts = mode.targets[0].candidates(game, scope)
        if not firsts:
            return []
        best = max(firsts, key=lambda one: target_gain(game, scope, mode, 0, one))
        scope = _aimed_at(scope, mode, 0, best)
    return target.candidates(game, scope)


def mode_gain(game: Game, scope: Scope, mode: Mode) -> float:
    """What a mode gains with its best targets. One that lacks a target does nothing."""
    total = 0.0
    for place, target in enumerate(mode.targets):
        if not mode.uses(game, scope, place):
            continue
        gains = sorted(
            [target_gain(game, scope, mode, place, one) for one in _candidates(game, scope, mode, place)]
        )[::-1]
        if len(gains) < target.least:
            return 0.0
        total += sum(gains[: target.least])
        total += sum(gain for gain in gains[target.least : amount_of(target.most, game, scope)] if gain > 0)
    return total + untargeted_gain(game, scope, mode)


def best_mode(game: Game, scope: Scope, modes: Sequence[Mode]) -> float:
    return max(mode_gain(game, scope, mode) for mode in modes)


def untargeted_gain(game: Game, scope: Scope, mode: Mode) -> float:
    script = _script_now(game, scope, mode)
    total = script.flat
    if script.sources:
        total += script.sources * source_worth(game.players[scope.controller])
    for impact in script.spread:
        for one in impact.ref.ids(game, scope):
            total += gain_on(game, scope, (impact,), one)
    for on_game, effect in script.whole:
        total += on_game(game, scope, effect)
    for create, each in script.tokens:
        total += each * amount_of(create.amount, game, scope)
    return total


@cache
def mode_of(effect: Effect) -> Mode:
    """An optional part of a spell or ability, to be appraised by itself."""
    return effect.ability.modes[0] if isinstance(effect, WhenYouDo | Reflexively) else Mode(effect)


def given_up(game: Game, player: Player, obj: GameObject) -> float:
    if obj.zone != BATTLEFIELD:
        return 0.8 * keep_worth(player, obj) * (obj.zone == HAND)
    if obj.ability_set.mana and not obj.types & IS_CREATURE:
        return source_worth(player, given_up=True)
    if obj.types & IS_LAND and not obj.types & IS_CREATURE:  # it makes no mana, so it is there to be spent
        return 0.0
    return worth(obj) * (DOOMED if is_under_fire(game, obj) else 1)


def _is_made_to_be_spent(obj: GameObject | None) -> bool:
    """A Clue, a Food or the like."""
    return bool(obj and obj.types & IS_TOKEN and not obj.types & IS_CREATURE and not obj.ability_set.mana)


def price_worth(game: Game, scope: Scope, price: Price) -> float:
    """What paying a price gives up, mana aside."""
    player, total = game.players[scope.controller], 0.0
    source = game.live.get(scope.source)
    if source and price.loyalty is not None:
        spent = loyalty_to_spend(source) if price.minus_x else -price.loyalty
        total += LOYALTY_POINT * spent + 3 * (spent >= source.loyalty and not source.types & IS_TOKEN)
    if source and price.tap and source.types & IS_CREATURE and game.active == scope.controller:
        total += 0.15 * source.power
    for payment in price.payments:
        if isinstance(payment, Sacrificing) and payment.what is SELF and _is_made_to_be_spent(source):
            total += _SPENT_TOKEN
        elif isinstance(payment, Sacrificing | Discarding | Exiling) and is_readable(payment.what):
            worths = sorted(given_up(game, player, obj) for obj in payment.what.objects(game, scope))
            total += sum(worths[: amount_of(payment.count, game, scope)])
        elif isinstance(payment, PayingLife):
            total += life_worth(player.life) - life_worth(
                player.life - amount_of(payment.amount, game, scope)
            )
        else:
            total += 0.7
    return total


def can_afford(game: Game, scope: Scope, price: Price, mana: int) -> bool:
    """Roughly: colours aren't checked, and what can't be read beforehand is taken to be there."""
    return price.cost.mana_value <= mana and all(
        len(payment.what.objects(game, scope)) >= amount_of(payment.count, game, scope)
        for payment in price.payments
        if isinstance(payment, Sacrificing | Discarding | Exiling) and is_readable(payment.what)
    )
