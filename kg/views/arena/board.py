"""An Arena position, in names."""

from collections import Counter

import htpy as h
from htpy import Node

from kg.arena.board import Board, GameObject, other
from kg.arena.cards.names import Labels, called
from kg.cards.card import Face
from kg.table.permanents import Battlefield, Permanent
from kg.table.pieces import FACE_DOWN
from kg.views.parts.battlefield import side
from kg.views.parts.cards import counter_badges, frame_classes
from kg.views.parts.icons import icon

_STEPS = {
    "Beginning": "untap",
    "Main1": "first main phase",
    "BeginCombat": "start of combat",
    "DeclareAttack": "attackers",
    "DeclareBlock": "blockers",
    "FirstStrikeDamage": "first-strike damage",
    "CombatDamage": "combat damage",
    "EndCombat": "end of combat",
    "Main2": "second main phase",
    "End": "end step",
    "Ending": "end step",
}


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def step_name(board: Board) -> str:
    return _STEPS.get(board.step, board.step.lower())


def turn_name(board: Board, seat: int) -> str:
    if not board.turn:
        return "Opening hands"
    return f"Turn {board.turn}, {'yours' if board.active == seat else 'theirs'}"


def _face(card: GameObject, labels: Labels) -> Face:
    grp_id = card.source if card.kind == "Ability" else card.grp_id
    name = FACE_DOWN.name if card.face_down else called(labels, grp_id)
    line = " — ".join(filter(None, map(" ".join, (card.types, card.subtypes))))
    power, toughness = ("", "") if card.power is None else (str(card.power), str(card.toughness or 0))
    return Face(
        name + " ability" * (card.kind == "Ability"), "", line, "", power, toughness, "", card.colours
    )


def _permanent(card: GameObject, board: Board, labels: Labels) -> Permanent:
    counters = board.counters(card.id)
    face = _face(card, labels)._replace(loyalty=str(counters.get("loyalty", "")))
    return Permanent(
        *(card.id, card.controller, face, card.kind == "Token", card.tapped and not card.attacking, False),
        *(tuple(counters.items()), board.host(card.id) or None, card.damage),
        note="attacking" if card.attacking else "blocking" if card.blocking else "",
    )


def _chips(cards: list[GameObject], board: Board, labels: Labels) -> Node:
    """Cards outside the battlefield, by name."""
    looks = Counter((_face(card, labels), tuple(board.counters(card.id).items())) for card in cards)
    return h.ul(".arena-chips")[
        [
            h.li(class_=frame_classes(face))[
                count > 1 and h.b[f"{count} "], face.name, counter_badges(counters)
            ]
            for (face, counters), count in looks.items()
        ]
    ]


def _zone(name: str, cards: list[GameObject], board: Board, labels: Labels) -> Node:
    return bool(cards) and h.div(".arena-zone")[h.span(".muted.small")[name], _chips(cards, board, labels)]


def counts(board: Board, seat: int, name: str) -> Node:
    return h.div(".arena-counts")[
        h.strong[name],
        h.span(".arena-life")[icon("heart"), signed(board.life[seat - 1]), h.span(".unseen")[" life"]],
        [
            h.span[h.span(".muted")[f"{zone.title()} "], len(board.ids(zone, seat))]
            for zone in ("hand", "library")
        ],
    ]


def _side(board: Board, seat: int, mine: bool, labels: Labels) -> Node:
    whole = Battlefield(_permanent(card, board, labels) for card in reversed(board.seen("battlefield")))
    away = (
        ("Graveyard", board.seen("graveyard", seat)),
        ("Exile", [card for card in board.seen("exile") if card.owner == seat and card.is_card]),
    )
    return h.div(".arena-side")[
        counts(board, seat, "You" if mine else "Opponent"),
        side(whole, seat, None, whose="" if mine else "The opponent"),
        _zone(
            "Hand" if mine else "Revealed", board.seen("hand" if mine else "revealed", seat), board, labels
        ),
        [_zone(name, cards, board, labels) for name, cards in away],
    ]


def position(board: Board, seat: int, labels: Labels) -> Node:
    return h.div(".arena-board.duel")[
        _side(board, other(seat), False, labels),
        _zone("Stack", board.seen("stack"), board, labels),
        _side(board, seat, True, labels),
    ]
