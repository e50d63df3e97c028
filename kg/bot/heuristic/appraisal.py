"""What a spell or ability would gain just now. Each mode is read once, into a script that is quick to run."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from kg.bot.heuristic import impacts
from kg.bot.heuristic.amounts import amount_of, is_readable, loyalty_to_spend
from kg.bot.heuristic.combat import life_worth
from kg.bot.heuristic.impacts import ON_GAMES, ON_PLAYERS, ON_ROLES, ON_THINGS, OnGame, OnObject, OnPlayer
from kg.bot.heuristic.intentions import comes_back, plain
from kg.bot.heuristic.pressure import is_under_fire
from kg.bot.heuristic.worth import (
    DOOMED,
    LOYALTY_POINT,
    ROLE_WORTH,
    body_worth,
    keep_worth,
    source_worth,
    worth,
)
from kg.duel.abilities import Price
from kg.duel.events import DYING
from kg.duel.features import roles_in
from kg.duel.game import Game
from kg.duel.language import Condition, Effect, InOrder, Ref, Term
from kg.duel.objects import GameObject, Player, Scope
from kg.duel.places import BATTLEFIELD, HAND
from kg.duel.targets import Mode, SameTarget, Target
from kg.duel.traits import HEXPROOF, IS_CREATURE, IS_LAND, IS_TOKEN
from kg.duel.vocabulary.attempts import EitherOr, ForEach, Name, Reflexively, Repeat
from kg.duel.vocabulary.cards import ExileLibrary, Mill
from kg.duel.vocabulary.changes import Has
from kg.duel.vocabulary.flow import Allow, If, Later, May, MayPay, WhenYouDo
from kg.duel.vocabulary.imposing import Impose, JoinAttack
from kg.duel.vocabulary.libraries import ToLibrary
from kg.duel.vocabulary.life import Bite
from kg.duel.vocabulary.memory import Moved, Remember
from kg.duel.vocabulary.payments import Discarding, Exiling, PayingLife, Sacrificing
from kg.duel.vocabulary.refs import YOU, Results
from kg.duel.vocabulary.removal import Exile, ToBattlefield, ToHand
from kg.duel.vocabulary.spells import CastCopies, CounterSpell
from kg.duel.vocabulary.tokens import Create

_LUCKY_FIND = 0.5  # how often the cards just milled or surveilled hold one that can be taken
_DIES_IN_TIME = 0.3  # how often a delayed ability that waits for a death sees one
_UNREAD = 1.3  # what a mode is worth if none of its effects is understood: enough to play it
_UNDERSTOOD = (Allow, Impose, If, May, MayPay, Later, WhenYouDo)


class Impact(NamedTuple):
    """An effect on whatever `ref` names. `share` is how likely it is to happen."""

    ref: Ref
    effect: Effect
    share: float
    lean: int
    on_object: OnObject | None
    on_player: OnPlayer | None


class Script(NamedTuple):
    flat: float  # what it is worth in any position
    sources: float  # lasting sources of mana that it makes
    aimed: tuple[tuple[Impact, ...], ...]  # for each target
    spread: tuple[Impact, ...]  # on what isn't targeted
    whole: tuple[tuple[OnGame, Effect], ...]  # effects that are appraised on the whole game
    tokens: tuple[tuple[Create, float], ...]  # each with the worth of one
    removes: bool  # it is worth saving for a good target
    responds: bool  # it can answer a spell


@cache
def _conditions(mode: Mode) -> tuple[Condition, ...]:
    """Those of a mode's conditions that can be read before it is played."""
    terms = (term for effect in mode.effects for term in effect.walk(deep=False))
    return tuple(term.condition for term in terms if isinstance(term, If) and is_readable(term.condition))


def _script_now(game: Game, scope: Scope, mode: Mode) -> Script:
    if conditions := _conditions(mode):
        return script_of(mode, tuple([condition.holds(game, scope) for condition in conditions]))
    return script_of(mode)


@cache
def script_of(mode: Mode, truths: tuple[bool, ...] = ()) -> Script:
    """`truths` says which of its readable conditions hold. Any other is taken to hold half of the time."""
    known = dict(zip(_conditions(mode), truths, strict=False))
    aimed: list[list[Impact]] = [[] for _ in mode.targets]
    flat, sources, spread, whole, tokens = 0.0, 0.0, [], [], []
    for step, first in mode.steps:
        for effect, share in _branches(step, 1.0, known):
            found = [
                impact for impact in _impacts(mode, effect, share) if _place(mode, first, impact.ref) >= 0
            ]
            for impact in found:
                aimed[_place(mode, first, impact.ref)].append(impact)
            others = [
                impact
                for impact in _impacts(mode, effect, share)
                if impact not in found and is_readable(impact.ref)
            ]
            spread += others
            if isinstance(effect, CastCopies):  # of the cards that its targets became
                for target, on_target in zip(mode.targets, aimed, strict=True):
                    on_target.append(Impact(target, effect, share, 1, impacts.copied, None))
            elif on_game := _nearest(ON_GAMES, effect):
                whole.append((on_game, effect))
            elif isinstance(effect, Create) and effect.gist()[0] == "token":
                token = effect.token
                tokens.append((effect, share * body_worth(token.power, token.toughness, token.keywords)))
            elif isinstance(effect, Create) and effect.token.ability_set.supply and effect.who is YOU:
                sources += share * (effect.amount if isinstance(effect.amount, int) else 1)
            elif isinstance(effect, ToBattlefield) and isinstance(effect.what, Moved):
                continue  # counted with what moved it
            elif not (found or others):
                flat += share * sum(
                    ROLE_WORTH.get(role, 0) * amount for role, amount in roles_in(effect).items()
                )
    if not (flat or sources or any(aimed) or spread or whole or tokens):
        flat = _UNREAD * any(not isinstance(step, _UNDERSTOOD) for step, _ in mode.steps)
    terms = [term for effect in mode.effects for term in effect.walk()]
    roles = {role for effect in mode.effects for role in roles_in(effect)}
    removes = bool(roles & {"removal", "sweep", "damage", "fight", "shrink", "bounce", "counter"})
    return Script(
        flat,
        sources,
        tuple(map(tuple, aimed)),
        tuple(spread),
        tuple(whole),
        tuple(tokens),
        removes,
        any(map(_answers, terms)),
    )


def _answers(term: Term) -> bool:
    return isinstance(term, CounterSpell) or (isinstance(term, Has) and bool(term.keywords & HEXPROOF))


def _branches(effect: Effect, share: float, known: dict[Condition, bool]) -> Iterator[tuple[Effect, float]]:
    """The plain effects inside one, each with how likely it is to happen."""
    if isinstance(effect, InOrder):
        for step in effect.steps:
            yield from _branches(step, share, known)
    elif isinstance(effect, If):
        likely = float(known.get(effect.condition, 0.5))
        for branch, chance in ((effect.then, likely), (effect.otherwise, 1 - likely)):
            if branch and chance:
                yield from _branches(branch, share * chance, known)
    elif isinstance(effect, Remember | ForEach | JoinAttack):
        yield from _branches(effect.effect, share, known)
    elif isinstance(effect, Repeat):
        yield from _branches(
            effect.effect, share * (effect.times if isinstance(effect.times, int) else 2), known
        )
    elif isinstance(effect, EitherOr):
        for each in effect.effects:
            yield from _branches(each, share / len(effect.effects), known)
    elif isinstance(effect, May):
        yield from _branches(effect.effect, share, known)
    elif isinstance(effect, MayPay):
        yield from _branches(effect.then, share * 0.4, known)
    elif isinstance(effect, ToHand) and any(isinstance(term, Results) for term in effect.walk()):
        yield effect, share * _LUCKY_FIND
    elif isinstance(effect, Later) and any(one.event is DYING for one in effect.ability.triggers):
        yield effect, share * _DIES_IN_TIME
    else:
        yield effect, share


def _impacts(mode: Mode, effect: Effect, share: float) -> list[Impact]:
    if isinstance(effect, WhenYouDo | Name):
        return []
    on_object, on_player = _nearest(ON_THINGS, effect), _nearest(ON_PLAYERS, effect)
    if isinstance(effect, Exile) and comes_back(mode, effect):
        return [Impact(plain(effect.what), effect, share, 1, impacts.flickered, None)]
    by_role = on_object or ON_ROLES.get(effect.role or effect.gist()[0] * isinstance(effect, ToLibrary))
    leans = [(effect.who, 0)] if isinstance(effect, Mill | ExileLibrary) else effect.leans()
    return [
        Impact(
            plain(ref),
            effect,
            share,
            lean,
            impacts.biting if isinstance(effect, Bite) and lean > 0 else by_role if lean < 0 else on_object,
            on_player,
        )
        for ref, lean in leans
    ]


def _nearest(table: dict[type, Any], effect: Effect) -> Any:
    return next((table[kind] for kind in type(effect).__mro__ if kind in table), None)


def _place(mode: Mode, first: int, ref: Ref) -> int:
    """Which of the mode's targets a ref is, or −1."""
    if isinstance(ref, SameTarget):
        return first + ref.place
    return mode.targets.index(ref) if isinstance(ref, Target) and ref in mode.targets else -1


def gain_on(game: Game, scope: Scope, found: Sequence[Impact], one: int) -> float:
    """What some impacts on one object or player gain the controller of `scope`."""
    obj, total = game.live.get(one), 0.0
    for _, effect, share, lean, on_object, on_player in found:
        if obj:
            total += share * (
                on_object(game, scope, effect, obj) if on_object else lean * (0.05 + 0.01 * worth(obj))
            )
        elif one in game.seats:
            total += share * (on_player(game, scope, effect, one) if on_player else lean * 0.1)
    return total if (obj.controller if obj else one) == scope.controller else -total


def target_gain(game: Game, scope: Scope, mode: Mode, place: int, one: int) -> float:
    """What aiming one of a mode's targets at an object or player gains."""
    if found := _script_now(game, scope, mode).aimed[place]:
        return gain_on(game, scope, found, one)
    obj = game.live.get(one)
    is_own = (obj.controller if obj else one) == scope.controller
    return (mode.leans[place] or 0.1) * (1 if is_own else -1) * (0.3 + 0.01 * (worth(obj) if obj else 0))


def mode_gain(game: Game, scope: Scope, mode: Mode) -> float:
    """What a mode gains with its best targets. One that lacks a target does nothing."""
    script = _script_now(game, scope, mode)
    total = script.flat
    if script.sources:
        total += script.sources * source_worth(game.players[scope.controller])
    for place, target in enumerate(mode.targets):
        gains = sorted(
            [target_gain(game, scope, mode, place, one) for one in target.candidates(game, scope)]
        )[::-1]
        if len(gains) < target.least:
            return 0.0
        total += sum(gains[: target.least])
        total += sum(gain for gain in gains[target.least : amount_of(target.most, game, scope)] if gain > 0)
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


def _given_up(game: Game, player: Player, obj: GameObject) -> float:
    if obj.zone != BATTLEFIELD:
        return 0.8 * keep_worth(player, obj) * (obj.zone == HAND)
    if obj.ability_set.mana and not obj.types & IS_CREATURE:
        return source_worth(player, given_up=True)
    if obj.types & IS_LAND and not obj.types & IS_CREATURE:  # it makes no mana, so it is there to be spent
        return 0.0
    return worth(obj) * (DOOMED if is_under_fire(game, obj) else 1)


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
        if isinstance(payment, Sacrificing | Discarding | Exiling) and is_readable(payment.what):
            worths = sorted(_given_up(game, player, obj) for obj in payment.what.objects(game, scope))
            total += sum(worths[: amount_of(payment.count, game, scope)])
        elif isinstance(payment, PayingLife):
            total += life_worth(player.life) - life_worth(
                player.life - amount_of(payment.amount, game, scope)
            )
        else:
            total += 0.7
    return total
