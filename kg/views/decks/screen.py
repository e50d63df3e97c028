"""The first screen."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.decks.picker import unsaved_samples
from kg.app.decks.screen import DecksScreen
from kg.app.shell.routes import TEST, address
from kg.cards.pool import Pool
from kg.views.decks.finding import searchable
from kg.views.decks.importer import paste_box, sentences
from kg.views.decks.picker import deck_label, sample_label
from kg.views.parts.controls import button, file_button, link_tile, notice
from kg.views.parts.events import do, on_change
from kg.views.parts.figures import cards_as_of
from kg.views.recent.games import recent_games
from kg.views.shell.drawing import draws

_MORE = Markup(
    h.div(".link-tiles")[
        link_tile("Play a bot", "Any deck, with the rules enforced", "swords", address("duel", new=1)),
        link_tile(
            "Test a deck", "Its speed, its mana and its hands", "chart", address(next(iter(TEST.routes)))
        ),
        link_tile("Draft", "Against bots, with advice on each pick", "pack", address("draft")),
        link_tile("Arena", "Your games, stats and replays", "trophy", address("arena")),
    ]
)


@draws(DecksScreen)
def home(screen: DecksScreen) -> Node:
    listed = screen.listed
    return h.div(class_=["home", {"returning": bool(listed.all)}])[
        _paste(screen),
        h.div(".stack")[
            bool(screen.report) and notice(sentences(screen.report), "warning"),
            recent_games(screen.recent),
            _decks(screen, screen.app.store.changes, listed.query, listed.most_shown),
        ],
        h.section(".stack.tight.home-more")[h.h2["More to do"], _MORE, screen.pool and _source(screen.pool)],
    ]


@lru_cache(maxsize=1)
def _decks(screen: DecksScreen, *_: object) -> Markup:
    """Drawn again only when the other arguments change, and so not as the player types a list."""
    listed = screen.listed
    shown = listed.found[: listed.most_shown]
    own = [_row(screen, each.id, each.deck.name, deck_label(each.deck)) for each in shown]
    samples = [_row(screen, each.key, each.name, sample_label(each)) for each in unsaved_samples(listed.all)]
    new = button("New", do(screen.start_empty), "quiet", "plus", aria_label="New empty deck")
    title, action = ("Samples", None) if listed.all else ("Or try a sample", new)
    return Markup(
        h.fragment[
            bool(listed.all) and _shelf("Your decks", searchable(listed, h.ul(".shelf")[own]), new),
            bool(samples) and not listed.query and _shelf(title, h.ul(".shelf")[samples], action),
        ]
    )


def _paste(screen: DecksScreen) -> Node:
    importer = screen.importer
    filled = bool(importer.text)
    return h.section(".panel.paste")[
        h.h1["Paste a deck. ", h.span["Play it with live odds."]],
        h.p(".muted")["From Arena, Moxfield, Archidekt, MTGO or anywhere else. It stays on this device."],
        paste_box(importer),
        h.div(".row.fill.paste-actions")[
            button("Deal a hand", do(screen.deal_pasted), "primary", "play"),
            filled and button("Save", do(screen.save_pasted)),
            filled and button("Clear", do(importer.clear), "quiet"),
            not filled and file_button("Open a file", on_change(screen.take_files)),
        ],
    ]


def _source(pool: Pool) -> Node:
    return h.p(".muted.home-source")[h.a(href=address("cards"))[cards_as_of(pool)]]


def _shelf(title: str, rows: Node, action: Node) -> Node:
    return h.section(".stack.tight")[h.header(".row.spread.shelf-head")[h.h2[title], action], rows]


def _row(screen: DecksScreen, id: str, name: str, label: Node) -> Node:
    return h.li(id=f"deck-{id}")[
        h.a(href=address("deck", deck=id))[label],
        button("Deal", do(screen.deal, id), "deal", "play", aria_label=f"Deal {name}"),
    ]
