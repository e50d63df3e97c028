"""The ways to play the chosen deck, and the games to resume."""

import htpy as h
from htpy import Node

from kg.app.play.screen import PlayScreen
from kg.app.shell.routes import address
from kg.views.decks.picker import deck_button
from kg.views.decks.uses import ways_to_play
from kg.views.parts.controls import link_tile
from kg.views.parts.events import do
from kg.views.recent.games import recent_games
from kg.views.shell.drawing import draws


@draws(PlayScreen)
def play(screen: PlayScreen) -> Node:
    saved = screen.saved
    return [
        h.h1(".unseen")["Play"],
        h.div(".columns")[
            h.div(".stack.tight")[
                deck_button(saved, do(screen.choose_deck)),
                h.div(".link-tiles.large")[ways_to_play(saved.id if saved else None)],
            ],
            h.div(".stack.tight")[
                recent_games(screen.recent),
                link_tile(
                    "Reviews", "Look back at your games, and see what to improve", "eye", address("review")
                ),
            ],
        ],
    ]
