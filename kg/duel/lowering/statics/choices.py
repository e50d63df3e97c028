"""Choices of a colour, a type, a name or a player, and what speaks of them."""

import re
from dataclasses import replace

from kg.duel.abilities import Triggered
from kg.duel.language import Ability, Amount, Change, Effect, Quality, Ref
from kg.duel.lowering.conditions import all_of
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import PLAYER, latest_player, name
from kg.duel.lowering.nouns import filter_of
from kg.duel.lowering.statics.continuous import only_while
from kg.duel.traits import CARD_TYPES, IS_PERMANENT, TYPE_NAMES, names_of
from kg.duel.vocabulary import chosen
from kg.duel.vocabulary.filters import CARD
from kg.duel.vocabulary.memory import RecalledAmount
from kg.duel.vocabulary.qualities import Lacking
from kg.duel.vocabulary.refs import YOU, Host
from kg.duel.vocabulary.statics import AsEnters
from kg.mana.colours import ANY_COLOUR, BASIC_TYPE, mask_of
from kg.oracle.phrases.statics import choices as nodes

_CHOICE = "choice"  # in `Context.numbers`
_ON_OFFER = {
    "basic land type": tuple(BASIC_TYPE),
    "card type": tuple(names_of(CARD_TYPES, TYPE_NAMES)),
    "permanent type": tuple(names_of(IS_PERMANENT, TYPE_NAMES)),
}


def _is_spoken_of_elsewhere(ctx: Context) -> bool:
    """Whether a line that makes no choice has "the chosen", and so is linked to one that does (607.2d)."""
    return any("chosen" in line and not re.search("[Cc]hoose", line) for line in ctx.face.text.split("\n"))


def choice_of(ctx: Context) -> Amount:
    """The choice that this ability has made, or else the one that its permanent keeps."""
    made = ctx.numbers.get(_CHOICE)
    if isinstance(made, Amount):
        return made
    is_kept = not ctx.is_spell and re.search(r"enters[^.]*, [^.]*choose|Choose a ", ctx.face.text)
    return chosen.SOURCE_CHOICE if is_kept else refuse("“the chosen” with no choice")


def _choose(ctx: Context, choice: chosen.MakeChoice) -> Effect:
    effect, result = ctx.kept(choice, "the choice")
    ctx.numbers = {**ctx.numbers, _CHOICE: RecalledAmount(result.key, "the choice")}
    return effect


def _chosen_now(ctx: Context, trait: str) -> Amount:
    """ "The color of your choice", which is chosen before the effect that speaks of it."""
    if ctx.asking is None:
        refuse("“of your choice” there")
    ctx.asking += (_choose(ctx, chosen.MakeChoice(trait, ctx.you, _ON_OFFER.get(trait, ()))),)
    return choice_of(ctx)


@lowers
def _choose_trait(node: nodes.ChooseTrait, ctx: Context) -> Effect:
    if node.besides and node.trait != chosen.COLOUR:
        refuse("a colour among types")
    kept = ctx.entering or (not ctx.is_spell and _is_spoken_of_elsewhere(ctx))
    named = replace(filter_of(node.kind.words), zone="") if node.kind else CARD
    named = replace(named, types=0) if named.types == IS_PERMANENT else named
    on_offer = node.subtypes or _ON_OFFER.get(node.trait, ())
    colours = ANY_COLOUR & ~mask_of(node.besides)
    return _choose(ctx, chosen.MakeChoice(node.trait, ctx.one_actor(), on_offer, colours, named, kept))


@lowers
def _of_chosen(node: nodes.OfChosen, ctx: Context) -> Quality:
    quality = chosen.OfChoice(node.trait, _chosen_now(ctx, node.trait) if node.now else choice_of(ctx))
    return Lacking(quality, f"not {quality.words()}") if node.negated else quality


@lowers
def _being_chosen(node: nodes.BeingChosen, ctx: Context) -> Change:
    if node.trait in ("card type", "permanent type") or (
        node.trait == "type" and "card type" in ctx.face.text
    ):
        refuse("becoming a chosen card type")
    choice = _chosen_now(ctx, node.trait) if node.now else choice_of(ctx)
    if node.trait == chosen.COLOUR:
        return chosen.ChosenColour(choice, bool(node.besides and node.besides.colours))
    return chosen.ChosenSubtype(choice, bool(node.besides))


@lowers
def _chosen_player(_: nodes.ChosenPlayer, ctx: Context) -> Ref:
    if (
        ctx.mentions
        and any(each.nouns == PLAYER for each in ctx.mentions)
        and "enters, choose" not in ctx.face.text
    ):
        return ctx.mention(latest_player(ctx))
    if not re.search(r"enters, choose (a player|an opponent)\.$", ctx.face.text, re.MULTILINE):
        refuse("“the chosen player” with no choice as it enters")
    return name(ctx, chosen.CHOSEN_PLAYER, PLAYER)


@lowers
def _enchanted_player(_: nodes.EnchantedPlayer, ctx: Context) -> Ref:
    return name(ctx, Host("the enchanted player"), PLAYER)


@lowers
def _anchor_words(node: nodes.AnchorWords, ctx: Context) -> list[Ability | int]:
    if node.names != node.labels:
        refuse("modes that aren't those to choose from")
    abilities: list[Ability | int] = [AsEnters(chosen.MakeChoice("mode", YOU, node.names, kept=True))]
    for word, line in zip(node.names, node.abilities, strict=True):
        was_chosen = chosen.WasChosen(word)
        for ability in ctx.fresh().abilities(line):
            if isinstance(ability, Triggered):
                abilities.append(
                    replace(ability, provided=all_of([was_chosen, *filter(None, [ability.provided])]))
                )
            else:
                abilities.append(only_while(ability, [was_chosen]))
    return abilities
