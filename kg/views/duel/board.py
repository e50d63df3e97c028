"""The sheets for reading a duel's cards, piles and log."""

from collections import Counter

import htpy as h
from htpy import Node

from kg.app.duel.board import Board, CardSheet, LibrarySheet, LogSheet, PilesSheet
from kg.duel.english import capital, counted, listed
from kg.duel.sets.registry import unread_lines
from kg.duel.view import CardView
from kg.views.duel.pieces import face_now, piece
from kg.views.duel.table import log_list
from kg.views.parts.cards import card_name, card_text
from kg.views.parts.controls import button, notice
from kg.views.parts.events import do
from kg.views.parts.figures import percent
from kg.views.parts.symbols import symbols
from kg.views.shell.drawing import draws


@draws(CardSheet)
def card_sheet(sheet: CardSheet) -> Node:
    board = sheet.board
    card = board.find(sheet.id)
    printed = board.faces.whole(card) if card else board.faces.card(sheet.title)
    front, *others = printed.faces
    choices = [(words, do(board.choose, index), "primary") for index, words in board.plays_of(sheet.id)]
    choices += [(words, do(board.tap_for_mana, number), "") for number, words in board.mana_of(sheet.id)]
    plays = [button(h.span[symbols(words)], tap, f"{look} wide duel-play") for words, tap, look in choices]
    unread = card.unread if card else unread_lines(sheet.title)
    return [
        card_text(face_now(front, card) if card else front, *others),
        card and [h.p(".small")[symbols(fact)] for fact in _facts(board, card)],
        bool(unread)
        and notice(
            ["Not read: ", symbols(" ".join(unread))],
            "warning",
            board.can_act_by_hand and button("Do it by hand", do(board.by_hand)),
        ),
        bool(plays) and h.div(".stack.tight")[plays],
    ]


def _facts(board: Board, card: CardView) -> list[str]:
    """How the card differs from its printed self."""
    states = [
        "commander" * card.commander,
        "face down" * card.face_down,
        "token" * card.token,
        "tapped" * card.tapped,
        "summoning sick" * (card.sick and card.power is not None),
        "prepared" * card.prepared,
        f"{card.damage} damage" * (card.damage > 0),
        *(f"{count} × {kind}" for kind, count in card.counters if kind != "loyalty"),
        *card.keywords,
    ]
    links = (("Attacking", card.attacking), ("Blocking", card.blocking), ("With", card.attached_to))
    return [
        *([f"{capital(listed(filter(None, states)))}."] if any(states) else []),
        *(f"{verb} {board.name_of(other)}." for verb, other in links if other is not None),
        *(["It has lost printed abilities."] if card.silenced else []),
        *card.gained,
    ]


@draws(PilesSheet)
def piles(sheet: PilesSheet) -> Node:
    board = sheet.board
    assert board.view is not None
    player = board.view.players[sheet.seat]
    zones = {
        "Graveyard": player.graveyard[::-1],
        "Exile": player.exile,
        "Command zone": player.command,
        "Phased out": player.phased_out,
        "Emblems": player.emblems,
        "Seen in their hand": player.hand if sheet.seat != board.view.seat else (),
        "Seen in the library": tuple(card for _, card in player.library),
    }

    def drawn(card: CardView) -> Node:
        return piece(board, card, "lit" if board.plays_of(card.id) else "")

    shown: list[Node] = [
        [h.h3[f"{name} ({len(cards)})"], h.div(".card-grid")[[drawn(card) for card in cards]]]
        for name, cards in zones.items()
        if cards
    ]
    if player.hidden_exile:
        shown.append(h.p[f"Face down in exile: {counted(player.hidden_exile, 'card')}."])
    return shown or h.p(".empty.muted")["The graveyard and exile are empty."]


@draws(LibrarySheet)
def library(sheet: LibrarySheet) -> Node:
    view, card = sheet.board.view, sheet.board.faces.card
    assert view is not None
    counts, size = Counter(view.remaining), len(view.remaining)
    lands = sum(count for name, count in counts.items() if card(name).is_land)
    order = sorted(counts, key=lambda name: (not card(name).is_land, card(name).mana_value, name))
    return [
        h.p[f"{size} cards", size > 0 and f", of which {lands} are lands ({percent(lands / size, 0)})", "."],
        [
            h.p(".small")[f"{'On top' if depth == 0 else f'Card {depth + 1} from the top'}: {known.name}."]
            for depth, known in view.players[view.seat].library
        ],
        h.ul(".list")[[h.li[h.strong[counts[name]], card_name(card(name))] for name in order]],
    ]


@draws(LogSheet)
def log(sheet: LogSheet) -> Node:
    return h.div(".rail-log.log-box", tabindex="0", role="group", aria_label="Log")[
        log_list(sheet.board.lines)
    ]
