"""Modes, countering and copying spells, and leave to play cards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from kg.duel.abilities import Price, pay
from kg.duel.durations import FOR_GOOD
from kg.duel.events import ATTACKING, Trigger
from kg.duel.language import Condition, Effect, Quality, Ref, Term
from kg.duel.lowering.context import Context, Mention, lowers, refuse
from kg.duel.lowering.mentions import moved, name
from kg.duel.lowering.nouns import describe, narrowed, nouns_of, one_filter
from kg.duel.lowering.refs import bounds, located, pattern, target
from kg.duel.lowering.sentences import in_order
from kg.duel.places import EXILE, GRAVEYARD, STACK
from kg.duel.targets import ANY_NUMBER, Choose, Target
from kg.duel.vocabulary import spells as s
from kg.duel.vocabulary.amounts import THAT_MANY
from kg.duel.vocabulary.boosts import AddCounters
from kg.duel.vocabulary.conditions import AtLeast, Matches, Not
from kg.duel.vocabulary.exiled_spells import PLOTTED, Discover, ExileToCast
from kg.duel.vocabulary.filters import CARD, Filter
from kg.duel.vocabulary.history import Happened
from kg.duel.vocabulary.imposing import Impose
from kg.duel.vocabulary.memory import Recalled, WasDone
from kg.duel.vocabulary.paid import Targets
from kg.duel.vocabulary.play_rules import MayPlayFrom
from kg.duel.vocabulary.qualities import Targeting
from kg.duel.vocabulary.refs import SELF, YOU, AnyOf, OwnerOf, Subjects
from kg.duel.ways import Way
from kg.oracle import tree
from kg.oracle.phrases.casting import spells as nodes
from kg.oracle.phrases.nouns import Description
from kg.oracle.phrases.qualifiers import ExiledWith, ThisWay
from kg.oracle.phrases.refs import Every, It, Some, That

_T = TypeVar("_T", bound=Term)
_MOST_WAYS = 130  # to choose the modes of one spell
_AIRBENT = Way(price=pay("{2}"), label=" for {2}")


@lowers
def _modal(node: nodes.Modal, ctx: Context) -> Effect:
    more_if = ctx.condition(node.condition) if node.condition else None
    effects, before = [], ctx.snapshot()
    if any(mode.least_x for mode in node.modes):
        refuse("a least X for some modes")
    for mode in node.modes:
        ctx.restore(before)
        effects.append(ctx.effect(mode.text))
    most = node.most or (len(effects) if node.open or node.condition else 0)
    prices = tuple(Price(mode.mana) for mode in node.modes if mode.mana)
    weights = tuple(mode.weight for mode in node.modes if mode.weight)
    if len(prices) not in (0, len(effects)) or len(weights) not in (0, len(effects)) or len(effects) < 2:
        refuse("modes that are unlike each other")
    choice = Choose(
        tuple(effects),
        node.least,
        most,
        node.repeats,
        more_if,
        node.insists,
        prices,
        None,
        None,
        weights,
        node.unchosen,
    )
    return choice if sum(1 for _ in choice.ways()) <= _MOST_WAYS else refuse("too many ways to choose modes")


@lowers
def _modes(node: nodes.Modes, ctx: Context) -> Effect:
    return ctx.effect(node.modal)


def _any_of(refs: Sequence[Ref]) -> Ref:
    return refs[0] if len(refs) == 1 else AnyOf(tuple(refs))


@lowers
def _target_on_stack(node: nodes.TargetOnStack, ctx: Context) -> Ref:
    whose = pattern(ctx, node.who) if node.who else None
    sources = one_filter(pattern(ctx, node.source)) if node.source else None
    aim = ctx.lower(node.qualifier, Quality) if node.qualifier else None
    parts: list[Ref] = []
    for kind in node.kinds:
        if isinstance(kind, nodes.KindOfAbility):
            parts.append(s.AbilitiesOnStack(kind.activated, kind.triggered, whose, sources, aim))
            continue
        assert isinstance(kind, Description)
        spells = one_filter(describe(ctx, kind))
        if spells.zone != STACK or sources:
            refuse("an ability beside what is no spell")
        parts.append(replace(spells, whose=whose or spells.whose).where(*([aim] if aim else [])))
    chosen = target(ctx, _any_of(parts), node.quantity)
    return name(ctx, chosen, {"spell", "ability"}, many=chosen.most != 1)


@lowers
def _one_target(_: nodes.OneTarget, __: Context) -> Quality:
    return s.SingleTarget()


@lowers
def _it_targets(node: nodes.ItTargets, ctx: Context) -> Condition:
    what = ctx.was(node.what)
    targets = _any_of([pattern(ctx, each) for each in node.targets])
    return Targets(targets) if what is SELF else Matches(what, CARD.where(Targeting(targets)))


def _on_the_stack(ctx: Context, node: tree.Objects) -> Ref:
    what = ctx.ref(node)
    if not ctx.mentions[-1].nouns & {"spell", "ability"} and not (what is SELF and ctx.zone == STACK):
        refuse("what is no spell")
    return what


@lowers
def _counter(node: nodes.Counter, ctx: Context) -> Effect:
    what = _on_the_stack(ctx, node.what)
    return moved(ctx, s.CounterSpell(what), ctx.mentions[-1], GRAVEYARD, "countered")


def _rewritten(term: _T, zone: str) -> _T:
    """A term whose counterspells put what they counter into `zone`."""
    if isinstance(term, s.CounterSpell):
        return replace(term, to=zone)
    if not isinstance(term, Effect):
        return term

    def part(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(part, value))
        return _rewritten(value, zone) if isinstance(value, Term) else value

    return replace(term, **{field: part(getattr(term, field)) for field in term._fields})


@lowers
def _countered_elsewhere(node: nodes.CounteredElsewhere, ctx: Context) -> Effect:
    effect = _rewritten(ctx.effect(node.body), node.zone)
    counters = any(isinstance(term, s.CounterSpell) for term in effect.walk(deep=False))
    return effect if counters else refuse("“countered this way” after no counterspell")


@lowers
def _copy(node: nodes.Copy, ctx: Context) -> Effect:
    what = _spell_meant(ctx, node.what)
    count = node.times or node.each
    times = ctx.scaled(2 if node.twice else ctx.number(count) if count else 1)
    ctx.copying += (s.CopySpell(what, times, False, ctx.one_actor()),)
    if node.new_targets:
        _let_aim(ctx)
    effect, copies = ctx.kept(ctx.copying[-1], "the copy")
    ctx.done = {**ctx.done, "copied": copies}
    return effect


def _let_aim(ctx: Context) -> None:
    """New targets are for the copies of whichever sentence made them."""
    for each in ctx.copying:
        assert isinstance(each, s.CopySpell)
        each.new_targets = True


def _copies(ctx: Context) -> Ref:
    return ctx.done.get("copied") or refuse("“the copy” with none before")


@lowers
def _the_copy(_: nodes.TheCopy, ctx: Context) -> Ref:
    copies = _copies(ctx)
    return ctx.mention(Mention(copies, copies, frozenset({"spell"})))


@lowers
def _was_copied(node: nodes.WasCopied, ctx: Context) -> Condition:
    copies = _copies(ctx)
    assert isinstance(copies, Recalled)
    copied = WasDone(copies.key, "you copied it")
    return Not(copied, "you didn't copy it") if node.negated else copied


@lowers
def _may_aim_copy(_: nodes.MayAimCopy, ctx: Context) -> Effect:
    _copies(ctx)
    _let_aim(ctx)
    return in_order([])


def _spell_meant(ctx: Context, node: tree.Objects) -> Ref:
    what = ctx.was(node)
    is_spell = ctx.mentions[-1].nouns & {"spell", "ability"} or (what is SELF and ctx.zone == STACK)
    return what if is_spell else refuse("a copy of what is no spell")


@lowers
def _new_targets(node: nodes.NewTargets, ctx: Context) -> Effect:
    return s.ChangeTargets(_on_the_stack(ctx, node.what)) if ctx.actor is YOU else refuse("another's choice")


@lowers
def _change_target(node: nodes.ChangeTarget, ctx: Context) -> Effect:
    what = _on_the_stack(ctx, node.what)
    if ctx.actor is not YOU or (node.any_one and not node.to):
        refuse("another's choice")
    if node.to:
        return s.Deflect(what, ctx.ref(node.to))
    return s.ChangeTargets(what, must=True)


def _way(free: bool, lands: bool = False, any_mana: nodes.AnyMana | None = None) -> Way:
    if any_mana:
        return Way(any_mana=True, any_type=any_mana.any_type, lands=lands, label=" with any mana")
    return Way(price=Price(), lands=lands, label=" for free") if free else Way(lands=lands)


def _leave(ctx: Context, leave: _T) -> _T:
    ctx.last_leave = leave
    return leave


@lowers
def _may_play(node: nodes.MayPlay, ctx: Context) -> Effect:
    duration = ctx.take_duration(node.duration)
    who, way = ctx.ref(node.who), _way(node.free, node.lands, node.any_mana)
    if node.free and node.any_mana:
        refuse("any mana for a free spell")
    if isinstance(node.what, Some):
        return _may_play_one(ctx, node.what, who, way, duration)
    if isinstance(node.what, Every) and not any(isinstance(q, ThisWay) for q in node.what.what.qualifiers):
        return refuse("leave to play whatever fits")
    what, mention = ctx.ref(node.what), ctx.mentions[-1]
    if "card" not in mention.nouns and not mention.is_self:
        refuse("playing what is no card")
    if duration is None:
        return _leave(ctx, s.MayCast(what, way=way, most=ANY_NUMBER if mention.many else 1, who=who))
    if who is not YOU and not isinstance(who, OwnerOf):
        refuse("leave for another player")
    return _leave(ctx, s.MayPlay(what, _lasting(ctx, duration), way, owners=who is not YOU))


def _may_play_one(ctx: Context, some: Some, who: Ref, way: Way, duration: tree.Duration | None) -> Effect:
    """Which of the cards that a permanent has exiled is settled only by playing it."""
    if who is not YOU or not any(isinstance(each, ExiledWith) for each in some.what.qualifiers):
        refuse("leave to play one of several")
    cards = one_filter(pattern(ctx, some))
    if "card" not in nouns_of(some.what):
        refuse("leave to play one of several")
    if duration is None:
        return _leave(ctx, s.MayCast(cards, way=way))
    rule = _leave(ctx, MayPlayFrom(cards, CARD, way, once_a_turn=True))
    lasts = ctx.lower(duration, str)
    called = f"{lasts}, you may {'play' if way.lands else 'cast'} {cards.one()}{way.suffix}"
    return Impose((rule,), lasts, limit=1, called=called)


def _lasting(ctx: Context, duration: tree.Duration) -> str:
    if isinstance(duration, nodes.WhileExiled | nodes.UntilYourEndStep):
        return FOR_GOOD if isinstance(duration, nodes.WhileExiled) else s.UNTIL_YOUR_END_STEP
    return ctx.lower(duration, str)


@lowers
def _after_attacking(node: nodes.AfterAttacking, ctx: Context) -> Effect:
    attacks = Happened(Trigger(ATTACKING, one_filter(describe(ctx, node.attacker)).yours))
    with ctx.having(duration=nodes.WhileExiled()):
        leave = ctx.lower(node.leave, Effect)
    if not isinstance(leave, s.MayPlay) or node.leave.duration:
        refuse("such leave after attacking")
    return replace(leave, way=replace(leave.way, only_if=AtLeast(attacks, 1)))


@lowers
def _may_play_among(node: nodes.MayPlayAmong, ctx: Context) -> Effect:
    duration = ctx.take_duration(node.duration)
    spells = one_filter(describe(ctx, node.spells))
    if not node.spells.is_plural or node.spells.qualifiers or (node.free and node.any_mana):
        refuse("leave to cast such spells")
    if not isinstance(node.pool, It | That):
        refuse("leave to play whatever fits")
    pool, way = ctx.ref(node.pool), _way(node.free, node.lands, node.any_mana)
    if duration is not None:
        return _leave(ctx, s.MayPlay(pool, _lasting(ctx, duration), replace(way, spells=spells)))
    if node.lands:
        refuse("lands at once")
    return _leave(ctx, s.MayCast(pool, way=way, most=ANY_NUMBER, spells=spells))


@lowers
def _will_enter_with(node: nodes.WillEnterWith, ctx: Context) -> Effect:
    spell = next((each for each in reversed(ctx.mentions) if "spell" in each.nouns), None)
    if spell is None or not isinstance(spell.now, Subjects):
        refuse("entering so, where no spell was cast")
    return in_order(
        [s.WillEnterWith(spell.now, each.kind, ctx.number(each.amount)) for each in node.counters]
    )


@lowers
def _may_cast_among(node: nodes.MayCastAmong, ctx: Context) -> Effect:
    if ctx.duration is not None:
        refuse("leave to cast some of several")
    who = ctx.ref(node.who)
    pool = located(pattern(ctx, node.pool)) if node.pool else Filter(zone=node.zone, whose=who)
    spells = narrowed(ctx, one_filter(describe(ctx, node.spells)), [node.qualifier] if node.qualifier else [])
    most = bounds(ctx, node.quantity)[1]
    if not isinstance(most, int) or spells.pool or spells.whose:
        refuse("casting so many")
    return _leave(ctx, s.MayCast(pool, way=_way(node.free), most=most, spells=spells, who=who))


@lowers
def _cast_copy(node: nodes.CastCopy, ctx: Context) -> Effect:
    what = ctx.ref(node.what)
    if "card" not in ctx.mentions[-1].nouns:
        refuse("casting a copy of what is no card")
    return s.MayCast(what, way=_way(node.free), most=ANY_NUMBER, copies=True)


@lowers
def _gains_flashback(node: nodes.GainsFlashback, ctx: Context) -> Effect:
    return s.GiveFlashback(ctx.ref(node.what))


@lowers
def _discover(node: nodes.Discover, ctx: Context) -> Effect:
    return Discover(ctx.number(node.amount)) if ctx.actor is YOU else refuse("another player discovers")


@lowers
def _airbend(node: nodes.Airbend, ctx: Context) -> Effect:
    """701.65a"""
    effect = ExileToCast(ctx.ref(node.what), _AIRBENT, called="airbend {}")
    return moved(ctx, effect, ctx.mentions[-1], EXILE, "exiled")


@lowers
def _plotted(node: nodes.BecomesPlotted, ctx: Context) -> Effect:
    return ExileToCast(ctx.ref(node.what), PLOTTED, later=True, called="{} becomes plotted")


def _sharing(ctx: Context, node: tree.Objects, amount: tree.Amount) -> Target:
    whole, chosen = ctx.number(amount), ctx.ref(node)
    if not isinstance(chosen, Target):
        refuse("dividing among what aren't targets")
    shared = replace(chosen, divided=whole)
    ctx.mentions = ctx.mentions[:-1]
    name(ctx, shared, {"permanent", "creature"}, many=True)
    return shared


@lowers
def _distribute(node: nodes.Distribute, ctx: Context) -> Effect:
    return s.Divide(
        _sharing(ctx, node.targets, node.amount), AddCounters(Subjects("it"), THAT_MANY, node.kind)
    )
