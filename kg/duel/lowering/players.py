"""Further ways to name players, and facts about a player's game."""

from kg.duel.language import Condition, Number, Ref
from kg.duel.lowering.conditions import of_players, unless
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import PLAYER, find, is_object, name
from kg.duel.lowering.nouns import QUALITIES
from kg.duel.places import FIRST_MAIN, SECOND_MAIN
from kg.duel.vocabulary import conditions as c
from kg.duel.vocabulary import players
from kg.duel.vocabulary.amounts import LifeOf, Sum
from kg.duel.vocabulary.filters import PERMANENT
from kg.duel.vocabulary.qualities import OwnedBy
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, YOU, AnyOf
from kg.oracle.phrases import players as nodes
from kg.oracle.phrases.refs import It

QUALITIES["commander"] = players.THAT_IS_A_COMMANDER


@lowers
def _both_players(node: nodes.BothPlayers, ctx: Context) -> Ref:
    if one := ctx.bound.get(id(node)):
        return name(ctx, one, PLAYER)
    return name(ctx, AnyOf((ctx.ref(node.first), ctx.ref(node.second))), PLAYER, many=True, each=node)


@lowers
def _active_player(_: nodes.ActivePlayer, ctx: Context) -> Ref:
    return name(ctx, players.ACTIVE_PLAYER, PLAYER)


@lowers
def _random_player(node: nodes.RandomPlayer, ctx: Context) -> Ref:
    return name(ctx, players.AtRandom(OPPONENT if node.opponents else EACH_PLAYER), PLAYER, stable=False)


@lowers
def _recipients_player(_: nodes.RecipientsPlayer, ctx: Context) -> Ref:
    found = find(ctx, lambda mention: "player" in mention.nouns and is_object(mention))
    return name(ctx, players.PlayerOf((found or refuse("no such recipient before")).was), PLAYER)


@lowers
def _attacked(node: nodes.Attacked, ctx: Context) -> Ref:
    attacked = players.AttackedBy(ctx.was(node.what or It()), node.or_permanent)
    return name(ctx, attacked, {"player", "permanent"} if node.or_permanent else PLAYER)


@lowers
def _has_most_life(node: nodes.HasMostLife, ctx: Context) -> Condition:
    return of_players(ctx, node.who, lambda who: c.Matches(who, players.LIFE_LEADERS))


@lowers
def _your_commander(_: nodes.YourCommander, ctx: Context) -> Ref:
    """On the battlefield. With two it is either, so only a trigger or a condition can speak of it."""
    if not ctx.testing:
        refuse("acting on your commander")
    return name(ctx, PERMANENT.where(players.THAT_IS_A_COMMANDER, OwnedBy(YOU)), {"creature", "permanent"})


@lowers
def _commander_casts(_: nodes.EachCommanderCast, __: Context) -> Number:
    return players.COMMANDER_CASTS


@lowers
def _party(_: nodes.EachInParty, __: Context) -> Number:
    return players.PARTY_SIZE


@lowers
def _full_party(_: nodes.HasFullParty, __: Context) -> Condition:
    return c.AtLeast(players.PARTY_SIZE, 4)


@lowers
def _starting_life(_: nodes.StartingLife, __: Context) -> Number:
    return players.STARTING_LIFE


@lowers
def _has_extra_life(node: nodes.HasExtraLife, ctx: Context) -> Condition:
    least = Sum(players.STARTING_LIFE, ctx.number(node.more))
    return of_players(ctx, node.who, lambda who: c.Compares(LifeOf(who), "ge", least))


@lowers
def _is_turn_of(node: nodes.IsTurnOf, ctx: Context) -> Condition:
    return unless(node.negated, of_players(ctx, node.whose, c.TurnOf))


@lowers
def _is_your_main_phase(node: nodes.IsYourMainPhase, _: Context) -> Condition:
    phases = (
        c.DuringSteps(FIRST_MAIN, FIRST_MAIN, "the first main phase"),
        c.DuringSteps(SECOND_MAIN, SECOND_MAIN, "the second"),
    )
    return unless(node.negated, c.AllOf((c.YOUR_TURN, c.AnyHolds(phases))))
