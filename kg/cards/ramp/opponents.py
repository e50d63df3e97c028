"""Reads ramp that depends only on what any opponent does in a turn.

A goldfish game's opponents each draw a card, play a land and tap out every turn, and hold five cards.
"""

from kg.cards.ramp.effects import RampLine, read_effect
from kg.cards.ramp.timing import Timing, scheduled
from kg.cards.reading.text import pattern, whole
from kg.mana.ramp import Ramp, Yield
from kg.mana.reading import Count

_HAND = 5
_EACH_TURN = (
    (r"Whenever an opponent plays a land, (.+)", "Each opponent is taken to play a land every turn."),
    (
        r"Whenever an opponent draws a card, (?:that player may pay \S+\. If the player doesn't, )?(.+)",
        "Each opponent is taken to draw one card a turn, and to pay for nothing.",
    ),
)


def read_opposed(line: str, opponents: int) -> RampLine | None:
    """None for a line that isn't of this kind."""
    for trigger, caveat in _EACH_TURN:
        if found := whole(trigger, line):
            return _for_each(scheduled(Timing((Yield(),), caveat, fleeting=True), found[1], line), opponents)
    counted = pattern(
        r"(?:• )?Add (\{[WUBRGC]\}) for each"
        r" (?:(card in target opponent's hand)|tapped land your opponents control)\."
    ).match(line)
    if not counted or not (one := read_effect(f"Add {counted[1]}.", line).ramp):
        return None
    if counted[2]:
        return RampLine(Ramp(burst=one.burst * _HAND, caveat=f"An opponent is taken to hold {_HAND} cards."))
    tapped = Yield(first=0, last=0, mana=one.burst * opponents, times=Count("turn"), price=1)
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
