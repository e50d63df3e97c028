"""Paragraphs, sentences and clauses as effects."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from kg.duel.abilities import Triggered
from kg.duel.events import STEP_EVENTS, Event, Trigger
from kg.duel.language import Amount, Condition, Effect, InOrder
from kg.duel.lowering.context import Context, OneAtATime, UnreadError, lowers, refuse
from kg.duel.lowering.mentions import PLAYER, after_either, after_loop, for_later, keys_read, name
from kg.duel.lowering.nouns import describe, nouns_of
from kg.duel.lowering.refs import located
from kg.duel.vocabulary.amounts import TURN_NUMBER, Sum
from kg.duel.vocabulary.attempts import (
    Attempt,
    EitherOr,
    ForEach,
    OnceMore,
    Pay,
    Process,
    Reflexively,
    Repeat,
    can_fail,
)
from kg.duel.vocabulary.conditions import Compares, Not
from kg.duel.vocabulary.flow import FOR_GOOD, THIS_TURN, If, Later
from kg.duel.vocabulary.history import NoteResolution, TimesResolved
from kg.duel.vocabulary.memory import HOW_MANY, Carried, Noted, Recalled, RecalledAmount, WasDone
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, YOU
from kg.duel.vocabulary.spells import CounterSpell, MayCast
from kg.oracle import tree
from kg.oracle.phrases import sentences as nodes
from kg.oracle.phrases.amounts import EachObject, EachOf, EachPlayer
from kg.oracle.phrases.conditions import Did
from kg.oracle.phrases.history import EachPlayerWho, NthResolution
from kg.oracle.phrases.moving.traces import PutThisWay
from kg.oracle.phrases.numbers import Variable
from kg.oracle.phrases.refs import AnyTarget, It, Targeted, TargetedPlayer, This
from kg.oracle.phrases.refs import ControllerOf as ControllerOfNode
from kg.oracle.phrases.sentences import Clause, Order, RepeatProcess, Step
from kg.oracle.phrases.triggers import Happens

NOTHING = InOrder(())


def in_order(effects: Sequence[Effect]) -> Effect:
    steps = tuple(step for effect in effects for step in effect.steps)
    return steps[0] if len(steps) == 1 else InOrder(steps)


@lowers
def _paragraph(node: nodes.Paragraph, ctx: Context) -> Effect:
    return paragraph(ctx, node.steps)


def paragraph(ctx: Context, steps: Sequence[Step]) -> Effect:
    """Sentences in turn. One that depends on the sentence before is put inside it."""
    ctx.x_comes_again |= sum(isinstance(node, Variable) for step in steps for node in step.walk()) > 1
    if steps and isinstance(steps[-1], nodes.Rounding):
        with ctx.having(rounding=steps[-1].rounding):
            return paragraph(ctx, steps[:-1])
    if steps and isinstance(steps[-1], nodes.OnlyOnceATurn):
        return _once_a_turn(paragraph(ctx, steps[:-1]))
    if not ctx.process and (ends := [at for at, step in enumerate(steps, 1) if _repeats(step)]):
        return in_order([_process(ctx, steps[: ends[0]]), paragraph(ctx, steps[ends[0] :])])
    counts = any(isinstance(node, NthResolution) for step in steps for node in step.walk())
    effects: list[Effect] = [NoteResolution()] * counts
    opened = 0  # if the last effect is conditional, how many mentions came before it
    for place, step in enumerate(steps):
        rest = steps[place + 1 :]
        if isinstance(step, nodes.Reflexive | nodes.Delayed | nodes.Awaiting):
            goes_on = isinstance(step, nodes.Reflexive) or _speaks_of_earlier(rest[:1])
            effects.append(_later(ctx, step, rest if goes_on else ()))
            if goes_on:
                break
        elif isinstance(step, nodes.Otherwise):
            last = effects.pop() if effects else None
            if not isinstance(last, If) or last.otherwise:
                refuse("“otherwise” after no condition")
            effects.append(If(last.condition, last.then, sentence(ctx, step.body)))
        elif isinstance(step, nodes.Conditional) and step.instead:
            if not effects:
                refuse("“instead” of nothing")
            effects.append(_instead(ctx, step, steps[place - 1], effects.pop()))
        else:
            before, ctx.newest_used = len(ctx.mentions), -1
            effect, last = sentence(ctx, step), effects[-1] if effects else None
            if (
                opened
                and isinstance(last, If)
                and not last.otherwise
                and ctx.newest_used >= opened
                and not _asks_if_left(step)
            ):
                effects[-1] = If(last.condition, in_order([last.then, effect]))
                continue
            effects.append(effect)
            opened = (
                ctx.body_began + 1 if isinstance(step, nodes.Conditional) and ctx.body_began >= before else 0
            )
            continue
        opened = 0
    return in_order(effects)


def _asks_if_left(step: Step) -> bool:
    """ "If you don't put the card onto the battlefield" holds too where that was never on offer."""
    return any(isinstance(node, PutThisWay) and node.negated for node in step.walk())


def _repeats(step: Step) -> bool:
    return any(isinstance(node, RepeatProcess) for node in step.walk())


def _process(ctx: Context, steps: Sequence[Step]) -> Effect:
    """Sentences of which the last may say to follow them all again."""
    before, last = ctx.snapshot(), steps[-1]
    again = next(node for node in last.walk() if isinstance(node, RepeatProcess))
    if not again.times:
        with ctx.having(process=ctx.new_key()):
            effect: Effect = Process(paragraph(ctx, steps), ctx.process)
    elif last == nodes.Clauses(first=Clause(statement=Order(action=again, third=False))):
        effect = Repeat(paragraph(ctx, steps[:-1]), Sum(ctx.number(again.times), 1))
    else:
        refuse("repeating so many times, on a condition")
    after_loop(ctx, before)
    return effect


@lowers
def _repeat_process(node: RepeatProcess, ctx: Context) -> Effect:
    return OnceMore(ctx.process) if ctx.process and not node.times else refuse("no process to repeat")


def _once_a_turn(effect: Effect) -> Effect:
    """The ability goes on triggering, but once its player has agreed it offers nothing more."""
    first, *rest = effect.steps
    if not isinstance(first, Attempt) or first.must:
        refuse("“only once each turn” for what isn't optional")
    noted = replace(first, effect=in_order([first.effect, NoteResolution()]))
    return If(Compares(TimesResolved(), "eq", 0), in_order([noted, *rest]))


def _speaks_of_earlier(steps: Sequence[Step]) -> bool:
    nodes_in = (node for step in steps for node in step.walk())
    return any(isinstance(node, tree.Pronoun | Did) and not isinstance(node, This) for node in nodes_in)


def sentence(ctx: Context, step: Step) -> Effect:
    for node in step.walk():
        if isinstance(node, Clause | nodes.Conditional) and node.variables:
            define_variables(ctx, node.variables)
    ctx.subject = None
    ctx.mentions = tuple(each._replace(each=None) if each.each else each for each in ctx.mentions)
    return ctx.effect(step)


def define_variables(ctx: Context, node: nodes.Variables) -> None:
    ctx.variables = {"x": node.x} | ({"y": node.y} if node.y else {})


def _instead(ctx: Context, step: nodes.Conditional, earlier: Step, replaced: Effect) -> Effect:
    """The sentence takes the place of the one before, whole: so each must do the same kinds of thing."""
    old, new = _verbs(earlier), _verbs(step.body)
    if len(old) > 1 and old != new:
        refuse("“instead” of a part of a sentence")
    if isinstance(earlier, nodes.Conditional) and not earlier.instead:
        refuse("“instead” of what is itself conditional")
    if step.variables:
        define_variables(ctx, step.variables)
    before = ctx.snapshot()
    # What the first sentence chose from a pile is still there for the second.
    with ctx.having(replacing=True, taken=()):
        condition = ctx.condition(step.condition)
        effect, taken = sentence(ctx, step.body), ctx.taken
    ctx.taken = before.taken + taken
    after_either(ctx, before)
    return If(condition, effect, replaced)


def _verbs(step: Step) -> list[type]:
    clauses = (node.statement for node in step.walk() if isinstance(node, Clause))
    return [type(each.action if isinstance(each, Order) else each) for each in clauses]


@lowers
def _conditional(node: nodes.Conditional, ctx: Context) -> Effect:
    if node.instead:
        refuse("“instead” inside a sentence")
    condition, attempt = ctx.condition(node.condition), ctx.attempt
    began = len(ctx.mentions)
    body = ctx.effect(node.body)
    ctx.body_began = began
    if isinstance(node.condition, Did) and not any(isinstance(n, Order) and n.may for n in node.body.walk()):
        ctx.attempt = attempt
    return If(condition, body)


@lowers
def _during(node: nodes.During, ctx: Context) -> Effect:
    with ctx.having(duration=node.duration, duration_used=False):
        effect = ctx.effect(node.body)
        return effect if ctx.duration_used else refuse("a duration for what has none")


@lowers
def _for_each(node: nodes.ForEach, ctx: Context) -> Effect:
    """Its body either speaks of each one, or is multiplied, or is repeated."""
    each, before = node.each, ctx.snapshot()
    if isinstance(each, EachObject | EachOf | EachPlayer | EachPlayerWho):
        if isinstance(each, EachObject):
            what, nouns = located(describe(ctx, each.what)), nouns_of(each.what)
        elif isinstance(each, EachOf):
            what, nouns = ctx.ref(each.what), ctx.mentions[-1].nouns
        elif isinstance(each, EachPlayerWho):
            what, nouns = ctx.ref(each.players), PLAYER
        else:
            what, nouns = OPPONENT if each.opponents else EACH_PLAYER, PLAYER
        key, outside = ctx.new_key(), ctx.snapshot()
        name(ctx, Recalled(key, "that player" if nouns == PLAYER else "that one"), nouns)
        aims = [part for part in node.body.walk() if isinstance(part, Targeted | AnyTarget | TargetedPlayer)]
        one_each = (aims[0], what, ctx.mentions[-1].now) if isinstance(each, EachPlayer) and aims else None
        with ctx.having(one_each=one_each):
            body = ctx.effect(node.body)
        if any(isinstance(term, Recalled) and term.key == key for term in body.walk()):
            if not (one_each and len(aims) == 1 and isinstance(aims[0], Targeted)):
                _refuse_targets_in_loop(node.body)
            after_loop(ctx, outside)
            return ForEach(what, key, body)
        ctx.restore(before)
    times, before = ctx.amount(each), ctx.snapshot()
    if isinstance(node.body, nodes.Clauses) and not node.body.further and not node.body.first.proviso:
        try:
            return _multiplied(ctx, times, partial(ctx.effect, node.body))
        except UnreadError:
            ctx.restore(before)
    _refuse_targets_in_loop(node.body)
    body = ctx.effect(node.body)
    after_loop(ctx, before)
    return Repeat(body, times)


def _refuse_targets_in_loop(body: tree.Node) -> None:
    if any(isinstance(node, Targeted | AnyTarget | TargetedPlayer) for node in body.walk()):
        refuse("a target for each of several")


def _multiplied(ctx: Context, times: Amount | tree.Each, lower: Callable[[], Effect]) -> Effect:
    with ctx.having(times=times):
        effect = lower()
        return effect if ctx.times is None else refuse("“for each” after what has no amount")


@lowers
def _reflexive(node: nodes.Reflexive, ctx: Context) -> Effect:
    return _later(ctx, node, ())


@lowers
def _delayed(node: nodes.Delayed, ctx: Context) -> Effect:
    return _later(ctx, node, ())


@lowers
def _awaiting(node: nodes.Awaiting, ctx: Context) -> Effect:
    return _later(ctx, node, ())


def _later(
    ctx: Context, node: nodes.Reflexive | nodes.Delayed | nodes.Awaiting, rest: Sequence[Step]
) -> Effect:
    steps = [node.body, *rest]
    if isinstance(node, nodes.Delayed):
        return delayed(ctx, node.when, lambda later: paragraph(later, steps))
    done = ctx.condition(node.done) if isinstance(node, nodes.Reflexive) and node.done else None
    later, carried = for_later(ctx)
    if isinstance(node, nodes.Reflexive):
        only_if = later.condition(node.condition) if node.condition else None
        ability = Triggered((), paragraph(later, steps), only_if)
        key = ctx.attempt or ctx.last_clause
        done = done or WasDone(key or refuse("“when you do” after nothing"), "that was done")
        return Reflexively(ability, done, carried(ability))
    duration = ctx.take_duration(None)
    if node.this_turn or duration:
        lasts = THIS_TURN if node.this_turn or not duration else ctx.lower(duration, str)
    else:  # "when it leaves the battlefield" waits for one object, however long
        subjects = node.trigger.subjects if isinstance(node.trigger, Happens) else ()
        is_one = node.once and len(subjects) == 1 and isinstance(subjects[0], tree.Pronoun)
        lasts = FOR_GOOD if is_one else refuse("a trigger with no end")
    triggers = later.lower(node.trigger or node.moment or refuse("no trigger"), list)
    ability = Triggered(tuple(triggers), paragraph(later, steps), provided=later.provided)
    return Later(ability, lasts, node.once, carried(ability))


def step_events(name: str) -> list[Event]:
    """The beginning of a step, or of either main phase."""
    return [
        event
        for event in STEP_EVENTS
        if event.phrase == name or (name == "main phase" and name in event.phrase)
    ]


def delayed(ctx: Context, when: nodes.Delay, lower: Callable[[Context], Effect]) -> Effect:
    """An effect that is put off until the next such step."""
    later, carried = for_later(ctx)
    trigger = tuple(Trigger(event, who=YOU if when.yours else None) for event in step_events(when.step))
    provided: Condition | None = None
    now: tuple[Carried, ...] = ()
    if when.next_turn:
        key = ctx.new_key()
        provided, now = (
            Compares(TURN_NUMBER, "gt", RecalledAmount(key, "this one's")),
            (Carried(key + HOW_MANY, TURN_NUMBER),),
        )
    ability = Triggered(trigger, lower(later), provided=provided)
    return Later(ability, FOR_GOOD, True, carried(ability) + now)


@lowers
def _clauses(node: nodes.Clauses, ctx: Context) -> Effect:
    """A proviso covers the clauses back to the last "then". A duration at the end covers them all."""
    clauses = [node.first, *(further.clause for further in node.further)]
    thens = [False, *(further.then for further in node.further)]
    for place, clause in enumerate(clauses[1:], 1):
        if clause.each and not thens[place] and not clauses[place - 1].each and _shares_subject(clause):
            refuse("“for each” after two clauses")
    last_duration = getattr(clauses[-1].statement, "duration", None) if len(clauses) > 1 else None
    effects: list[Effect] = []
    start = covered = 0
    with ctx.having(actor=ctx.you, actor_each=None, duration=ctx.duration or last_duration):
        while start < len(clauses):
            end = start + 1
            while end < len(clauses) and _goes_on(clauses[start:end], clauses[end]):
                end += 1
            run = clauses[start:end]
            if thens[start] or (start and clauses[start - 1].proviso):
                covered = len(effects)
            effects.append(_in_loops(ctx, partial(_run, ctx, run, thens[start:end], effects[covered:])))
            if run[-1].proviso and not any(thens[start + 1 : end]):
                effects[covered:-1] = []
            start = end
    return in_order(effects)


def _shares_subject(clause: Clause) -> bool:
    return isinstance(clause.statement, Order)


def _goes_on(run: Sequence[Clause], clause: Clause) -> bool:
    """Whether a clause has the subject of those before: "that player draws a card, then discards a card"."""
    first, last, order = run[0].statement, run[-1].statement, clause.statement
    if not (isinstance(first, Order) and isinstance(last, Order) and isinstance(order, Order)) or order.who:
        return False
    return order.third or order.may or not last.third


def _in_loops(ctx: Context, lower: Callable[[], Effect]) -> Effect:
    """Lower something; and if it speaks of one of several at a time, again as a loop over them."""
    before = ctx.snapshot()
    try:
        return lower()
    except OneAtATime as need:
        ctx.restore(before)
        if id(need.node) in ctx.bound or not isinstance(need.node, tree.Ref):
            refuse("one of several, outside their clause")
        what, key = ctx.ref(need.node), ctx.new_key()
        whole = ctx.mentions[-1]._replace(each=None)
        ctx.mentions, outside = before.mentions, before
        one = Recalled(key, "that player" if whole.nouns == PLAYER else "that one")
        with ctx.having(bound={**ctx.bound, id(need.node): one}):
            body = _in_loops(ctx, lower)
        after_loop(ctx, outside)
        ctx.mentions = (*outside.mentions, whole, *ctx.mentions[len(outside.mentions) :])
        return ForEach(what, key, body)


def _run(ctx: Context, run: Sequence[Clause], thens: Sequence[bool], earlier: Sequence[Effect]) -> Effect:
    """Clauses with one subject. `earlier` are effects before them that a proviso at their end covers too."""
    first = run[0].statement
    ctx.actor, ctx.actor_each = ctx.you, None
    if isinstance(first, Order):
        if first.who:
            ctx.actor = ctx.ref(first.who)
            ctx.actor_each = ctx.mentions[-1].each if ctx.actor is not ctx.you else None
            if ctx.actor is not ctx.you and not _is_one(ctx):
                refuse("several players who can't act in turn")
        elif first.third:
            refuse("a verb with no subject")
    effects: list[Effect] = []
    covered, place = 0, 0
    while place < len(run):
        end = place + 1
        if _is_optional(run[place]):  # "may" covers the bare verbs that follow
            while (
                end < len(run)
                and not run[end - 1].proviso
                and not _is_optional(run[end])
                and not _is_third(run[end])
            ):
                end += 1
        if place and (thens[place] or run[place - 1].proviso):
            covered = len(effects)
        effects.append(_attempt(ctx, run[place:end]))
        if proviso := run[end - 1].proviso:
            whole = [*earlier] * (end == len(run) and not any(thens[1:])) + effects[covered:]
            effects[covered:] = [_provided(ctx, proviso, in_order(whole))]
        place = end
    return in_order(effects)


def _is_one(ctx: Context) -> bool:
    return ctx.actor_each is not None or not ctx.mentions[-1].many


def _is_optional(clause: Clause) -> bool:
    return isinstance(clause.statement, Order) and clause.statement.may


def _is_third(clause: Clause) -> bool:
    return isinstance(clause.statement, Order) and clause.statement.third


def _attempt(ctx: Context, clauses: Sequence[Clause]) -> Effect:
    """Clauses that are done or not as one, which "if you do" can then ask about."""
    may = _is_optional(clauses[0])
    if may and clauses[0].when and len(clauses) == 1:
        return _clause(ctx, clauses[0], may=True)
    return attempted(ctx, in_order([_clause(ctx, clause) for clause in clauses]), may=may)


def attempted(ctx: Context, effect: Effect, *, may: bool) -> Effect:
    key = ctx.last_clause = ctx.new_key()
    if any(isinstance(step, Pay) for step in effect.steps[1:]):
        refuse("a payment after something else")
    may |= bool(effect.steps) and isinstance(effect.steps[0], Pay)
    ctx.attempt = key if may or can_fail(effect) else ""
    if isinstance(effect, MayCast):  # it asks for itself
        return replace(effect, key=key * ctx.is_wanted(key))
    if may or ctx.is_wanted(key):
        return Attempt(effect, ctx.one_actor(), key * ctx.is_wanted(key), must=not may)
    return effect


def _clause(ctx: Context, clause: Clause, *, may: bool = False) -> Effect:
    if clause.when:
        actor = ctx.actor

        def lower(later: Context) -> Effect:
            if actor is not YOU:
                ctx.one_actor()
                later.actor = next(each.now for each in reversed(later.mentions) if each.nouns == PLAYER)
            _refuse_targets_in_loop(
                clause.statement.action if isinstance(clause.statement, Order) else clause
            )
            effect = _counted(later, clause)
            return attempted(later, effect, may=True) if may else effect

        return delayed(ctx, clause.when, lower)
    return _counted(ctx, clause)


def _counted(ctx: Context, clause: Clause) -> Effect:
    statement = clause.statement
    node = statement.action if isinstance(statement, Order) else statement
    if clause.rounding and not ctx.rounding:
        with ctx.having(rounding=clause.rounding):
            return _counted(ctx, clause)
    if clause.each is None:
        return ctx.effect(node)
    return _multiplied(ctx, clause.each, partial(ctx.effect, node))


def _provided(ctx: Context, proviso: nodes.Proviso, effect: Effect) -> Effect:
    if proviso.condition:
        condition = ctx.condition(proviso.condition)
        if keys_read(condition) & {term.key for term in effect.walk() if isinstance(term, Noted)}:
            refuse("a condition on what is only chosen if it holds")
        return If(Not(condition) if proviso.unless else condition, effect)
    assert proviso.who and proviso.action and proviso.unless
    with ctx.having(actor=ctx.ref(proviso.who), actor_each=None):
        if ctx.actor is not ctx.you and ctx.mentions[-1].many:
            refuse("several players who may stop it")
        key = ctx.new_key()
        offer = Attempt(ctx.effect(proviso.action), ctx.actor, key)
    ctx.attempt = key
    is_toll = proviso.who == ControllerOfNode(what=It())
    if (
        is_toll
        and isinstance(effect, CounterSpell)
        and isinstance(offer.effect, Pay)
        and not ctx.is_wanted(key)
    ):
        return replace(effect, unless=offer.effect.price)
    return InOrder((offer, If(Not(WasDone(key, "that was done"), "that wasn't done"), effect)))


@lowers
def _order(node: Order, ctx: Context) -> Effect:
    return _in_loops(ctx, partial(_run, ctx, [Clause(statement=node)], [False], []))


@lowers
def _have(node: nodes.Have, ctx: Context) -> Effect:
    with ctx.having(actor=ctx.actor, actor_each=ctx.actor_each):
        return ctx.effect(node.statement)


@lowers
def _one_or_other(node: nodes.OneOrOther, ctx: Context) -> Effect:
    options = [ctx.effect(node.first), ctx.effect(node.second)]
    flat = tuple(
        each for option in options for each in (option.effects if isinstance(option, EitherOr) else (option,))
    )
    if any(isinstance(step, Pay) for each in flat for step in each.steps):
        refuse("a payment as one of two choices")
    return EitherOr(flat, ctx.one_actor())


@lowers
def _repeated(node: nodes.Repeated, ctx: Context) -> Effect:
    before = ctx.snapshot()
    effect = ctx.effect(node.action)
    after_loop(ctx, before)
    return Repeat(effect, 2 if node.twice else ctx.number(node.times or refuse("no number of times")))
