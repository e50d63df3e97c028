"""What the list of recent games says of a game against the bot."""

from kg.app.duel.duel import Duel
from kg.app.recent.games import Label


def label_of(duel: Duel) -> Label:
    game, is_finished = duel.game, duel.is_over and not duel.match_goes_on
    return Label(duel.terms.title, f"turn {game.turn}" if game.turn else "opening hand", is_finished)
