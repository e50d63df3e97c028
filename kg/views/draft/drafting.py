"""A pack to pick from, with or without advice."""

import htpy as h
from htpy import Node

from kg.app.draft.adviser import Adviser
from kg.app.draft.drafting import Drafting
from kg.app.draft.screen import DraftScreen
from kg.draft.advice import Advice
from kg.draft.guide import Guide
from kg.draft.picks import DRAFT_SIZE
from kg.views.draft.advice import about, advice_on, call, pairs, signals, slot, taken
from kg.views.draft.pieces import by_colour, curve, face, peek, pile
from kg.views.parts.cards import card_button, card_text
from kg.views.parts.controls import button, icon_button, panel, switch
from kg.views.parts.events import do, on_change, repeating


def drafting(screen: DraftScreen, seat: Drafting) -> Node:
    app, offer, pool = seat.app, seat.offer, seat.event.pool
    guide = app.service(Adviser).guide(seat.event.set_code, seat.pod.per_pick)
    advice = advice_on(app, guide, offer.offered, pool) if seat.advises else None
    two = "Take two · " if guide.per_pick == 2 else ""
    return [
        h.div(".row")[
            h.div(".grow")[
                h.h1[f"Pack {offer.pack}, pick {offer.pick}"],
                h.p(".muted.small")[f"{two}Passing {'left' if offer.pack % 2 else 'right'}"],
            ],
            icon_button("undo", "Take back the last pick", do(seat.undo), disabled=not seat.earlier),
            switch("Advice", seat.advises, on_change(screen.set_advice)),
        ],
        h.div(".draft-table")[
            h.div(".stack.tight")[
                advice and call(advice),
                h.ol(".card-grid.draft-pack", id="pack", aria_label="The pack")[_slots(seat, guide, advice)],
                advice and [taken(app, guide, (*seat.event.picks, offer)), about(app, guide)],
            ],
            h.div(".stack")[
                _choice(seat),
                advice and [signals(app, guide, (*seat.event.picks, offer)), pairs(app, guide, pool)],
            ],
        ],
        panel(
            f"Your picks: {len(pool)} of {DRAFT_SIZE}",
            [curve(app, pool), pile(app, guide, "picks", pool, by_colour)]
            if pool
            else h.p(".muted")["Tap a card to read it, then take it."],
            h.div(".row")[button("Pick the rest for me", do(seat.finish), "quiet", "next")],
        ),
    ]


def _slots(seat: Drafting, guide: Guide, advice: Advice | None) -> Node:
    app, offered = seat.app, seat.offer.offered

    def card(place: int) -> Node:
        name = offered[place]
        sheet = peek(app, guide, name, seat.event.pool if advice else None, held=True)
        look = "chosen" if place in seat.chosen else ""
        tap = do(seat.tap, seat.turn, place)
        # Where one card is taken, a double tap is one pick.
        return card_button(
            face(app, guide, name), repeating(tap) if seat.pod.per_pick == 1 else tap, sheet, look=look
        )

    if advice is None:
        return [h.li(".draft-slot")[card(place)] for place in range(len(offered))]
    ranks = [ranked.name for ranked in advice.cards]
    places = sorted(range(len(offered)), key=lambda place: ranks.index(offered[place]))
    return [
        slot(guide, advice, ranked, card(place)) for ranked, place in zip(advice.cards, places, strict=True)
    ]


def _choice(seat: Drafting) -> Node:
    """The chosen card's text, over the button that takes it."""
    names = [seat.offer.offered[place] for place in seat.chosen]
    if not names:
        return None
    is_ready = len(names) == seat.pod.per_pick
    label = f"Take {' and '.join(names)}" if is_ready else "Choose one more"
    return h.div(".draft-choice", id="choice")[
        h.div(".draft-choice-text", tabindex="0")[
            card_text(*seat.app.service(Adviser).card(names[-1]).faces)
        ],
        h.div(".draft-choice-actions")[
            icon_button("close", "Put back", do(seat.put_back)),
            button(label, do(seat.take, seat.turn), "primary grow", disabled=not is_ready),
        ],
    ]
