"""Damage and life."""

from collections.abc import Sequence

from kg.duel.language import Amount, Condition, Effect, Number, Quality, Ref
from kg.duel.lowering.context import Context, Mention, lowers, refuse
from kg.duel.lowering.mentions import PLAYER, find, is_object, keys_read, latest_player, name, own_mention
from kg.duel.lowering.sentences import in_order
from kg.duel.targets import Target
from kg.duel.vocabulary import life
from kg.duel.vocabulary.amounts import Half, LifeOf, Scaled, Sum
from kg.duel.vocabulary.conditions import AtLeast, Not, there_is
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.memory import Noted, RecalledAmount, Same
from kg.duel.vocabulary.qualities import Lacking, OtherThan
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, SELF, YOU, AnyOf, Excluding
from kg.oracle import tree
from kg.oracle.phrases import damage as nodes
from kg.oracle.phrases.amounts import StatOf
from kg.oracle.phrases.players import Attacked
from kg.oracle.phrases.refs import ControllerOf, It, That

DEALT, EXCESS = "dealt", "excess"


def subject(ctx: Context, node: tree.Objects, *, looking_back: bool = False) -> Ref:
    """The subject of a statement, which the next clause may leave out."""
    ref = ctx.was(node) if looking_back else ctx.ref(node)
    ctx.subject = ctx.mentions[-1]
    return ref


def _source(ctx: Context, node: tree.Objects) -> Ref:
    """ "It deals" is what dealt the damage that this replaces, or a spell that was just named."""
    if isinstance(node, It) and not node.many:
        if ctx.replacing and ctx.last_damage:
            return ctx.last_damage[0]
        if ctx.is_spell and ctx.mentions and ctx.mentions[-1].is_self:
            return ctx.mention(own_mention(ctx))
    return subject(ctx, node, looking_back=True)


@lowers
def _deals_damage(node: nodes.DealsDamage, ctx: Context) -> Effect:
    source = _source(ctx, node.source)
    dealer = ctx.mentions[-1:]
    if dealer and dealer[0].many and not dealer[0].each and source is not SELF:
        return _from_several(ctx, source, node.hits)
    effects = []
    for hit in node.hits:
        effects.append(_with_result(ctx, _hit(ctx, source, dealer, hit), alone=len(node.hits) == 1))
        source = source if source is SELF or not dealer else dealer[0].was
    return in_order(effects)


def _from_several(ctx: Context, sources: Ref, hits: Sequence[nodes.Hit]) -> Effect:
    hit = hits[0]
    if len(hits) > 1 or not hit.to or hit.more or hit.divided or hit.amount_last:
        refuse("such damage from several sources")
    if isinstance(hit.amount, StatOf) and hit.amount.what == It(many=True):
        return life.Bite(sources, ctx.ref(hit.to), hit.amount.stat)
    if not isinstance(hit.amount, tree.Count):
        refuse("such damage from several sources")
    return life.Damage(ctx.ref(hit.to), ctx.number(hit.amount), sources)


def _hit(
    ctx: Context, source: Ref, dealer: Sequence[Mention], hit: nodes.Hit
) -> life.Damage | life.DividedDamage:
    is_early = hit.divided or not (hit.amount_last or isinstance(hit.amount, tree.Count))
    early = ctx.number(hit.amount) if is_early else None
    if hit.to:
        if dealer and dealer[0].is_self:
            _recall_victim(ctx, hit.to, ctx.mentions[: dealer[0].place - 1])
        with ctx.having(
            besides=dealer[0].place if dealer and isinstance(hit.to, That) and ctx.subject else 0
        ):
            victim = ctx.ref(hit.to)
        again = ctx.mentions[-1].now if victim is not YOU else YOU
    else:
        victim = again = (
            ctx.last_damage[1] if ctx.replacing and ctx.last_damage else refuse("damage to nothing")
        )
    named = ctx.mentions
    ctx.mentions += tuple(each for each in dealer if not each.aside)  # "equal to its power"
    amount = ctx.number(hit.amount) if early is None else early
    amount = ctx.scaled(Sum(amount, ctx.number(hit.more)) if hit.more else amount)
    ctx.mentions = named
    ctx.last_damage = (source if source is SELF else Same(source, "it"), again)
    ctx.numbers = {**ctx.numbers, "to be dealt": amount}
    if not isinstance(amount, int):
        ctx.that_many = amount
    if not hit.divided:
        return life.Damage(victim, amount, source)
    if not isinstance(victim, Target) or keys_read(amount):
        refuse("damage divided among what isn't targeted")
    victim.divided = amount
    return life.DividedDamage(victim, source)


def _recall_victim(ctx: Context, to: tree.Ref, earlier: Sequence[Mention]) -> None:
    """In "~ deals 2 damage to it" or "to its controller", the pronoun is from before the subject."""
    objects = [each for each in earlier if is_object(each) and not each.many]
    if to == It():
        others = [each for each in objects if not each.is_self] or refuse("damage to “it”, with no other")
        ctx.mention(
            next((each for each in reversed(others) if not each.aside), others[-1])._replace(aside=False)
        )
    elif to in (ControllerOf(what=It()), ControllerOf(what=It(), owner=True)) or (
        isinstance(to, Attacked) and to.what is None
    ):
        for mention in [each for each in objects if not each.aside][-1:]:
            ctx.mention(mention)


def _with_result(ctx: Context, damage: life.Damage | life.DividedDamage, *, alone: bool) -> Effect:
    """Let later sentences speak of the damage that was dealt, or else of the excess."""
    ctx.numbers = {verb: number for verb, number in ctx.numbers.items() if verb not in (DEALT, EXCESS)}
    ctx.done = {verb: ref for verb, ref in ctx.done.items() if verb != DEALT}
    if not alone:
        return damage
    told, dealt = ctx.kept(damage, "those dealt damage", many=True)
    effect, excess = ctx.kept(told, "")
    damage.tells_dealt = told is not damage
    if damage.tells_dealt and effect is not told:
        refuse("both the damage dealt and the excess")
    ctx.done = {**ctx.done, DEALT: dealt}
    ctx.numbers = {**ctx.numbers, DEALT: RecalledAmount(dealt.key, "the damage dealt")}
    if not (damage.what.is_plural or isinstance(damage.what, Filter | Noted)):
        ctx.numbers = {**ctx.numbers, EXCESS: RecalledAmount(excess.key, "the excess damage")}
    return effect


@lowers
def _spills(node: nodes.Spills, ctx: Context) -> Effect:
    damage = ctx.effect(node.damage)
    if type(damage) is not life.Damage or "player" in ctx.mentions[-1].nouns:
        refuse("the excess of such damage")
    only_if = ctx.condition(node.condition) if node.condition else None
    return life.SpillingDamage(damage.what, damage.amount, damage.source, only_if=only_if)


@lowers
def _the_one_controlled(node: nodes.TheOneControlled, ctx: Context) -> Ref:
    def fits(mention: Mention) -> bool:
        target = mention.now.what if isinstance(mention.now, Same) else None
        if not (isinstance(target, Target) and isinstance(target.what, Filter)):
            return False
        return target.what.whose is (YOU if node.yours else OPPONENT) and noun in mention.nouns

    noun = node.kind.words[0].value if len(node.kind.words) == 1 else ""
    return ctx.mention(find(ctx, fits) or refuse("no such target before"))


def _excess(ctx: Context, victim: tree.Objects | None) -> Amount:
    excess = ctx.numbers.get(EXCESS)
    if victim and (not ctx.last_damage or ctx.ref(victim) is not ctx.last_damage[1]):
        refuse("excess damage to another")
    return excess if isinstance(excess, Amount) else refuse("excess damage with none dealt")


@lowers
def _excess_damage(node: nodes.ExcessDamage, ctx: Context) -> Number:
    return _excess(ctx, node.victim)


@lowers
def _was_excess(node: nodes.WasExcess, ctx: Context) -> Condition:
    ctx.that_many = excess = _excess(ctx, node.victim)
    return AtLeast(excess)


def _damaged(ctx: Context) -> Ref:
    return ctx.done.get(DEALT) or refuse("“dealt damage this way” with none dealt")


@lowers
def _damaged_this_way(_: nodes.DamagedThisWay, ctx: Context) -> Quality:
    return Lacking(OtherThan(_damaged(ctx)), "dealt damage this way")


@lowers
def _player_was_damaged(_: nodes.PlayerWasDamaged, ctx: Context) -> Condition:
    players = Same(
        Excluding(EACH_PLAYER, Excluding(EACH_PLAYER, _damaged(ctx))), "player dealt damage this way"
    )
    name(ctx, players, PLAYER)
    return Not(Not(there_is(players)), "a player was dealt damage this way")


@lowers
def _fight_each_other(node: nodes.FightEachOther, ctx: Context) -> Effect:
    """The two may have been named apart."""
    named = {each.place: each for each in ctx.mentions if "creature" in each.nouns and not each.aside}
    pair = [each for each in named.values() if not each.is_self]
    if isinstance(node.what, That) and len(pair) == 2 and not any(each.many for each in pair):
        return life.Fight(pair[0].now, pair[1].now)
    return life.FightEachOther(ctx.ref(node.what))


@lowers
def _fights(node: nodes.Fights, ctx: Context) -> Effect:
    one = subject(ctx, node.one)
    with ctx.having(besides=ctx.mentions[-1].place):
        return life.Fight(one, ctx.ref(node.other))


@lowers
def _change_life(node: nodes.ChangeLife, ctx: Context) -> Effect:
    amount = ctx.scaled(ctx.number(node.amount))
    effect, result = ctx.kept((life.LoseLife if node.lost else life.GainLife)(amount, ctx.actor), "life")
    verb = "lost" if node.lost else "gained"
    ctx.numbers = {**ctx.numbers, verb: RecalledAmount(result.key, f"the life {verb}")}
    if ctx.that_many is None:
        ctx.that_many = ctx.numbers[verb]
    return effect


@lowers
def _half_own_life(node: nodes.HalfOwnLife, ctx: Context) -> Number:
    rounding = node.rounding or ctx.rounding or refuse("half, with no rounding")
    return Half(LifeOf(_again(ctx, ctx.one_actor())), rounding == "up")


def _again(ctx: Context, player: Ref) -> Ref:
    """A player who was just named, by a shorter name."""
    return player if player is ctx.you else latest_player(ctx).now


@lowers
def _set_life(node: nodes.SetLife, ctx: Context) -> Effect:
    who = ctx.ref(node.who)
    return life.SetLife(ctx.number(node.amount), who)


@lowers
def _double_life(node: nodes.DoubleLife, ctx: Context) -> Effect:
    who = ctx.ref(node.who)
    return life.SetLife(Scaled(LifeOf(_again(ctx, who)), 2), who)


@lowers
def _exchange_life_with(node: nodes.ExchangeLifeWith, ctx: Context) -> Effect:
    return life.ExchangeLife(AnyOf((ctx.one_actor(), ctx.ref(node.other))))


@lowers
def _exchange_life(node: nodes.ExchangeLife, ctx: Context) -> Effect:
    return life.ExchangeLife(ctx.ref(node.who))


@lowers
def _end_game(node: nodes.EndGame, ctx: Context) -> Effect:
    return life.EndGame(ctx.actor if node.lost else ctx.one_actor(), node.lost)


@lowers
def _extreme_life(node: nodes.ExtremeLife, _: Context) -> Number:
    return life.ExtremeLife(OPPONENT if node.opponents else EACH_PLAYER, node.lowest)
