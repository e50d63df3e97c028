"""What can be done with a deck, as links that carry it along."""

from htpy import Node

from kg.app.shell.routes import TEST, address
from kg.views.parts.controls import link_tile

_TESTS = {
    "speed": ("How fast does it win?", "bolt"),
    "cast": ("Can you cast your spells on time?", "drop"),
    "mulligan": ("How often is a hand a keep?", "hand"),
    "lab": ("Compare versions and tune the lands", "flask"),
}


def ways_to_play(deck: str | None) -> Node:
    new = None if deck else 1
    return [
        link_tile(
            "Goldfish",
            "Play alone, with the odds on every card",
            "cards",
            address("table", deck=deck),
            "primary",
        ),
        link_tile(
            "Play a bot",
            "A real game, with the rules enforced",
            "swords",
            address("duel", deck=deck, new=new),
        ),
        link_tile("Play a friend", "Two decks on this device", "people", address("two", deck=deck, new=new)),
    ]


def ways_to_test(deck: str) -> Node:
    return [
        link_tile(label, *_TESTS[route], address(route, deck=deck)) for route, label in TEST.routes.items()
    ]
