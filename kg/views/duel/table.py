"""The card table of a duel, for a game under way and for a decision under review."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.duel.board import Board
from kg.app.duel.odds import own_turns
from kg.duel import places
from kg.duel.english import capital
from kg.duel.log import LogLine
from kg.duel.view import CardView, View
from kg.views.duel.battlefields import Battlefields
from kg.views.duel.pieces import Marks, face_now, piece
from kg.views.duel.players import piles, pod_tabs, standing
from kg.views.parts.cards import card_face, card_text, command_zone
from kg.views.parts.events import on_drop
from kg.views.parts.symbols import symbols

_RAIL_LINES = 40
_PHASES = (places.UNTAP, places.FIRST_MAIN, places.BEGIN_COMBAT, places.SECOND_MAIN, places.END_STEP)


def duel_table(
    board: Board, marks: Marks, *, way_out: Node, aside: Node, prompt: Node, hand: list[Node], actions: Node
) -> Node:
    """`aside` goes in the top bar, and `prompt` between the battlefield and the player's piles."""
    view = board.view
    assert view is not None
    battlefields, foe = Battlefields(board, view, marks), board.foe
    combat = battlefields.combat()
    return h.div(".table.duel")[
        h.div(".table-bar")[way_out, _turn(*_whose_turn(board, view), view.step), aside],
        h.div(on_drop(board.tap), class_=["playmat", {"in-combat": bool(combat)}])[
            pod_tabs(board, view, marks),
            h.div(".strip", role="group", aria_label="The opponent")[piles(board, view, foe, marks)],
            standing(view, foe),
            battlefields.side(foe),
            combat,
            battlefields.stack(),
            battlefields.side(view.seat),
            standing(view, view.seat),
        ],
        prompt,
        h.div(".piles")[piles(board, view, view.seat, marks)],
        h.section(
            "#hand.hand", style=f"--held:{len(hand) or 1}", aria_label="Your hand", data_keeps_focus=True
        )[hand or h.p(".playmat-hint")["No cards in hand"]],
        h.div(".table-actions")[actions],
        _rail(board),
    ]


def hand_cards(board: Board, marks: Marks, below: Callable[[CardView], Node]) -> list[Node]:
    """The command zone; lands, and spells from the cheapest; then what can be played from elsewhere."""
    assert board.view is not None
    players = board.view.players

    def order(card: CardView) -> tuple[bool, int, str]:
        printed = board.faces.card(card.name)
        return not printed.is_land, printed.mana_value, card.name

    def held(card: CardView, under: Node, note: str = "") -> Node:
        return h.div(".held", id=f"held-{card.id}")[
            piece(board, card, marks.look(card.id), is_held=True, note=note), under
        ]

    me = players[board.view.seat]
    taxes = {name: f"tax +{2 * casts}" for name, casts in me.commander_casts}  # 903.8
    commanders = [held(card, below(card), taxes.get(card.name, "")) for card in me.command]
    return [
        *([command_zone(commanders)] if commanders else []),
        *(held(card, below(card)) for card in sorted(me.hand, key=order)),
        *(
            held(card, h.span(".unchipped")[zone])
            for player in players
            for zone, cards in (
                ("graveyard", player.graveyard),
                ("exile", player.exile),
                ("library", [card for _, card in player.library]),
            )
            for card in cards
            if card.id in marks.lit
        ),
    ]


def _whose_turn(board: Board, view: View) -> tuple[str, bool]:
    """The words for the turn, which are none before the first, and whether it is the player's."""
    mine = view.active == view.seat
    whose = "your" if mine else "their" if len(view.players) == 2 else f"{board.name_of(view.active)}’s"
    words = f"Turn {view.turn} · {whose} {_ordinal(own_turns(view, view.active))}"
    return words + f" · {view.daytime}" * bool(view.daytime) if view.turn else "", mine


@lru_cache(maxsize=16)
def _turn(whose: str, mine: bool, step: int) -> Markup:
    phase = max(index for index, first in enumerate(_PHASES) if step >= first)
    return Markup(
        h.div(class_=["table-turn", {"mine": mine}])[
            h.strong[whose or "Opening hands"],
            whose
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


def log_list(lines: Sequence[LogLine]) -> Node:
    return h.ol(".log.duel-log")[Markup("".join(map(_line, lines)))]


@lru_cache(maxsize=1024)
def _line(line: LogLine) -> Markup:
    return Markup(h.li(class_={"turn": line.kind == "turn"})[symbols(line.text)])


def _rail(board: Board) -> Node:
    assert board.view is not None
    spell = next((item.card for item in reversed(board.view.stack) if item.card), None)
    card = (board.find(board.preview) if board.preview is not None else None) or spell
    faces = board.faces.whole(card).faces if card else ()
    shown = card and h.div(".card")[card_face(face_now(faces[0], card))]
    return h.aside(".table-rail", aria_label="Card preview and log")[
        h.div(".rail-card")[shown or h.p(".playmat-hint")["Rest the pointer on a card to read it."]],
        card_text(*faces[1:]),
        card and [h.p(".small")[symbols(words)] for words in card.gained],
        h.div(".rail-log", tabindex="0", role="group", aria_label="Log")[
            log_list(board.lines[-_RAIL_LINES:])
        ],
    ]
