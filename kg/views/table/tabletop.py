"""The table during a game."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.shell.routes import HOME, address
from kg.app.table.tabletop import Tabletop
from kg.table.game import NumberedLine
from kg.table.view import Side
from kg.views.parts.cards import card_face, life_total, pile
from kg.views.parts.controls import button, icon_button
from kg.views.parts.events import do, on_drop, repeating
from kg.views.parts.icons import icon
from kg.views.parts.symbols import colour_symbols, symbols
from kg.views.table.offers import offers
from kg.views.table.pieces import battlefield, hand_cards

_RAIL_LINES = 24
_POOL_SYMBOLS = 5


def tabletop(table: Tabletop) -> Node:
    view = table.view
    across = [side for side in view.others if view.players > 1 or side.battlefield]
    cards = [] if table.hand_hidden else hand_cards(table)
    log = [] if table.hand_hidden else table.playing.log(last=_RAIL_LINES)
    return h.div(".table")[
        _bar(table),
        h.div(".playmat")[
            [
                [_strip(table, side) if view.players > 1 else None, battlefield(table, side)]
                for side in across
            ],
            battlefield(table, view.me),
            _notes(table),
            offers(table),
            _ticker(next((entry.text for entry in reversed(log) if not entry.undone), "")),
        ],
        _piles(
            table, view.me.library_size, len(view.me.graveyard), len(view.me.exile), view.me.pool, view.seat
        ),
        h.section(
            "#hand.hand",
            on_drop(table.drop, "hand"),
            style=f"--half:{(view.me.hand_size + 1) // 2}",
            aria_label="Your hand",
            data_keeps_focus=True,
        )[Markup("".join(cards)) or _no_cards(table)],
        _actions(table, table.playing.can_undo, table.playing.can_redo, _main_step(table)),
        _rail(table, log),
    ]


def _no_cards(table: Tabletop) -> Node:
    if not table.hand_hidden:
        return h.p(".playmat-hint")["No cards in hand"]
    return h.div(".playmat-hint")[
        button(f"Show the hand ({table.view.me.hand_size})", do(table.toggle_hand), icon="eye")
    ]


def way_out() -> Node:
    return h.a(".btn.quiet.square", href=address(HOME), aria_label="Back to decks")[icon("back")]


def _bar(table: Tabletop) -> Node:
    view = table.view
    active, me = view.sides[view.active], view.me
    turn = f"Turn {active.turn}" if view.players == 1 else f"{active.name}’s turn {active.turn}"
    drop = "Land played" if me.lands_played else "No land played yet"
    state = drop if view.active == view.seat else f"{me.name} responds"
    foes = tuple((side.seat, side.name, side.life) for side in view.others) if view.players == 1 else ()
    return _drawn_bar(table, turn, state, me.seat, me.life, foes)


@lru_cache(maxsize=8)
def _drawn_bar(
    table: Tabletop, turn: str, state: str, seat: int, life: int, foes: tuple[tuple[int, str, int], ...]
) -> Markup:
    return Markup(
        h.div(".table-bar")[
            way_out(),
            h.div(".table-turn")[h.strong[turn], h.span[state]],
            _tools(table),
            bool(foes)
            and h.div(class_=["foes", {"many": len(foes) > 1}])[
                [
                    h.button(".foe", do(table.open_sheet, "Player", foe), type="button")[
                        h.span[name], " ", life_total(foe, total)
                    ]
                    for foe, name, total in foes
                ]
            ],
            h.div(".stepper")[
                icon_button("minus", "Lose a life", repeating(do(table.adjust, {"do": "life"}, -1))),
                h.button(
                    ".life", do(table.open_sheet, "Player", seat), type="button", aria_label=f"Life: {life}"
                )[life_total(seat, life)],
                icon_button("plus", "Gain a life", repeating(do(table.adjust, {"do": "life"}, 1))),
            ],
        ]
    )


@lru_cache(maxsize=2)
def _tools(table: Tabletop) -> Markup:
    return Markup(
        h.div(".table-tools")[
            button("Untap", do(table.act, {"do": "untap_all"}), "quiet", "untap"),
            button("Search", do(table.act, {"do": "look", "how": "search"}), "quiet", "search"),
            button("Token", do(table.open_sheet, "Token"), "quiet", "token"),
            button("Restart", do(table.restart), "quiet", "restart"),
            button(h.kbd["?"], do(table.open_sheet, "Keys"), "quiet", aria_label="Keys"),
        ]
    )


@lru_cache(maxsize=8)
def _piles(table: Tabletop, library: int, graveyard: int, exile: int, pool: str, seat: int) -> Markup:
    mana = colour_symbols(pool) if 0 < len(pool) <= _POOL_SYMBOLS else len(pool)
    zones = (("graveyard", graveyard), ("exile", exile))
    return Markup(
        h.div(".piles")[
            pile(
                "Library",
                library,
                do(table.open_sheet, "Library"),
                on_drop(table.drop, "top"),
                look="pile-library",
            ),
            [
                pile(zone.title(), count, do(table.open_sheet, "Zone", seat, zone), on_drop(table.drop, zone))
                for zone, count in zones
            ],
            pile("Mana pool", mana, do(table.open_sheet, "Mana"), look="pool"),
        ]
    )


def _strip(table: Tabletop, side: Side) -> Node:
    counts = (side.hand_size, len(side.graveyard), len(side.exile), len(side.command))
    return _drawn_strip(
        table, side.seat, side.name, side.life, side.library_size, counts, bool(side.commanders)
    )


@lru_cache(maxsize=4)
def _drawn_strip(
    table: Tabletop, seat: int, name: str, life: int, library: int, counts: tuple[int, ...], commanded: bool
) -> Markup:
    zones = list(zip(("hand", "graveyard", "exile", "command"), counts, strict=True))
    return Markup(
        h.div(".strip", role="group", aria_label=name)[
            pile(name, life_total(seat, life), do(table.open_sheet, "Player", seat)),
            pile("Library", library, do(table.open_sheet, "Library", seat)),
            [
                pile(zone.title(), count, do(table.open_sheet, "Zone", seat, zone))
                for zone, count in zones
                if zone != "command" or commanded or count
            ],
        ]
    )


def _notes(table: Tabletop) -> Node:
    """What the player should act on: the game's end, a loss by the rules, shown cards, failed odds."""
    view = table.view
    notes: list[Node] = []
    if view.loser is not None:
        return h.div(".playmat-note")[h.strong[f"Game over: {view.sides[view.loser].name} lost."]]
    for side in view.sides:
        if side.losing:
            end = view.players > 1 and button("End game", do(table.act, {"do": "concede", "of": side.seat}))
            notes.append([h.span(".grow")[f"{side.name}: {side.losing}."], end])
        if side.hand and side.seat != view.seat:
            look = button("Look", do(table.open_sheet, "Zone", side.seat, "hand"))
            notes.append([h.span(".grow")[f"{side.name} is showing you cards."], look])
    if table.chips.job.error:
        notes.append(f"No odds: {table.chips.job.error}")
    return [h.div(".playmat-note")[note] for note in notes]


@lru_cache(maxsize=4)
def _ticker(text: str) -> Markup:
    return Markup(h.p(".ticker", role="status")[symbols(text)])


def _main_step(table: Tabletop) -> str:
    view = table.view
    if view.loser is not None:
        return "over"
    return "alone" if view.players == 1 else "turn" if view.active == view.seat else "response"


@lru_cache(maxsize=8)
def _actions(table: Tabletop, can_undo: bool, can_redo: bool, step: str) -> Markup:
    draw = button("Draw", repeating(do(table.act, {"do": "draw"})))
    next_turn, hand_over = do(table.act, {"do": "next_turn"}), do(table.act, {"do": "pass_device"})
    main = {
        "alone": [draw, button("Next turn", next_turn, "primary")],
        "turn": [
            draw,
            button("Pass", hand_over, aria_label="Pass the device"),
            button("End turn", next_turn, "primary"),
        ],
        "response": [draw, button("Hand back", hand_over, "primary")],
        "over": [button("Next game", do(table.restart), "primary")],
    }[step]
    return Markup(
        h.div(".table-actions")[
            icon_button("menu", "Menu", do(table.open_sheet, "Menu")),
            icon_button("undo", "Undo", repeating(do(table.undo)), disabled=not can_undo),
            step == "alone" and icon_button("redo", "Redo", repeating(do(table.redo)), disabled=not can_redo),
            main,
        ]
    )


def log_lines(table: Tabletop, entries: list[NumberedLine]) -> Node:
    floor = table.playing.floor
    return h.ol(".log")[Markup("".join(_line(table, entry, entry.number < floor) for entry in entries))]


@lru_cache(maxsize=512)
def _line(table: Tabletop, entry: NumberedLine, closed: bool) -> Markup:
    return Markup(
        h.li(class_={"undone": entry.undone})[
            h.button(do(table.go_to, entry.number), type="button", disabled=closed, title="Go back to here")[
                h.span[f"T{entry.turn}"], h.span[symbols(entry.text)]
            ]
        ]
    )


def _rail(table: Tabletop, log: list[NumberedLine]) -> Node:
    card = table.preview and h.div(".card")[card_face(table.preview)]
    return h.aside(".table-rail", aria_label="Card preview and log")[
        h.div(".rail-card")[card or h.p(".playmat-hint")["Rest the pointer on a card to read it."]],
        h.div(".rail-log", tabindex="0", role="group", aria_label="Log")[
            log_lines(table, log[: 2 * _RAIL_LINES])
        ],
    ]
