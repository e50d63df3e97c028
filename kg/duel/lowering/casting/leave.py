"""What is added to leave to cast a card, and leave that a keyword gives to other cards."""

from collections.abc import Sequence
from dataclasses import replace

from kg.duel.abilities import Price, Triggered
from kg.duel.durations import THROUGH_YOUR_NEXT_TURN
from kg.duel.events import MOVING, RESOLVED, Trigger
from kg.duel.language import Ability, Effect, Ref
from kg.duel.lowering.context import Context, Mention, lowers, refuse
from kg.duel.lowering.moving.links import keeps_track
from kg.duel.lowering.nouns import describe, one_filter
from kg.duel.lowering.sentences import NOTHING, in_order, sentence
from kg.duel.places import EXILE, GRAVEYARD, STACK, UPKEEP
from kg.duel.replacement import Replacement
from kg.duel.targets import Target
from kg.duel.vocabulary.boosts import AddCounters, Give
from kg.duel.vocabulary.conditions import Matches, there_is
from kg.duel.vocabulary.filters import CARD, SPELL, Filter
from kg.duel.vocabulary.flow import If, Later
from kg.duel.vocabulary.imposing import BOUND, Impose
from kg.duel.vocabulary.mechanics.actions import Known
from kg.duel.vocabulary.moving.searching import FromOutside, ToOutside
from kg.duel.vocabulary.moving.traces import KeepTrack
from kg.duel.vocabulary.play_rules import MayPlayFrom
from kg.duel.vocabulary.refs import THAT_SPELL, CardOf, Results, Subjects
from kg.duel.vocabulary.removal import StillIn
from kg.duel.vocabulary.replacements import GoesTo
from kg.duel.vocabulary.spells import MayPlay, WillEnterWith
from kg.duel.vocabulary.triggers import at_each
from kg.duel.ways import Way
from kg.oracle import tree
from kg.oracle.phrases.casting import leave as nodes
from kg.oracle.phrases.nouns import Description, Kind
from kg.oracle.phrases.numbers import Variable
from kg.oracle.phrases.refs import This
from kg.oracle.phrases.statics.characteristics import Gains

_SPELL = Subjects("that spell")


def _way_before(ctx: Context) -> Way:
    way = getattr(ctx.last_leave, "way", None)
    return way if isinstance(way, Way) else refuse("a spell cast this way, with no leave before")


def _ride(ctx: Context, kinds: Sequence[Kind], effect: Effect) -> Effect:
    """The sentence adds to the one before, and so does nothing in its own place."""
    way = _way_before(ctx)
    if kinds:
        spells = one_filter(describe(ctx, Description(kinds=tuple(kinds))))
        if spells.zone != STACK:
            refuse("casting what isn't called a spell")
        effect = effect if spells.words() == SPELL.words() else If(Matches(_SPELL, spells), effect)
    way.rider = way.rider + effect if way.rider else effect
    return NOTHING


def _exiled_in_place_of_buried(spell: Ref, called: str, then: Effect | None = None, kind: str = "") -> Effect:
    burial = Trigger(MOVING, BOUND, goal=(GRAVEYARD,), kind=kind)
    return Impose((Replacement(burial, GoesTo(EXILE), then),), on=spell, limit=1, called=called)


@lowers
def _exiled_afterwards(node: nodes.ExiledAfterwards, ctx: Context) -> Effect:
    return _ride(
        ctx, node.kinds, _exiled_in_place_of_buried(_SPELL, "it goes to exile instead of a graveyard")
    )


@lowers
def _if_cast_this_way(node: nodes.IfCastThisWay, ctx: Context) -> Effect:
    if any(isinstance(each, This | Variable) for each in node.then.walk()):
        refuse("what a spell that is cast this way can't know")
    inner = ctx.fresh()
    inner.mention(Mention(_SPELL, _SPELL, frozenset({"spell", "permanent", "creature", "artifact"})))
    effect = sentence(inner, node.then)
    if not all(isinstance(step, WillEnterWith | Impose | Give) for step in effect.steps) or any(
        isinstance(term, Target) for term in effect.walk(deep=False)
    ):
        refuse("such a sequel to casting a spell this way")
    return _ride(ctx, node.kinds, effect)


@lowers
def _costs_more(node: nodes.CostsMoreThisWay, ctx: Context) -> Effect:
    way, leave = _way_before(ctx), ctx.last_leave
    if way.extra or not isinstance(leave, MayPlay):
        refuse("a further cost for such leave")
    leave.yours = replace(way) if node.by_opponent else None
    way.extra = Price(node.mana)
    return NOTHING


@lowers
def _about_leave(node: nodes.AboutLeave, ctx: Context) -> list[Ability | int]:
    ctx.effect(node.rider)
    return []


@lowers
def _exile_as_it_resolves(node: nodes.ExileAsItResolves, ctx: Context) -> Effect:
    spell = next((each.now for each in ctx.mentions[-1:] if "spell" in each.nouns), None)
    card = CardOf(Subjects("it"))
    marks: list[Effect] = [AddCounters(card, ctx.number(each.amount), each.kind) for each in node.counters]
    called = "exile that spell as it resolves" + "".join(f", and {mark.words()}" for mark in marks)
    then = in_order([*marks, *[KeepTrack(card)] * keeps_track(ctx)])
    effect = _exiled_in_place_of_buried(spell or refuse("what is no spell"), called, then, RESOLVED)
    ctx.attempt, ctx.mentions = "", ()  # nothing has happened yet for a later sentence to speak of
    return effect


@lowers
def _from_outside(_: nodes.MayPlayFromOutside, __: Context) -> Effect:
    back = Triggered(
        at_each(UPKEEP), ToOutside(Subjects("that card")), provided=there_is(StillIn(THAT_SPELL, EXILE))
    )
    called = "choose a card of your sideboard, which waits in exile for you to play it this turn"
    lending = (
        FromOutside(CARD, to=EXILE) + MayPlay(Results("it")) + Later(back, THROUGH_YOUR_NEXT_TURN, once=True)
    )
    return Known(lending, called)


def ways_given(ctx: Context, cards: Filter, predicate: tree.Predicate) -> Ability:
    """ "Instant cards in your graveyard have retrace"."""
    given = predicate.abilities if isinstance(predicate, Gains) else ()
    ways = [ability for each in given for ability in ctx.fresh().abilities(each)]
    if len(ways) != 1 or not isinstance(way := ways[0], Way) or way.zone != GRAVEYARD:
        refuse("such an ability on cards in a graveyard")
    return MayPlayFrom(CARD.in_your_graveyard, replace(cards, zone="", whose=None), way)
