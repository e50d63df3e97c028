"""Where a card must be for each of its abilities to work (113.6)."""

from collections.abc import Sequence
from dataclasses import replace

from kg.duel.abilities import Activated, InCommandZone, Triggered
from kg.duel.language import Ability, Condition
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import own_mention
from kg.duel.lowering.triggers import OWN_ZONES
from kg.duel.places import BATTLEFIELD, COMMAND, EXILE, GRAVEYARD, LIBRARY, STACK
from kg.duel.vocabulary.conditions import Matches, Not
from kg.duel.vocabulary.filters import PERMANENT, Filter
from kg.duel.vocabulary.refs import SELF, AnyOf
from kg.duel.ways import PlayRule
from kg.oracle.phrases import players as nodes

_EMINENT = Matches(SELF, AnyOf((PERMANENT, Filter(zone=COMMAND))), present=True)
_IS_EMINENT = Not(Not(_EMINENT), "~ is in the command zone or on the battlefield")


@lowers
def _is_eminent(_: nodes.IsEminent, ctx: Context) -> Condition:
    ctx.mention(own_mention(ctx))
    return _IS_EMINENT


def in_their_zones(abilities: Sequence[Ability | int]) -> list[Ability | int]:
    """Each ability as the rules look it up. One that they never would is refused."""
    placed: list[Ability | int] = []
    for ability in abilities:
        if isinstance(ability, Activated | Triggered) and ability.zone == COMMAND:
            placed.append(InCommandZone(replace(ability, zone=BATTLEFIELD)))
        elif isinstance(ability, Ability) and _IS_EMINENT in ability.walk():
            if not isinstance(ability, Triggered | PlayRule):
                refuse("such an ability in the command zone")
            placed += [ability, InCommandZone(ability)]
        else:
            placed.append(
                ability if _is_looked_up(ability) else refuse("an ability that works from that zone")
            )
    return placed


def _is_looked_up(ability: Ability | int) -> bool:
    if isinstance(ability, Triggered) and ability.zone not in (BATTLEFIELD, GRAVEYARD):
        return all(
            each.what is SELF and OWN_ZONES.get(each.event) == ability.zone for each in ability.triggers
        )
    return not isinstance(ability, Activated) or ability.zone not in (EXILE, LIBRARY, STACK)
