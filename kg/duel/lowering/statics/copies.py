"""Copies of permanents."""

from collections.abc import Sequence

from kg.duel.language import BOOST_LAYER, Ability, Change, Effect
from kg.duel.lowering.conditions import all_of
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.damage import subject
from kg.duel.lowering.mentions import latest_object, made, own_mention
from kg.duel.lowering.nouns import filter_of, nouns_of
from kg.duel.lowering.refs import located, pattern
from kg.duel.lowering.statics.characteristics import granted
from kg.duel.lowering.statics.continuous import duration_of, said_by
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.conditions import Matches
from kg.duel.vocabulary.copies import AlteredCopy, CreateTokenCopies, EnterAsCopy, Exceptions
from kg.duel.vocabulary.flow import If
from kg.duel.vocabulary.imposing import JoinAttack
from kg.duel.vocabulary.memory import WasDone
from kg.duel.vocabulary.refs import SELF as THIS
from kg.duel.vocabulary.statics import AsEnters
from kg.oracle.phrases.refs import It, Some
from kg.oracle.phrases.sentences import Reflexive
from kg.oracle.phrases.statics import copies as nodes
from kg.oracle.phrases.statics.entering import ItEnters
from kg.oracle.tokens import SELF


def exceptions_of(
    ctx: Context, exceptions: Sequence[nodes.CopyException], *, in_ability: bool = True
) -> Exceptions:
    with ctx.aside():
        said = said_by(ctx, [each.predicate for each in exceptions if each.predicate])
    changes: list[Change] = [
        *said.changes,
        *(change for each in exceptions for change in granted(ctx, each.abilities)),
    ]
    this_ability = any(each.this_ability for each in exceptions)
    if (
        said.rules
        or said.deeds
        or any(each.layer >= BOOST_LAYER or each.removes_abilities for each in changes)
    ):
        refuse("such an exception to a copy")
    if this_ability and not in_ability:
        refuse("“this ability” on what enters as a copy")
    if in_ability and any(each.enters for each in exceptions):
        refuse("a copy that enters with more")
    name = next((each.name for each in exceptions if each.name), "")
    return Exceptions(tuple(changes), ctx.face.name if name == SELF else name, this_ability)


@lowers
def _enters_copying(node: nodes.EntersCopying, ctx: Context) -> list[Ability | int]:
    ctx.mention(own_mention(ctx))
    some = node.what if isinstance(node.what, Some) else Some(what=node.any or refuse("a copy of nothing"))
    copying = EnterAsCopy(
        located(pattern(ctx, some)), exceptions_of(ctx, node.exceptions, in_ability=False), node.tapped
    )
    effect, result = made(ctx, copying, nouns_of(some.what), False)
    for each in node.exceptions:
        if each.enters:
            kinds = [Matches(THIS, filter_of(each.only_as.words))] if each.only_as else []
            with ctx.having(entering=True):
                effect += If(
                    all_of([WasDone(result.key, "it is a copy"), *kinds]),
                    ctx.effect(ItEnters(how=each.enters)),
                )
    if node.then:
        ctx.attempt = result.key
        effect += ctx.effect(Reflexive(body=node.then))
    return [AsEnters(effect)]


@lowers
def _becomes_copy(node: nodes.BecomesCopy, ctx: Context) -> Effect:
    earlier = latest_object(ctx) if node.model == It() else None  # "it" is never what becomes the copy
    what = subject(ctx, node.what)
    with ctx.aside():
        if earlier:
            ctx.mention(earlier._replace(aside=False))
        model = ctx.was(node.model)
    return Give(
        what, AlteredCopy(model, None, exceptions_of(ctx, node.exceptions)), duration_of(ctx, node.duration)
    )


@lowers
def _create_copy(node: nodes.CreateCopy, ctx: Context) -> Effect:
    with ctx.having(times=None):
        model = ctx.was(node.model)
    named, amount = ctx.mentions[-1], ctx.scaled(ctx.number(node.amount))
    effect: Effect = CreateTokenCopies(
        model, amount, exceptions_of(ctx, node.exceptions), node.tapped, ctx.actor
    )
    ctx.last_token = None if node.attacking else effect
    nouns = named.nouns - {"card", "spell"} | {"token", "permanent"}
    return made(
        ctx, JoinAttack(effect) if node.attacking else effect, nouns, amount != 1 or named.many, "created"
    )[0]
