"""What the heuristic plays when it has priority."""

from collections.abc import Sequence
from functools import cache
from itertools import chain

from kg.bot.heuristic.amounts import amount_of, open_mana
from kg.bot.heuristic.appraisal import best_mode, can_afford, price_worth, target_gain
from kg.bot.heuristic.impacts import changed_for_good
from kg.bot.heuristic.lands import choose_land, may_hide_drawback
from kg.bot.heuristic.paying import best_x, net_gain, pays_x_life
from kg.bot.heuristic.pressure import creatures_of, is_under_fire, rival
from kg.bot.heuristic.scripts import script_of
from kg.bot.heuristic.worth import colours_made, entering_modes, source_worth, worth
from kg.duel.abilities import NOTHING_MORE, Activated, Price, Triggered
from kg.duel.decision import PLAY, Decision, Option
from kg.duel.definition import Definition
from kg.duel.events import CASTING
from kg.duel.features import roles_in, roles_of
from kg.duel.game import Game
from kg.duel.language import Amount
from kg.duel.objects import GameObject, Item, Scope
from kg.duel.places import ATTACKERS, BATTLEFIELD, BLOCKERS, END_STEP, FIRST_MAIN, HAND, SECOND_MAIN, STACK
from kg.duel.rules.mana import AvailableMana
from kg.duel.supply import mana_in
from kg.duel.tallies import ACTIVATIONS
from kg.duel.targets import Mode
from kg.duel.traits import (
    FLASH,
    HASTE,
    IS_CREATURE,
    IS_INSTANT,
    IS_LAND,
    IS_LEGENDARY,
    IS_PERMANENT,
    IS_PLANESWALKER,
)
from kg.duel.vocabulary.cards import Search
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.moving.searching import SearchFor
from kg.duel.vocabulary.qualities import InCombat
from kg.duel.vocabulary.refs import YOU, Host
from kg.duel.vocabulary.spells import CopySpell

_WORTH_A_CARD = 1.2  # what an instant or sorcery must gain
_WORTH_REMOVAL = 2.7  # and one that could remove something better later
_WORTH_MANA = 0.2  # and what costs only mana that is going spare
_WORTH_WAITING = 2.0  # of keeping mana for a counterspell
_WILL_ATTACK = 0.5  # how often the opponent's creatures are expected to
_DEAR_REMOVAL = 0.25  # what removal must gain besides, for each of its mana
_TRICK_BAR = 0.8  # and a trick
_PAYOFF = 0.6  # for each ability that a spell triggers before combat damage
_ABILITY_SHARE = 0.6  # an ability will be there next turn too, so a spell comes first
_DEAD_CARD = 1.5  # what cycling gains besides, if the card can't be cast for some turns
_MOST_ACTIVATIONS = 30  # in a turn, so that no free ability can keep a game from ending
_IN_DANGER = 8  # the life at which removal isn't saved

_Play = tuple[float, int, int]  # what it gains, its mana, and its option


def choose_play(game: Game, decision: Decision) -> int:
    """A land first, then the plays that together gain the most for the mana, the dearest first."""
    options = decision.options
    if len(options) == 1:
        return 0
    if options[1].kind == PLAY and (land := choose_land(game, decision)):
        return land
    plays: list[_Play] = []
    for index in range(1, len(options)):
        option = options[index]
        term, source = option.term, game.live.get(option.object)
        if source is None:
            continue
        if option.kind == PLAY or may_hide_drawback(option):
            continue
        if isinstance(term, Definition):
            gain, mana = _spell_gain(game, decision.seat, option, term), term.mana_value
        elif isinstance(term, Activated):
            gain, mana = _ability_play(game, source, term)
        else:
            continue
        if gain > 0:
            plays.append((gain, mana, index))
    if not plays:
        return 0
    if free := [play for play in plays if not play[1]]:
        return max(free)[2]
    if game.active == decision.seat and not game.stack:
        plays = _with_waiting(game, decision, plays)
    chosen = _best_set(plays, open_mana(game, decision.seat)) if len(plays) > 1 else plays
    now = [play for play in chosen if play[2]]
    return max(now, key=lambda play: play[1])[2] if now else 0


def _with_waiting(game: Game, decision: Decision, plays: list[_Play]) -> list[_Play]:
    """The plays of its own turn, where option 0 stands for mana kept back: for a counterspell, for a creature
    with flash, to sweep attackers, or for a spell that can follow combat, so that a trick can come first."""
    hand, seat = game.players[decision.seat].hand, decision.seat
    if not any(_is_quick(card.face) for card in hand):
        return plays
    mana = open_mana(game, seat)
    quick = [card.face for card in hand if card.face.types & IS_INSTANT and card.face.mana_value <= mana]
    has_trick = game.step == FIRST_MAIN and any(map(_is_trick, quick))
    kept = []
    for gain, cost, index in plays:
        term = decision.options[index].term
        waits = isinstance(term, Definition) and (
            _can_ambush(term) or (has_trick and _can_follow_combat(term))
        )
        kept.append((gain, cost, 0 if waits else index))
    if game.players[rival(game, seat)].hand:
        kept += [
            (_WORTH_WAITING, face.mana_value + len(face.extra_prices) // 2, 0)
            for face in quick
            if _counters(face)
        ][:1]
    if sweep := next(filter(_sweeps_attackers, quick), None):
        at_stake = sum(worth(one) for one in creatures_of(game, rival(game, seat)) if one.power > 0)
        kept.append((_WILL_ATTACK * at_stake, sweep.mana_value, 0))
    return kept


@cache
def _sweeps_attackers(card: Definition) -> bool:
    scripts = (script for script in map(script_of, card.modes) if script.removes)
    impacts = (impact for script in scripts for impact in chain(script.spread, *script.dependent))
    kinds = (impact.ref for impact in impacts if impact.lean < 0 and isinstance(impact.ref, Filter))
    return any(isinstance(quality, InCombat) for kind in kinds for quality in kind.qualities)


@cache
def _is_quick(card: Definition) -> bool:
    return bool(card.types & IS_INSTANT or card.keywords & FLASH)


@cache
def _counters(card: Definition) -> bool:
    return "counter" in roles_of(card)


@cache
def _is_trick(card: Definition) -> bool:
    return "pump" in roles_of(card)


@cache
def _only_burns(card: Definition) -> bool:
    """Whether all it does is take life, with no creature to hit, so that no better use will come."""
    terms = (term for mode in card.modes for effect in mode.effects for term in effect.walk())
    hits_more = any(isinstance(term, Filter) and term.types != IS_PLANESWALKER for term in terms)
    return roles_of(card).keys() - {"life"} in ({"burn"}, {"damage"}) and not (hits_more or card.cost.xs)


def _can_ambush(card: Definition) -> bool:
    return bool(card.types & IS_CREATURE and card.keywords & FLASH)


def _can_follow_combat(card: Definition) -> bool:
    return bool(card.types & IS_CREATURE and not card.keywords & HASTE and not card.ability_set.triggers)


def _best_set(plays: Sequence[_Play], mana: int) -> tuple[_Play, ...]:
    """The plays that gain the most within so much mana. Each alone is known to be payable."""
    best: dict[int, tuple[float, tuple[_Play, ...]]] = {0: (0.0, ())}
    for play in plays:
        for spent, (gain, chosen) in list(best.items()):
            total = spent + min(play[1], mana)
            if total <= mana and gain + play[0] > best.get(total, (0.0,))[0]:
                best[total] = (gain + play[0], (*chosen, play))
    return max(best.values())[1]


def wants_untapped(game: Game, seat: int) -> bool:
    """Whether one more mana now would be spent, as when a land may enter untapped for some life."""
    mana = open_mana(game, seat)
    spells = [card for card in game.players[seat].hand if card.face.mana_cost and card.mana_value <= mana + 1]
    costs = [(float(card.mana_value), card.mana_value, 0) for card in spells if _has_a_use(game, card)]
    return sum(cost for _, cost, _ in _best_set(costs, mana + 1)) > mana


def _has_a_use(game: Game, card: GameObject) -> bool:
    """Whether a card in hand might be cast before its owner's next turn."""
    face = card.face
    if game.active != card.owner and not _is_quick(face):
        return False
    if face.types & IS_PERMANENT or (_counters(face) and face.mana_value > 1):
        return True
    return best_mode(game, card, face.modes) > _WORTH_A_CARD


@cache
def _responds(modes: tuple[Mode, ...]) -> bool:
    return any(script_of(mode).responds for mode in modes)


def _spell_gain(game: Game, seat: int, option: Option, spell: Definition) -> float:
    """What casting a spell gains, or nothing if it is better kept."""
    if game.stack and not _responds(spell.modes) and not _is_threatened(game, seat):
        return 0.0
    if game.active != seat and game.step < ATTACKERS and _can_ambush(spell):
        return 0.0
    card = game.live[option.object]
    if card.controller != seat:
        card = card.clone()
        card.controller = seat
    if spell is not card.face and card.zone != BATTLEFIELD:  # another face of it
        card = GameObject(card.id, spell, card.owner, card.zone)
        card.controller = seat
    if spell.cost.xs:
        card = card.clone()
        most = max(open_mana(game, seat) - spell.mana_value, 0) // spell.cost.xs
        card.x = best_x(game, card, range(most + 1))
    elif pays_x_life(spell):
        card = card.clone()
        card.x = best_x(game, card, range(max(game.players[seat].life, 0) + 1))
    copies, besides = _on_casting(game, card)
    if spell.types & IS_PERMANENT:
        extra = min((price_worth(game, card, price) for price in spell.extra_prices), default=0.0)
        return _permanent_gain(game, card) + besides - extra
    gain = besides + max(
        net_gain(game, card, price, spell.modes, 1 + copies)
        for price in _affordable_extras(game, card, spell)
    )
    if game.active == seat and game.step <= BLOCKERS and CASTING in game.listeners:
        gain += _PAYOFF * _payoffs(game, card)
    if option.zone != HAND or _only_burns(spell):
        return gain if gain > _WORTH_MANA else 0.0
    if not any(script_of(mode).removes for mode in spell.modes):
        return gain if gain > _WORTH_A_CARD + _TRICK_BAR * (game.step == BLOCKERS) else 0.0
    is_safe = game.players[seat].life > _IN_DANGER
    bar = _WORTH_REMOVAL + (_DEAR_REMOVAL * spell.mana_value if is_safe else -0.7)
    return gain if gain > bar else 0.0


def _payoffs(game: Game, card: GameObject) -> int:
    """How many abilities of its caster's permanents a spell would trigger by its type, as with prowess."""
    own = {obj.id: obj for obj in game.players[card.controller].battlefield}
    kinds = (
        (own[one], each.what) for one, each, _, _ in game.listeners[CASTING] if one in own and each.who is YOU
    )
    return sum(
        isinstance(kind, Filter) and not kind.qualities and kind.fits(game, source, card)
        for source, kind in kinds
    )


def _affordable_extras(game: Game, card: GameObject, spell: Definition) -> Sequence[Price]:
    if not (prices := spell.extra_prices):
        return (NOTHING_MORE,)
    spare = max(open_mana(game, card.controller) - spell.mana_value, 0)
    return [price for price in prices if can_afford(game, card, price, spare)] or prices[:1]


def _on_casting(game: Game, card: GameObject) -> tuple[int, float]:
    """How many copies of itself a spell makes as it is cast, and what else that gains, as by cascade."""
    copies, besides = 0, 0.0
    for ability in _cast_triggers(card.face):
        if isinstance(effect := ability.modes[0].effects[0], CopySpell):
            copies += max(amount_of(effect.times, game, card), 0)
        else:
            besides += best_mode(game, card, ability.modes)
    return copies, besides


@cache
def _cast_triggers(card: Definition) -> tuple[Triggered, ...]:
    return tuple(
        each
        for each in card.abilities
        if isinstance(each, Triggered) and each.zone == STACK and not each.only_if
    )


def _permanent_gain(game: Game, card: GameObject) -> float:
    face = card.face
    if face.types & IS_LEGENDARY and any(
        one.face is face for one in game.players[card.controller].battlefield
    ):
        return 0.0
    if face.enchants:
        hosts = [
            game.live[one] for one in face.modes[0].targets[0].candidates(game, card) if one in game.live
        ]
        if not hosts or not any(isinstance(static.what, Host) for static in face.ability_set.statics):
            return worth(card)  # it enchants a player, or does its work in another way
        gain = max(aura_gain(game, card, face, host) for host in hosts)
        gain += sum(max(best_mode(game, card, modes), 0) for modes in entering_modes(face))
        return gain if gain > (_WORTH_REMOVAL if face.modes[0].leans[0] < 0 else _WORTH_A_CARD) else 0.0
    if face.cost.xs and open_mana(game, card.controller) < face.mana_value + 2:
        return 0.0
    on_entering = [best_mode(game, card, modes) for modes in entering_modes(face)]
    if face.types & IS_CREATURE:
        return max(worth(card), 1.0 + face.mana_value) + sum(on_entering)
    if (
        any(script_of(modes[0]).removes for modes in entering_modes(face))
        and sum(on_entering) < _WORTH_REMOVAL
    ):
        return 0.5 * ("Equipment" in face.subtypes)
    if face.ability_set.mana:
        on_entering.append(source_worth(game.players[card.controller]))
    return max(worth(card), _WORTH_MANA) + sum(on_entering)


def aura_gain(game: Game, scope: Scope, aura: Definition, host: GameObject) -> float:
    changes = (static.change for static in aura.ability_set.statics if isinstance(static.what, Host))
    gain = sum(changed_for_good(game, scope, change, host) for change in changes)
    if not gain:  # it is taken to help, unless it speaks of harm
        gain = 0.1 * worth(host) * (-1 if {"removal", "tap", "shrink"} & roles_of(aura).keys() else 1)
    return gain if host.controller == scope.controller else -gain


def _is_threatened(game: Game, seat: int) -> bool:
    aimed = map(game.live.get, game.stack[-1].all_targets)
    return any(obj and obj.controller == seat and is_under_fire(game, obj) for obj in aimed)


def _ability_play(game: Game, source: GameObject, ability: Activated) -> tuple[float, int]:
    """What an ability gains, and the mana that it takes."""
    mana = ability.price.cost.mana_value
    if ability.discount and ability.modes[0].targets:
        return _discounted_play(game, source, ability, ability.discount)
    gain = _ability_gain(game, source, ability)
    if gain and source.ability_set.mana and source.types & IS_LAND and not source.tapped:
        mana += 1  # the land's own
        return gain * (mana <= open_mana(game, source.controller)), mana
    return gain, mana


def _discounted_play(
    game: Game, source: GameObject, ability: Activated, discount: Amount
) -> tuple[float, int]:
    """With the best of the targets that it can afford."""
    mode, plays = ability.modes[0], [(0.0, 0)]
    item = Item(source.controller, source.id, source.face, ability)
    item.mode, spare = mode, mana_in(AvailableMana(game, source.controller).supply)
    for one in () if game.stack or _is_spent(game, source) else mode.targets[0].candidates(game, source):
        item.targets = ((one,),)
        mana = max(ability.price.cost.mana_value - discount.value(game, item), 0)
        gain = target_gain(game, source, mode, 0, one) - price_worth(game, source, ability.price)
        if mana <= spare and gain > _WORTH_MANA:
            plays.append((_ABILITY_SHARE * gain, mana))
    return max(plays)


def _is_spent(game: Game, source: GameObject) -> bool:
    return game.players[source.controller].tally.get(ACTIVATIONS, 0) >= _MOST_ACTIVATIONS


def _ability_gain(game: Game, source: GameObject, ability: Activated) -> float:
    """What an ability gains. Mana goes on a small gain only once no spell can want it."""
    if game.stack and not _responds(ability.modes) and not _is_threatened(game, source.controller):
        return 0.0
    if _is_spent(game, source):
        return 0.0
    if source.zone == HAND and any(isinstance(step, Search | SearchFor) for step in ability.effect.walk()):
        return 0.5 * _is_short_of_land(game, source)
    gain = net_gain(game, source, ability.price, ability.modes)
    if source.zone == HAND and "draw" in roles_in(ability) and _is_out_of_reach(game, source):
        gain += _DEAD_CARD
    if ability.price.loyalty is not None:
        return (
            0.0 if gain < _WORTH_MANA and ability.price.loyalty < 0 and _can_build_up(game, source) else gain
        )
    is_spare = game.step in (BLOCKERS, SECOND_MAIN, END_STEP) or (
        game.step == FIRST_MAIN and (not ability.price.tap or gain > 3 * _WORTH_MANA)
    )
    return _ABILITY_SHARE * gain if gain > (_WORTH_MANA if is_spare else _WORTH_A_CARD) else 0.0


def _can_build_up(game: Game, walker: GameObject) -> bool:
    """Whether a planeswalker is well enough guarded to wait for more loyalty from a card in hand."""
    own, other = game.players[walker.controller], game.players[rival(game, walker.controller)]
    guards, threats = (sum(1 for one in side.battlefield if one.types & IS_CREATURE) for side in (own, other))
    return guards >= threats and any("empower" in roles_of(card.face) for card in own.hand)


def _is_out_of_reach(game: Game, card: GameObject) -> bool:
    """Whether the lands in hand wouldn't give a spell its colours, or come within two of its cost."""
    player = game.players[card.controller]
    lands = (one for one in player.hand if one.types & IS_LAND)
    made = [colours_made(one) for one in (*player.battlefield, *lands) if one.ability_set.mana]
    lacks_a_colour = any(not any(pip & each for each in made) for pip in card.face.cost.pips)
    return lacks_a_colour or card.mana_value > len(made) + 2


def _is_short_of_land(game: Game, card: GameObject) -> bool:
    player = game.players[card.controller]
    lands = sum(1 for obj in player.battlefield if obj.types & IS_LAND)
    return lands < min(card.face.mana_value, 5) and not any(one.types & IS_LAND for one in player.hand)
