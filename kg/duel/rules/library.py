"""What is done with a library and a hand: drawing, discarding, milling, revealing, shuffling."""

from collections.abc import Iterable, Sequence

from kg.duel.english import counted, listed
from kg.duel.events import (
    BEING_DISCARDED,
    DISCARDED,
    DISCARDING,
    DRAWING,
    DRAWING_CARDS,
    DRAWING_FIRST,
    FURTHER,
    MILLED,
    MILLING,
    SHUFFLING,
    Happening,
)
from kg.duel.objects import GameObject
from kg.duel.permissions import DRAWS_AT_MOST, SEES_TOP, SHOWS_TOP, holds_for, numbers_for
from kg.duel.places import DRAW, GRAVEYARD, HAND
from kg.duel.rules.layers import refresh
from kg.duel.rules.replacing import replaced
from kg.duel.rules.triggers import emit, emit_own
from kg.duel.rules.zones import send, set_known
from kg.duel.state import State
from kg.duel.tallies import CARDS_DISCARDED, CARDS_DRAWN


def draw(game: State, seat: int, count: int = 1) -> int:
    """Draw so many cards. Gives how many were drawn."""
    if game.dirty:
        refresh(game)
    if not game.standing:
        return _draw(game, seat, count)
    if DRAWING_CARDS in game.standing and _may_draw(game, seat, count):
        count = replaced(game, Happening(DRAWING_CARDS, player=seat, amount=count)).amount
    if DRAWING in game.standing:
        return _draw_singly(game, seat, count)
    return _draw(game, seat, _may_draw(game, seat, count))


def _may_draw(game: State, seat: int, count: int) -> int:
    drawn = game.players[seat].tally.get(CARDS_DRAWN, 0)
    return max(min([count, *(limit - drawn for limit in numbers_for(game, seat, DRAWS_AT_MOST))]), 0)


def _draw_singly(game: State, seat: int, count: int) -> int:
    """Each draw may be replaced. What replaces one is finished before the next (614.11a)."""
    drawn, frames = 0, len(game.work)
    while count > 0 and _may_draw(game, seat, 1):
        count -= 1
        amount = replaced(
            game, Happening(DRAWING, player=seat, amount=1, kind=_kind_of_draw(game, seat))
        ).amount
        drawn += _draw(game, seat, _may_draw(game, seat, amount))
        if len(game.work) > frames:
            game.work.insert(frames, (_draw_the_rest, (seat, count)))
            break
    return drawn


def _kind_of_draw(game: State, seat: int) -> str:
    """Of the player's next draw."""
    if game.step != DRAW or seat != game.active:
        return FURTHER
    for each in game.happened:
        if each.event is DRAWING and not each.kind:
            return FURTHER
    return ""


def _draw_the_rest(game: State, rest: tuple[int, int]) -> None:
    _draw_singly(game, *rest)


def _draw(game: State, seat: int, count: int) -> int:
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
    cards = player.hand[-count:]
    if game.log is not None:
        game.note("draw", seat, f"draw {counted(count, 'card')}", secret=f"draw {_names(cards)}")
    for card in cards if game.turn else ():
        emit(game, DRAWING, (card.id,), seat, 1, kind=_kind_of_draw(game, seat))
    if cards[0].ability_set.own_triggers and game.turn and player.tally[CARDS_DRAWN] == count:
        _reveal_miracle(game, cards[0])
    return count


def _reveal_miracle(game: State, card: GameObject) -> None:
    """702.94a"""
    if any(trigger.event is DRAWING_FIRST for trigger, _ in card.ability_set.own_triggers):
        emit_own(game, DRAWING_FIRST, reveal(game, card.owner, [card])[0], card.owner)


def top_cards(game: State, seat: int, count: int) -> list[GameObject]:
    """The top cards of a library, from the top down."""
    return game.players[seat].library[: -count - 1 : -1] if count > 0 else []


def mill(game: State, seat: int, count: int) -> list[int]:
    if MILLING in game.standing:
        count = replaced(game, Happening(MILLING, player=seat, amount=count)).amount
    cards = top_cards(game, seat, count)
    if cards and game.log is not None:
        game.note("mill", seat, f"mill {_names(cards)}")
    ids = send(game, cards, GRAVEYARD, quietly=True, cause=MILLED)
    for one in ids:
        emit(game, MILLING, (one,), seat, 1)
    return ids


def discard(game: State, seat: int, cards: Sequence[GameObject]) -> list[int]:
    if not cards:
        return []
    if game.log is not None:
        game.note("discard", seat, f"discard {_names(cards)}")
    ids = send(game, cards, GRAVEYARD, quietly=True, cause=DISCARDED)
    game.count(seat, CARDS_DISCARDED, len(ids))
    emit(game, DISCARDING, tuple(ids), seat, len(ids))
    for one in ids:
        emit(game, BEING_DISCARDED, (one,), seat, 1)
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


def show_top_cards(game: State) -> None:
    """Let the top card of each library be known to whoever a static ability shows it to (401.5)."""
    for seat in game.seating.playing if SEES_TOP in game.standing or SHOWS_TOP in game.standing else ():
        for card in top_cards(game, seat, 1):
            if holds_for(game, seat, SHOWS_TOP):
                set_known(game, card, game.seating.everyone)
            elif holds_for(game, seat, SEES_TOP):
                set_known(game, card, card.known | 1 << seat)


def shuffle(game: State, seat: int) -> None:
    library = game.players[seat].library
    for card in library:
        if card.known:
            set_known(game, card, 0)
    game.rng.shuffle(library)
    game.touch()
    if SHUFFLING in game.listeners:
        emit(game, SHUFFLING, (), seat)


def _names(cards: Iterable[GameObject]) -> str:
    return listed(card.name for card in cards)
