"""The first screen."""

import htpy as h
from htpy import Node

from kg.app.decks.picker import unsaved_samples
from kg.app.decks.screen import DecksScreen
from kg.app.shell.routes import address
from kg.cards.pool import Pool
from kg.views.decks.importer import paste_box, sentences
from kg.views.decks.picker import deck_label, sample_label
from kg.views.parts.controls import button, file_button, notice
from kg.views.parts.events import do, on_change
from kg.views.shell.drawing import draws


@draws(DecksScreen)
def home(screen: DecksScreen) -> Node:
    saved = screen.decks.all()
    own = [_row(screen, each.id, each.deck.name, deck_label(each.deck)) for each in saved]
    samples = [_row(screen, each.key, each.name, sample_label(each)) for each in unsaved_samples(saved)]
    new = button("New", do(screen.start_empty), "quiet", "plus", aria_label="New empty deck")
    return h.div(".home")[
        h.div(".stack.tight")[_paste(screen), screen.pool and _source(screen.pool)],
        h.div(".stack")[
            bool(screen.report) and notice(sentences(screen.report), "warning"),
            bool(own) and _shelf("Your decks", own, new),
            bool(samples) and _shelf("Samples" if own else "Or try a sample", samples, None if own else new),
        ],
    ]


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
    source = f"{pool.source}, {pool.date}" if pool.date else pool.source
    return h.p(".muted.home-source")[f"{pool.count:,} cards from ", h.a(href=address("cards"))[source]]


def _shelf(title: str, rows: list[Node], action: Node) -> Node:
    return h.section(".stack.tight")[
        h.header(".row.spread.shelf-head")[h.h2[title], action], h.ul(".shelf")[rows]
    ]


def _row(screen: DecksScreen, id: str, name: str, label: Node) -> Node:
    return h.li(id=f"deck-{id}")[
        h.a(href=address("deck", deck=id))[label],
        button("Deal", do(screen.deal, id), "deal", "play", aria_label=f"Deal {name}"),
    ]
