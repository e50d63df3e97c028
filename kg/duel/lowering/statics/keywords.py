"""Keywords about attaching, protection, evasion and entering."""

from dataclasses import replace

from kg.duel.abilities import Activated, Enchant, Toxic
from kg.duel.english import capital
from kg.duel.events import DESTROYING, DRAWING, Trigger
from kg.duel.language import Ability, Ref
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.costs import price_of
from kg.duel.lowering.nouns import describe, filter_of, one_filter
from kg.duel.lowering.qualifiers import compared
from kg.duel.lowering.refs import pattern
from kg.duel.places import BATTLEFIELD, GRAVEYARD, LIBRARY, STACK
from kg.duel.protection import Guard, HexproofFrom, Protection
from kg.duel.replacement import Replacement
from kg.duel.restrictions import Landwalk
from kg.duel.targets import Target
from kg.duel.traits import DEVOID, HEXPROOF_FROM_OWN_COLOURS, IS_BASIC, IS_LEGENDARY, IS_PERMANENT, IS_SNOW
from kg.duel.vocabulary import keywords
from kg.duel.vocabulary.boosts import Attach
from kg.duel.vocabulary.cards import Mill
from kg.duel.vocabulary.conditions import there_is
from kg.duel.vocabulary.filters import CARD, CREATURE, LAND, AnyKind, Filter
from kg.duel.vocabulary.qualities import MANA_VALUE, ColourCount, OtherThan, StatCompares
from kg.duel.vocabulary.refs import EACH_PLAYER, ENCHANTED, EQUIPPED, OPPONENT, SELF, YOU
from kg.duel.vocabulary.removal import Destroy, ToHand
from kg.duel.vocabulary.replacements import NOTHING, Heal
from kg.oracle import tree
from kg.oracle.phrases.statics import keywords as nodes

_SPECIAL = {
    "everything": CARD,
    "every colour": CARD.where(ColourCount(1, 5, "that has a colour")),
    "opponents": CARD.theirs,
}


@lowers
def _enchant(node: nodes.EnchantKeyword, ctx: Context) -> list[Ability | int]:
    if node.what is None:
        return [Enchant(OPPONENT if node.opponent else EACH_PLAYER)]
    what = describe(ctx, node.what)
    if any(isinstance(term, Filter) and term.zone != BATTLEFIELD for term in what.walk()):
        refuse("enchanting a card")
    return [Enchant(what)]


@lowers
def _equip(node: nodes.Equip, ctx: Context) -> list[Ability | int]:
    """The creature that already has the Equipment isn't offered, as that would do nothing."""
    wearer = CREATURE.yours.where(*([AnyKind((filter_of(node.kind.words),))] if node.kind else []))
    if node.kind and node.kind.words[-1].value == "planeswalker":
        refuse("equipping a planeswalker")
    target = Target(wearer.where(OtherThan(EQUIPPED)), called=f"target {wearer.noun()}")
    called = capital(node.matched).replace(" — ", "—").removesuffix(".")
    return [
        Activated(price_of(ctx, node.costs), Attach(target), sorcery=True, called=called, keyword="equip")
    ]


@lowers
def _ward(node: nodes.Ward, ctx: Context) -> list[Ability | int]:
    price = price_of(ctx, node.costs)
    if price.cost.xs or any(term is SELF for term in price.walk()):
        refuse("a ward whose cost depends on its permanent")
    return [keywords.ward(price)]


def guard_against(ctx: Context, node: nodes.SourceQuality, hexproof: bool) -> Guard:
    against: Ref
    if node.comparison:
        against = CARD.where(StatCompares((MANA_VALUE,), *compared(ctx.fresh(), node.comparison)))
    elif node.special:
        against = _SPECIAL.get(node.special) or refuse("a printed protection from a choice")
    else:
        assert node.kind or isinstance(node.what, tree.Objects)
        found = (
            one_filter(pattern(ctx.fresh(), node.what))
            if isinstance(node.what, tree.Objects)
            else filter_of(node.kind.words if node.kind else ())
        )
        if found.zone == STACK or (found.types == IS_PERMANENT and "permanent" in node.matched):
            refuse("protection from spells or permanents")
        against = replace(found, zone="", types=0 if found.types == IS_PERMANENT else found.types)  # 702.16a
    return (HexproofFrom if hexproof else Protection)(against, node.matched)


@lowers
def _protection(node: nodes.ProtectionFrom, ctx: Context) -> list[Ability | int]:
    if node.one_of:
        refuse("a printed protection from a choice")
    return [guard_against(ctx, quality, node.hexproof) for quality in node.qualities]


@lowers
def _landwalk(node: nodes.LandwalkKeyword, _: Context) -> list[Ability | int]:
    land = replace(
        LAND,
        subtype=node.land,
        also=IS_SNOW * node.snow | IS_LEGENDARY * node.legendary,
        non=IS_BASIC * node.nonbasic,
    )
    return [Landwalk(land, SELF, called=capital(node.matched))]


@lowers
def _toxic(node: nodes.ToxicKeyword, _: Context) -> list[Ability | int]:
    return [Toxic(node.amount)]


@lowers
def _devoid(_: nodes.Devoid, __: Context) -> list[Ability | int]:
    return [DEVOID]


@lowers
def _umbra_armour(_: nodes.UmbraArmour, __: Context) -> list[Ability | int]:
    return [
        Replacement(
            Trigger(DESTROYING, ENCHANTED), NOTHING, Heal(ENCHANTED) + Destroy(SELF), called="Umbra armor"
        )
    ]


@lowers
def _dredge(node: nodes.Dredge, _: Context) -> list[Ability | int]:
    enough = there_is(Filter(zone=LIBRARY, whose=YOU), node.amount)
    effect = Mill(node.amount) + ToHand(SELF)
    return [
        Replacement(
            Trigger(DRAWING, who=YOU),
            NOTHING,
            effect,
            optional=True,
            during=enough,
            zone=GRAVEYARD,
            called=f"Dredge {node.amount}",
        )
    ]


@lowers
def _equip_once_a_turn(node: nodes.EquipOnceATurn, ctx: Context) -> list[Ability | int]:
    equips = (each for each in ctx.abilities(node.equip) if isinstance(each, Activated))
    return [replace(each, once_a_turn=True, called=f"{each.called}.") for each in equips]


@lowers
def _hexproof_from_own_colours(_: nodes.HexproofFromOwnColours, __: Context) -> list[Ability | int]:
    return [HEXPROOF_FROM_OWN_COLOURS]
