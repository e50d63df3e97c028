"""The table's questions, as a worker answers them. This module loads numpy, so the page never imports it."""

from collections.abc import Generator
from typing import Any

from kg.sim.live.chips import live_odds
from kg.sim.live.detail import detail
from kg.sim.live.position import Position
from kg.sim.live.ramp.chips import detail_with_ramp, first_odds, odds_with_ramp


def lands_only_chips(position: dict[str, Any]) -> dict[str, Any]:
    return live_odds(Position.from_json(position)).to_json()


def first_chips(position: dict[str, Any]) -> dict[str, Any]:
    return first_odds(Position.from_json(position)).to_json()


def chips_with_ramp(position: dict[str, Any]) -> Generator[float, None, dict[str, Any]]:
    odds = yield from odds_with_ramp(Position.from_json(position))
    return odds.to_json()


def outlook(request: dict[str, Any]) -> dict[str, Any]:
    return detail(Position.from_json(request["position"]), request["name"], request["commander"]).to_json()


def outlook_with_ramp(request: dict[str, Any]) -> dict[str, Any]:
    position = Position.from_json(request["position"])
    return detail_with_ramp(position, request["name"], request["commander"]).to_json()
