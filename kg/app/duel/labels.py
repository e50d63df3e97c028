"""What the list of recent games says of a game against the bot."""

from kg.app.duel.duel import Duel
from kg.app.recent.games import Label


def label_of(duel: Duel) -> Label:
    game = duel.game
    return Label(duel.terms.title, f"turn {game.turn}" if game.turn else "opening hand", game.over)
