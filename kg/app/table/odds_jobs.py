"""The table's questions, as a worker answers them."""

from kg.jobs import Work, job, sliced_job
from kg.sim.live.answer import Detail, Odds
from kg.sim.live.position import Position


@job
def lands_only_chips(position: Position) -> Odds:
    from kg.sim.live.chips import live_odds

    return live_odds(position)


@job
def first_chips(position: Position) -> Odds:
    from kg.sim.live.ramp.chips import first_odds

    return first_odds(position)


@sliced_job
def chips_with_ramp(position: Position) -> Work[Odds]:
    from kg.sim.live.ramp.chips import odds_with_ramp

    return odds_with_ramp(position)


@job
def outlook(position: Position, name: str, commander: bool) -> Detail:
    from kg.sim.live.detail import detail

    return detail(position, name, commander)


@sliced_job
def outlook_with_ramp(position: Position, name: str, commander: bool) -> Work[Detail]:
    from kg.sim.live.ramp.chips import detail_with_ramp

    return detail_with_ramp(position, name, commander)
