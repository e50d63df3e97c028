"""Restrictions and requirements."""

from collections.abc import Callable
from functools import partial

from kg.duel import restrictions as r
from kg.duel import traits
from kg.duel.abilities import Static
from kg.duel.durations import UNTIL_YOUR_TURN
from kg.duel.language import Ability, Condition, Effect, Ref, Standing
from kg.duel.lowering.conditions import unless
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.damage import subject
from kg.duel.lowering.mentions import moved
from kg.duel.lowering.statics.continuous import Said, described
from kg.duel.permissions import UntapsInOtherTurns
from kg.duel.places import GRAVEYARD
from kg.duel.protection import CantBeTargeted
from kg.duel.vocabulary import imposing
from kg.duel.vocabulary.changes import RuleChange
from kg.duel.vocabulary.conditions import Not
from kg.duel.vocabulary.filters import CREATURE
from kg.duel.vocabulary.imposing import BOUND, Impose
from kg.duel.vocabulary.play_rules import CantActivate
from kg.duel.vocabulary.qualities import OtherThan
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, SELF, YOU, AnyOf
from kg.duel.vocabulary.removal import Destroy
from kg.oracle import tree
from kg.oracle.phrases.statics import combat as nodes

_PLAIN_RULES = {
    "uncounterable": traits.UNCOUNTERABLE,
    "no regeneration": traits.CANT_REGENERATE,
    "stays tapped": traits.STAYS_TAPPED,
    "no damage": traits.ASSIGNS_NO_DAMAGE,
    "by toughness": traits.ONLY_TOUGHNESS,
    "must be blocked": traits.MUST_BE_BLOCKED,
    "ignores defender": traits.IGNORES_DEFENDER,
}
# 701.15b. You are the player who goaded it.
_GOADED: tuple[Callable[[Ref], Ability], ...] = (r.MustAttack, partial(r.MustAttack, against=OPPONENT))


def _either(ctx: Context, *parts: tree.Ref | None) -> Ref | None:
    refs = tuple(described(ctx, part) for part in parts if part)
    return AnyOf(refs) if len(refs) > 1 else next(iter(refs), None)


def _condition(ctx: Context, node: nodes.CantFight | nodes.CantBeBlocked) -> Condition | None:
    if ctx.holding is not None and (node.unless or node.only_if):
        refuse("a condition on a restriction that an effect makes")
    return (
        Not(ctx.condition(node.unless))
        if node.unless
        else ctx.condition(node.only_if)
        if node.only_if
        else None
    )


@lowers
def _cant_fight(node: nodes.CantFight, ctx: Context) -> Said:
    whom, during = _either(ctx, node.whom, node.or_whom), _condition(ctx, node)
    if not (whom or during or node.alone):
        return Said((RuleChange(traits.CANT_ATTACK * node.attack | traits.CANT_BLOCK * node.block),))
    if whom and node.only:
        whom = CREATURE.where(OtherThan(whom))
    rules: list[Callable[[Ref], Standing]] = []
    if node.attack:
        rules.append(
            partial(r.CantAttackAlone, during=during)
            if node.alone
            else partial(r.CantAttack, against=whom, during=during)
        )
    if node.block:
        rules.append(
            partial(r.CantBlockAlone, during=during)
            if node.alone
            else partial(r.CantBlock, against=whom, during=during)
        )
    return Said(rules=tuple(rules), lean=-1)


@lowers
def _cant_be_blocked(node: nodes.CantBeBlocked, ctx: Context) -> Said:
    if node.least:
        return Said(rules=(partial(r.BlockedByAtLeast, least=node.least),), lean=1)
    blockers, during = _either(ctx, *node.blockers), _condition(ctx, node)
    if not (blockers or during):
        return Said((RuleChange(traits.ONE_BLOCKER_ONLY if node.by_one else traits.UNBLOCKABLE),))
    barred = CREATURE.where(OtherThan(blockers)) if blockers and node.except_by else blockers or CREATURE
    rules: list[Callable[[Ref], Standing]] = [partial(r.CantBlock, barred, during=during)]
    rules += [partial(r.CantBlock, against=barred)] * node.nor_block
    return Said(rules=tuple(rules), lean=1)


@lowers
def _at_a_price(node: nodes.AttacksAtAPrice, ctx: Context) -> Said:
    figure = node.mana.strip("{}")
    if not (figure.isdecimal() or (figure == "X" and node.amount)):
        refuse("such a cost to attack")
    amount = ctx.number(node.amount) if node.amount else int(figure)
    return Said(
        rules=(partial(r.AttackTax, against=_either(ctx, node.whom, node.or_whom), amount=amount),), lean=-1
    )


@lowers
def _must_fight(node: nodes.MustFight, ctx: Context) -> Said:
    whom = _either(ctx, node.whom)
    if node.attack and not (whom or node.block):
        return Said((RuleChange(traits.MUST_ATTACK),))
    kinds: list[type[r.Pairing]] = [*[r.MustAttack] * node.attack, *[r.MustBlock] * node.block]
    return Said(rules=tuple(partial(kind, against=whom) for kind in kinds), lean=-1)


@lowers
def _plain_rule(node: nodes.PlainRule, _: Context) -> Said:
    return (
        Said(rules=_GOADED, lean=-1)
        if node.rule == "goaded"
        else Said((RuleChange(_PLAIN_RULES[node.rule]),))
    )


@lowers
def _abilities_locked(node: nodes.AbilitiesLocked, _: Context) -> Said:
    return Said(rules=(partial(CantActivate, spares_mana=node.spares_mana),), lean=-1)


@lowers
def _cant_be_targeted(node: nodes.CantBeTargeted, _: Context) -> Said:
    return Said(rules=(partial(CantBeTargeted, by=OPPONENT if node.hostile else EACH_PLAYER),), lean=1)


@lowers
def _misses_untap(_: nodes.MissesUntap, __: Context) -> Said:
    return Said(deeds=(imposing.SkipNextUntap,))


@lowers
def _stays_tapped_if(node: nodes.StaysTappedIf, ctx: Context) -> Said:
    during = unless(node.unless, ctx.condition(node.condition))
    return Said(rules=(partial(Static, change=RuleChange(traits.STAYS_TAPPED), during=during),), lean=-1)


@lowers
def _attacks_another(_: nodes.AttacksAnother, __: Context) -> Said:
    return Said(rules=_GOADED[1:], lean=-1)


@lowers
def _untaps_also(node: nodes.UntapsAlso, ctx: Context) -> list[Ability | int]:
    return [UntapsInOtherTurns(described(ctx, node.what))]


@lowers
def _lure(node: nodes.Lure, ctx: Context) -> list[Ability | int]:
    return [r.MustBlock(described(ctx, node.blockers), described(ctx, node.what))]


@lowers
def _may_stay_tapped(_: nodes.MayStayTapped, __: Context) -> list[Ability | int]:
    return [Static(SELF, RuleChange(traits.MAY_STAY_TAPPED))]


@lowers
def _goad(node: nodes.Goad, ctx: Context) -> Effect:
    what = ctx.ref(node.what) if ctx.actor is YOU else refuse("another player goads")
    return Impose(
        tuple(rule(BOUND) for rule in _GOADED), UNTIL_YOUR_TURN, what, lean=-1, called=f"goad {what.words()}"
    )


@lowers
def _detain(node: nodes.Detain, ctx: Context) -> Effect:
    what = ctx.ref(node.what)
    rules = (r.CantAttack(BOUND), r.CantBlock(BOUND), CantActivate(BOUND))
    return Impose(rules, UNTIL_YOUR_TURN, what, lean=-1, called=f"detain {what.words()}")


@lowers
def _leave_combat(node: nodes.LeaveCombat, ctx: Context) -> Effect:
    return imposing.RemoveFromCombat(ctx.ref(node.what))


@lowers
def _regenerate(node: nodes.Regenerate, ctx: Context) -> Effect:
    return imposing.regenerate(ctx.ref(node.what))


@lowers
def _destroy_for_good(node: nodes.DestroyForGood, ctx: Context) -> Effect:
    what = ctx.ref(node.what)
    return moved(ctx, Destroy(what, regenerable=False), ctx.mentions[-1], GRAVEYARD, "destroyed")


@lowers
def _phases_out(node: nodes.PhasesOut, ctx: Context) -> Effect:
    return imposing.PhaseOut(subject(ctx, node.what))
