"""What an effect that acts on no one object or player gains its controller, on the whole game."""

from collections.abc import Callable
from functools import cache
from typing import Any

from kg.bot.heuristic.amounts import amount_of, mana_left, open_mana
from kg.bot.heuristic.combat import attack_worth, life_worth
from kg.bot.heuristic.pressure import creatures_of, front_of, rival, team, unblocked_damage
from kg.bot.heuristic.worth import CARD, ROLE_WORTH, source_worth, worth
from kg.duel.definition import Definition
from kg.duel.events import ATTACKING
from kg.duel.features import roles_of
from kg.duel.game import Game
from kg.duel.language import Effect
from kg.duel.objects import GameObject, Scope
from kg.duel.places import ATTACKERS, BATTLEFIELD, BLOCKERS, FIRST_MAIN, GRAVEYARD, SECOND_MAIN
from kg.duel.replacement import Replacement
from kg.duel.traits import IS_CREATURE, IS_LAND, IS_PERMANENT
from kg.duel.vocabulary import cards, removal, tokens
from kg.duel.vocabulary.attempts import ForEach
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.imposing import ExtraCombat, Impose, TakeExtraTurns
from kg.duel.vocabulary.mana import AddMana
from kg.duel.vocabulary.refs import EACH_PLAYER, Chosen

OnGame = Callable[[Game, Scope, Any], float]

_SOONER = 0.6  # of a spell's worth, for being cast before the lands allow


def _takes_turns(game: Game, scope: Scope, effect: Effect) -> float:
    return 2 * CARD + sum(max(obj.power, 0) for obj in creatures_of(game, scope.controller)) / 2


def _attacks_again(game: Game, scope: Scope, effect: ExtraCombat) -> float:
    """Once there has been a combat. What attacked in it is taken to be untapped for the next."""
    if game.active != scope.controller or game.step < ATTACKERS:
        return 0.0
    ready, front = front_of(game)
    spent = [one for one in creatures_of(game, game.active) if one.tapped and not one.is_sick]
    again = front._replace(ready=team(game, [*ready, *spent], ATTACKING))
    return attack_worth(again) - attack_worth(front._replace(ready=(), guards=front.guards + front.ready))


def _wheels(game: Game, scope: Scope, effect: cards.Wheel) -> float:
    own, other = game.players[scope.controller], game.players[rival(game, scope.controller)]
    if len(own.library) <= effect.amount + 5:
        return -CARD
    return 0.7 * CARD * (min(len(other.hand), effect.amount) - len(own.hand))


def _searches(game: Game, scope: Scope, effect: cards.Search) -> float:
    is_ramp = effect.to == BATTLEFIELD and effect.what.types & IS_LAND
    each = source_worth(game.players[scope.controller]) if is_ramp else ROLE_WORTH["search"]
    return amount_of(effect.amount, game, scope) * each


def _empowers(game: Game, scope: Scope, effect: tokens.Empower) -> float:
    return ROLE_WORTH["empower"] * amount_of(effect.amount, game, scope)


def _spares_a_type(game: Game, scope: Scope, effect: Effect) -> float:
    creatures = [obj for obj in game.permanents if obj.types & IS_CREATURE]
    gains = [(obj, -worth(obj) if obj.controller == scope.controller else worth(obj)) for obj in creatures]
    types = {"", *(subtype for obj in creatures for subtype in obj.subtypes)}
    return max(sum(gain for obj, gain in gains if spared not in obj.subtypes) for spared in types)


def _adds_mana(game: Game, scope: Scope, effect: AddMana) -> float:
    """Mana for the moment counts if it brings a spell in hand within reach, with the other rituals there."""
    seat, limit = scope.controller, effect.restriction
    if game.active != seat or game.step not in (FIRST_MAIN, SECOND_MAIN):
        return 0.0
    hand = [card for card in game.players[seat].hand if card.id != scope.source]
    now, then = open_mana(game, seat), mana_left(game, scope, seat) + amount_of(effect.amount, game, scope)
    for card in sorted(hand, key=lambda card: card.mana_value):
        then += _ritual_mana(card.face) * (card.mana_value <= then)
    reached = (card for card in hand if now < card.mana_value <= then and not _ritual_mana(card.face))
    allowed = (card for card in reached if not limit or limit.allows(game, card))
    return _SOONER * max(map(_worth_casting, allowed), default=0.0)


@cache
def _ritual_mana(card: Definition) -> int:
    """How much more mana an instant or sorcery makes than it costs."""
    steps = () if card.types & IS_PERMANENT or len(card.modes) != 1 else card.modes[0].steps
    made = sum(step.amount for step, _ in steps if isinstance(step, AddMana) and isinstance(step.amount, int))
    return max(made - card.mana_value, 0)


def _worth_casting(card: GameObject) -> float:
    if card.types & IS_PERMANENT:
        return worth(card)
    return CARD * bool({"draw", "token", "recursion", "search", "copy"} & roles_of(card.face).keys())


def _returned_by_each(effect: Effect) -> Filter | None:
    """The kind of card that each player puts onto the battlefield from their graveyard, if that is all."""
    if not isinstance(effect, ForEach) or effect.what is not EACH_PLAYER:
        return None
    choice = effect.effect.what if isinstance(effect.effect, removal.ToBattlefield) else None
    kind = choice.what if isinstance(choice, Chosen) else None
    return kind if isinstance(kind, Filter) and kind.zone == GRAVEYARD else None


def _each_returns(game: Game, scope: Scope, effect: Effect) -> float:
    kind, gain = _returned_by_each(effect), 0.0
    for seat, sign in ((scope.controller, 1), (rival(game, scope.controller), -1)):
        buried = (card for card in game.players[seat].graveyard if kind and card.types & kind.types)
        gain += sign * max(map(worth, buried), default=0.0)
    return gain


def _fogs(game: Game, scope: Scope, effect: Impose) -> float:
    if game.step != BLOCKERS or game.active == scope.controller:
        return 0.0
    life = game.players[scope.controller].life
    return life_worth(life) - life_worth(life - unblocked_damage(game, scope.controller))


def _is_fog(effect: Effect) -> bool:
    return (
        isinstance(effect, Impose)
        and not (effect.on or effect.carried or effect.limit)
        and any(isinstance(each, Replacement) and each.instead.prevents for each in effect.abilities)
    )


def on_game(effect: Effect) -> OnGame | None:
    """How to appraise it, if that is on the whole game."""
    if _is_fog(effect):
        return _fogs
    if _returned_by_each(effect):
        return _each_returns
    return next((appraise for kind, appraise in _ON_GAMES.items() if isinstance(effect, kind)), None)


_ON_GAMES: dict[type, OnGame] = {
    TakeExtraTurns: _takes_turns,
    ExtraCombat: _attacks_again,
    cards.Wheel: _wheels,
    cards.Search: _searches,
    AddMana: _adds_mana,
    tokens.Empower: _empowers,
    removal.DestroyAllButOneType: _spares_a_type,
}
