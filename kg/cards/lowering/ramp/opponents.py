"""Ramp that depends only on what any opponent does in a turn.

A goldfish game's opponents each draw a card, play a land and tap out every turn, and hold five cards.
"""

from kg.cards.lowering.abilities import made_by
from kg.cards.lowering.counts import described_by, place_of
from kg.cards.lowering.lines import Line, Part, parts_of
from kg.cards.lowering.ramp.effects import RampLine
from kg.cards.lowering.ramp.timing import Timing, scheduled
from kg.mana.description import described
from kg.mana.ramp import Ramp, Yield
from kg.mana.reading import Count
from kg.oracle.phrases import amounts, costs, qualifiers, refs
from kg.oracle.phrases.abilities import TriggeredAbility
from kg.oracle.phrases.casting.mana import Add
from kg.oracle.phrases.triggers import Deed, Happens
from kg.oracle.tree import Node

_HAND = 5
_EACH_TURN = {
    "play": (described("land"), "Each opponent is taken to play a land every turn."),
    "draw": (described(""), "Each opponent is taken to draw one card a turn, and to pay for nothing."),
}


def opposed(line: Line, opponents: int) -> RampLine | None:
    """None for a line that isn't of this kind."""
    match line.tree:
        case (
            TriggeredAbility(
                triggers=(
                    Happens(
                        subjects=(refs.SomePlayer(opponents=True),), deeds=(Deed() as deed,), timing=None
                    ),
                ),
                condition=None,
            ) as tree
        ) if deed.event in _EACH_TURN and described_by(deed.what) == _EACH_TURN[deed.event][0]:
            parts = parts_of(tree.instruction)
            if len(parts) == 2 and isinstance(parts[0].does, costs.Pay) and parts[0].who == refs.ThatPlayer():
                parts = [parts[1]._replace(under=())]
            timing = Timing((Yield(),), _EACH_TURN[deed.event][1], fleeting=True)
            return _for_each(scheduled(timing, line, parts), opponents)
    match parts_of(line.tree)[:1] if line.tree else []:
        case [Part(does=Add(mana=mana), under=()) as part] if part.clause.each and (made := made_by(mana)):
            return _counted(made[0].makes, part.clause.each, opponents)
    return None


def _counted(mana: tuple[int, ...], each: Node, opponents: int) -> RampLine | None:
    if not isinstance(each, amounts.EachObject):
        return None
    if each.what.qualifiers == (qualifiers.InZone(zone="hand", whose=refs.TargetedPlayer(opponents=True)),):
        return RampLine(Ramp(burst=mana * _HAND, caveat=f"An opponent is taken to hold {_HAND} cards."))
    if place_of(each) != "theirs" or [word.value for word in each.what.kinds[0].words] != ["tapped", "land"]:
        return None
    tapped = Yield(first=0, last=0, mana=mana * opponents, times=Count("turn"), price=1)
    caveat = "Each opponent is taken to have played a land on every earlier turn, and to have tapped out."
    return RampLine(Ramp(yields=(tapped,), caveat=caveat))


def _for_each(once: RampLine, opponents: int) -> RampLine:
    if not once.ramp:
        return once
    (one,) = once.ramp.yields
    if one.mana or one.search or one.echoes:
        return RampLine(skipped="It comes on an opponent's turn.")
    each = one._replace(treasures=one.treasures * opponents, drops=one.drops * opponents)
    return RampLine(once.ramp._replace(yields=(each,)))
