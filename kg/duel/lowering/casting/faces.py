"""Turning cards over, chapters, levels and other designations."""

from dataclasses import replace

from kg.duel import events
from kg.duel.abilities import Activated, Mana, Static, Triggered
from kg.duel.events import Trigger
from kg.duel.language import Ability, Condition, Effect, Standing
from kg.duel.lowering.casting.activated import both
from kg.duel.lowering.conditions import unless
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.damage import subject
from kg.duel.lowering.happenings import OF_OBJECTS, OF_PLAYERS
from kg.duel.lowering.mentions import made, own_mention
from kg.duel.lowering.nouns import QUALITIES
from kg.duel.lowering.triggers import OWN_ZONES
from kg.duel.lowering.zones import Entering
from kg.duel.objects import FACE_DOWN, PREPARED, SADDLED, SOLVED
from kg.duel.places import BATTLEFIELD, END_STEP, HAND
from kg.duel.protection import Guard
from kg.duel.traits import LORE
from kg.duel.vocabulary import sides
from kg.duel.vocabulary.boosts import Prepare, Unprepare
from kg.duel.vocabulary.changes import Has, HasAbility
from kg.duel.vocabulary.conditions import AllOf, Matches, Not, SelfIs
from kg.duel.vocabulary.filters import CARD
from kg.duel.vocabulary.qualities import Flagged, Lacking
from kg.duel.vocabulary.refs import SELF, YOU
from kg.duel.vocabulary.statics import ENTERS_PREPARED
from kg.duel.vocabulary.triggers import at_your
from kg.duel.ways import PlayRule
from kg.oracle.phrases.casting import faces as nodes

_STATUS = {"prepared": PREPARED, "saddled": SADDLED, "solved": SOLVED}
OF_OBJECTS.update(
    {
        "transform": events.TRANSFORMING,
        "turn face up": events.TURNING_FACE_UP,
        "become plotted": events.BECOMING_PLOTTED,
        "be designated": events.BEING_DESIGNATED,
    }
)
OF_PLAYERS.update({"turn face up": events.TURNING_FACE_UP, "fully unlock": events.FULLY_UNLOCKING})
OWN_ZONES[events.BECOMING_PLOTTED] = HAND
_IS_SOLVED = SelfIs(SOLVED, "~ is solved")
QUALITIES["face-down"] = Flagged(FACE_DOWN, "that is face down")
QUALITIES["face-up"] = Lacking(QUALITIES["face-down"], "that is face up")


def gated(ability: Ability | int, condition: Condition) -> Ability:
    """An ability that a permanent has only while a condition holds."""
    if isinstance(ability, int):
        return Static(SELF, Has(ability), condition)
    if getattr(ability, "zone", BATTLEFIELD) != BATTLEFIELD:
        refuse("an ability of another zone, at a level")
    if isinstance(ability, Static | Standing):
        return replace(ability, during=both(condition, ability.during))
    if isinstance(ability, Triggered):
        return replace(ability, provided=both(condition, ability.provided))
    if isinstance(ability, Activated) or (isinstance(ability, Mana) and not ability.by_hand):
        return replace(ability, only_if=both(condition, ability.only_if))
    if isinstance(ability, PlayRule | Guard | Mana):
        return Static(SELF, HasAbility(ability), condition)
    return refuse("such an ability at a level")


@lowers
def _chapter(node: nodes.Chapter, ctx: Context) -> list[Ability | int]:
    if not ctx.face.has_type("Saga"):
        refuse("a chapter of what is no Saga")
    effect, lore = ctx.effect(node.instruction), Trigger(events.PUTTING_COUNTERS, SELF, kind=LORE)
    return [Triggered(lore, effect, provided=sides.ReachesChapter(n), chapter=n) for n in node.chapters]


@lowers
def _to_solve(node: nodes.ToSolve, ctx: Context) -> list[Ability | int]:
    """719.3a"""
    only_if = AllOf((ctx.condition(node.condition), Not(_IS_SOLVED, "~ isn't solved")))
    return [Triggered(at_your(END_STEP), sides.Designate(SELF, SOLVED, "solved"), only_if)]


@lowers
def _solved(node: nodes.Solved, ctx: Context) -> list[Ability | int]:
    return [gated(ability, _IS_SOLVED) for ability in ctx.abilities(node.ability)]


@lowers
def _transform(node: nodes.Transform, ctx: Context) -> Effect:
    return sides.Transform(ctx.ref(node.what))


@lowers
def _transformed(_: nodes.EntersTransformed, __: Context) -> Entering:
    return Entering(transformed=True)


@lowers
def _turn_face_up(node: nodes.TurnFaceUp, ctx: Context) -> Effect:
    what = ctx.ref(node.what)
    return sides.TurnFaceUp(what) if "permanent" in ctx.mentions[-1].nouns else refuse("turning up a card")


@lowers
def _manifest(node: nodes.Manifest, ctx: Context) -> Effect:
    what, many = ctx.ref(node.what), ctx.mentions[-1].many
    effect = sides.Manifest(what, sides.CLOAKED if node.cloak else sides.MANIFESTED, ctx.one_actor())
    return made(ctx, effect, {"creature", "permanent", "card"}, many)[0]


@lowers
def _manifest_dread(_: nodes.ManifestDread, ctx: Context) -> Effect:
    return made(ctx, sides.ManifestDread(ctx.actor), {"creature", "permanent"}, False)[0]


@lowers
def _enters_prepared(_: nodes.EntersPrepared, __: Context) -> list[Ability | int]:
    return [ENTERS_PREPARED]


@lowers
def _becomes_so(node: nodes.BecomesSo, ctx: Context) -> Effect:
    what = subject(ctx, node.what)
    if node.status == "saddled":
        return sides.Designate(what, SADDLED, "saddled")
    return Prepare(what) if node.status == "prepared" else Unprepare(what)


@lowers
def _is_so(node: nodes.IsSo, ctx: Context) -> Condition:
    kind = CARD.where(Flagged(_STATUS[node.status], f"that is {node.status}"))
    return unless(node.negated, Matches(ctx.was(node.what), kind))


@lowers
def _unlocks_door(_: nodes.UnlocksDoor, ctx: Context) -> list[Trigger]:
    ctx.mention(own_mention(ctx))
    return [Trigger(events.UNLOCKING, SELF, YOU, kind=ctx.face.name)]
