"""The card data screen."""

import datetime

import htpy as h
from htpy import Node

from kg.app.card_data.screen import CardsScreen
from kg.cards.card import Card
from kg.cards.pool import Pool
from kg.views.parts.controls import button, explanation, file_button, notice, panel, progress_bar, switch
from kg.views.parts.events import do, on_change
from kg.views.parts.figures import answer, cards_as_of
from kg.views.shell.drawing import draws

_BULK_PAGE = "https://scryfall.com/docs/api/bulk-data"
_MISSING_SHOWN = 8


@draws(CardsScreen)
def cards(screen: CardsScreen) -> Node:
    return [
        h.h1(".unseen")["Card data"],
        h.div(".columns")[_pool(screen), h.div(".stack")[_look_up(screen), _pictures(screen)]],
    ]


def _day(pool: Pool) -> str:
    try:
        day = datetime.date.fromisoformat(pool.date)
    except ValueError:
        return "undated"
    return f"{day.day} {day:%b %Y}"


def _pool(screen: CardsScreen) -> Node:
    pool, is_built_in = screen.pool, screen.pools.is_built_in
    return panel(
        "Your cards",
        answer(cards_as_of(pool), not is_built_in and f"From {pool.source}, {_day(pool)}."),
        pool.incomplete_count > 0
        and notice(
            f"{pool.incomplete_count:,} two-part cards, such as adventures, are missing their second half's "
            "rules text, though the odds count nearly all of them. Get the latest cards to fill it in.",
            "warning",
        ),
        not is_built_in and _against_built_in(screen),
        screen.error and notice(screen.error, "error"),
        _loading(screen) if screen.is_loading else _newer(screen),
        is_built_in and explanation("Where these come from", h.p[f"From the {pool.source}, {_day(pool)}."]),
        actions=h.span(".tag")["Built in" if is_built_in else "Loaded by you"],
    )


def _against_built_in(screen: CardsScreen) -> Node:
    pool, built_in = screen.pool, screen.built_in
    is_poorer = 2 * pool.count < built_in.count or pool.date < built_in.date
    back = button("Use the built-in cards", do(screen.use_built_in), "quiet", disabled=screen.is_loading)
    text = f"The app comes with {built_in.count:,} cards, as of {_day(built_in)}."
    return notice(text, "warning" if is_poorer else "info", back)


def _loading(screen: CardsScreen) -> Node:
    label = f"{screen.cards_read:,} cards read" if screen.cards_read else "Starting…"
    return progress_bar(label, screen.progress, do(screen.cancel))


def _newer(screen: CardsScreen) -> Node:
    return [
        h.div(".row.fill")[
            button("Get the latest cards", do(screen.get_latest), "primary", "download"),
            file_button("Open a card file", on_change(screen.open_file)),
        ],
        h.p(".muted.small")["About 25 MB, kept on this device. Scryfall learns nothing of your decks."],
        explanation(
            "If the download fails",
            h.p[
                "Download “Oracle Cards” from ",
                h.a(href=_BULK_PAGE, target="_blank", rel="noreferrer")["Scryfall's bulk data page"],
                " and open it here as it comes (.jsonl.gz) or unpacked. “Default Cards” is larger, and has "
                "every printing, for Arena's logs and for lists in other languages.",
            ],
        ),
    ]


def _lack(card: Card) -> str:
    return "Unknown" if card.is_unknown else "Incomplete" if card.incomplete else "Text missing"


def _look_up(screen: CardsScreen) -> Node:
    missing, lookup = screen.missing, screen.lookup
    if not missing:
        return panel("Missing cards", h.p(".muted")["No saved deck has an unknown or incomplete card."])
    rows = [
        h.li[h.span(".grow")[card.name], h.span(".tag.warning")[_lack(card)]]
        for card in missing[:_MISSING_SHOWN]
    ]
    more = len(missing) - len(rows)
    return panel(
        "Missing cards",
        h.ul(".list")[rows, more > 0 and h.li(".muted")[f"and {more:,} more"]],
        progress_bar("Asking Scryfall…", lookup.progress)
        if lookup.running
        else button(f"Look up {len(missing):,} at Scryfall", do(screen.look_up), icon="search"),
        h.p(".muted.small")["This sends those names to Scryfall, and nothing else."],
    )


def _pictures(screen: CardsScreen) -> Node:
    pictures = screen.pictures
    status: Node = None
    if pictures.running and pictures.waiting:
        saved = len(pictures.saved)
        status = progress_bar("Saving pictures…", saved / (saved + pictures.waiting))
    elif pictures.problem:
        status = notice(pictures.problem, "warning", button("Try again", do(screen.keep_pictures), "quiet"))
    elif pictures.is_on and pictures.saved and screen.app.frame.offline != "unavailable":
        status = h.p(".muted")[f"Pictures saved for offline play: {len(pictures.saved):,}."]
    return panel(
        "Pictures",
        switch(
            "Show Scryfall's card pictures",
            pictures.is_on,
            on_change(screen.turn_pictures),
            "Scryfall then sees which cards you play. Your decks' pictures are kept for offline play, up to "
            "100 MB, and a card without one is drawn.",
        ),
        status,
    )
