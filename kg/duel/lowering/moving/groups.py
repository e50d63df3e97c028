"""What is said of several objects as they are chosen."""

from typing import NamedTuple

from kg.duel.lowering.context import Context, refuse
from kg.duel.places import GRAVEYARD
from kg.duel.targets import Together
from kg.duel.vocabulary.moving.groups import CONTROLLERS, AllDifferent, AllShare, TotalAtMost
from kg.oracle.phrases.moving import groups as nodes
from kg.oracle.phrases.nouns import Description
from kg.oracle.phrases.qualifiers import InZone
from kg.oracle.tree import Players, Qualifier


class Group(NamedTuple):
    together: Together | None = None
    at_random: bool = False
    chooser: Players | None = None


def as_group(ctx: Context, what: Description) -> tuple[Description, Group]:
    """A description of each object, and what it said of them as a group."""
    group = Group()
    kept: list[Qualifier] = []
    for each in what.qualifiers:
        if not isinstance(each, nodes.OfGroup):
            kept.append(each)
        elif isinstance(each, nodes.AtRandom):
            group = group._replace(at_random=True)
        elif isinstance(each, nodes.ChosenBy):
            group = group._replace(chooser=each.who)
        elif group.together:
            refuse("two conditions on a group")
        elif isinstance(each, nodes.Alike | nodes.Differing) and not what.may_be_plural:
            refuse("one object as a group")
        else:
            group = group._replace(together=_together(ctx, each))
            kept += [InZone(zone=GRAVEYARD)] * isinstance(each, nodes.OneGraveyard)
    if group.at_random and (group.together or group.chooser):
        refuse("a condition on what is chosen at random")
    return what if group == Group() else what.but(qualifiers=tuple(kept)), group


def _together(ctx: Context, node: nodes.OfGroup) -> Together:
    if isinstance(node, nodes.Differing):
        return AllDifferent(node.trait)
    if isinstance(node, nodes.Alike):
        return AllShare(node.trait, f"that share a {node.trait.removesuffix('s')}")
    if isinstance(node, nodes.WithTotal):
        if node.comparison.sign != "le":
            refuse("a least total")
        return TotalAtMost(node.stat, ctx.number(node.comparison.than))
    return AllShare(CONTROLLERS, "(all in the same one)")
