"""Rules for players, the turn order, and designations."""

from kg.duel import events as e
from kg.duel import permissions as p
from kg.duel.abilities import Static
from kg.duel.english import sentence
from kg.duel.events import Event, Trigger
from kg.duel.language import Ability, Condition, Effect, Ref
from kg.duel.lowering.conditions import of_players, unless
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import PLAYER, name, own_mention
from kg.duel.lowering.statics.characteristics import granted
from kg.duel.lowering.statics.continuous import described, duration_of, joined
from kg.duel.lowering.statics.dungeons import venture
from kg.duel.lowering.zones import placed
from kg.duel.places import (
    BEGIN_COMBAT,
    END_COMBAT,
    FIRST_MAIN,
    GRAVEYARD,
    SECOND_MAIN,
    STEP_NAMES,
)
from kg.duel.protection import Guard, PlayersHave
from kg.duel.replacement import Replacement
from kg.duel.rules.designations import DAY, MONARCH
from kg.duel.rules.mulligan import FromOpeningHand
from kg.duel.traits import HEXPROOF, SHROUD
from kg.duel.vocabulary import designations as d
from kg.duel.vocabulary import imposing
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.conditions import YOUR_TURN, AtLeast, Not
from kg.duel.vocabulary.flow import If, May
from kg.duel.vocabulary.history import Happened
from kg.duel.vocabulary.refs import EACH_PLAYER, SELF, YOU, AnyOf
from kg.duel.vocabulary.replacements import NOTHING
from kg.duel.vocabulary.statics import AsEnters
from kg.oracle import tree
from kg.oracle.phrases.statics import players as nodes
from kg.oracle.phrases.zones import OntoBattlefield

_RULES = {
    "no life gain": (p.CANT_GAIN_LIFE, 0),
    "can't lose": (p.CANT_LOSE, 0),
    "can't win": (p.CANT_WIN, 0),
    "no searching": (p.CANT_SEARCH, 0),
    "no draws": (p.DRAWS_AT_MOST, 0),
    "one draw": (p.DRAWS_AT_MOST, 1),
    "no life needed": (p.SURVIVES_NO_LIFE, 0),
    "no maximum": (p.NO_MAXIMUM_HAND, 0),
}
_CAUSES = {"enter": (e.ENTERING,), "die": (e.DYING, e.LEAVING), "attack": (e.ATTACKING, e.DECLARING_ATTACK)}
_PHASES = {"": (), "main": (FIRST_MAIN, SECOND_MAIN), "combat": tuple(range(BEGIN_COMBAT, END_COMBAT + 1))}
Abilities = list[Ability | int]


def _beginning(skipped: str) -> Event:
    return e.TAKING_A_TURN if skipped == "turn" else e.STEP_EVENTS[STEP_NAMES.index(skipped)]


def _defended(ctx: Context, who: Ref, keywords: tuple[tree.Keyword, ...]) -> Ability:
    abilities = [ability for keyword in keywords for ability in ctx.fresh().abilities(keyword)]
    if not all(isinstance(each, Guard) or each in (HEXPROOF, SHROUD) for each in abilities):
        refuse("such an ability on a player")
    return PlayersHave(
        who,
        sum(each for each in abilities if isinstance(each, int)),
        tuple(each for each in abilities if isinstance(each, Guard)),
    )


@lowers
def _for_players(node: nodes.ForPlayers, ctx: Context) -> Abilities:
    who = described(ctx, node.who) if node.who else YOU
    if node.skipped:
        return [
            Replacement(
                Trigger(_beginning(node.skipped), who=who),
                NOTHING,
                called=sentence(who.does(f"skip each {node.skipped}")),
            )
        ]
    return [p.PlayerRule(who, *_RULES[node.rule]) if node.rule else _defended(ctx, who, node.keywords)]


@lowers
def _hand_size(node: nodes.HandSize, ctx: Context) -> Abilities:
    rule = p.LARGER_HAND if node.change else p.MAXIMUM_HAND
    return [p.PlayerRule(described(ctx, node.whose), rule, node.size * (node.change or 1))]


@lowers
def _no_legend_rule(node: nodes.NoLegendRule, _: Context) -> Abilities:
    return [p.PlayerRule(YOU if node.yours else EACH_PLAYER, p.IGNORES_LEGEND_RULE)]


@lowers
def _both_provisions(node: nodes.BothProvisions, ctx: Context) -> Abilities:
    if getattr(node.first, "duration", None) or getattr(node.second, "duration", None):
        refuse("two rules with durations of their own")
    return ctx.abilities(node.first) + ctx.abilities(node.second)


@lowers
def _you_and_yours(node: nodes.YouAndYours, ctx: Context) -> Abilities:
    what, change = described(ctx, node.what), joined(granted(ctx, node.keywords))
    if ctx.asking is None:
        return [_defended(ctx, YOU, node.keywords), Static(what, change)]
    ctx.asking += (Give(what, change, duration_of(ctx, None)),)
    return [_defended(ctx, YOU, node.keywords)]


def _causes(what: Ref, causes: tuple[nodes.Cause, ...]) -> tuple[Trigger, ...]:
    return tuple(
        Trigger(event, what, goal=(GRAVEYARD,) * (event is e.LEAVING))
        for cause in causes
        for event in _CAUSES[cause.event]
    )


@lowers
def _triggers_twice(node: nodes.TriggersTwice, ctx: Context) -> Abilities:
    subjects = AnyOf(tuple(described(ctx, each) for each in node.subjects))
    return [p.TriggersAgain(described(ctx, node.what), _causes(subjects, node.causes))]


@lowers
def _nothing_triggers(node: nodes.NothingTriggers, ctx: Context) -> Abilities:
    whose = described(ctx, node.whose) if node.whose else None
    return [p.Hush(cause, whose) for cause in _causes(described(ctx, node.what), node.causes)]


@lowers
def _extra_turn(node: nodes.ExtraTurn, ctx: Context) -> Effect:
    times = ctx.scaled(node.amount)
    return imposing.TakeExtraTurns(
        ctx.actor, times if isinstance(times, int) else refuse("a number of extra turns")
    )


@lowers
def _skip_next(node: nodes.SkipNext, ctx: Context) -> Effect:
    return imposing.skip_next(
        ctx.actor, _beginning(node.skipped), ctx.number(node.times) if node.times else 1
    )


@lowers
def _end_turn(_: nodes.EndTurn, __: Context) -> Effect:
    return imposing.EndTheTurn()


@lowers
def _another_combat(node: nodes.AnotherCombat, _: Context) -> Effect:
    return imposing.ExtraCombat(node.then_main, _PHASES[node.after])


@lowers
def _take_designation(node: nodes.TakeDesignation, ctx: Context) -> Effect:
    return (
        d.TakeInitiative(d.initiative_over(venture(into_undercity=True)), ctx.one_actor())
        if node.initiative
        else imposing.BecomeMonarch(ctx.one_actor())
    )


@lowers
def _the_monarch(_: nodes.TheMonarch, ctx: Context) -> Ref:
    return name(ctx, MONARCH, PLAYER)


@lowers
def _designated(node: nodes.Designated, ctx: Context) -> Condition:
    if node.nobody:
        return Not(d.IsDesignated(EACH_PLAYER, d.MONARCHY), "there is no monarch")
    designation = {
        "monarch": d.MONARCHY,
        "initiative": d.INITIATIVE,
        "blessing": d.CITYS_BLESSING,
        "dungeon": d.DUNGEONS_COMPLETED,
    }[node.name]
    if node.who is None:
        return unless(node.negated, d.IsDesignated(YOU, designation))
    return of_players(ctx, node.who, lambda who: unless(node.negated, d.IsDesignated(who, designation)))


@lowers
def _ascend(_: nodes.Ascend, ctx: Context) -> Abilities:
    return refuse("ascend on a spell") if ctx.is_spell else [p.PlayerRule(YOU, p.ASCENDS, called="Ascend")]


@lowers
def _early_turn(_: nodes.EarlyTurn, __: Context) -> Condition:
    return d.EarlyTurn(3)


@lowers
def _is_first_combat(_: nodes.IsFirstCombat, __: Context) -> Condition:
    return Not(AtLeast(Happened(Trigger(e.ENDING_COMBAT))), "it is the turn's first combat")


@lowers
def _has_opponents(node: nodes.HasOpponents, _: Context) -> Condition:
    return d.HasOpponents(node.least)


@lowers
def _no_extra_turns(node: nodes.NoExtraTurns, ctx: Context) -> Abilities:
    return [Replacement(Trigger(e.TAKING_A_TURN, who=described(ctx, node.who), kind=e.EXTRA), NOTHING)]


@lowers
def _begins_in_play(node: nodes.BeginsInPlay, ctx: Context) -> Abilities:
    effect = placed(ctx, SELF, own_mention(ctx), OntoBattlefield(manners=node.manners))
    effect = effect + ctx.effect(node.then) if node.then else effect
    return [
        FromOpeningHand(
            If(Not(YOUR_TURN, "you don't play first"), May(effect)) if node.second else May(effect)
        )
    ]


@lowers
def _becomes_daytime(node: nodes.BecomesDaytime, _: Context) -> Effect:
    return imposing.SetDaytime(node.daytime)


@lowers
def _brings_day(_: nodes.BringsDay, __: Context) -> Abilities:
    return [AsEnters(If(d.IsDaytime(""), imposing.SetDaytime(DAY)))]


@lowers
def _is_daytime(node: nodes.IsDaytime, _: Context) -> Condition:
    return d.IsDaytime(node.daytime)
