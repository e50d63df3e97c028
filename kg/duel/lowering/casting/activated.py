"""Activated abilities, with their limits, and which of them are mana abilities."""

from dataclasses import replace

from kg.duel.abilities import MANA_ABILITY, Activated, Mana
from kg.duel.language import Ability, Amount, Condition, Effect
from kg.duel.lowering.conditions import all_of
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.costs import price_of
from kg.duel.lowering.mentions import own_mention
from kg.duel.lowering.sentences import define_variables, in_order
from kg.duel.objects import ATTACKED
from kg.duel.places import (
    ATTACKERS,
    BATTLEFIELD,
    BEGIN_COMBAT,
    BLOCKERS,
    END_COMBAT,
    END_STEP,
    FIRST_MAIN,
    HAND,
    SECOND_MAIN,
    UPKEEP,
)
from kg.duel.traits import IS_CREATURE
from kg.duel.vocabulary import payments as p
from kg.duel.vocabulary.amounts import Scaled
from kg.duel.vocabulary.attempts import EitherOr
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.cards import Draw
from kg.duel.vocabulary.changes import AlsoIs
from kg.duel.vocabulary.conditions import YOUR_TURN, AnyHolds, DuringSteps, Not, SelfIs
from kg.duel.vocabulary.flow import If
from kg.duel.vocabulary.life import Damage, GainLife
from kg.duel.vocabulary.mana import AddMana
from kg.duel.vocabulary.paid import OneIf, PaidWith
from kg.duel.vocabulary.refs import SELF, YOU
from kg.mana.colours import mask_of
from kg.mana.cost import parse_cost
from kg.oracle.phrases import costs as nodes
from kg.oracle.phrases.abilities import ActivatedAbility
from kg.oracle.phrases.casting.spells import Modal
from kg.oracle.phrases.numbers import Variable
from kg.oracle.phrases.sentences import Variables

_STEPS = {
    "upkeep": (UPKEEP, UPKEEP),
    "before attackers": (UPKEEP, BEGIN_COMBAT),
    "before blockers": (UPKEEP, ATTACKERS),
    "combat": (BEGIN_COMBAT, END_COMBAT),
    "combat before blockers": (BEGIN_COMBAT, ATTACKERS),
    "combat after blockers": (BLOCKERS, END_COMBAT),
    "declare attackers": (ATTACKERS, ATTACKERS),
    "declare blockers": (BLOCKERS, BLOCKERS),
    "end of combat": (END_COMBAT, END_COMBAT),
    "end step": (END_STEP, END_STEP),
}
_MAIN_PHASE = AnyHolds(
    (
        DuringSteps(FIRST_MAIN, FIRST_MAIN, "the first main phase"),
        DuringSteps(SECOND_MAIN, SECOND_MAIN, "the second"),
    )
)
_WHOSE: dict[str, Condition] = {"yours": YOUR_TURN, "theirs": Not(YOUR_TURN, "it isn't your turn")}
_BY_ITSELF = (p.RemovingCounter, p.PuttingCounter, p.PayingEnergy, p.Exerting, p.Milling)


@lowers
def _part_of_turn(node: nodes.PartOfTurn, _: Context) -> Condition:
    parts = [_WHOSE[node.whose]] if node.whose else []
    if node.steps:
        parts.append(DuringSteps(*_STEPS[node.steps], node.steps) if node.steps in _STEPS else _MAIN_PHASE)
    return all_of(parts)


def both(first: Condition | None, second: Condition | None) -> Condition | None:
    return all_of([first, second]) if first and second else first or second


@lowers
def _activated(node: ActivatedAbility, ctx: Context) -> list[Ability | int]:
    ctx.has_x = False
    before = ctx.snapshot()
    price = price_of(ctx, node.costs)
    instruction, least_x = node.instruction, 0
    if isinstance(instruction, Modal) and all(mode.least_x for mode in instruction.modes):
        instruction, least_x = (
            instruction.but(modes=tuple(m.but(least_x=False) for m in instruction.modes)),
            1,
        )
    effect = ctx.effect(instruction)
    ability = Activated(
        price, effect, ctx.zone, least_x=least_x, animates=_animates(effect) and not price.payments
    )
    if price.has_x and any(isinstance(each, Variables) for each in node.instruction.walk()):
        refuse("an X in a cost that the text defines")
    for limit in node.limits:
        if isinstance(limit, nodes.ActivateOnly):
            ctx.restore(before)
            ctx.mention(own_mention(ctx))
            for only in limit.limits:
                ability = _limited(ctx, ability, only)
        elif isinstance(limit, nodes.CostsLess):
            ability = replace(ability, discount=discount_of(ctx, limit))
        elif isinstance(limit, nodes.ColourOfX):
            is_simple = price.cost.xs == 1
            ability = replace(ability, x_colour=mask_of(limit.colour)) if is_simple else refuse("such an X")
        else:
            ability = replace(ability, least_x=1)
    return as_mana_abilities(ability)


def _animates(effect: Effect) -> bool:
    gifts = (term for term in effect.walk(deep=False) if isinstance(term, Give) and term.what is SELF)
    changes = (change for gift in gifts for change in gift.change.parts)
    return any(isinstance(change, AlsoIs) and change.types & IS_CREATURE for change in changes)


def _limited(ctx: Context, ability: Activated, only: nodes.Only) -> Activated:
    node = only.condition or only.timing
    with ctx.having(zone=ability.zone):
        condition, zone = ctx.lower(node, Condition) if node else None, ctx.zone
    if only.once or only.once_a_turn:
        ability = ability if zone == BATTLEFIELD else refuse("a limit on a card's ability")
    return replace(
        ability,
        zone=zone,
        sorcery=ability.sorcery or only.sorcery,
        once=ability.once or only.once,
        once_a_turn=ability.once_a_turn or only.once_a_turn,
        only_if=both(ability.only_if, condition),
    )


def discount_of(ctx: Context, node: nodes.CostsLess) -> Amount:
    cost = parse_cost(node.mana)
    if node.variables and node.mana == "{X}":
        define_variables(ctx, node.variables)
        return ctx.amount(Variable())
    if cost.generic != cost.mana_value or cost.xs:
        refuse("coloured mana off an ability")
    when = node.condition or node.timing
    times = OneIf(ctx.lower(when, Condition)) if when else ctx.amount(node.each or refuse("an undefined X"))
    return times if cost.generic == 1 else Scaled(times, cost.generic)


@lowers
def _special(node: nodes.SpecialAbility, ctx: Context) -> list[Ability | int]:
    (ability, *others) = ctx.abilities(node.ability)
    if isinstance(ability, Mana) and node.keyword == "exhaust" and not others:
        ability = _activated_whole(ctx, node.ability)
    if others or not isinstance(ability, Activated):
        refuse(f"{node.keyword} on such an ability")
    ability = replace(ability, keyword=node.keyword)
    if node.keyword == "exhaust":  # 702.177a
        return [replace(ability, once=True)]
    if node.keyword == "boast":  # 702.142a
        attacked = SelfIs(ATTACKED, "~ attacked this turn")
        return [replace(ability, once_a_turn=True, only_if=both(ability.only_if, attacked))]
    return refuse(node.keyword)


def _activated_whole(ctx: Context, node: ActivatedAbility) -> Activated:
    if node.limits:
        refuse("more limits on it")
    return Activated(price_of(ctx, node.costs), ctx.effect(node.instruction), at_once=MANA_ABILITY)


def as_mana_abilities(ability: Activated) -> list[Ability | int]:
    """An ability as it is, unless it is a mana ability (605.1a): then as those the game can use by itself."""
    adds = any(isinstance(term, AddMana) for term in ability.effect.walk(deep=False))
    if not adds or ability.price.loyalty is not None or any(mode.targets for mode in ability.modes):
        return [ability]
    by_hand = replace(ability, at_once=MANA_ABILITY)
    first, *rest = ability.effect.steps
    outputs, base = _outputs(first, ability.only_if), _automatic(ability, in_order(rest) if rest else None)
    if not outputs or base is None:
        return [by_hand]
    abilities = [
        replace(
            base,
            kinds=add.kind,
            amount=add.amount,
            mixed=add.mixed,
            also=add.also,
            among=add.among,
            restriction=add.restriction,
            only_if=only_if,
        )
        for add, only_if in outputs
    ]
    # Worth doing for its own sake: what triggers on the sacrifice, or a second use in one payment.
    is_repeatable = not (base.tap or base.uses_up or base.cost or base.helper or base.once_a_turn)
    if is_repeatable or (base.sacrifice and (base.cost or base.rider or not base.tap)):
        abilities[0] = replace(abilities[0], by_hand=by_hand)
    return [*abilities]


def _outputs(effect: Effect, only_if: Condition | None) -> list[tuple[AddMana, Condition | None]]:
    """The mana that an instruction can make, each on its condition. Empty if it does anything else."""
    if isinstance(effect, AddMana):
        is_plain = effect.who is YOU and not any(isinstance(term, PaidWith) for term in effect.walk())
        return [(effect, only_if)] * is_plain
    if isinstance(effect, EitherOr):
        parts = [_outputs(each, only_if) for each in effect.effects]
    elif isinstance(effect, If) and effect.otherwise:
        parts = [
            _outputs(effect.otherwise, both(only_if, Not(effect.condition))),
            _outputs(effect.then, both(only_if, effect.condition)),
        ]
    else:
        return []
    return [each for part in parts for each in part] if all(parts) else []


def _automatic(ability: Activated, rider: Effect | None) -> Mana | None:
    """A mana ability with this one's cost, if paying that involves no real choice."""
    price = ability.price
    if price.has_x or price.cost.phyrexian or price.cost.twobrid or ability.sorcery or ability.once:
        return None
    if ability.discount or (rider and any(isinstance(term, AddMana) for term in rider.walk())):
        return None
    hurts = isinstance(rider, Damage) and rider.what is YOU and isinstance(rider.amount, int)
    mana = Mana(
        "",
        tap=price.tap,
        cost="" if price.mana == "{0}" else price.mana,
        once_a_turn=ability.once_a_turn,
        rider=rider,
        drawback=not (isinstance(rider, GainLife | Draw) and rider.who is YOU),
        damage=getattr(rider, "amount", 0) if hurts else 0,
    )
    for part in price.payments:
        if isinstance(part, p.Sacrificing) and part.what is SELF:
            mana = replace(mana, sacrifice=True)
        elif isinstance(part, p.Exiling) and part.what is SELF and ability.zone == HAND:
            mana = replace(mana, zone=HAND)
        elif isinstance(part, p.PayingLife) and isinstance(part.amount, int):
            mana = replace(mana, life=part.amount)
        elif isinstance(part, p.Tapping) and part.count == 1 and not part.most and price.tap:
            mana = replace(mana, helper=part.what)
        elif isinstance(part, _BY_ITSELF) and not any(isinstance(each, Amount) for each in part.held()):
            mana = replace(mana, payments=(*mana.payments, part))
        else:
            return None
    return mana if mana.zone == ability.zone else None
