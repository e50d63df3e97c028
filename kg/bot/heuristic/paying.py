"""What to pay, where the effect depends on it: the X, and what is sacrificed, discarded or revealed."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TypeVar

from kg.bot.heuristic.amounts import amount_of, is_readable, spare_life
from kg.bot.heuristic.appraisal import best_mode, given_up, price_worth, target_gain, untargeted_gain
from kg.bot.heuristic.scripts import script_of
from kg.bot.heuristic.worth import entering_modes
from kg.duel.abilities import Activated, Price
from kg.duel.definition import Definition
from kg.duel.game import Game
from kg.duel.objects import GameObject, Item
from kg.duel.places import HAND
from kg.duel.targets import Mode
from kg.duel.traits import IS_CREATURE
from kg.duel.vocabulary.amounts import X
from kg.duel.vocabulary.conditions import Compares
from kg.duel.vocabulary.paid import CountPaidWith, PaidWith
from kg.duel.vocabulary.payments import Discarding, Exiling, PayingLife, Revealing, Sacrificing
from kg.duel.vocabulary.qualities import StatCompares

Offered = Sacrificing | Discarding | Exiling | Revealing
S = TypeVar("S", GameObject, Item)


@cache
def pays_x_life(card: Definition) -> bool:
    payments = (payment for price in card.extra_prices for payment in price.payments)
    return any(isinstance(payment, PayingLife) and payment.amount is X for payment in payments)


@cache
def _matches_x(mode: Mode) -> bool:
    """As in "with mana value X"."""
    terms = (term for effect in mode.effects for term in effect.walk())
    return any(
        isinstance(term, Compares | StatCompares) and term.sign == "eq" and X in term.walk() for term in terms
    )


def best_x(game: Game, card: GameObject, allowed: Sequence[int]) -> int:
    """All that can be spared, unless X must match, or the spell sweeps by X, where more can cost more."""
    if pays_x_life(card.face):
        allowed = [x for x in allowed if x <= spare_life(game, card.controller)] or allowed[:1]
    modes = [mode for each in (card.face.modes, *entering_modes(card.face)) for mode in each]
    matching = [mode for mode in modes if _matches_x(mode)]
    sweeps = [mode for mode in modes if script_of(mode).spread and script_of(mode).removes]
    if not (matching or sweeps) or card.types & IS_CREATURE:
        return allowed[-1]
    trial = card.clone()

    def gain(x: int) -> float:
        trial.x = x
        return best_mode(game, trial, matching or sweeps)

    return max((x for x in allowed if x or matching), key=gain, default=allowed[-1])


@cache
def deeds_read(modes: tuple[Mode, ...]) -> frozenset[str]:
    """Which of "the sacrificed creature", "the revealed card" and so on they speak of."""
    terms = (term for mode in modes for effect in mode.effects for term in effect.walk())
    return frozenset(term.deed for term in terms if isinstance(term, PaidWith | CountPaidWith))


def _losses(game: Game, scope: GameObject | Item, payment: Offered) -> list[tuple[float, int]]:
    """What could be offered, each after what that gives up, the cheapest first."""
    player = game.players[scope.controller]
    able = (obj for obj in payment.candidates(game, scope) if obj.id != scope.source or obj.zone != HAND)
    return sorted((payment.moves * given_up(game, player, obj), obj.id) for obj in able)


def _having_paid(game: Game, scope: S, price: Price, modes: tuple[Mode, ...]) -> Iterator[tuple[S, float]]:
    """The spell or source once a price is paid, and what that gave up. Where the modes speak of one
    object offered, each is tried. Where of several, they are the cheapest."""
    deeds, loss = deeds_read(modes), price_worth(game, scope, price)
    ways: list[tuple[dict[str, tuple[int, ...]], float]] = [({}, loss)]
    for payment in price.payments:
        if isinstance(payment, Offered) and payment.deed in deeds and is_readable(payment.what):
            losses, count = _losses(game, scope, payment), amount_of(payment.count, game, scope)
            offers = [(tuple(one for _, one in losses[:count]), 0.0)]
            if count == 1:
                offers += [((one,), lost - losses[0][0]) for lost, one in losses[1:]]
            ways = [
                (given | {payment.deed: ids}, lost + more) for given, lost in ways for ids, more in offers
            ]
    for given, lost in ways:
        paid = scope.clone() if given or price.names else scope
        if paid is not scope:
            paid.paid = scope.paid._replace(costs=price.names or scope.paid.costs, given=given)
        yield paid, lost


def net_gain(game: Game, source: GameObject, price: Price, modes: tuple[Mode, ...], times: int = 1) -> float:
    """What the best mode gains so many times, less what its price gives up, mana aside."""
    if not (price.names or (price.payments and deeds_read(modes))):
        return times * best_mode(game, source, modes) - price_worth(game, source, price)
    return max(
        times * best_mode(game, paid, modes) - lost for paid, lost in _having_paid(game, source, price, modes)
    )


def aim_gain(game: Game, item: Item, place: int, one: int) -> float:
    """As `target_gain`, for a spell or ability whose costs are still to be paid."""
    mode, ability = item.mode, item.ability
    prices = (ability.price,) if isinstance(ability, Activated) else () if ability else item.card.extra_prices
    if not prices or item.paid.given or not deeds_read((mode,)):
        return target_gain(game, item, mode, place, one)
    ways = [way for price in prices for way in _having_paid(game, item, price, (mode,))]
    least = min(lost for _, lost in ways)
    return max(target_gain(game, paid, mode, place, one) - (lost - least) for paid, lost in ways)


def offering_gain(game: Game, item: Item, payment: Offered, obj: GameObject) -> float:
    """What a spell or ability gains, aimed as it is, if this is what is offered for it."""
    paid, mode = item.clone(), item.mode
    paid.paid = item.paid._replace(given={payment.deed: (obj.id,)})
    aims = ((place, one) for place, chosen in enumerate(item.targets) for one in chosen)
    gain = untargeted_gain(game, paid, mode) + sum(target_gain(game, paid, mode, *aim) for aim in aims)
    return gain - payment.moves * given_up(game, game.players[item.controller], obj)
