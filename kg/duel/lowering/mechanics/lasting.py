"""Mana that stays in its pool, and a card's promise from an opening hand."""

from dataclasses import replace

from kg.duel.abilities import Triggered
from kg.duel.durations import FOR_GOOD
from kg.duel.language import Ability, Effect
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.places import END_COMBAT, END_STEP, UPKEEP
from kg.duel.rules.mulligan import FromOpeningHand
from kg.duel.vocabulary.flow import Later, May
from kg.duel.vocabulary.libraries import Reveal
from kg.duel.vocabulary.mana import AddMana
from kg.duel.vocabulary.mechanics.keywords import Lasting
from kg.duel.vocabulary.refs import SELF
from kg.duel.vocabulary.triggers import at_each, at_your
from kg.oracle.phrases.mechanics import lasting as nodes


@lowers
def _add_lasting(node: nodes.AddLasting, ctx: Context) -> Effect:
    add = ctx.effect(node.add)
    if not isinstance(add, AddMana) or add.restriction:
        refuse("such mana that lasts")
    return replace(add, restriction=Lasting(END_COMBAT if node.for_combat else END_STEP))


@lowers
def _revealed(node: nodes.RevealedFromOpeningHand, ctx: Context) -> list[Ability | int]:
    promise = Triggered((at_your if node.yours else at_each)(UPKEEP), ctx.effect(node.effect))
    return [FromOpeningHand(May(Reveal(SELF) + Later(promise, FOR_GOOD, once=True)))]
