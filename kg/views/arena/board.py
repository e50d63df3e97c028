"""An Arena position, in names."""

from collections import Counter

import htpy as h
from htpy import Node

from kg.arena.board import Board, GameObject, other
from kg.arena.cards.names import Labels, called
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


def _notes(card: GameObject, board: Board, labels: Labels) -> tuple[str, ...]:
    host = board.objects.get(board.host(card.id))
    notes = [
        *(f"{count} × {kind}" for kind, count in board.counters(card.id).items()),
        f"{card.damage} damage" * bool(card.damage),
        f"on {called(labels, host.grp_id)}" if host else "",
        "attacking" if card.attacking else "blocking" if card.blocking else "tapped" * card.tapped,
    ]
    return tuple(filter(None, notes))


def _chips(cards: list[GameObject], board: Board, labels: Labels) -> Node:
    """Cards that look the same are stacked."""
    in_play = set(board.ids("battlefield"))
    looks = Counter(
        (
            "Face-down card"
            if card.face_down
            else called(labels, card.source if card.kind == "Ability" else card.grp_id),
            "M" if len(card.colours) > 2 else card.colours or ("L" if "Land" in card.types else "C"),
            f"{card.power}/{card.toughness}" if card.power is not None and card.id in in_play else "",
            ("ability",) if card.kind == "Ability" else _notes(card, board, labels),
        )
        for card in cards
    )
    return h.ul(".arena-chips")[
        [
            h.li(class_=[f"a-{ends[0]} b-{ends[-1]}", {"tapped": "tapped" in notes}])[
                count > 1 and h.b[f"{count} "],
                name,
                size and h.b[f" {size}"],
                notes and h.small[f" {', '.join(notes)}"],
            ]
            for (name, ends, size, notes), count in looks.items()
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
    permanents = [card for card in reversed(board.seen("battlefield")) if card.controller == seat]
    lands = [card for card in permanents if "Land" in card.types and card.power is None]
    away = (
        ("Graveyard", board.seen("graveyard", seat)),
        ("Exile", [card for card in board.seen("exile") if card.owner == seat and card.is_card]),
    )
    return h.div(".arena-side")[
        counts(board, seat, "You" if mine else "Opponent"),
        _zone("In play", [card for card in permanents if card not in lands], board, labels),
        _zone("Lands", lands, board, labels),
        _zone(
            "Hand" if mine else "Revealed", board.seen("hand" if mine else "revealed", seat), board, labels
        ),
        [_zone(name, cards, board, labels) for name, cards in away],
    ]


def position(board: Board, seat: int, labels: Labels) -> Node:
    return h.div(".arena-board")[
        _side(board, other(seat), False, labels),
        _zone("Stack", board.seen("stack"), board, labels),
        _side(board, seat, True, labels),
    ]
