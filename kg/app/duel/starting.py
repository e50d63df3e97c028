"""Beginning a game against the bot, from any screen."""

from collections.abc import Sequence
from typing import Any

from kg.app.duel.duel import Duel
from kg.app.duel.screen import DuelScreen
from kg.app.duel.setup import sealed_build
from kg.app.duel.terms import Terms, bot_level, limited_lists, new_terms
from kg.app.shell.app import App


def play_bot(
    app: App,
    names: Sequence[str],
    opponent: Sequence[str] | None = None,
    sideboard: Sequence[str] = (),
    name: str = "Draft deck",
) -> None:
    """With no `opponent`, the bot plays the suggested deck of a Sealed pool of its own."""
    theirs, their_sideboard = sealed_build(app.host.random_seed()) if opponent is None else (opponent, [])
    _open(app, new_terms(app, name, limited_lists([names, theirs], [sideboard, their_sideboard])))


def play_on(app: App, title: str, position: dict[str, Any]) -> None:
    """Take over a reviewed game at one of its decisions. From here the search's opponent is the real one."""
    position = {key: value for key, value in position.items() if key != "trust"}
    _open(app, Terms(f"{app.host.random_seed():08x}", title, bot_level(app), position, played_on=True))


def _open(app: App, terms: Terms) -> None:
    app.service(DuelScreen).begin(Duel(terms))
    app.go("duel")
