"""The option that the heuristic takes, for each kind of decision."""

from collections.abc import Callable
from functools import cache

from kg.bot.heuristic.amounts import is_readable, loyalty_to_spend, spare_life
from kg.bot.heuristic.appraisal import mode_gain, mode_of, price_worth, target_gain
from kg.bot.heuristic.declarations import choose_attack, choose_block, declare_attack
from kg.bot.heuristic.impacts import guards_from_a_threat, threatening_colours
from kg.bot.heuristic.intentions import consequences, lean_of
from kg.bot.heuristic.mulligans import choose_mulligan
from kg.bot.heuristic.paying import Offered, aim_gain, best_x, deeds_read, net_gain, offering_gain
from kg.bot.heuristic.pressure import is_under_fire
from kg.bot.heuristic.priority import aura_gain, choose_play, wants_untapped
from kg.bot.heuristic.trials import best_by_trial
from kg.bot.heuristic.worth import CARD, DOOMED, colour_need, keep_worth, worth
from kg.duel import decision as kinds
from kg.duel.abilities import NOTHING_MORE, Activated, Price
from kg.duel.decision import DONE, Decision, Option
from kg.duel.game import Game
from kg.duel.language import Effect
from kg.duel.objects import GameObject, Item
from kg.duel.places import BATTLEFIELD, STACK
from kg.duel.targets import Mode, Target
from kg.duel.traits import IS_CREATURE, IS_LAND
from kg.duel.vocabulary.attempts import EitherOr, Reflexively, can_be_done
from kg.duel.vocabulary.cards import Wheel
from kg.duel.vocabulary.chosen import OneOf
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.flow import MayPay, WhenYouDo
from kg.duel.vocabulary.mechanics.votes import Vote
from kg.duel.vocabulary.memory import recall
from kg.duel.vocabulary.paid import PayAnyAmount
from kg.duel.vocabulary.payments import PayingLife
from kg.duel.vocabulary.refs import SELF, Chosen, Results
from kg.duel.vocabulary.removal import ToHand
from kg.duel.vocabulary.spells import CopySpell
from kg.errors import RefusedError
from kg.mana.colours import NAME

_COLOURS = {name.lower(): colour for colour, name in NAME.items()}
_OPTIONAL_COST = 1.0  # what kicking a spell, or the like, is taken to gain
_DEAREST_TOLL = 4.0  # the most that it gives up to save a spell


def choose(game: Game) -> int:
    """The index of the option that the deciding seat takes."""
    decision = game.decision
    if decision is None:
        raise RefusedError("The game is over, so there is nothing to decide.")
    if chooser := _CHOOSERS.get(decision.kind):
        return chooser(game, decision)
    merit = _MERITS.get(decision.kind, _pick_merit)
    merits = [0.0 if option.kind == DONE else merit(game, decision, option) for option in decision.options]
    return merits.index(max(merits))


def play_on(game: Game) -> None:
    """Take the heuristic's option, or all those of an attack."""
    if game.decision and game.decision.kind == kinds.ATTACK:
        declare_attack(game)
    else:
        game.choose(choose(game))


def _choose_priority(game: Game, decision: Decision) -> int:
    return choose_play(game, decision) or best_by_trial(game, decision, choose)


def _choose_x(game: Game, decision: Decision) -> int:
    """All the mana that is of use, but only a little loyalty or life."""
    item, about, most = decision.item, decision.about, len(decision.options) - 1
    if isinstance(about, PayAnyAmount):
        is_life = any(isinstance(payment, PayingLife) for payment in about.each.payments)
        return min(most, spare_life(game, decision.seat) // 2) if is_life else most
    if item is None:
        return most
    if item.ability:
        is_loyalty = isinstance(item.ability, Activated) and item.ability.price.minus_x
        return loyalty_to_spend(game.live[decision.source]) if is_loyalty else most
    allowed = [option.index for option in decision.options]
    card = GameObject(item.source, item.card, decision.seat, STACK)
    return allowed.index(best_x(game, card, allowed))


def _confirm(game: Game, decision: Decision) -> int:
    about, item = decision.about, decision.item
    if isinstance(about, Wheel):
        player = game.players[decision.seat]
        return int(len(player.hand) <= 3 and len(player.library) > about.amount + 5)
    if item is None:
        return 1
    if isinstance(about, Price):
        if item.card.types & IS_LAND and not item.ability:  # it may enter untapped
            return int(
                wants_untapped(game, decision.seat) and price_worth(game, item, about) < _DEAREST_TOLL / 2
            )
        payer = Item(decision.seat, item.source, item.card)
        return int(price_worth(game, payer, about) < _DEAREST_TOLL)
    if isinstance(about, CopySpell) and about.what is SELF and item.mode.targets:
        copy = Item(decision.seat, item.source, item.card)
        targets = item.mode.targets[0].candidates(game, copy)
        return int(any(target_gain(game, copy, item.mode, 0, one) > 0 for one in targets))
    if isinstance(about, MayPay):
        return int(_optional_gain(game, item, about.then) > price_worth(game, item, about.price))
    if not isinstance(about, Effect):
        return 1
    follows = consequences(item.mode, about) if item.controller == decision.seat else ()
    return int(sum(sign * _optional_gain(game, item, each) for each, sign in ((about, 1), *follows)) >= 0)


def _optional_gain(game: Game, item: Item, effect: Effect) -> float:
    """An effect that hangs on targets already chosen is taken to be worth a card."""
    return (
        mode_gain(game, item, mode_of(effect))
        if isinstance(effect, WhenYouDo | Reflexively) or is_readable(effect)
        else CARD
    )


def _mode_merit(game: Game, decision: Decision, option: Option) -> float:
    return (
        mode_gain(game, decision.item, option.term)
        if decision.item and isinstance(option.term, Mode)
        else 0.0
    )


def _price_merit(game: Game, decision: Decision, option: Option) -> float:
    price = option.term
    if not decision.item or not isinstance(price, Price):
        return 0.0
    mana = price.cost.mana_value
    card, spell = game.live.get(decision.item.source), decision.item.card  # a copy being cast has no card
    if card and price.names and decision.options[0].term is NOTHING_MORE:
        gain = net_gain(game, card, price, spell.modes) - net_gain(game, card, NOTHING_MORE, spell.modes)
        return gain + (0 if price.is_free else _OPTIONAL_COST + 0.25 * mana)
    return -price_worth(game, decision.item, price) - 0.75 * mana


def _share_merit(game: Game, decision: Decision, option: Option) -> float:
    """The least that kills an opposing creature, and otherwise the most."""
    obj = game.live.get(option.object)
    if obj is None or obj.controller == decision.seat or not obj.types & IS_CREATURE:
        return option.index
    return (option.index >= obj.toughness - obj.damage) + 1 / (option.index + 1)


def _name_merit(game: Game, decision: Decision, option: Option) -> float:
    """The better instruction, protection that saves, a colour that it needs, or its own creature type."""
    if isinstance(about := decision.about, EitherOr) and (item := decision.item):
        offered = [effect for effect in about.effects if can_be_done(effect, game, item)]
        gain = mode_gain(game, item, mode_of(offered[option.index]))
        return gain if item.controller == decision.seat else -gain
    if isinstance(about, OneOf):
        own = game.players[decision.seat].battlefield
        return sum(worth(obj) for obj in own if guards_from_a_threat(game, about.options[option.index], obj))
    if colour := _COLOURS.get(option.name.lower()):
        player = game.players[decision.seat]
        saved = sum(worth(obj) for obj in player.battlefield if threatening_colours(game, obj) & colour)
        return saved + colour_need(player, colour)
    named = (obj for obj in game.permanents if option.name in obj.subtypes)
    return sum(worth(obj) if obj.controller == decision.seat else -worth(obj) for obj in named)


def _target_merit(game: Game, decision: Decision, option: Option) -> float:
    item, target = decision.item, decision.about
    if item is None or not isinstance(target, Target) or target not in item.mode.targets:
        return _pick_merit(game, decision, option)
    if item.card.enchants and not item.ability and option.object in game.live:
        return aura_gain(game, item, item.card, game.live[option.object])
    return aim_gain(game, item, item.mode.targets.index(target), option.object)


def _pick_merit(game: Game, decision: Decision, option: Option) -> float:
    """Good things for the best of its own, bad things for the best of the opponent's or its own worst."""
    obj = game.live.get(option.object)
    item, about = decision.item, decision.about
    lean = (lean_of(item.mode, about) if item and about else None) or decision.lean
    if obj is None:
        return lean * (1 if option.object == decision.seat else -1)
    if item and isinstance(about, Offered) and about.count == 1 and about.deed in deeds_read((item.mode,)):
        return offering_gain(game, item, about, obj)
    is_own = obj.controller == decision.seat
    if item and is_own and isinstance(about, Vote) and obj.id in recall(game, item, about.key):
        return 0.0  # a vote for another could cost it both
    in_hand = is_own and obj.zone != BATTLEFIELD
    value = keep_worth(game.players[decision.seat], obj) if in_hand else worth(obj)
    if lean < 0 and is_under_fire(game, obj):
        value *= DOOMED
    if decision.kind == kinds.DISCARD and isinstance(about, Chosen) and not about.least:
        return CARD - value  # a card that it needn't discard goes only if it is worse than a new one
    return (lean or 1) * (value if is_own else -value)


def _surveil_merit(game: Game, decision: Decision, option: Option) -> float:
    player, card, item = game.players[decision.seat], game.live[option.object], decision.item
    if item and any(wanted.fits(game, item, card) for wanted in _taken_from_results(item.mode)):
        return CARD
    return CARD - keep_worth(player, card) if len(player.library) > 6 else -1.0


@cache
def _taken_from_results(mode: Mode) -> tuple[Filter, ...]:
    """The kinds of card that go on to the hand, of those that a mode has just moved."""
    refs = (step.what for step, _ in mode.steps if isinstance(step, ToHand))
    return tuple(ref for ref in refs if isinstance(ref, Filter) and isinstance(ref.pool, Results))


def _damage_merit(game: Game, decision: Decision, option: Option) -> float:
    blocker = game.live[option.object]
    return worth(blocker) if game.live[decision.source].power >= blocker.toughness - blocker.damage else 0.0


_CHOOSERS: dict[str, Callable[[Game, Decision], int]] = {
    kinds.PRIORITY: _choose_priority,
    kinds.ATTACK: choose_attack,
    kinds.BLOCK: choose_block,
    kinds.MULLIGAN: choose_mulligan,
    kinds.CONFIRM: _confirm,
    kinds.CHOOSE_X: _choose_x,
    kinds.ORDER: lambda game, decision: 0,
}
_MERITS: dict[str, Callable[[Game, Decision, Option], float]] = {
    kinds.MODE: _mode_merit,
    kinds.EXTRA_COST: _price_merit,
    kinds.DIVIDE: _share_merit,
    kinds.CHOICE: _name_merit,
    kinds.TARGET: _target_merit,
    kinds.SURVEIL: _surveil_merit,
    kinds.SCRY: _surveil_merit,
    kinds.ASSIGN_DAMAGE: _damage_merit,
}
