"""The choice of what a deck is compared with."""

import htpy as h
from htpy import Node

from kg.app.decks.store import SavedDeck
from kg.app.lab.other_version import OtherVersion
from kg.app.shell.routes import address
from kg.decks.deck import Deck
from kg.decks.editing import differences
from kg.views.decks.picker import deck_button
from kg.views.parts.controls import button, empty_state, explanation, link_button, panel, select
from kg.views.parts.events import do, on_change
from kg.views.parts.figures import time_ago

_CHANGES_SHOWN = 12


def compared_with(other: OtherVersion, deck: Deck) -> Node:
    if (saved := other.saved) is None:
        return empty_state(
            "Nothing to compare with yet",
            "Change a card, then come back to see both versions play the same shuffles.",
            link_button("Edit the deck", address("deck", deck=other.own), "primary", "edit"),
            button("Choose another deck", do(other.choose_deck)),
        )
    versions = {str(back): _version(other, back, each) for back, each in enumerate(other.versions)}
    return panel(
        "Compared with",
        h.div(".lab-pair")[
            deck_button(saved, do(other.choose_deck)),
            len(versions) > 1
            and select("Version", versions, str(other.back), on_change(other.choose_version)),
        ],
        _changes(saved.deck, deck),
    )


def _version(other: OtherVersion, back: int, saved: SavedDeck) -> str:
    when = time_ago(other.app.host.now() - saved.saved)
    return f"{f'{back} back' if back else 'Newest'}, saved {when}"


def _changes(before: Deck, after: Deck) -> Node:
    changes = [each for each in differences(before, after) if each[0] in ("main", "commanders")]
    if not changes:
        return h.p(".muted")["The two lists are the same."]
    tags = h.div(".row")[
        [
            h.span(class_=["tag", "lab-change", {"error": by < 0}])[
                f"{by:+} {name}".replace("-", "−", by < 0)
            ]
            for _, name, by in sorted(changes, key=lambda change: change[2] < 0)
        ]
    ]
    return tags if len(changes) <= _CHANGES_SHOWN else explanation(f"{len(changes)} cards differ", tags)
