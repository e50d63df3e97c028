"""The table's menu, its log and its keys."""

import htpy as h
from htpy import Node

from kg.app.table.game_sheets import KeysSheet, LogSheet, MenuSheet
from kg.app.table.screen import TableScreen
from kg.app.table.tabletop import KEYS
from kg.app.two.screen import TwoScreen
from kg.views.parts.controls import button, file_button, menu, menu_item
from kg.views.parts.events import do, on_change
from kg.views.shell.drawing import draws
from kg.views.table.tabletop import log_lines


@draws(MenuSheet)
def table_menu(sheet: MenuSheet) -> Node:
    view, seed = sheet.table.view, sheet.game.seed
    return [
        not view.opening and view.loser is None and _playing(sheet),
        h.h3["Game", seed is not None and h.span(".muted")[f" · seed {seed}"]],
        _game(sheet),
        seed is None
        and h.p(".muted.small")[
            "The seed, link and export would give away the hands, so they wait for the end."
            if view.loser is None
            else "The seed, link and export give away the hands. After any of them, the game stays over."
        ],
    ]


def _playing(sheet: MenuSheet) -> Node:
    table = sheet.table
    two = table.view.players > 1
    return menu(
        menu_item("Untap all", do(table.act, {"do": "untap_all"}), "untap"),
        menu_item("Search library", do(table.act, {"do": "look", "how": "search"}), "search"),
        menu_item("Shuffle", do(table.act, {"do": "shuffle"}), "shuffle"),
        menu_item("Create a token", do(table.open_sheet, "Token"), "token"),
        menu_item("Card from outside", do(table.open_sheet, "Outside"), "plus"),
        menu_item("Dice and coin", do(table.open_sheet, "Dice"), "dice"),
        menu_item("Discard at random", do(table.act, {"do": "discard_random"}), "trash"),
        menu_item("Whole hand…", do(table.open_sheet, "Zone", table.view.seat, "hand"), "cards"),
        not table.hand_hidden and menu_item("Hide the hand", do(table.toggle_hand), "eye"),
        two and menu_item("Reveal my hand", do(table.act, {"do": "reveal"}), "eye"),
        two and menu_item("Take an extra turn", do(table.act, {"do": "next_turn", "extra": True}), "next"),
        menu_item("Next turn, no draw", do(table.act, {"do": "next_turn", "draw": False}), "next"),
    )


def _game(sheet: MenuSheet) -> Node:
    table, game = sheet.table, sheet.game
    running = table.view.loser is None
    hidden = game.seed is None and running
    items = [
        menu_item("Log", do(table.open_sheet, "Log"), "list"),
        menu_item("Redo", do(table.redo), "redo", disabled=not game.can_redo),
        menu_item("Copy link", do(sheet.share), "link", disabled=hidden),
        menu_item("Export game", do(sheet.export), "download", disabled=hidden),
        menu_item("Keys and gestures", do(table.open_sheet, "Keys"), "info"),
    ]
    if isinstance(table, TwoScreen):
        items += [
            menu_item("Hide the table", do(table.conceal), "eye"),
            menu_item("Concede", do(table.act, {"do": "concede"}), "flag")
            if running
            else menu_item("Show the seed", do(table.show_seed), "dice", disabled=game.seed is not None),
            menu_item("Rematch", do(table.restart), "restart", disabled=running),
            menu_item("Leave the match", do(table.leave_match), "close"),
        ]
    if isinstance(table, TableScreen):
        items += [
            menu_item("Restart", do(table.restart), "restart"),
            menu_item("Seed, options, sideboard", do(table.open_sheet, "Deal"), "sliders"),
            menu_item("Another deck", do(table.choose_deck), "cards"),
            file_button("Open a game file", on_change(table.replay), "menu-item", ".json"),
        ]
    return menu(*items)


@draws(LogSheet)
def log(sheet: LogSheet) -> Node:
    entries = sheet.game.log(last=sheet.shown)
    return [
        h.p(".muted.small")[
            "Tap a line to go back to it. Later lines can be redone until you do something else."
        ],
        h.div(".rail-log.log-box", tabindex="0", role="group", aria_label="Log")[
            log_lines(sheet.table, entries)
        ],
        h.div(".row.fill")[
            bool(entries) and entries[0].number > 1 and button("Earlier lines", do(sheet.show_earlier)),
            sheet.game.floor == 0 and button("Back to the deal", do(sheet.table.go_to, 0)),
            button("Copy the log", do(sheet.copy), icon="copy"),
        ],
    ]


_GESTURES = {
    "Tap or Enter": "Play a card, use a permanent, or untap it",
    "Hold, right-click or Shift+Enter": "A card's text and menu",
    "Drag": "Move a card to the battlefield, hand, library, graveyard or exile",
}


@draws(KeysSheet)
def keys(_: KeysSheet) -> Node:
    rows = {key.title(): about for key, (about, _, _) in KEYS.items()} | _GESTURES
    return h.ul(".list")[
        [
            h.li[h.span(".grow")[about], h.kbd[key] if len(key) < 14 else h.strong(".grow")[key]]
            for key, about in rows.items()
        ]
    ]
