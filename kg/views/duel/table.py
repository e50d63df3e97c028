"""The card table of a duel, for a game under way and for a decision under review."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.duel.board import Board
from kg.duel import places
from kg.duel.english import capital
from kg.duel.log import LogLine
from kg.duel.view import CardView, View
from kg.views.duel.battlefields import Battlefields
from kg.views.duel.pieces import Marks, face_now, piece
from kg.views.parts.cards import card_face, card_text, pile
from kg.views.parts.events import do, on_drop
from kg.views.parts.icons import icon
from kg.views.parts.symbols import colour_symbols, symbols

_RAIL_LINES = 40
_PHASES = (places.UNTAP, places.FIRST_MAIN, places.BEGIN_COMBAT, places.SECOND_MAIN, places.END_STEP)


def duel_table(
    board: Board, marks: Marks, *, way_out: Node, aside: Node, prompt: Node, hand: list[Node], actions: Node
) -> Node:
    """`aside` goes in the top bar, and `prompt` between the battlefield and the player's piles."""
    view = board.view
    assert view is not None
    battlefields, foe = Battlefields(board, view, marks), 1 - view.seat
    return h.div(".table.duel")[
        h.div(".table-bar")[way_out, _turn(view.turn, view.step, view.active == view.seat), aside],
        h.div(".playmat", on_drop(board.tap))[
            h.div(".strip", role="group", aria_label="The opponent")[_piles(board, view, foe, marks)],
            battlefields.side(foe),
            battlefields.combat(),
            battlefields.stack(),
            battlefields.side(view.seat),
        ],
        prompt,
        h.div(".piles")[_piles(board, view, view.seat, marks)],
        h.section(
            "#hand.hand", style=f"--held:{len(hand) or 1}", aria_label="Your hand", data_keeps_focus=True
        )[hand or h.p(".playmat-hint")["No cards in hand"]],
        h.div(".table-actions")[actions],
        _rail(board),
    ]


def hand_cards(board: Board, marks: Marks, below: Callable[[CardView], Node]) -> list[Node]:
    """Lands first, and spells from the cheapest. Then what can be played from the graveyard or exile."""
    assert board.view is not None
    players = board.view.players

    def order(card: CardView) -> tuple[bool, int, str]:
        printed = board.faces.card(card.name)
        return not printed.is_land, printed.mana_value, card.name

    def held(card: CardView, under: Node) -> Node:
        return h.div(".held", id=f"held-{card.id}")[
            piece(board, card, marks.look(card.id), is_held=True), under
        ]

    return [held(card, below(card)) for card in sorted(players[board.view.seat].hand, key=order)] + [
        held(card, h.span(".unchipped")[zone])
        for player in players
        for zone, cards in (("graveyard", player.graveyard), ("exile", player.exile))
        for card in cards
        if card.id in marks.lit
    ]


@lru_cache(maxsize=16)
def _turn(turn: int, step: int, mine: bool) -> Markup:
    phase = max(index for index, first in enumerate(_PHASES) if step >= first)
    whose = (
        f"Turn {turn} · {'your' if mine else 'their'} {_ordinal((turn + 1) // 2)}"
        if turn
        else "Opening hands"
    )
    return Markup(
        h.div(class_=["table-turn", {"mine": mine}])[
            h.strong[whose],
            turn > 0
            and h.span[
                h.span(".duel-phases", aria_hidden="true")[
                    [h.i(class_={"now": index == phase}) for index in range(len(_PHASES))]
                ],
                capital(places.STEP_NAMES[step]),
            ],
        ]
    )


def _ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def _piles(board: Board, view: View, seat: int, marks: Marks) -> Markup:
    player = view.players[seat]
    known = len(player.hand) if seat != view.seat else 0
    counts = player.hand_size, known, player.library_size, len(player.graveyard), len(player.exile)
    extras = len(player.emblems), "".join(kinds if len(kinds) == 1 else "C" for kinds in player.pool)
    return _drawn_piles(board, seat, seat == view.seat, player.life, marks.look(seat), counts, *extras)


@lru_cache(maxsize=16)
def _drawn_piles(
    board: Board,
    seat: int,
    mine: bool,
    life: int,
    look: str,
    counts: tuple[int, ...],
    emblems: int,
    pool: str,
) -> Markup:
    hand, known, library, graveyard, exile = counts
    cards = do(board.open_piles, seat)
    total = h.span(".duel-life", id=f"life-{seat}-{life}")[icon("heart"), str(life).replace("-", "−")]
    return Markup(
        h.fragment[
            pile("You" if mine else "Opponent", total, do(board.tap, seat), look=f"duel-player {look}"),
            not mine and pile("Hand", f"{hand} ({known} seen)" if known else hand, cards),
            pile("Library", library, do(board.open_library) if mine else cards),
            pile("Graveyard", graveyard, cards),
            pile("Exile", exile, cards),
            emblems > 0 and pile("Emblems", emblems, cards),
            pool and h.span(".pile")[h.span["Mana"], h.strong[colour_symbols(pool)]],
        ]
    )


def log_list(lines: Sequence[LogLine]) -> Node:
    return h.ol(".log.duel-log")[Markup("".join(map(_line, lines)))]


@lru_cache(maxsize=1024)
def _line(line: LogLine) -> Markup:
    return Markup(h.li(class_={"turn": line.kind == "turn"})[symbols(line.text)])


def _rail(board: Board) -> Node:
    assert board.view is not None
    spell = next((item.card for item in reversed(board.view.stack) if item.card), None)
    card = (board.find(board.preview) if board.preview is not None else None) or spell
    faces = board.faces.card(card.name).faces if card else ()
    shown = card and h.div(".card")[card_face(face_now(faces[0], card))]
    return h.aside(".table-rail", aria_label="Card preview and log")[
        h.div(".rail-card")[shown or h.p(".playmat-hint")["Rest the pointer on a card to read it."]],
        card_text(*faces[1:]),
        card and [h.p(".small")[symbols(words)] for words in card.gained],
        h.div(".rail-log", tabindex="0", role="group", aria_label="Log")[
            log_list(board.lines[-_RAIL_LINES:])
        ],
    ]
