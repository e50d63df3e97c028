"""What the draft's views share: cards by name, piles of them, and figures in points."""

from collections import Counter
from collections.abc import Callable, Iterable

import htpy as h
from htpy import Node

from kg.app.card_data.pictures import picture_of
from kg.app.draft.adviser import Adviser
from kg.app.shell.app import App
from kg.cards.card import Card
from kg.draft.guide import Guide
from kg.views.parts.cards import badge, card_button, card_face, card_front, frame_colours
from kg.views.parts.events import Binding, do, on_hold


def points(chance: float, signed: bool = False) -> str:
    """A change in win chance, in percentage points."""
    shown = round(chance * 100, 1) + 0.0
    return f"{shown:{'+' if signed and shown else ''}.1f}".replace("-", "−")


def face(app: App, guide: Guide, name: str) -> Node:
    adviser = app.service(Adviser)
    card, rarity = adviser.card(name), adviser.rarity(name, guide.set_code)
    picture = picture_of(app, card)
    return (
        card_face(card.front, picture, next(iter(card.faces[1:]), None), rarity)
        if card.layout == "prepare"
        else card_front(card, picture, rarity)
    )


def peek(app: App, guide: Guide, name: str, pool: Iterable[str] | None = None, held: bool = False) -> Binding:
    """A tap, or if `held` a long press, that opens the card's sheet."""
    bind = on_hold if held else do
    return bind(
        app.service(Adviser).peek, name, guide.set_code, guide.per_pick, None if pool is None else list(pool)
    )


def by_cost(card: Card) -> tuple[bool, int, str]:
    return card.front.is_land, card.mana_value, card.name


def by_colour(card: Card) -> tuple[bool, int, list[int], int, str]:
    colours = frame_colours(card.front)
    return card.front.is_land, len(colours) or 9, [*map("WUBRG".index, colours)], card.mana_value, card.name


def pile(
    app: App,
    guide: Guide,
    id: str,
    names: Iterable[str],
    order: Callable[[Card], tuple[object, ...]] = by_cost,
    tap: Callable[[str], object] | None = None,
) -> Node:
    """Cards in a grid, with copies stacked. A tap runs `tap` on the name, or else opens the card."""
    adviser = app.service(Adviser)
    counts = sorted(Counter(names).items(), key=lambda entry: order(adviser.card(entry[0])))
    return h.div(".card-grid.draft-pile", id=id)[
        [
            card_button(
                face(app, guide, name),
                do(tap, name) if tap else peek(app, guide, name),
                peek(app, guide, name, held=True),
                extras=count > 1 and badge(f"×{count}", "count"),
            )
            for name, count in counts
        ]
    ]


def curve(app: App, names: Iterable[str]) -> Node:
    """The spells by mana value, creatures at the bottom of each bar."""
    cards = [card for card in map(app.service(Adviser).card, names) if card.spells]
    steps = {"1": (0, 1), "2": (2,), "3": (3,), "4": (4,), "5": (5,), "6+": range(6, 99)}
    columns = {
        label: [card for card in cards if card.mana_value in values] for label, values in steps.items()
    }
    top = max(6, *map(len, columns.values()))

    def column(label: str, own: list[Card]) -> Node:
        creatures = sum(card.front.has_type("Creature") for card in own)
        return h.div(role="img", aria_label=f"{len(own)} at {label} mana, {creatures} of them creatures")[
            h.b[len(own)],
            h.i(style=f"height:{44 * (len(own) - creatures) // top}px"),
            h.i(".bodies", style=f"height:{44 * creatures // top}px"),
            h.span[label],
        ]

    bars = [column(*each) for each in columns.items()]
    key = h.span(".draft-key.bodies")["creatures"], h.span(".draft-key")["other spells"]
    return h.div[
        h.div(".draft-curve", role="group", aria_label="Mana curve")[bars],
        h.div(".row.muted.small", aria_hidden="true")[key],
    ]
