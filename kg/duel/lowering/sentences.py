"""Paragraphs, sentences and clauses as effects."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from kg.duel.abilities import Triggered
from kg.duel.events import STEP_EVENTS, Event, Trigger
from kg.duel.language import Amount, Condition, Effect, InOrder, Term
from kg.duel.lowering.context import Context, UnreadError, lowers, refuse, terms_in
from kg.duel.lowering.mentions import (
    PLAYER,
    after_either,
    after_loop,
    as_alternative,
    for_later,
    keys_kept,
    keys_read,
    name,
)
from kg.duel.lowering.nouns import describe, nouns_of
from kg.duel.lowering.refs import located
from kg.duel.vocabulary.amounts import TURN_NUMBER, Sum
from kg.duel.vocabulary.attempts import (
    Attempt,
    ForEach,
    OnceMore,
    Process,
    Reflexively,
    Repeat,
)
from kg.duel.vocabulary.conditions import Compares, there_is
from kg.duel.vocabulary.flow import FOR_GOOD, THIS_TURN, If, Instead, Later
from kg.duel.vocabulary.history import NoteResolution, TimesResolved
from kg.duel.vocabulary.memory import (
    HOW_MANY,
    Carried,
    Moved,
    Noted,
    Recalled,
    RecalledAmount,
    Remember,
    Remembered,
    WasDone,
)
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, YOU, asks
from kg.oracle import tree
from kg.oracle.phrases import sentences as nodes
from kg.oracle.phrases.amounts import EachObject, EachOf, EachPlayer, StatOf
from kg.oracle.phrases.conditions import Did
from kg.oracle.phrases.history import EachPlayerWho, NthResolution, Who
from kg.oracle.phrases.moving.traces import PutThisWay
from kg.oracle.phrases.numbers import Variable
from kg.oracle.phrases.refs import AnyTarget, Done, It, Targeted, TargetedPlayer, This
from kg.oracle.phrases.sentences import Clause, Order, RepeatProcess, Step
from kg.oracle.phrases.triggers import Happens
from kg.oracle.phrases.zones import OntoBattlefield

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
    is_nested = False  # the last sentence was put inside the one before
    for place, step in enumerate(steps):
        rest = steps[place + 1 :]
        if isinstance(step, nodes.Reflexive | nodes.Delayed | nodes.Awaiting):
            is_second = rest and isinstance(step, nodes.Awaiting) and isinstance(rest[0], nodes.Awaiting)
            goes_on = isinstance(step, nodes.Reflexive) or (_speaks_of_earlier(rest[:1]) and not is_second)
            effects.append(_later(ctx, step, rest if goes_on else ()))
            if goes_on:
                break
        elif _returns_later(step) and _speaks_of_earlier(rest[:1]):
            with ctx.having(sequel=tuple(rest[:1])):
                effects.append(sentence(ctx, step))
            return in_order([*effects, paragraph(ctx, rest[1:])])
        elif isinstance(step, nodes.Otherwise):
            if not effects or _is_alternative(steps[:place]):
                refuse("“otherwise” after no one condition")
            with as_alternative(ctx, steps[place - 1]):
                otherwise = sentence(ctx, step.body)
            inner = is_nested and isinstance(steps[place - 1], nodes.Conditional)
            effects.append(_with_otherwise(effects.pop(), otherwise, inner=inner))
        elif isinstance(step, nodes.Conditional) and step.instead:
            if not effects:
                refuse("“instead” of nothing")
            effects.append(_instead(ctx, step, steps[place - 1], effects.pop()))
        else:
            before, ctx.meant = len(ctx.mentions), ()
            is_apart = _is_alternative(steps[: place + 1])
            with as_alternative(ctx, steps[place - 1]) if is_apart else nullcontext():
                effect, last = sentence(ctx, step), effects[-1] if effects else None
            if opened and isinstance(last, If) and not (last.otherwise or is_apart or _asks_if_left(step)):
                meant = not set(ctx.meant).isdisjoint(range(opened, before + 1))
                follows_on = any(isinstance(node, Who | Done) for node in step.walk())
                is_nested = meant or (follows_on and bool(keys_read(effect) & keys_kept(last.then)))
            else:
                is_nested = False
            if is_nested and isinstance(last, If):
                effects[-1] = If(last.condition, in_order([last.then, effect]))
                continue
            effects.append(effect)
            opened = (
                ctx.body_began + 1 if isinstance(step, nodes.Conditional) and ctx.body_began >= before else 0
            )
            continue
        opened = 0
    return in_order(effects)


def _is_alternative(steps: Sequence[Step]) -> bool:
    """Whether the last two test one thing: "If it's a land card, …. If it's a creature card, …"."""
    tests = [
        each.condition for each in steps[-2:] if isinstance(each, nodes.Conditional) and not each.instead
    ]
    if len(tests) < 2 or type(tests[0]) is not type(tests[1]) or isinstance(tests[0], Did):
        return False
    return getattr(tests[0], "what", None) == getattr(tests[1], "what", None)


def _with_otherwise(effect: Effect, otherwise: Effect, *, inner: bool = False) -> Effect:
    if not isinstance(effect, If) or effect.otherwise:
        refuse("“otherwise” after no one condition")
    if not inner:
        return If(effect.condition, effect.then, otherwise)
    *first, last = effect.then.steps
    return If(effect.condition, in_order([*first, _with_otherwise(last, otherwise)]))


def _asks_if_left(step: Step) -> bool:
    """ "If you don't put the card onto the battlefield" holds too where that was never on offer."""
    return any(isinstance(node, PutThisWay) and node.negated for node in step.walk())


def _returns_later(step: Step) -> bool:
    """Whether it ends by putting off a return to the battlefield, which the next sentence then is about."""
    clauses = [node for node in step.walk() if isinstance(node, Clause)]
    return bool(clauses and clauses[-1].when) and any(
        isinstance(node, OntoBattlefield) for node in clauses[-1].walk()
    )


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
    x, y = node.x, node.y
    if isinstance(x, StatOf) and isinstance(y, StatOf) and y.what == It():  # "… and Y is its toughness"
        y = y.but(what=x.what if isinstance(x.what, tree.Pronoun) else refuse("“its” after such an X"))
    ctx.variables = {"x": x} | ({"y": y} if y else {})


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
    terms = list(replaced.walk(deep=False))
    noted = [term for term in terms if isinstance(term, Noted) and not asks(term)]
    unmade = {term.key for term in terms if isinstance(term, Noted | Remember) and term not in noted}
    ctx.mentions = tuple(
        each._replace(aside=True, nouns=frozenset())
        if isinstance(each.now, Recalled) and each.now.key in unmade
        else each
        for each in ctx.mentions
    )
    # What the first sentence chose from a pile is still there for the second.
    with ctx.having(replacing=True, taken=()):
        condition = ctx.condition(step.condition)
        effect, taken = sentence(ctx, step.body), ctx.taken
    ctx.taken = before.taken + taken
    ctx.mentions = before.mentions + ctx.mentions[len(before.mentions) :]
    after_either(ctx, before)
    if any(key in unmade for key in _keys_needed(condition, effect)):
        refuse("“instead”, of what only the sentence before would name")
    read = keys_read(condition, effect)
    return Instead(condition, effect, replaced, tuple(term for term in noted if term.key in read))


def _keys_needed(*parts: Term) -> list[str]:
    """Those that are read, other than to follow objects that may have moved."""
    terms = list(terms_in(parts))
    optional: list[Term] = [term.became for term in terms if isinstance(term, Moved)]
    return [term.key for term in terms if isinstance(term, Remembered) and term not in optional]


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
                refuse_targets_in_loop(node.body)
            after_loop(ctx, outside)
            return ForEach(what, key, body)
        ctx.restore(before)
    times, before = ctx.amount(each), ctx.snapshot()
    if isinstance(node.body, nodes.Clauses) and not node.body.further and not node.body.first.proviso:
        try:
            return multiplied(ctx, times, partial(ctx.effect, node.body))
        except UnreadError:
            ctx.restore(before)
    refuse_targets_in_loop(node.body)
    body = ctx.effect(node.body)
    after_loop(ctx, before)
    return Repeat(body, times)


def refuse_targets_in_loop(body: tree.Node) -> None:
    if any(isinstance(node, Targeted | AnyTarget | TargetedPlayer) for node in body.walk()):
        refuse("a target for each of several")


def multiplied(ctx: Context, times: Amount | tree.Each, lower: Callable[[], Effect]) -> Effect:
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
    if isinstance(node, nodes.Awaiting) and _awaits_entering(node):  # which is over by now
        entered = ctx.done.get("put onto the battlefield") or refuse("waiting for what isn't entering")
        node, done = nodes.Reflexive(body=node.body), there_is(entered)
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


def _awaits_entering(node: nodes.Awaiting) -> bool:
    trigger = node.trigger
    return (
        isinstance(trigger, Happens)
        and all(isinstance(each, tree.Pronoun) for each in trigger.subjects)
        and any(deed.event == "enter" for deed in trigger.deeds)
    )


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
