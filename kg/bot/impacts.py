"""What one effect does to one permanent, card, spell or player: how good it is for whoever has that."""

from collections.abc import Callable
from functools import cache
from typing import Any

from kg.bot.combat import DEATH, Fighter, life_worth
from kg.bot.pressure import attack_gain, combat_gain, loss, urgency
from kg.bot.worth import CARD, ROLE_WORTH, body_worth, fighter, keep_worth, worth
from kg.duel.game import Game
from kg.duel.language import Amount, Change, Effect, Number, Term
from kg.duel.objects import PREPARED, Item, Scope, Thing
from kg.duel.places import ATTACKERS, BATTLEFIELD, BLOCKERS, NOBODY, STACK
from kg.duel.rules.combat import can_attack
from kg.duel.targets import SameTarget, Target
from kg.duel.traits import (
    DEATHTOUCH,
    FLYING,
    HEXPROOF,
    INDESTRUCTIBLE,
    IS_CREATURE,
    IS_PERMANENT,
    IS_PLANESWALKER,
    IS_TOKEN,
    LOYALTY,
    MINUS,
    PLUS,
    STUN,
    UNBLOCKABLE,
)
from kg.duel.vocabulary import boosts, cards, life, removal, spells, tokens
from kg.duel.vocabulary.amounts import EventAmount, ResultAmount, Tally, X
from kg.duel.vocabulary.changes import BaseSize, Boost, Has
from kg.duel.vocabulary.flow import FOR_GOOD
from kg.duel.vocabulary.refs import SELF, CardOf, Chosen, Results, Subjects, TopCards

OnThing = Callable[[Game, Scope, Any, Thing], float]
OnGame = Callable[[Game, Scope, Any], float]
OnPlayer = Callable[[Game, Scope, Any, int], float]

_UNKNOWN_AMOUNT = 2
_BOUNCE = 0.6  # for each mana that must be paid again
_STUN = 0.2  # of a creature's worth, for each turn
_NOT_YET_KNOWN = (Target, SameTarget, Results, Subjects, Chosen, CardOf, TopCards, EventAmount, ResultAmount)


@cache
def is_readable(term: Term) -> bool:
    """Whether a term can be read from the game before its spell is cast, with no secret and no question."""
    return not any(isinstance(part, _NOT_YET_KNOWN) for part in term.walk())


def open_mana(game: Game, seat: int) -> int:
    player = game.players[seat]
    return len(player.pool) + sum(1 for thing in player.battlefield if thing.kit.mana and not thing.tapped)


def loyalty_to_spend(walker: Thing) -> int:
    """The X of a −X ability."""
    return max(1, min(walker.loyalty - 1, 2))


def amount_of(number: Number, game: Game, scope: Scope) -> int:
    if not isinstance(number, Amount):
        return number
    if number is X and isinstance(scope, Thing) and not scope.x:
        if scope.loyalty:
            return loyalty_to_spend(scope)
        return max(open_mana(game, scope.controller) - scope.face.mana_value, 0)
    if is_readable(number):
        return number.value(game, scope)
    return 0 if isinstance(number, Tally) else _UNKNOWN_AMOUNT


def _removed(game: Game, scope: Scope, effect: Effect, thing: Thing) -> float:
    if thing.zone != BATTLEFIELD:
        return -0.05
    return (
        0.0 if thing.keywords & INDESTRUCTIBLE and isinstance(effect, removal.Destroy) else -loss(game, thing)
    )


def _bounced(game: Game, scope: Scope, effect: Effect, thing: Thing) -> float:
    if thing.types & IS_TOKEN:
        return -loss(game, thing)
    return -_BOUNCE * thing.face.mana_value - thing.counters.get(PLUS, 0) - urgency(game, thing)


def _regained(game: Game, scope: Scope, effect: Effect, thing: Thing) -> float:
    if isinstance(effect, removal.ToBattlefield) and thing.types & IS_PERMANENT:
        return worth(thing)
    return 0.7 * keep_worth(game.players[scope.controller], thing)


def copied(game: Game, scope: Scope, effect: spells.CastCopies, thing: Thing) -> float:
    if thing.mana_value > effect.budget:
        return 0.0
    return worth(thing) if thing.types & IS_PERMANENT else CARD


def _hurt(game: Game, thing: Thing, damage: int) -> float:
    if thing.types & IS_CREATURE:
        dies = damage >= thing.toughness - thing.damage and not thing.keywords & INDESTRUCTIBLE
        return -loss(game, thing) if dies else -0.01 * damage
    if thing.types & IS_PLANESWALKER:
        return -worth(thing) if damage >= thing.loyalty else -0.45 * damage
    return 0.0


def _damaged(game: Game, scope: Scope, effect: life.Damage, thing: Thing) -> float:
    return _hurt(game, thing, amount_of(effect.amount, game, scope))


def _bitten(game: Game, scope: Scope, effect: life.Bite, thing: Thing) -> float:
    """With the best biter that is, or could be, chosen."""
    if effect.biter is SELF:
        ids = [scope.source]
    elif isinstance(scope, Item) and scope.targets:
        ids = scope.all_targets
    else:
        ids = [one.id for one in game.players[scope.controller].battlefield]
    kind, best = IS_PLANESWALKER if effect.stat == LOYALTY else IS_CREATURE, 0.0
    for biter in map(game.live.get, ids):
        if biter and biter.types & kind and biter.controller == scope.controller:
            damage = biter.loyalty or biter.power * (99 if biter.keywords & DEATHTOUCH else 1)
            back = _hurt(game, biter, thing.power) if isinstance(effect, life.Fight) else 0.0
            best = min(best, _hurt(game, thing, damage) - back)
    return best


def biting(game: Game, scope: Scope, effect: life.Bite, thing: Thing) -> float:
    """Only enough to make the strongest the biter: the gain is counted on its victim."""
    return (
        0.02 * (thing.power + thing.loyalty + 5 * bool(thing.keywords & DEATHTOUCH)) + 0.005 * thing.toughness
    )


def _countered(game: Game, scope: Scope, effect: spells.CounterSpell, thing: Thing) -> float:
    if thing.zone != STACK or (
        effect.unless and open_mana(game, thing.controller) >= effect.unless.cost.mana_value
    ):
        return 0.0
    return -1.8 - 0.7 * thing.mana_value


def _given_counters(game: Game, scope: Scope, effect: boosts.AddCounters, thing: Thing) -> float:
    amount = amount_of(effect.amount, game, scope)
    if effect.kind == MINUS:
        return (
            -loss(game, thing)
            if amount >= thing.toughness - thing.damage
            else -amount * (0.8 + 0.02 * thing.power)
        )
    if effect.kind == STUN:
        return -_STUN * amount * worth(thing)
    return amount * (
        0.9 + 0.03 * worth(thing) + 0.3 * bool(thing.keywords & FLYING) if effect.kind == PLUS else 0.5
    )


def _tapped(game: Game, scope: Scope, effect: Effect, thing: Thing) -> float:
    in_time = not thing.tapped and game.step < ATTACKERS and thing.types & IS_CREATURE
    return -0.12 * worth(thing) - urgency(game, thing) if in_time else -0.005 * worth(thing)


def _attached(game: Game, scope: Scope, effect: Effect, thing: Thing) -> float:
    equipment = game.live.get(scope.source)
    if equipment is None:
        return 0.0
    if host := game.live.get(equipment.attached):  # it moves only upwards, and so never back and forth
        return 0.3 * max(0.0, worth(thing) - worth(host))
    return 1.0 + 0.05 * worth(thing) + 0.4 * can_attack(thing)


def _prepared(game: Game, scope: Scope, effect: Effect, thing: Thing) -> float:
    return 1.0 if thing.face.prepare_spell and not thing.status & PREPARED else 0.0


def _flickered(game: Game, scope: Scope, effect: Effect, thing: Thing) -> float:
    if thing.types & IS_TOKEN:
        return -worth(thing)
    return 0.6 * bool(thing.kit.triggers or thing.kit.arrivals) - sum(thing.counters.values()) - 0.1


def _after(game: Game, scope: Scope, change: Change, thing: Thing) -> tuple[int, int, int]:
    """A permanent's power, toughness and keywords once it has been changed."""
    power, toughness, keywords = thing.power, thing.toughness, thing.keywords
    for part in change.parts:
        if isinstance(part, Boost):
            power += amount_of(part.power, game, scope)
            toughness += amount_of(part.toughness, game, scope)
        elif isinstance(part, BaseSize):
            power += amount_of(part.power, game, scope) - thing.face.power
            toughness += amount_of(part.toughness, game, scope) - thing.face.toughness
        elif isinstance(part, Has):
            keywords |= part.keywords
        elif part.removes_abilities:
            keywords = 0
    return power, toughness, keywords


def changed_for_good(game: Game, scope: Scope, change: Change, thing: Thing) -> float:
    power, toughness, keywords = _after(game, scope, change, thing)
    if thing.types & IS_CREATURE and toughness <= 0:
        return -worth(thing)
    gain = body_worth(power, toughness, keywords) - body_worth(thing.power, thing.toughness, thing.keywords)
    return gain + change.lean * 0.05 * worth(thing)


def _changed(game: Game, scope: Scope, effect: boosts.Give, thing: Thing) -> float:
    """A change for the turn counts if it kills, saves from a spell, or turns a combat."""
    if effect.duration == FOR_GOOD:
        return changed_for_good(game, scope, effect.change, thing)
    if not thing.types & IS_CREATURE:
        return 0.0
    power, toughness, keywords = _after(game, scope, effect.change, thing)
    if toughness <= thing.damage:
        return -loss(game, thing)
    if keywords & ~thing.keywords & HEXPROOF and _is_under_fire(game, thing):
        return worth(thing)
    if game.step == BLOCKERS and (thing.attacking != NOBODY or thing.blocking != NOBODY):
        now = fighter(thing)
        return combat_gain(
            game, thing, now, Fighter(max(power, 0), toughness - thing.damage, keywords, now.worth)
        )
    if game.step < ATTACKERS and thing.controller == game.active and can_attack(thing):
        evades = keywords & ~thing.keywords & (UNBLOCKABLE | FLYING)
        then = Fighter(max(power, 0), toughness - thing.damage, keywords, worth(thing))
        return 0.03 * (power - thing.power + 1) + (attack_gain(game, thing, then) if evades else 0.0)
    return 0.001 * effect.change.lean


def _is_under_fire(game: Game, thing: Thing) -> bool:
    return any(item.controller != thing.controller and thing.id in item.all_targets for item in game.stack)


def _loses_life(game: Game, scope: Scope, effect: life.Damage | life.LoseLife, seat: int) -> float:
    now = game.players[seat].life
    return life_worth(now - amount_of(effect.amount, game, scope)) - life_worth(now)


def _draws(game: Game, scope: Scope, effect: cards.Draw, seat: int) -> float:
    amount = amount_of(effect.amount, game, scope)
    return amount * (CARD if len(game.players[seat].library) > amount + 3 else -CARD)


def _mills(game: Game, scope: Scope, effect: cards.Mill, seat: int) -> float:
    return amount_of(effect.amount, game, scope) * (0.08 if len(game.players[seat].library) > 16 else -0.5)


def _discards(game: Game, scope: Scope, effect: Effect, seat: int) -> float:
    amount = amount_of(effect.amount, game, scope) if isinstance(effect, cards.Discard) else 1.3
    return -1.6 * min(amount, len(game.players[seat].hand))


def _sacrifices(game: Game, scope: Scope, effect: removal.Edict, seat: int) -> float:
    fitting = (thing for thing in game.players[seat].battlefield if effect.what.fits(game, scope, thing))
    return -min((loss(game, thing) for thing in fitting), default=0.0)


def _wheels(game: Game, scope: Scope, effect: cards.Wheel) -> float:
    own, other = game.players[scope.controller], game.players[1 - scope.controller]
    if len(own.library) <= effect.amount + 5:
        return -CARD
    return 0.7 * CARD * (min(len(other.hand), effect.amount) - len(own.hand))


def _empowers(game: Game, scope: Scope, effect: tokens.Empower) -> float:
    return ROLE_WORTH["empower"] * amount_of(effect.amount, game, scope)


def _exiles_library(game: Game, scope: Scope, effect: Effect, seat: int) -> float:
    return -DEATH / 2 if len(game.players[seat].library) > 1 else 0.0


def _spares_a_type(game: Game, scope: Scope, effect: Effect) -> float:
    creatures = [thing for thing in game.permanents if thing.types & IS_CREATURE]
    gains = [
        (thing, -worth(thing) if thing.controller == scope.controller else worth(thing))
        for thing in creatures
    ]
    types = {"", *(subtype for thing in creatures for subtype in thing.subtypes)}
    return max(sum(gain for thing, gain in gains if spared not in thing.subtypes) for spared in types)


# By the class of the effect, or the nearest of its base classes. Other effects count by their lean.
ON_THINGS: dict[type, OnThing] = {
    removal.Destroy: _removed,
    removal.Exile: _removed,
    removal.Banish: _removed,
    removal.ShuffleAway: _removed,
    removal.Tuck: _removed,
    removal.Sacrifice: _removed,
    removal.Bounce: _bounced,
    removal.ToHand: _regained,
    removal.ToBattlefield: _regained,
    removal.Flicker: _flickered,
    life.Damage: _damaged,
    life.Bite: _bitten,
    spells.CounterSpell: _countered,
    boosts.AddCounters: _given_counters,
    boosts.Give: _changed,
    boosts.Tap: _tapped,
    boosts.Attach: _attached,
    boosts.Prepare: _prepared,
}
ON_PLAYERS: dict[type, OnPlayer] = {
    life.Damage: _loses_life,
    life.LoseLife: _loses_life,
    cards.Draw: _draws,
    cards.Mill: _mills,
    cards.ExileLibrary: _exiles_library,
    cards.Discard: _discards,
    cards.TakeFromHand: _discards,
    removal.Edict: _sacrifices,
}
# These give the gain for the controller of the spell or ability.
ON_GAMES: dict[type, OnGame] = {
    cards.Wheel: _wheels,
    tokens.Empower: _empowers,
    removal.DestroyAllButOneType: _spares_a_type,
}
