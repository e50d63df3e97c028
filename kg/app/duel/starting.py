"""Beginning a game against the bot, from any screen."""

from collections.abc import Sequence
from typing import Any

from kg.app.duel.duel import Duel, Terms
from kg.app.duel.screen import DuelScreen
from kg.app.duel.setup import bot_level, new_terms
from kg.app.shell.app import App


def play_bot(
    app: App,
    names: Sequence[str],
    opponent: Sequence[str] | None = None,
    sideboard: Sequence[str] = (),
    name: str = "Draft deck",
) -> None:
    """With no `opponent`, the bot plays the suggested deck of a Sealed pool of its own."""
    _open(app, new_terms(app, name, names, sideboard, opponent))


def play_on(app: App, title: str, position: dict[str, Any]) -> None:
    """Take over a reviewed game at one of its decisions."""
    _open(app, Terms(f"{app.host.random_seed():08x}", title, bot_level(app), position, played_on=True))


def _open(app: App, terms: Terms) -> None:
    app.service(DuelScreen).begin(Duel(terms))
    app.go("duel")
