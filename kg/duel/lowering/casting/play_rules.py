"""Rules about what spells cost and what may be played."""

from dataclasses import replace
from typing import NamedTuple

from kg.duel.abilities import Discount, ExtraCost, Price, Static, Triggered
from kg.duel.english import listed
from kg.duel.events import CASTING, Trigger
from kg.duel.language import Ability, Change, Condition, Number, Quality, Ref
from kg.duel.lowering.casting.activated import both
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.costs import price_of
from kg.duel.lowering.nouns import describe, filter_of, narrowed, one_filter, spelled_out
from kg.duel.lowering.refs import located, pattern
from kg.duel.lowering.sentences import define_variables
from kg.duel.lowering.statics.continuous import described
from kg.duel.permissions import SEES_TOP, SHOWS_TOP, PlayerRule
from kg.duel.places import EXILE, GRAVEYARD, STACK
from kg.duel.traits import CONVOKE, FLASH, TAPS_AT_ONCE, UNCOUNTERABLE
from kg.duel.vocabulary import play_rules as r
from kg.duel.vocabulary.amounts import Scaled
from kg.duel.vocabulary.changes import BorrowsAbilities, RuleChange
from kg.duel.vocabulary.conditions import YOUR_TURN, AtLeast, Compares
from kg.duel.vocabulary.filters import CARD, SPELL, AnyKind, Filter
from kg.duel.vocabulary.history import Happened
from kg.duel.vocabulary.imposing import Impose
from kg.duel.vocabulary.paid import HAS_ADVENTURE, CastFromOneOf
from kg.duel.vocabulary.payments import PayingLife
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, YOU, TopCards
from kg.duel.ways import FREELY, GRANTED_FLASHBACK, Way
from kg.mana.cost import parse_cost
from kg.oracle import tree
from kg.oracle.phrases.casting import play_rules as nodes
from kg.oracle.phrases.numbers import Variable
from kg.oracle.phrases.qualifiers import ExiledWith, InZone
from kg.oracle.phrases.refs import Every

_FOR_SPELLS = CONVOKE | FLASH | UNCOUNTERABLE


class _Spells(NamedTuple):
    who: Ref
    spells: Filter
    during: Condition | None


def _who(ctx: Context, node: tree.Players | None) -> Ref:
    return described(ctx, node) if node else EACH_PLAYER


def _for(node: nodes.AboutSpells, *rules: Ability) -> list[Ability] | Impose:
    if not node.spells.next:
        return list(rules)
    text = " ".join(rule.words() for rule in rules).removesuffix(".")
    return Impose(rules, limit=1, called=f"this turn, for the next such spell only: {text}")


def _spells(ctx: Context, node: nodes.Spells, who: tree.Players | None = None) -> _Spells:
    what, zones = node.what, node.zones
    if what.qualifiers and isinstance(place := what.qualifiers[-1], InZone):  # "spells from your hand"
        what, zones = what.but(qualifiers=what.qualifiers[:-1]), (place.zone,)
    spells = narrowed(ctx, one_filter(describe(ctx, what)), node.qualifiers)
    if spells.zone != STACK:
        refuse("a rule for what are no spells")
    caster = spells.whose or _who(ctx, node.who or who)
    spells = replace(spells, whose=None).where(*[CastFromOneOf(zones)] * bool(zones))
    during: Condition | None = None
    if node.nth:
        if caster is not YOU:
            refuse("another player's first spell")
        earlier = Compares(Happened(Trigger(CASTING, spells, YOU)), "eq", node.nth - 1)
        during = both(YOUR_TURN if node.on_your_turn else None, earlier)
    return _Spells(caster, spells, during)


@lowers
def _spells_cost(node: nodes.SpellsCost, ctx: Context) -> list[Ability] | Impose:
    who, spells, during = _spells(ctx, node.spells)
    each = Price(payments=(PayingLife(node.life),)) if node.life else Price(node.mana)
    times: Number = ctx.number(node.each) if node.each else 1
    if node.variables and node.mana == "{X}":
        define_variables(ctx, node.variables)
        each, times = Price("{1}"), ctx.number(Variable())
    elif node.variables or each.has_x:
        refuse("an X in a change of cost")
    if not node.more:
        times = -times if isinstance(times, int) else Scaled(times, -1)
    return _for(node, r.SpellsCost(who, spells, times, each, during, node.only_coloured))


@lowers
def _cost_three(_: nodes.SpellsCostThree, __: Context) -> list[Ability]:
    return [r.SpellsCostAtLeast(EACH_PLAYER, SPELL, 3)]


@lowers
def _spells_have(node: nodes.SpellsHave, ctx: Context) -> list[Ability] | Impose:
    who, spells, during = _spells(ctx, node.spells, node.who)
    keywords, abilities = FLASH * node.flash | UNCOUNTERABLE * node.uncounterable, []
    for each in (ability for keyword in node.keywords for ability in ctx.fresh().abilities(keyword)):
        if isinstance(each, int) and not each & ~_FOR_SPELLS:
            keywords |= each
        elif isinstance(each, Discount | ExtraCost) or (isinstance(each, Triggered) and each.zone == STACK):
            abilities.append(each)
        else:
            refuse("spells with such an ability")
    return _for(node, r.SpellsHave(who, spells, keywords, tuple(abilities), during))


@lowers
def _spells_instead(node: nodes.SpellsInstead, ctx: Context) -> list[Ability] | Impose:
    who, spells, during = _spells(ctx, node.spells, node.who)
    price = price_of(ctx, node.costs)
    way = Way(price=price, label=f" ({price.demand()})") if node.costs else FREELY
    if price.has_x or (node.once and ctx.holding is not None):
        refuse("such a cost in its place")
    during = both(during, YOUR_TURN if node.on_your_turn else None)
    return _for(node, r.CastsInstead(who, spells, way, during, node.once))


@lowers
def _cant_cast(node: nodes.CantCast, ctx: Context) -> list[Ability]:
    who, spells, during = _spells(ctx, node.spells, node.who)
    if node.spells.next:
        refuse("a ban on the next spell")
    when = AtLeast(Happened(Trigger(CASTING, spells, YOU)), node.most) if node.most else None
    rules: list[Ability] = [r.CantCast(who, spells, during, when, node.as_sorceries)]
    if node.sources:
        rules.append(r.CantActivate(one_filter(pattern(ctx, node.sources)).of(who)))
    return rules


@lowers
def _cant_activate(node: nodes.CantActivate, ctx: Context) -> list[Ability]:
    return [r.CantActivate(pattern(ctx, node.what), node.spares_mana)]


@lowers
def _abilities_cost(node: nodes.AbilitiesCost, ctx: Context) -> list[Ability]:
    cost = parse_cost(node.mana)
    what = pattern(ctx, node.what) if node.what else CARD.yours
    is_generic = cost.generic == cost.mana_value and not cost.xs
    return (
        [r.AbilitiesCost(what, -cost.generic, node.keyword, node.least)]
        if is_generic
        else refuse("such mana")
    )


@lowers
def _quick(node: nodes.QuickAbilities, ctx: Context) -> list[Ability]:
    return [r.QuickAbilities(pattern(ctx, node.what) if node.what else CARD.yours, node.keyword)]


@lowers
def _play_from(node: nodes.PlayFrom, ctx: Context) -> list[Ability]:
    if node.pool:
        cards = located(pattern(ctx, node.pool))
    else:
        cards = CARD.in_your_graveyard if node.zone == GRAVEYARD else TopCards()
    extra = price_of(ctx, node.costs) if node.costs else None
    if node.once and (len(node.plays) > 1 or ctx.holding is not None):
        refuse("“once” for several kinds of play")
    during = YOUR_TURN if node.on_your_turn else None
    rules: list[Ability] = []
    ctx.last_leave = None
    for play in node.plays:
        faces = one_filter(describe(ctx, play.what))
        if faces.whose or faces.pool or (play.lands and extra):
            refuse("such cards to play")
        rules.append(r.MayPlayFrom(cards, faces, Way(extra=extra, lands=play.lands), during, node.once))
        if not play.lands and sum(not each.lands for each in node.plays) == 1:
            ctx.last_leave = rules[-1]
    return rules


@lowers
def _play_from_exile(node: nodes.PlayFromExile, ctx: Context) -> list[Ability]:
    cards, spent = one_filter(describe(ctx, node.cards)), node.any_mana
    if cards.zone or cards.pool:
        refuse("such cards to play")
    way = Way(any_mana=True, any_type=spent.any_type, label=" with any mana") if spent else Way()
    during = YOUR_TURN if node.on_your_turn else None
    return [r.MayPlayFrom(replace(cards, zone=EXILE), CARD, replace(way, lands=True), during)]


@lowers
def _have_flashback(node: nodes.HaveFlashback, ctx: Context) -> list[Ability]:
    return [r.MayPlayFrom(CARD.in_your_graveyard, one_filter(describe(ctx, node.what)), GRANTED_FLASHBACK)]


@lowers
def _more_lands(node: nodes.MoreLands, ctx: Context) -> list[Ability]:
    return [r.MoreLands(node.amount, _who(ctx, node.who))]


@lowers
def _sees_top(node: nodes.SeesTop, _: Context) -> list[Ability]:
    return [PlayerRule(YOU, SHOWS_TOP if node.public else SEES_TOP)]


@lowers
def _spends_any_mana(node: nodes.SpendsAnyMana, ctx: Context) -> list[Ability]:
    if node.what:
        return [r.AnyManaForAbilities(pattern(ctx, node.what))]
    if not node.spells or node.spells.this_turn:
        return refuse("any mana for a while")
    who, spells, during = _spells(ctx, node.spells)
    return (
        [r.AnyManaForSpells(YOU, spells, node.any_type, during)] if who is not OPPONENT else refuse("theirs")
    )


@lowers
def _with_adventure(node: nodes.WithAdventure, _: Context) -> Quality:
    adventurer = CARD.where(HAS_ADVENTURE)
    kinds = [filter_of(kind) for kind in spelled_out(node.kinds)] if node.kinds else []
    called = listed([*(kind.one() for kind in kinds), "an adventurer card"], "or")
    return AnyKind((*kinds, adventurer), f"that is {called}")


@lowers
def _has_abilities_of(node: nodes.HasAbilitiesOf, ctx: Context) -> Change:
    if not isinstance(node.cards, Every) or ctx.holding is not None:
        refuse("borrowing such abilities")
    cards = one_filter(pattern(ctx, node.cards))
    are_cards = cards.zone in (GRAVEYARD, EXILE) or any(isinstance(q, ExiledWith) for q in node.cards.walk())
    return BorrowsAbilities(cards) if are_cards else refuse("abilities of permanents")


@lowers
def _as_though_hasty(node: nodes.AsThoughHasty, ctx: Context) -> list[Ability]:
    return [Static(described(ctx, node.what), RuleChange(TAPS_AT_ONCE))]
