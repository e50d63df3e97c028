"""The table's questions, as a worker answers them. This module loads numpy, so the page never imports it."""

from typing import Any

from kg.sim.live.chips import live_odds
from kg.sim.live.detail import detail
from kg.sim.live.position import Position


def chips(position: dict[str, Any]) -> dict[str, Any]:
    return live_odds(Position.from_json(position)).to_json()


def outlook(request: dict[str, Any]) -> dict[str, Any]:
    return detail(Position.from_json(request["position"]), request["name"], request["commander"]).to_json()
