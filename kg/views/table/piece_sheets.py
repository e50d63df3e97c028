"""Sheets about cards on the table."""

import htpy as h
from htpy import Node

from kg.app.table.piece_sheets import (
    AttachSheet,
    EffectSheet,
    FindsSheet,
    HandSheet,
    OffersSheet,
    PieceSheet,
    WaysSheet,
    ZoneSheet,
)
from kg.table.actions.apply import Action
from kg.table.pieces import Piece
from kg.table.proposals.proposal import Proposal
from kg.views.parts import battlefield
from kg.views.parts.battlefield import Handling
from kg.views.parts.cards import badge, card_button, card_text, counter_badges
from kg.views.parts.controls import button, explanation, field, menu, menu_item, stepper, submit_button
from kg.views.parts.events import Binding, do, on_submit
from kg.views.parts.symbols import symbols
from kg.views.shell.drawing import draws
from kg.views.table.pieces import all_permanents, loose_face
from kg.views.table.player_sheets import counter_form, tally

_MOVES = {
    "hand": ("To hand", "cards"),
    "battlefield": ("To battlefield", "play"),
    "graveyard": ("To graveyard", "trash"),
    "exile": ("Exile", "close"),
    "top": ("Top of library", "upload"),
    "bottom": ("Bottom of library", "download"),
}


def _offer(sheet: OffersSheet, offer: Proposal, leads: bool) -> Node:
    label = h.span[symbols(offer.label), " ", h.span(".cost")[symbols(offer.cost)]]
    words = offer.preview if offer.action else "Not enough mana."
    if words == f"Tap {sheet.title}":
        words = ""
    return h.div(".inline-form.offer")[
        h.button(
            (offer.action and do(sheet.take, offer.action)) or {},
            type="button",
            class_=[
                "btn way",
                {"primary": leads and isinstance(sheet, WaysSheet) and sheet.zone != "battlefield"},
            ],
            disabled=not offer.action,
            autofocus=leads and not isinstance(sheet, PieceSheet),
        )[label, words and h.span[symbols(words)]],
        offer.free and button("Free", do(sheet.take, offer.free), aria_label=f"{offer.label}, free"),
    ]


def _offers(sheet: OffersSheet) -> Node:
    first = next((offer for offer in sheet.offers if offer.action), None)
    notes = dict.fromkeys(note for offer in sheet.offers for note in offer.notes)
    has_x = any(offer.most_x is not None for offer in sheet.offers)
    x = has_x and isinstance(sheet, WaysSheet) and stepper("X", sheet.x, sheet.step_x)
    return [
        [h.p(".muted.small")[symbols(note)] for note in notes],
        x and h.div(".tally")[h.span["X"], x],
        sheet.offers and h.div(".offers")[[_offer(sheet, offer, offer is first) for offer in sheet.offers]],
    ]


draws(FindsSheet)(_offers)
draws(EffectSheet)(_offers)


@draws(HandSheet)
def from_hand(sheet: HandSheet) -> Node:
    def card(piece: Piece) -> Node:
        look = "chosen" * (piece.id in sheet.chosen)
        return card_button(loose_face(sheet.table, piece), do(sheet.choose, piece.id), look=look)

    return h.div(".card-grid")[map(card, sheet.table.view.me.hand)]


@draws(WaysSheet)
def ways(sheet: WaysSheet) -> Node:
    table = sheet.table
    just_tap = sheet.zone == "battlefield" and button(
        "Just tap", do(table.act, {"do": "tap", "ids": [sheet.id]}), "quiet"
    )
    return [
        _offers(sheet),
        h.div(".row.fill.see-through")[
            just_tap, button("Text and more…", do(table.open_sheet, "Piece", sheet.id), "quiet")
        ],
    ]


@draws(PieceSheet)
def piece_menu(sheet: PieceSheet) -> Node:
    piece, view = sheet.piece, sheet.table.view
    known = not piece.is_hidden and not piece.token
    reading = known and button("How this card was read", do(sheet.read), "quiet", "info")
    if view.opening or view.loser is not None:
        return [card_text(*piece.card.faces), reading]
    many = (
        len(sheet.stack) > 1
        and h.div(".tally")[
            h.span(".grow")[f"How many of the {len(sheet.stack)}"],
            button("All", do(sheet.step_count, len(sheet.stack)), "quiet"),
            stepper("how many", sheet.count, sheet.step_count),
        ]
    )
    return [
        card_text(*piece.card.faces),
        _offers(sheet),
        many,
        menu(_permanent_items(sheet) if sheet.zone == "battlefield" else None, _move_items(sheet)),
        _counters(sheet),
        explanation("More", menu(_rare_items(sheet)), _forms(sheet), reading),
    ]


def _item(sheet: PieceSheet, label: str, action: Action, icon: str = "") -> Node:
    return menu_item(label, do(sheet.table.act, action), icon)


def _permanent_items(sheet: PieceSheet) -> Node:
    piece, one = sheet.piece, {"id": sheet.id}
    turns = piece.card.is_two_sided and not piece.face_down
    return [
        _item(
            sheet,
            "Untap" if piece.tapped else "Tap",
            sheet.on_all("untap" if piece.tapped else "tap"),
            "untap",
        ),
        _item(sheet, "Make a copy", {"do": "copy", "count": sheet.count} | one, "copy"),
        turns and _item(sheet, "Other face", {"do": "transform"} | one, "restart"),
        piece.face_down and _item(sheet, "Turn face up", sheet.on_all("turn_up"), "eye"),
        menu_item("Attach to…", do(sheet.table.open_sheet, "Attach", sheet.id), "link"),
        piece.host > 0 and _item(sheet, "Unattach", {"do": "attach"} | one, "link"),
    ]


def _move_items(sheet: PieceSheet) -> Node:
    piece = sheet.piece
    if piece.token:
        return _item(sheet, "Remove", sheet.on_all("move", to="graveyard"), "trash")
    moves = dict(_MOVES)
    if sheet.zone == "hand":
        moves["graveyard"] = ("Discard", "trash")
    if piece.commander is not None:
        moves = {"command": ("To command zone", "flag")} | moves
    return [
        _item(sheet, label, sheet.on_all("move", to=to), icon)
        for to, (label, icon) in moves.items()
        if to != sheet.zone
    ]


def _rare_items(sheet: PieceSheet) -> Node:
    piece, zone, view, one = sheet.piece, sheet.zone, sheet.table.view, {"id": sheet.id}
    in_play, card = zone == "battlefield", not piece.token
    items = [
        card and ("Shuffle into library", sheet.on_all("move", to="top", shuffle=True)),
        not in_play and ("To battlefield tapped", sheet.on_all("move", to="battlefield", tapped=True)),
        not in_play and ("To battlefield face down", sheet.on_all("move", to="battlefield", face_down=True)),
        card and zone != "exile" and ("Exile face down", sheet.on_all("move", to="exile", face_down=True)),
        zone in ("battlefield", "exile")
        and not piece.face_down
        and ("Turn face down", sheet.on_all("turn_down")),
        zone == "exile" and piece.face_down and ("Turn face up", sheet.on_all("turn_up")),
        piece.is_hidden and ("Look at it", {"do": "peek"} | one),
        zone in ("graveyard", "exile") and ("Token copy", {"do": "copy"} | one),
        zone == "hand"
        and sheet.seat == view.seat
        and view.players > 1
        and ("Reveal", sheet.on_all("reveal")),
        in_play
        and ("Untaps as usual" if piece.held else "Doesn’t untap", sheet.on_all("hold", held=not piece.held)),
        *(
            (
                "Take control" if side.seat == view.seat else f"Give to {side.name}",
                sheet.on_all("control", of=side.seat),
            )
            for side in view.sides
            if in_play and side.seat != sheet.seat
        ),
    ]
    return [_item(sheet, *item) for item in items if isinstance(item, tuple)]


def _counters(sheet: PieceSheet) -> Node:
    piece = sheet.piece
    usual = [piece.loyalty_kind] if piece.loyalty_kind else ["+1/+1", "-1/-1"]
    counters = dict.fromkeys(usual if sheet.zone == "battlefield" else (), 0) | dict(piece.counters)
    tallies = [
        tally(sheet.table, kind, n, sheet.on_all("counter", kind=kind)) for kind, n in counters.items()
    ]
    return tallies and h.div(".tallies")[tallies]


def _forms(sheet: PieceSheet) -> Node:
    return [
        counter_form(sheet.add_counter),
        not sheet.piece.token
        and h.form(".inline-form", on_submit(sheet.bury))[
            field("Place from the top of the library", "3", {}, name="position", inputmode="numeric"),
            submit_button("Put", ""),
        ],
        sheet.zone == "battlefield"
        and h.form(".inline-form", on_submit(sheet.note))[
            field("Chosen: a type, or W, U, B, R or G", sheet.piece.chosen, {}, name="chosen", maxlength=40),
            submit_button("Note", ""),
        ],
    ]


@draws(AttachSheet)
def attach(sheet: AttachSheet) -> Node:
    whole, handling = all_permanents(sheet.table), Handling(_attaching, sheet)

    def host(piece: Piece) -> Node:
        worn = ", ".join(each.face.name for each in whole.attached_to(piece.id))
        shown = whole.permanents[piece.id]._replace(tapped=False)
        about = ", ".join(filter(None, ("tapped" * piece.tapped, worn and f"with {worn}")))
        return h.div[battlefield.card(shown, handling), about and h.p(".card-caption")[about]]

    return [[h.h3[name], h.div(".card-grid")[[*map(host, pieces)]]] for name, pieces in sheet.hosts] or h.p(
        ".muted"
    )["There is no other permanent."]


def _attaching(sheet: AttachSheet, host: int) -> list[Binding]:
    return [do(sheet.table.act, {"do": "attach", "id": sheet.id, "host": host})]


@draws(ZoneSheet)
def zone(sheet: ZoneSheet) -> Node:
    table = sheet.table
    cards = [
        card_button(
            loose_face(table, piece),
            do(table.open_sheet, "Piece", piece.id),
            extras=[
                *counter_badges(piece.counters),
                piece.face_down and not piece.is_hidden and badge("face down"),
            ],
        )
        for piece in sheet.pieces
    ]
    if sheet.zone == "hand" and not sheet.is_own:
        done = bool(cards) and button("Done looking", do(table.act, {"do": "dismiss"}))
        words = (
            "Tap a card to choose it."
            if cards
            else f"Hidden. {sheet.side.name} can reveal cards from the menu."
        )
        return [h.p(".muted")[words], h.div(".card-grid")[cards], done]
    if not cards:
        return h.p(".empty.muted")["Nothing here."]
    everything: Action = {"do": "move", "ids": [piece.id for piece in sheet.pieces]}
    moves: dict[str, Action] = {
        "Shuffle all into library": {"to": "top", "shuffle": True},
        "All to the bottom": {"to": "bottom", "random": True},
        "All to graveyard": {"to": "graveyard"},
        "Exile all": {"to": "exile"},
        "All to hand": {"to": "hand"},
    }
    items = [
        menu_item(label, do(table.act, everything | move))
        for label, move in moves.items()
        if move["to"] != sheet.zone
    ]
    return [h.div(".card-grid.wide-sheet")[cards], sheet.zone != "command" and menu(items)]
