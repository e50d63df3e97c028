"""What is left in the player's library, and the odds of their next draw."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kg.arena.board import Board, zone_key
from kg.arena.game import Follower

_OUT_OF_LIBRARY = ("hand", "battlefield", "stack", "graveyard", "exile", "command")


class Library(NamedTuple):
    size: int
    cards: dict[int, int]  # copies by grpId, with any of the player's cards that left the library unseen
    next_draw: dict[int, float]
    top: tuple[int, ...]  # the known cards on top, top first
    bottom: tuple[int, ...]  # and those at the bottom, lowest last


def unseen(deck: Sequence[int], board: Board, seat: int) -> Counter[int]:
    """The deck without the player's cards that are in view. It is counted afresh, so it can't drift."""
    away = (card for kind in _OUT_OF_LIBRARY for card in board.seen(kind, seat))
    return Counter(deck) - Counter(
        c.printed for c in away if c.is_card and c.owner == seat and not c.from_outside
    )


def _known_run(ids: Sequence[int], placed: dict[int, int]) -> tuple[int, ...]:
    length = next((index for index, each in enumerate(ids) if each not in placed), len(ids))
    return tuple(placed[each] for each in ids[:length])


def library(deck: Sequence[int], board: Board, seat: int) -> Library | None:
    """None when the deck and the board don't add up, as after a gap or with conjured cards."""
    ids, cards = board.ids("library", seat), unseen(deck, board, seat)
    face_down = sum(each not in board.objects or board.objects[each].face_down for each in board.ids("exile"))
    if not deck or not 0 <= cards.total() - len(ids) <= (face_down if board.certain else 0):
        return None
    top = _known_run(ids, board.placed)
    bottom = _known_run(ids[len(top) :][::-1], board.placed)[::-1]
    drawable = Counter(top[:1]) if top else cards - Counter(board.placed.values())
    odds = {card: drawable[card] / drawable.total() if ids else 0.0 for card in cards}
    return Library(len(ids), dict(cards), odds, top, bottom)


def live_library(follower: Follower) -> Library | None:
    """The library now. After a gap there is none until Arena has listed it again."""
    game = follower.game
    current = follower.state.is_current(zone_key("library", game.seat))
    return library(game.deck, game.board, game.seat) if current else None
