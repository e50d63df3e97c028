"""Sitting down against the bot, with no browser."""

import json

from kg.app.duel.duel import Duel
from kg.app.duel.screen import DuelScreen
from kg.app.duel.terms import Terms
from kg.bot.positions import opening
from kg.bot.recording import Recording
from kg.duel.state import USUAL
from tests.app.driver import Document, Player
from tests.duel.board import Board

DECK = ["Swamp"] * 17 + ["Last Gasp"] * 23


def seated(**settings):
    player = Player()
    for key, value in ({"bot_pace": "instant", "win_chance": False} | settings).items():
        player.app.set_setting(key, value)
    return player


def dealt(player, decks=(DECK, DECK), seed=1, level="casual", game=None):
    duel = Duel(Terms(f"game{seed}", "Test deck", level, opening(decks, seed)))
    duel.recording = Recording(game) if game else duel.recording
    player.act(lambda: player.app.service(DuelScreen).begin(duel))
    return player.open("#duel")


def at(line, **position):
    """A player at a position in the notation of `tests.duel.board`."""
    return dealt(seated(), game=Board(line, stops=USUAL, **position).game)


def lit(player):
    return [one for one in Document(player.html).elements if "lit" in one.attributes.get("class", "").split()]


def tap_at_random(player, rng):
    """Tap a lit card or a button that moves the game on. There must be one."""
    moves = [
        element
        for element in Document(player.html).elements
        if "disabled" not in element.attributes
        and json.loads(element.attributes.get("data-do", '["", ""]'))[1] in ("choose", "declare", "send_all")
    ]
    in_sheet = [one for one in moves if any(outer.tag == "dialog" for outer in one.around())]
    if player.app.sheet and not in_sheet:
        return player.tap("Close")
    return player.fire(rng.choice(in_sheet or moves + 3 * lit(player)), "do")
