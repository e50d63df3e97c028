"""What has happened this turn or last, and players by what is true of them."""

from dataclasses import replace

from kg.duel import events as e
from kg.duel.english import in_the_past, negated
from kg.duel.events import Trigger
from kg.duel.language import Condition, Number, Quality, Ref
from kg.duel.lowering.conditions import of_players, so_many, unless
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.happenings import happening
from kg.duel.lowering.mentions import PLAYER, name
from kg.duel.places import GRAVEYARD
from kg.duel.traits import IS_PERMANENT, IS_TOKEN
from kg.duel.vocabulary import conditions as c
from kg.duel.vocabulary.amounts import Count
from kg.duel.vocabulary.filters import AnyKind, Filter
from kg.duel.vocabulary.history import TIMES, TOTAL, Happened, TimesResolved, TookPart
from kg.duel.vocabulary.memory import Recalled, Those
from kg.duel.vocabulary.qualities import Lacking
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, SELF, YOU
from kg.oracle import tree
from kg.oracle.phrases import history as nodes
from kg.oracle.phrases.nouns import SOURCE
from kg.oracle.phrases.refs import EveryPlayer, Some, SomePlayer
from kg.oracle.phrases.triggers import Deed, Happens


def _recorded(ctx: Context, subjects: tuple[tree.Ref, ...], deed: Deed) -> tuple[Trigger, int]:
    found = happening(ctx, subjects, deed)
    if found.trigger.event in e.UNRECORDED or found.trigger.nth or deed.kind in ("alone", "extra"):
        refuse(f"a record of “{deed.event}”")
    return found.trigger, found.least


def _counted(ctx: Context, node: Happens, last_turn: bool) -> Condition:
    if node.timing:
        refuse("when in the turn it happened")
    parts = []
    for deed in node.deeds:
        trigger, least = _recorded(ctx, node.subjects, deed)
        amount = Happened(trigger, TOTAL if deed.amount else TIMES, last_turn)
        parts.append(so_many(ctx, amount, deed.amount) if deed.amount else c.AtLeast(amount, least))
    return parts[0] if len(parts) == 1 else c.AnyHolds(tuple(parts))


@lowers
def _has_happened(node: nodes.HasHappened, ctx: Context) -> Condition:
    first = node.happens.subjects[0] if node.happens.subjects else None

    def test(who: Ref) -> Condition:
        with ctx.having(bound={**ctx.bound, id(first): who}):
            return _counted(ctx, node.happens, node.last_turn)

    if isinstance(first, SomePlayer | EveryPlayer):
        return unless(node.negated, of_players(ctx, first, test))
    if isinstance(first, tree.Pronoun):
        ctx.was(first)
    return unless(node.negated, _counted(ctx, node.happens, node.last_turn))


@lowers
def _descended(_: nodes.Descended, __: Context) -> Condition:
    card = Filter(IS_PERMANENT, non=IS_TOKEN, zone="")
    return c.AtLeast(Happened(Trigger(e.MOVING, card, YOU, goal=(GRAVEYARD,))))


@lowers
def _nth_resolution(node: nodes.NthResolution, _: Context) -> Condition:
    return c.Compares(TimesResolved(), "eq", node.nth)


@lowers
def _each_happening(node: nodes.EachHappening, ctx: Context) -> Number:
    (deed,) = node.happens.deeds
    return Happened(_recorded(ctx, node.happens.subjects, deed)[0], TOTAL if node.total else TIMES)


@lowers
def _that_did(node: nodes.ThatDid, ctx: Context) -> Quality:
    parts = []
    for deed in node.deeds:
        if deed.amount or deed.event in ("die", "leave", "move", "sacrifice"):
            refuse(f"an object that did “{deed.event}”")
        trigger = _recorded(ctx, (Some(what=SOURCE),), deed)[0]
        passive = deed.event == "be damaged"
        parts.append(TookPart(trigger, _as_said_of_it(trigger, passive), passive))
    quality = parts[0] if len(parts) == 1 else AnyKind(tuple(Filter(qualities=(part,)) for part in parts))
    return Lacking(quality, negated(quality.words())) if node.negated else quality


def _as_said_of_it(trigger: Trigger, passive: bool) -> str:
    if passive:
        source = f" by {trigger.what.one()}" if trigger.what else ""
        return f"that was dealt {f'{trigger.kind} damage'.strip()}{source} this turn"
    return f"that {in_the_past(replace(trigger, what=SELF).clause()).removeprefix('~ ')} this turn"


@lowers
def _who(_: nodes.Who, ctx: Context) -> Ref:
    return name(ctx, ctx.bound.get(id(nodes.Who)) or refuse("“who” of nobody"), PLAYER)


@lowers
def _players_who(node: nodes.PlayersWho, ctx: Context) -> Ref:
    if one := ctx.bound.get(id(node)):
        return name(ctx, one, PLAYER)
    assert isinstance(node.players, EveryPlayer)
    key, mentions = ctx.new_key(), ctx.mentions
    with ctx.having(bound={**ctx.bound, id(nodes.Who): Recalled(key, "that player")}):
        condition = ctx.condition(node.condition)
    ctx.mentions = mentions
    those = Those(OPPONENT if node.players.opponents else EACH_PLAYER, key, condition)
    return name(ctx, those, PLAYER, many=True, each=node, stable=False)


@lowers
def _each_player_who(node: nodes.EachPlayerWho, ctx: Context) -> Number:
    return Count(ctx.ref(node.players))
