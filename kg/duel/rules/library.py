"""What is done with a library and a hand: drawing, discarding, milling, revealing, shuffling."""

from collections.abc import Iterable, Sequence

from kg.duel.english import counted, listed
from kg.duel.events import BEING_DISCARDED, DISCARDING
from kg.duel.objects import GameObject
from kg.duel.places import GRAVEYARD, HAND
from kg.duel.rules.triggers import emit, emit_own
from kg.duel.rules.zones import send, set_known
from kg.duel.state import State
from kg.duel.tallies import CARDS_DISCARDED, CARDS_DRAWN


def draw(game: State, seat: int, count: int = 1) -> int:
    """Draw so many cards. Gives how many there were to draw."""
    player = game.players[seat]
    library, live = player.library, game.live
    if count > len(library):
        player.decked, count = True, len(library)
    if count <= 0:
        return 0
    for _ in range(count):
        top = library.pop()
        del live[top.id]
        card = live[game.next_id] = GameObject(game.next_id, top.card, seat, HAND, top.known | 1 << seat)
        game.next_id += 1
        player.hand.append(card)
    game.count(seat, CARDS_DRAWN, count)
    if game.log is not None:
        game.note(
            "draw", seat, f"draw {counted(count, 'card')}", secret=f"draw {_names(player.hand[-count:])}"
        )
    return count


def top_cards(game: State, seat: int, count: int) -> list[GameObject]:
    """The top cards of a library, from the top down."""
    return game.players[seat].library[: -count - 1 : -1] if count > 0 else []


def mill(game: State, seat: int, count: int) -> list[int]:
    cards = top_cards(game, seat, count)
    if cards and game.log is not None:
        game.note("mill", seat, f"mill {_names(cards)}")
    return send(game, cards, GRAVEYARD, quietly=True)


def discard(game: State, seat: int, cards: Sequence[GameObject]) -> list[int]:
    if not cards:
        return []
    if game.log is not None:
        game.note("discard", seat, f"discard {_names(cards)}")
    ids = send(game, cards, GRAVEYARD, quietly=True)
    game.count(seat, CARDS_DISCARDED, len(ids))
    emit(game, DISCARDING, tuple(ids), seat, len(ids))
    for one in ids:
        emit_own(game, BEING_DISCARDED, game.live[one], seat)
    return ids


def reveal(game: State, seat: int, cards: Sequence[GameObject]) -> list[GameObject]:
    """Show cards to every seat. Gives the objects that now stand for them. Repeating it changes nothing."""
    if not all(map(game.is_public, cards)):
        game.note("reveal", seat, f"reveal {_names(cards)}")
    return [set_known(game, card, game.seating.everyone) for card in cards]


def look_at(game: State, seat: int, cards: Sequence[GameObject]) -> list[GameObject]:
    """As `reveal`, to one seat."""
    return [set_known(game, card, card.known | 1 << seat) for card in cards]


def shuffle(game: State, seat: int) -> None:
    library = game.players[seat].library
    for card in library:
        if card.known:
            set_known(game, card, 0)
    game.rng.shuffle(library)


def _names(cards: Iterable[GameObject]) -> str:
    return listed(card.name for card in cards)
