"""A game written out by what its cards are and do, with no wording, ids or private names.

It reads only what the first release also has, so that the same code describes a game on either engine.
"""

import json
import lzma
import zlib
from pathlib import Path

GAMES = Path(__file__).parents[2] / "fixtures" / "whole-games-1.json.xz"


def recorded_games():
    """Each has a `position` as the release stored it, and the `questions` and `boards` that it led to."""
    return json.loads(lzma.decompress(GAMES.read_bytes()))


def question(game):
    decision = game.decision
    options = "; ".join(_option(game, option) for option in decision.options)
    return f"seat {decision.seat} {decision.kind}: {options}"


def _option(game, option):
    if option.kind in ("play", "cast", "activate"):
        return f"{option.kind} {option.name}"
    return _named(game, option.object) if option.kind == "pick" else option.kind


def _named(game, one):
    obj = game.live.get(one)
    if obj is None:
        return f"seat {one}" if one in (0, 1) else "something"
    return f"{obj.name} of {obj.controller}" if obj.zone == "battlefield" else obj.name


def board(game):
    """One line for each zone. A library is its size and a checksum of its order."""
    lines = [f"turn {game.turn} of seat {game.active}, step {game.step}, winner {game.winner}"]
    for seat, player in enumerate(game.players):
        order = zlib.crc32("".join(card.name for card in player.library).encode()) % 100
        lines.append(f"seat {seat} life {player.life}, library {len(player.library)} #{order}")
        for zone in ("hand", "graveyard", "exile"):
            lines.append(f"seat {seat} {zone}: {'; '.join(card.name for card in getattr(player, zone))}")
        permanents = (_permanent(game, obj) for obj in player.battlefield)
        lines.append(f"seat {seat} battlefield: {'; '.join(permanents)}")
    return lines


def _permanent(game, obj):
    words = obj.name
    if obj.power or obj.toughness:
        words += f" {obj.power}/{obj.toughness}"
    if obj.tapped:
        words += " tapped"
    if obj.counters:
        words += "".join(f" {count}×{kind}" for kind, count in sorted(obj.counters.items()))
    if obj.attached in game.live:
        words += f" on {game.live[obj.attached].name}"
    return words
