"""The draft screen: its lobby, and the frame around a finished pool."""

import htpy as h
from htpy import Node

from kg.app.draft.builder import Builder, colours_of
from kg.app.draft.drafting import ADVICE, Drafting
from kg.app.draft.record import Event
from kg.app.draft.screen import KINDS, TABS, DraftScreen
from kg.app.shell.routes import address
from kg.draft.table import fitted_codes
from kg.duel.sets.registry import MAIN_SET
from kg.views.draft.builder import builder, opponents
from kg.views.draft.drafting import drafting
from kg.views.draft.ratings import ratings_panel
from kg.views.draft.review import review_panel
from kg.views.parts.cards import CARD_BACK
from kg.views.parts.controls import icon_button, link_button, panel, progress_bar, select, switch, tabs
from kg.views.parts.events import do, on_change
from kg.views.parts.symbols import colour_symbols
from kg.views.shell.drawing import draws

_OFFERS = {
    "draft": ("Draft", "Three packs against seven bots, then play their decks."),
    "two": ("Pick-Two", "Four seats and two cards a pick, in half the time."),
    "sealed": ("Sealed", "Open six packs and go straight to building."),
}


@draws(DraftScreen)
def draft(screen: DraftScreen) -> Node:
    if event := screen.opening:
        share = screen.adviser.reading
        label = "Opening the packs…" if share is None else f"Reading the {event.set_code} cards…"
        return [h.h1[event.title], progress_bar(label, share or 0)]
    if isinstance(screen.part, Drafting):
        return drafting(screen, screen.part) if screen.part.event.is_drafting else h.h1["Draft"]
    return _finished(screen, screen.part) if screen.part else _lobby(screen)


def _lobby(screen: DraftScreen) -> Node:
    advises = bool(screen.app.settings.get(ADVICE, True))
    return [
        h.div[h.h1["Draft"], h.p(".muted")["Against bots, on this device."]],
        _sets(screen),
        h.div(".draft-offers")[
            [
                h.button(".draft-offer", do(screen.start, kind), type="button")[
                    h.span(".draft-fan", aria_hidden="true")[
                        [h.span(".card")[CARD_BACK]] * (KINDS[kind] or 3)
                    ],
                    h.span[h.strong[name], " ", h.span(".muted")[text]],
                ]
                for kind, (name, text) in _OFFERS.items()
            ]
        ],
        h.div(".columns")[
            panel(
                "Your drafts and pools",
                h.ul(".list")[[_listed(screen, event) for event in screen.listed]]
                if screen.listed
                else h.p(".muted")["None yet. Each is saved as you go."],
                switch(
                    "Advice while drafting",
                    advises,
                    on_change(screen.set_advice),
                    "The review is there either way.",
                ),
            ),
            ratings_panel(screen.app),
        ],
    ]


def _sets(screen: DraftScreen) -> Node:
    sets, code = screen.adviser.sets, screen.set_code
    names = {listed.code: f"{listed.name} ({listed.code})" for listed in sets.values()}
    basis = "the cards' text and our bots' games in this set" if code in fitted_codes() else "the cards' text"
    more = len(sets) == len(fitted_codes()) and [
        " For every other set, ",
        h.a(href=address("settings"))["get the latest cards"],
        ".",
    ]
    return h.div(".stack.tight.draft-sets")[
        select("Set", names, code, on_change(screen.choose_set)),
        h.p(".muted.small")[f"Advice comes from {basis}.", more],
    ]


def _listed(screen: DraftScreen, event: Event) -> Node:
    if event.pod and event.is_drafting:
        offer = event.pod.offer(0)
        state: Node = f"Resume at pack {offer.pack}, pick {offer.pick}"
    else:
        state = [colour_symbols(colours_of(event.main or ())), f" {len(event.pool)} cards"]
    return h.li(id=f"event-{event.id}")[
        h.a(".grow.draft-event", href=address("draft", id=event.id))[
            h.b[event.title], " ", h.span(".muted.small")[state]
        ],
        icon_button("trash", f"Delete this {event.title}", do(screen.delete, event.id)),
    ]


def _finished(screen: DraftScreen, part: Builder) -> Node:
    event = part.event
    tab = screen.tab if event.pod else "deck"
    links = [(label, address("draft", id=event.id, tab=key), key == tab) for key, label in TABS.items()]
    if tab == "review":
        body = review_panel(screen.app, part.guide, event.picks)
    else:
        body = builder(part) if tab == "deck" else opponents(part)
    return [
        h.div(".row")[
            h.h1(".grow")[event.title],
            _share(screen, event),
            link_button("All drafts", address("draft"), "quiet"),
        ],
        event.pod and tabs("This draft", links),
        body,
    ]


def _share(screen: DraftScreen, event: Event) -> Node:
    per_pick = event.pod.per_pick if event.pod else 0
    kind = next(kind for kind, cards in KINDS.items() if cards == per_pick)
    code = None if event.set_code == MAIN_SET.upper() else event.set_code
    link = screen.app.host.link(address("draft", **{kind: event.seed}, set=code))
    return event.seed is not None and icon_button(
        "link", "Copy a link to the same packs", do(screen.app.frame.copy, link)
    )
