"""Coins, dice and clashes."""

import re

from kg.duel.events import CLASHING, FLIPPING, ROLLING
from kg.duel.language import Amount, Condition, Effect, Number
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.happenings import OF_PLAYERS
from kg.duel.lowering.sentences import in_order
from kg.duel.vocabulary.conditions import AllOf, Compares, Exactly
from kg.duel.vocabulary.flow import If
from kg.duel.vocabulary.mechanics import chance as c
from kg.duel.vocabulary.memory import RecalledAmount
from kg.duel.vocabulary.refs import YOU
from kg.oracle.phrases.mechanics import chance as nodes

OF_PLAYERS.update({"flip": FLIPPING, "clash": CLASHING, "roll": ROLLING})


def _keeping(ctx: Context, effect: Effect, called: str, *names: str) -> Effect:
    if ctx.actor is not YOU:
        refuse("another player's coin, die or clash")
    effect, result = ctx.kept(effect, called)
    ctx.numbers = {**ctx.numbers, **dict.fromkeys(names, RecalledAmount(result.key, called))}
    return effect


def _outcome(ctx: Context, name: str) -> Amount:
    number = ctx.numbers.get(name)
    return number if isinstance(number, Amount) else refuse(f"no {name} before")


@lowers
def _flip(node: nodes.FlipCoins, ctx: Context) -> Effect:
    uncalled = re.search(r"\b(heads|tails)\b", ctx.face.text) is not None
    effect = c.FlipCoins(ctx.scaled(ctx.number(node.coins) if node.coins else 1), node.until_lost, uncalled)
    is_one = effect.coins == 1 and not node.until_lost
    return _keeping(
        ctx, effect, f"the number of {'heads' if uncalled else 'flips you won'}", "flips", *["flip"] * is_one
    )


@lowers
def _clash(node: nodes.Clash, ctx: Context) -> Effect:
    return _keeping(ctx, c.Clash(ctx.ref(node.rival)), "the number of clashes you won", "clash")


@lowers
def _you_win(node: nodes.YouWin, ctx: Context) -> Condition:
    called = f"you {'lost' if node.lost else 'won'} the {node.contest}"
    return Exactly(_outcome(ctx, node.contest), int(not node.lost), called)


@lowers
def _comes_up(node: nodes.ComesUp, ctx: Context) -> Condition:
    return Exactly(
        _outcome(ctx, "flip"), int(not node.tails), f"it came up {'tails' if node.tails else 'heads'}"
    )


@lowers
def _each_flip_won(_: nodes.EachFlipWon, ctx: Context) -> Number:
    return _outcome(ctx, "flips")


@lowers
def _roll(node: nodes.RollDie, ctx: Context) -> Effect:
    roll = c.RollDie(node.sides, ctx.number(node.bonus) if node.bonus else 0)
    return _keeping(ctx, roll, "the result", "roll")


@lowers
def _the_result(_: nodes.TheResult, ctx: Context) -> Number:
    return _outcome(ctx, "roll")


@lowers
def _results_table(node: nodes.ResultsTable, ctx: Context) -> Effect:
    effects = [ctx.effect(node.roll)]
    result, before = _outcome(ctx, "roll"), ctx.snapshot()
    for row in node.rows:
        least, most = row.span.least, row.span.most
        within: Condition = Compares(result, "eq" if least == most else "ge", least)
        if most not in (None, least):
            within = AllOf((within, Compares(result, "le", most or 0)))
        effects.append(If(within, ctx.effect(row.effect)))
        before.last_token = ctx.last_token
        ctx.restore(before)
    return in_order(effects)
