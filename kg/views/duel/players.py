"""A player's life, piles and counters, and the opponents of a pod."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.duel.board import Board
from kg.duel.english import capital
from kg.duel.log import player_name
from kg.duel.view import View
from kg.views.duel.pieces import Marks
from kg.views.parts.cards import life_total, pile
from kg.views.parts.events import do
from kg.views.parts.symbols import colour_symbols


def piles(board: Board, view: View, seat: int, marks: Marks) -> Markup:
    player, mine = view.players[seat], seat == view.seat
    known, exiled = 0 if mine else len(player.hand), len(player.exile) + player.hidden_exile
    counts = player.hand_size, known, player.library_size, len(player.graveyard), exiled
    command = len(player.emblems) + (0 if mine else len(player.command))
    pool = "".join(kinds if len(kinds) == 1 else "C" for kinds in player.pool)
    name = capital(board.name_of(seat).removeprefix("the "))
    return _drawn_piles(board, seat, name, mine, player.life, marks.look(seat), counts, command, pool)


@lru_cache(maxsize=16)
def _drawn_piles(
    board: Board,
    seat: int,
    name: str,
    mine: bool,
    life: int,
    look: str,
    counts: tuple[int, ...],
    command: int,
    pool: str,
) -> Markup:
    hand, known, library, graveyard, exile = counts
    cards = do(board.open_piles, seat)
    return Markup(
        h.fragment[
            pile(name, life_total(seat, life), do(board.tap, seat), look=f"duel-player {look}"),
            not mine and pile("Hand", f"{hand} ({known} seen)" if known else hand, cards, look="pile-hand"),
            pile("Library", library, do(board.open_library) if mine else cards, look="pile-library"),
            pile("Graveyard", graveyard, cards),
            pile("Exile", exile, cards),
            command > 0 and pile("Command", command, cards),
            pool and h.span(".pile")[h.span["Mana"], h.strong[colour_symbols(pool)]],
        ]
    )


def standing(view: View, seat: int) -> Node:
    """A player's counters, designations and commander damage, if they have any."""
    player = view.players[seat]
    facts = [
        *["the monarch"] * (view.monarch == seat),
        *(f"{count} {kind}" for kind, count in player.counters),
        *(f"{name} {value}" if value > 1 else name for name, value in player.designations if value),
        *(f"{damage} damage from {name.partition(',')[0]}" for name, damage in player.commander_damage),
        *[f"{len(player.phased_out)} phased out"] * bool(player.phased_out),
    ]
    return bool(facts) and h.p(".duel-standing")[" · ".join(map(capital, facts))]


def pod_tabs(board: Board, view: View, marks: Marks) -> Node:
    """One opponent is across the table at a time. A tab is lit if theirs has something to choose."""

    def tab(seat: int) -> Node:
        player = view.players[seat]
        leader = next((card.card for card in (*player.command, *player.battlefield) if card.commander), "")
        is_lit = seat != board.foe and any(card.id in marks.lit for card in player.battlefield)
        about = life_total(seat, player.life) if seat in view.playing else "out"
        return h.button(
            do(board.face, seat),
            type="button",
            class_=["pile", {"offers": is_lit, "active": seat == view.active}],
            aria_pressed=str(seat == board.foe).lower(),
            disabled=seat not in view.playing,
        )[
            h.span(".may-be-cut")[player_name(seat), leader and f" · {leader.partition(',')[0]}"],
            " ",
            h.strong[about],
            is_lit and h.span(".unseen")[" has something to choose"],
        ]

    seats = [seat for seat in range(len(view.players)) if seat != view.seat]
    return (
        len(seats) > 1 and h.div(".strip.duel-pod", role="group", aria_label="Opponents")[[*map(tab, seats)]]
    )
