"""What one effect does to one permanent, card, spell or player: how good it is for whoever has that."""

from collections.abc import Callable
from functools import cache, reduce
from operator import or_
from typing import Any

from kg.bot.heuristic.amounts import amount_of, is_readable, mana_left, open_mana
from kg.bot.heuristic.combat import DEATH, Fighter, life_worth
from kg.bot.heuristic.damage import hurt, share_of_permanent, share_of_player
from kg.bot.heuristic.intentions import plain
from kg.bot.heuristic.pressure import (
    attack_gain,
    combat_gain,
    creatures_of,
    is_under_fire,
    loss,
    recruit_gain,
    threats_to,
    urgency,
)
from kg.bot.heuristic.worth import (
    CARD,
    ROLE_WORTH,
    ability_worth,
    body_worth,
    fighter,
    is_on_entering,
    keep_worth,
    worth,
)
from kg.duel.definition import Definition
from kg.duel.features import roles_in, roles_of
from kg.duel.game import Game
from kg.duel.language import Change, Effect
from kg.duel.objects import LEVEL_2, LEVEL_3, PREPARED, SICK, GameObject, Item, Scope
from kg.duel.places import (
    ATTACKERS,
    BATTLEFIELD,
    BLOCKERS,
    GRAVEYARD,
    HAND,
    NOBODY,
    SECOND_MAIN,
    STACK,
)
from kg.duel.protection import Guard
from kg.duel.rules.combat import can_attack
from kg.duel.traits import (
    DEATHTOUCH,
    FLYING,
    HASTE,
    HEXPROOF,
    INDESTRUCTIBLE,
    IS_CREATURE,
    IS_LAND,
    IS_LEGENDARY,
    IS_PERMANENT,
    IS_PLANESWALKER,
    IS_SORCERY,
    IS_TOKEN,
    LOYALTY,
    MINUS,
    PLUS,
    STAYS_TAPPED,
    STUN,
    UNBLOCKABLE,
)
from kg.duel.vocabulary import boosts, cards, exiled_spells, life, removal, sides, spells
from kg.duel.vocabulary.changes import (
    AlsoIs,
    BaseSize,
    Becomes,
    Boost,
    ControlledBy,
    CopyOf,
    Has,
    HasAbility,
    IsNot,
)
from kg.duel.vocabulary.chosen import GuardedFromChoice, OneOf
from kg.duel.vocabulary.copies import CreateTokenCopies
from kg.duel.vocabulary.flow import FOR_GOOD
from kg.duel.vocabulary.mechanics.actions import Earthbend
from kg.duel.vocabulary.mechanics.counters import DoubleCounters
from kg.duel.vocabulary.refs import SELF, YOU, Chosen

OnObject = Callable[[Game, Scope, Any, GameObject], float]
OnPlayer = Callable[[Game, Scope, Any, int], float]

_BOUNCE = 0.6  # for each mana that must be paid again
_SPELL, _SPELL_MANA = -1.8, 0.7  # losing a spell, and more for each mana in it
_FULL_HAND = 7
_MILLED_OUT = 0.3  # for each card, where the rest of a library can be milled too
_STUN = 0.2  # of a creature's worth, for each turn


def _removed(game: Game, scope: Scope, effect: Effect, obj: GameObject) -> float:
    if obj.zone == STACK:
        return _SPELL - _SPELL_MANA * obj.mana_value
    if obj.zone != BATTLEFIELD:
        return -1.2 if obj.zone == GRAVEYARD and obj.face.works_from_graveyard else -0.05
    return 0.0 if obj.keywords & INDESTRUCTIBLE and isinstance(effect, removal.Destroy) else -loss(game, obj)


def _bounced(game: Game, scope: Scope, effect: Effect, obj: GameObject) -> float:
    if obj.zone == STACK:
        return -_BOUNCE * obj.mana_value
    if obj.types & IS_TOKEN:
        return -loss(game, obj)
    saved = worth(obj) if is_under_fire(game, obj) else 0.0
    return saved - _BOUNCE * obj.face.mana_value - obj.counters.get(PLUS, 0) - urgency(game, obj)


def _regained(game: Game, scope: Scope, effect: Effect, obj: GameObject) -> float:
    if isinstance(effect, removal.ToBattlefield) and obj.types & IS_PERMANENT:
        is_taken = effect.controller is YOU and obj.controller != scope.controller
        return -worth(obj) if is_taken else worth(obj)
    return 0.7 * keep_worth(game.players[scope.controller], obj)


def copied(game: Game, scope: Scope, effect: spells.CastCopies, obj: GameObject) -> float:
    if obj.mana_value > effect.budget:
        return 0.0
    return worth(obj) if obj.types & IS_PERMANENT else CARD


def _damaged(game: Game, scope: Scope, effect: life.Damage, obj: GameObject) -> float:
    return hurt(game, obj, amount_of(effect.amount, game, scope))


def _bitten(game: Game, scope: Scope, effect: life.Bite, obj: GameObject) -> float:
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
            back = hurt(game, biter, obj.power) if isinstance(effect, life.Fight) else 0.0
            best = min(best, hurt(game, obj, damage) - back)
    return best


def biting(game: Game, scope: Scope, effect: life.Bite, obj: GameObject) -> float:
    """Only enough to make the strongest the biter: the gain is counted on its victim."""
    return 0.02 * (obj.power + obj.loyalty + 5 * bool(obj.keywords & DEATHTOUCH)) + 0.005 * obj.toughness


def _countered(game: Game, scope: Scope, effect: spells.CounterSpell, obj: GameObject) -> float:
    if obj.zone != STACK:
        return 0.0
    if effect.unless:
        toll = effect.unless.cost.mana_value + effect.unless.cost.xs * scope.x
        if open_mana(game, obj.controller) >= toll:
            return 0.0
    return _SPELL - _SPELL_MANA * obj.mana_value


def _given_counters(game: Game, scope: Scope, effect: boosts.AddCounters, obj: GameObject) -> float:
    amount = amount_of(effect.amount, game, scope)
    if effect.kind == MINUS:
        return (
            -loss(game, obj) if amount >= obj.toughness - obj.damage else -amount * (0.8 + 0.02 * obj.power)
        )
    if effect.kind == STUN:
        return -_STUN * amount * worth(obj)
    return amount * (
        0.9 + 0.03 * worth(obj) + 0.3 * bool(obj.keywords & FLYING) if effect.kind == PLUS else 0.5
    )


def _tapped(game: Game, scope: Scope, effect: Effect, obj: GameObject) -> float:
    in_time = not obj.tapped and game.step < ATTACKERS and obj.types & IS_CREATURE
    return -0.12 * worth(obj) - urgency(game, obj) if in_time else -0.005 * worth(obj)


def _untapped(game: Game, scope: Scope, effect: Effect, obj: GameObject) -> float:
    """A creature counts if it can then block, or wouldn't have untapped."""
    can_block = game.step == ATTACKERS and obj.controller != game.active
    if obj.tapped and obj.types & IS_CREATURE and (can_block or obj.keywords & STAYS_TAPPED):
        return 0.35 * body_worth(obj.power, obj.toughness, obj.keywords & ~STAYS_TAPPED)
    return 0.05 * obj.tapped


def _attached(game: Game, scope: Scope, effect: Effect, obj: GameObject) -> float:
    equipment = game.live.get(scope.source)
    if equipment is None:
        return 0.0
    if host := game.live.get(equipment.attached):  # it moves only upwards, and so never back and forth
        return 0.3 * max(0.0, worth(obj) - worth(host))
    return 1.0 + 0.05 * worth(obj) + 0.4 * can_attack(obj)


def _prepared(game: Game, scope: Scope, effect: Effect, obj: GameObject) -> float:
    return 1.0 if obj.face.prepare_spell and not obj.status & PREPARED else 0.0


def _earthbent(game: Game, scope: Scope, effect: Earthbend, obj: GameObject) -> float:
    size = amount_of(effect.amount, game, scope)
    return 0.9 * size + 0.5 * (not obj.types & IS_CREATURE) + 0.3 * (not obj.tapped)


def _designated(game: Game, scope: Scope, effect: sides.Designate, obj: GameObject) -> float:
    return 1.5 if effect.status & (LEVEL_2 | LEVEL_3) else 0.05


def _transformed(game: Game, scope: Scope, effect: Effect, obj: GameObject) -> float:
    """The back of a card is taken to be its better side."""
    return CARD if obj.side.name == obj.card.name else -0.1


def _token_copied(game: Game, scope: Scope, effect: CreateTokenCopies, obj: GameObject) -> float:
    gain = worth(obj) * amount_of(effect.amount, game, scope) * (0.3 if obj.types & IS_LEGENDARY else 1)
    return gain if obj.controller == scope.controller else -gain


def _spell_copied(game: Game, scope: Scope, effect: spells.CopySpell, obj: GameObject) -> float:
    gain = sum(ROLE_WORTH.get(role, 0) * amount for role, amount in roles_of(obj.face).items())
    return gain if obj.controller == scope.controller else -gain


def _counters_doubled(game: Game, scope: Scope, effect: Effect, obj: GameObject) -> float:
    return 0.9 * obj.counters.get(PLUS, 0)


def _suspended(game: Game, scope: Scope, effect: Effect, obj: GameObject) -> float:
    if obj.zone != HAND:
        return _bounced(game, scope, effect, obj)
    lands = sum(1 for one in game.players[obj.controller].battlefield if one.types & IS_LAND)
    return CARD * (not obj.face.mana_cost or obj.mana_value > lands + 1)


def _exiled_to_cast(game: Game, scope: Scope, effect: Effect, obj: GameObject) -> float:
    """A card is plotted or foretold with mana that nothing else wanted."""
    return _bounced(game, scope, effect, obj) if obj.zone != HAND else 0.5 * (game.step == SECOND_MAIN)


def _given_flashback(game: Game, scope: Scope, effect: Effect, obj: GameObject) -> float:
    if obj.mana_value > mana_left(game, scope, scope.controller) or (game.stack and scope.zone == HAND):
        return 0.0
    return min(sum(ROLE_WORTH.get(role, 0) * amount for role, amount in roles_of(obj.face).items()), CARD)


def flickered(game: Game, scope: Scope, effect: Effect, obj: GameObject) -> float:
    if obj.types & IS_TOKEN:
        return -worth(obj)
    if is_under_fire(game, obj):
        return worth(obj)
    return (
        max(0.6 * bool(obj.ability_set.triggers or obj.ability_set.enters_replacements), _on_entering(obj))
        - sum(obj.counters.values())
        - 0.1
    )


def _on_entering(obj: GameObject) -> float:
    roles = (roles_in(ability) for ability in obj.ability_set.abilities if is_on_entering(ability))
    return sum(ROLE_WORTH.get(role, 0) * amount for each in roles for role, amount in each.items())


def _after(game: Game, scope: Scope, change: Change, obj: GameObject) -> tuple[int, int, int]:
    """A permanent's power, toughness and keywords once it has been changed."""
    power, toughness, keywords = obj.power, obj.toughness, obj.keywords
    for part in change.parts:
        if isinstance(part, Boost):
            power += amount_of(part.power, game, scope)
            toughness += amount_of(part.toughness, game, scope)
        elif isinstance(part, BaseSize):
            base_power, base_toughness = _base_size(game, scope, obj)
            if part.power is not None:
                power += amount_of(part.power, game, scope) - base_power
            if part.toughness is not None:
                toughness += amount_of(part.toughness, game, scope) - base_toughness
        elif isinstance(part, Has):
            keywords |= part.keywords
        elif part.removes_abilities:
            keywords = 0
    return power, toughness, keywords


def _base_size(game: Game, scope: Scope, obj: GameObject) -> tuple[int, int]:
    """As printed, or as the last spell or ability set it."""
    power, toughness = obj.face.power, obj.face.toughness
    for change in (effect.change for effect in game.effects if obj.id in effect.affected):
        if isinstance(change, BaseSize):
            power = power if change.power is None else amount_of(change.power, game, scope)
            toughness = toughness if change.toughness is None else amount_of(change.toughness, game, scope)
    return power, toughness


def changed_for_good(game: Game, scope: Scope, change: Change, obj: GameObject) -> float:
    power, toughness, keywords = _after(game, scope, change, obj)
    if obj.types & IS_CREATURE and (toughness <= 0 or any(map(_unmakes_a_creature, change.parts))):
        return -worth(obj)
    if _takes_control(scope, change, obj):
        return -loss(game, obj) - worth(obj)
    gain = body_worth(power, toughness, keywords) - body_worth(obj.power, obj.toughness, obj.keywords)
    gain += sum(ability_worth(part.ability) for part in change.parts if isinstance(part, HasAbility))
    is_counted = obj.types & IS_CREATURE and any(isinstance(part, BaseSize) for part in change.parts)
    return gain if is_counted else gain + change.lean * 0.05 * worth(obj)


def _unmakes_a_creature(change: Change) -> bool:
    if isinstance(change, Becomes):
        return bool(change.types) and not change.types & IS_CREATURE
    return isinstance(change, IsNot) and bool(change.types & IS_CREATURE)


def _takes_control(scope: Scope, change: Change, obj: GameObject) -> bool:
    is_taken = any(isinstance(part, ControlledBy) and part.who is YOU for part in change.parts)
    return is_taken and obj.controller != scope.controller


def _borrowed(game: Game, scope: Scope, obj: GameObject) -> float:
    """A creature that is taken for the turn can't block, and is expected to hit its own player."""
    if game.active != scope.controller or game.step >= ATTACKERS:
        return 0.0
    now = game.players[obj.controller].life
    return life_worth(now - max(obj.power, 0)) - life_worth(now) - urgency(game, obj)


def _changed(game: Game, scope: Scope, effect: boosts.Give, obj: GameObject) -> float:
    """A change for the turn counts if it kills, saves from a spell, or turns a combat."""
    if effect.duration == FOR_GOOD:
        return changed_for_good(game, scope, effect.change, obj)
    if not obj.types & IS_CREATURE:
        return _animated(game, scope, effect.change, obj)
    if _takes_control(scope, effect.change, obj):
        return _borrowed(game, scope, obj)
    power, toughness, keywords = _after(game, scope, effect.change, obj)
    if toughness <= obj.damage:
        return -loss(game, obj)
    if keywords & ~obj.keywords & (HEXPROOF | INDESTRUCTIBLE) and is_under_fire(game, obj):
        return worth(obj)
    if game.stack and guards_from_a_threat(game, effect.change, obj):
        return worth(obj)
    if game.step == BLOCKERS and (obj.attacking != NOBODY or obj.blocking != NOBODY):
        now = fighter(obj)
        return combat_gain(
            game, obj, now, Fighter(max(power, 0), toughness - obj.damage, keywords, now.worth)
        )
    if game.step < ATTACKERS and obj.controller == game.active:
        gained = keywords & ~obj.keywords
        then = Fighter(max(power, 0), toughness - obj.damage, keywords, worth(obj))
        if can_attack(obj):
            cannot_wait = gained & (UNBLOCKABLE | FLYING) or _is_sorcery(game, scope)
            return 0.03 * (power - obj.power + 1) + (attack_gain(game, obj, then) if cannot_wait else 0.0)
        if gained & HASTE and obj.is_sick and not obj.tapped and obj.zone == BATTLEFIELD:
            return recruit_gain(game, then)
    return 0.001 * effect.change.lean


def guards_from_a_threat(game: Game, change: Change, obj: GameObject) -> bool:
    """Whether a change, or one of its options, gives protection from something aimed at a permanent."""
    parts = [each for part in change.parts for each in (part.options if isinstance(part, OneOf) else (part,))]
    guards = [
        part.ability for part in parts if isinstance(part, HasAbility) and isinstance(part.ability, Guard)
    ]
    if any(isinstance(part, GuardedFromChoice) for part in parts):
        return bool(threatening_colours(game, obj))
    sources = (game.find(item.source) for item in threats_to(game, obj))
    return any(
        source and guard.against.describes(game, obj, source) for source in sources for guard in guards
    )


def threatening_colours(game: Game, obj: GameObject) -> int:
    return reduce(or_, (item.card.colours for item in threats_to(game, obj)), 0)


def _is_sorcery(game: Game, scope: Scope) -> bool:
    source = game.live.get(scope.source)
    return bool(source and source.types & IS_SORCERY)


def _animated(game: Game, scope: Scope, change: Change, obj: GameObject) -> float:
    """Becoming a creature for the turn counts if it would then attack."""
    if obj.controller != game.active or game.step >= ATTACKERS or obj.tapped or obj.status & SICK:
        return 0.0
    if any(isinstance(part, CopyOf) for part in change.parts):
        models = creatures_of(game, obj.controller)
        return recruit_gain(game, fighter(max(models, key=worth))) if models else 0.0
    if not any(isinstance(part, AlsoIs) and part.types & IS_CREATURE for part in change.parts):
        return 0.0
    power, toughness, keywords = _after(game, scope, change, obj)
    return recruit_gain(game, Fighter(power, toughness, keywords, body_worth(power, toughness, keywords)))


def _loses_life(game: Game, scope: Scope, effect: life.Damage | life.LoseLife, seat: int) -> float:
    now = game.players[seat].life
    return life_worth(now - amount_of(effect.amount, game, scope)) - life_worth(now)


def _draws(game: Game, scope: Scope, effect: cards.Draw, seat: int) -> float:
    amount = amount_of(effect.amount, game, scope)
    return CARD * (min(amount, _FULL_HAND) if len(game.players[seat].library) > amount + 3 else -amount)


def _mills(game: Game, scope: Scope, effect: cards.Mill, seat: int) -> float:
    """It fills a graveyard, unless the library is short or the miller's deck can empty it."""
    amount, left = amount_of(effect.amount, game, scope), len(game.players[seat].library)
    if left <= 16:
        return -0.5 * amount
    own = game.players[scope.controller]
    if seat != scope.controller and sum([_can_mill(one.card) for one in (*own.hand, *own.library)]) >= left:
        return -_MILLED_OUT * amount
    return ROLE_WORTH["mill"] * amount


@cache
def _can_mill(card: Definition) -> int:
    """How many cards of another player's."""
    terms = (term for ability in card.ability_set.abilities for term in ability.walk())
    mills = (term.amount for term in terms if isinstance(term, cards.Mill) and term.who is not YOU)
    return sum(amount for amount in mills if isinstance(amount, int))


def _discards(game: Game, scope: Scope, effect: Effect, seat: int) -> float:
    amount = amount_of(effect.amount, game, scope) if isinstance(effect, cards.Discard) else 1.3
    return -1.6 * min(amount, len(game.players[seat].hand))


def _sacrifices(game: Game, scope: Scope, effect: removal.Edict, seat: int) -> float:
    fitting = (obj for obj in game.players[seat].battlefield if effect.what.fits(game, scope, obj))
    return -min((loss(game, obj) for obj in fitting), default=0.0)


def _sacrifices_own_choice(game: Game, scope: Scope, effect: removal.Sacrifice, seat: int) -> float:
    choice = plain(effect.what)
    if not isinstance(choice, Chosen) or not is_readable(choice.what):
        return 0.0
    losses = sorted(loss(game, obj) for obj in choice.what.objects(game, scope) if obj.controller == seat)
    return -sum(losses[: amount_of(choice.least, game, scope)])


def _gains_life(game: Game, scope: Scope, effect: life.GainLife, seat: int) -> float:
    now, amount = game.players[seat].life, amount_of(effect.amount, game, scope)
    return max(ROLE_WORTH["life"] * amount, life_worth(now + amount) - life_worth(now))


def _ends_game(game: Game, scope: Scope, effect: life.EndGame, seat: int) -> float:
    return -DEATH if effect.lost else DEATH


def _exiles_library(game: Game, scope: Scope, effect: Effect, seat: int) -> float:
    return -DEATH / 2 if len(game.players[seat].library) > 1 else 0.0


# By the class of the effect, or the nearest of its base classes. Other effects count by their lean.
ON_THINGS: dict[type, OnObject] = {
    removal.Destroy: _removed,
    removal.Exile: _removed,
    removal.Banish: _removed,
    removal.ShuffleAway: _removed,
    removal.Tuck: _removed,
    removal.Sacrifice: _removed,
    removal.Bounce: _bounced,
    removal.ToHand: _regained,
    removal.ToBattlefield: _regained,
    removal.Flicker: flickered,
    life.Damage: _damaged,
    life.DividedDamage: share_of_permanent,
    life.Bite: _bitten,
    spells.CounterSpell: _countered,
    spells.CopySpell: _spell_copied,
    boosts.AddCounters: _given_counters,
    boosts.Give: _changed,
    boosts.Tap: _tapped,
    boosts.Untap: _untapped,
    boosts.Attach: _attached,
    boosts.Prepare: _prepared,
    Earthbend: _earthbent,
    sides.Designate: _designated,
    sides.Transform: _transformed,
    CreateTokenCopies: _token_copied,
    DoubleCounters: _counters_doubled,
    exiled_spells.Suspend: _suspended,
    exiled_spells.ExileToCast: _exiled_to_cast,
    spells.GiveFlashback: _given_flashback,
}
# For a harmful effect of no class above, by its role.
ON_ROLES: dict[str, OnObject] = {"removal": _removed, "bounce": _bounced, "tap": _tapped}
ON_PLAYERS: dict[type, OnPlayer] = {
    life.Damage: _loses_life,
    life.DividedDamage: share_of_player,
    life.LoseLife: _loses_life,
    life.GainLife: _gains_life,
    life.EndGame: _ends_game,
    removal.Sacrifice: _sacrifices_own_choice,
    cards.DiscardThese: _discards,
    cards.Draw: _draws,
    cards.Mill: _mills,
    cards.ExileLibrary: _exiles_library,
    cards.Discard: _discards,
    cards.TakeFromHand: _discards,
    removal.Edict: _sacrifices,
}
