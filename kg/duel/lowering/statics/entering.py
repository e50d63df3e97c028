"""How permanents enter."""

from dataclasses import replace

from kg.duel.abilities import pay
from kg.duel.durations import FOR_GOOD
from kg.duel.language import Ability, Amount, Effect, EntersReplacement, Number, Ref
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import own_mention
from kg.duel.lowering.nouns import TYPE_BITS
from kg.duel.lowering.sentences import define_variables, in_order
from kg.duel.lowering.statics.characteristics import granted
from kg.duel.lowering.statics.continuous import described, joined, said_by
from kg.duel.places import BATTLEFIELD
from kg.duel.replacement import EnterUntapped, OthersEnter, OthersEnterWith
from kg.duel.targets import Target
from kg.duel.vocabulary import statics as s
from kg.duel.vocabulary.attempts import EitherOr, Name
from kg.duel.vocabulary.boosts import AddCounters, Give
from kg.duel.vocabulary.chosen import KeepPlayer
from kg.duel.vocabulary.conditions import Not
from kg.duel.vocabulary.filters import Filter, Was
from kg.duel.vocabulary.imposing import Impose, JoinAttack
from kg.duel.vocabulary.memory import HOW_MANY, Carried, RecalledAmount, Remember
from kg.duel.vocabulary.payments import PayingLife
from kg.duel.vocabulary.refs import OPPONENT, SELF, CardOf
from kg.duel.vocabulary.removal import ToBattlefield
from kg.oracle import tree
from kg.oracle.phrases import lands
from kg.oracle.phrases.cards import ChoosePlayer
from kg.oracle.phrases.refs import It
from kg.oracle.phrases.statics import entering as nodes


def _counters(ctx: Context, node: nodes.WithEntering) -> list[tuple[str, Number]]:
    if node.amount:
        return [(node.kind, ctx.number(node.amount))]
    counters = []
    times: Amount | tree.Each | None = node.each
    if not times:
        times, ctx.times = ctx.times, None
    for each in node.counters:
        with ctx.having(times=times):
            counters.append((each.kind, ctx.scaled(ctx.number(each.amount))))
    return counters


def _as_effects(ctx: Context, node: nodes.WithEntering) -> Effect:
    effects: list[Effect] = [AddCounters(SELF, amount, kind) for kind, amount in _counters(ctx, node)]
    gifts = [Give(SELF, joined(granted(ctx, node.abilities)), FOR_GOOD)] if node.abilities else []
    return EitherOr(tuple(effects)) if node.one_of else in_order([*effects, *gifts])


def _ways(ctx: Context, node: nodes.EntersSo) -> list[EntersReplacement]:
    ways: list[EntersReplacement] = [*[s.EntersTapped()] * node.tapped, *[s.ENTERS_PREPARED] * node.prepared]
    if node.counters and (node.counters.one_of or node.counters.abilities):
        ways.append(s.AsEnters(_as_effects(ctx, node.counters)))
    elif node.counters:
        ways += [s.EntersWith(kind, amount) for kind, amount in _counters(ctx, node.counters)]
    return ways


@lowers
def _this_enters(node: nodes.ThisEnters, ctx: Context) -> list[Ability | int]:
    ctx.mention(own_mention(ctx))
    if node.variables:
        define_variables(ctx, node.variables)
    with ctx.aside():
        condition = ctx.condition(node.condition) if node.condition else None
    ways = _ways(ctx, node.how)
    if condition is None:
        return [*ways]
    holds, fails = (Not(condition), condition) if node.unless else (condition, Not(condition))
    return [
        s.EntersTapped(fails) if isinstance(way, s.EntersTapped) else s.EntersIf(holds, way) for way in ways
    ]


def _others_enter(ctx: Context, what: Ref, how: nodes.EntersSo) -> list[Ability]:
    if how.prepared or (how.counters and (how.counters.one_of or how.counters.abilities)):
        refuse("others entering so")
    counters = _counters(ctx, how.counters) if how.counters else []
    return [
        *[OthersEnter(what, s.EntersTapped())] * how.tapped,
        *(OthersEnterWith(what, kind=kind, amount=amount) for kind, amount in counters),
    ]


@lowers
def _they_enter(node: nodes.TheyEnter, ctx: Context) -> list[Ability | int]:
    return [*_others_enter(ctx, described(ctx, node.what), node.how)]


@lowers
def _that_enters(node: nodes.ThatEnters, ctx: Context) -> Effect:
    with ctx.having(holding=()):
        spell = described(ctx, node.what)
        if "spell" not in ctx.mentions[-1].nouns:
            refuse("entering so, where nothing is entering")
        rules = _others_enter(ctx, CardOf(spell), node.how)
        carried = ctx.holding or ()
    for place, rule in enumerate(rules):  # an amount is settled now (608.2h)
        if isinstance(rule, OthersEnterWith) and isinstance(rule.amount, Amount):
            carried += (Carried((key := ctx.new_key()) + HOW_MANY, rule.amount),)
            rules[place] = replace(rule, amount=RecalledAmount(key, rule.amount.words()))
    return Impose(tuple(rules), carried=carried)


@lowers
def _put_attacking(node: nodes.PutAttacking, ctx: Context) -> Effect:
    return JoinAttack(_to_battlefield(ctx, node.put))


def _to_battlefield(ctx: Context, put: tree.Action) -> Effect:
    effect = ctx.effect(put)
    last = effect.steps[-1]
    if (
        not isinstance(last.effect if isinstance(last, Remember) else last, ToBattlefield)
        or len(effect.steps) > 1
    ):
        refuse("entering so, where nothing is entering")
    return effect


@lowers
def _put_as(node: nodes.PutAs, ctx: Context) -> Effect:
    effect = _to_battlefield(ctx, node.put)
    with ctx.aside():
        said = said_by(ctx, node.predicates)
    return (
        refuse("entering under such a rule")
        if said.rules or said.deeds
        else s.EnteringAs(effect, joined(said.changes))
    )


@lowers
def _as_it_enters(node: nodes.AsItEnters, ctx: Context) -> list[Ability | int]:
    ctx.mention(own_mention(ctx))
    with ctx.having(entering=True):
        effect = ctx.effect(node.instruction)
    if isinstance(effect, Name):
        is_player = any(isinstance(each, ChoosePlayer) for each in node.instruction.walk())
        effect = KeepPlayer(effect.what) if is_player else refuse("choosing an object as it enters")
    own_types = sum(bit for name, bit in TYPE_BITS.items() if ctx.face.has_type(name.title()))
    terms = list(effect.walk(deep=False))
    past = [term.kind for term in terms if isinstance(term, Was)]
    for term in terms:
        # The engine has it on the battlefield by then, where the rules don't (614.12).
        sees_it = isinstance(term, Filter) and term.zone == BATTLEFIELD and term.types & own_types
        if isinstance(term, Target) or (
            isinstance(term, Filter)
            and sees_it
            and not (term.excludes_self or term.whose is OPPONENT or term in past)
        ):
            refuse("instructions that could see it before it enters")
    return [s.AsEnters(effect)]


@lowers
def _enters_for_life(node: nodes.EntersForLife, _: Context) -> list[Ability | int]:
    return [s.EntersTappedUnlessYou(pay("", PayingLife(node.life)))]


@lowers
def _it_enters(node: nodes.ItEnters, ctx: Context) -> Effect:
    if not ctx.entering and any("spell" in each.nouns for each in ctx.mentions[-1:]):
        return _that_enters(nodes.ThatEnters(what=It(), how=node.how), ctx)
    if not ctx.entering or node.how.prepared:
        refuse("entering so, where nothing is entering")
    effects: list[Effect] = [s.EnterTapped()] * node.how.tapped
    return in_order([*effects, *([_as_effects(ctx, node.how.counters)] if node.how.counters else [])])


@lowers
def _enter_untapped(node: lands.EnterUntapped, ctx: Context) -> list[Ability | int]:
    return [EnterUntapped(described(ctx, node.what))]
