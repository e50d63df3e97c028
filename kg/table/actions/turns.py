"""The course of a game: mulligans, turns, passing the device, conceding."""

from kg.errors import RefusedError
from kg.table.actions.board import say_what_stays, untapped
from kg.table.actions.change import Change, names
from kg.table.actions.library import draw_cards, end_look
from kg.table.actions.zones import send, stop_showing
from kg.table.log import Name, counted
from kg.table.opening import dealt


def mulligan(change: Change) -> None:
    """Take a London mulligan: a fresh seven, with nothing put on the bottom until the keep (103.5)."""
    if not change.state.may_mulligan(change.actor):
        raise RefusedError("That hand is kept already." if change.me.kept else "No smaller hand is left.")
    side = change.me._replace(mulligans=change.me.mulligans + 1)
    side = dealt(side, change.state.setup, change.actor, change.new_ids(len(side.hand)).start)
    change.set_seat(change.actor, **side._asdict())
    owed = change.state.to_bottom(change.actor)
    change.say(f" took a mulligan to {len(side.hand) - owed}" if owed else " took a free mulligan")


def keep(change: Change, *, bottom: tuple[int, ...] = ()) -> None:
    """Keep, putting `bottom` under the library. The next player then chooses, or the first turn begins."""
    if change.me.kept:
        raise RefusedError("That hand is kept already.")
    owed, found = change.state.to_bottom(change.actor), change.find(bottom)
    if len(found) != owed or any(each.zone != "hand" for each in found):
        raise RefusedError(f"To keep, choose {counted(owed, 'card')} from your hand to put on the bottom.")
    under = send(change, found, "bottom")
    change.set_seat(change.actor, kept=True)
    change.say(" kept ", [Name(piece.card.name, 1 << change.actor) for piece in change.me.hand])
    if under:
        change.say(", and put ", names(under), " on the bottom")
    setup = change.state.setup
    waiting = [seat for seat, side in enumerate(change.state.seats) if not side.kept]
    if waiting:
        _hand_to(change, waiting[0])
    else:
        change.say(f". {change.state.seats[setup.first].name}")
        _begin_turn(change, setup.first, setup.draws_first(setup.first))


def _hand_to(change: Change, seat: int) -> None:
    end_look(change)
    if seat != change.actor:
        stop_showing(change, seat)
        change.set(holder=seat)


def _begin_turn(change: Change, seat: int, draw: bool, stay: tuple[int, ...] = ()) -> None:
    _hand_to(change, seat)
    seats = tuple(
        side._replace(pool="", marks=(), lands_played=0, spells_cast=0) for side in change.state.seats
    )
    change.set(seats=seats, active=seat, turn=change.state.turn + 1)
    after = (untapped(piece, stay) for piece in seats[seat].battlefield)
    ready = [
        piece._replace(new=False, exerted=False) if piece.new or piece.exerted else piece for piece in after
    ]
    change.set_seat(seat, battlefield=tuple(ready), turn=seats[seat].turn + 1)
    change.say(f" began turn {seats[seat].turn + 1}")
    if draw:
        change.say(" and")
        draw_cards(change, seat, 1)
    say_what_stays(change, stay)


def next_turn(
    change: Change, *, draw: bool = True, extra: bool = False, stay: tuple[int, ...] = (), fade: bool = False
) -> None:
    """End the turn and empty the mana pools. The next player (with `extra`, this one) untaps and draws.

    The permanents in `stay` don't untap. With `fade`, the counters that were for this turn go.
    """
    for seat, side in enumerate(change.state.seats if fade else ()):
        change.set_zone(seat, "battlefield", [piece.faded() for piece in side.battlefield])
    state = change.state
    seat = state.active if extra else (state.active + 1) % state.setup.players
    if seat != change.actor:
        change.say(f" ended the turn. {state.seats[seat].name}")
    _begin_turn(change, seat, draw, stay)


def pass_device(change: Change) -> None:
    """Hand the device to the other player in mid-turn, for a response, a block or a choice."""
    if change.state.setup.players == 1:
        raise RefusedError("There is nobody to pass the device to.")
    _hand_to(change, 1 - change.actor)
    change.say(f" passed the device to {change.state.seats[1 - change.actor].name}")


def concede(change: Change, *, of: int | None = None) -> None:
    """End the game as a loss for you, or record the other player's loss."""
    seat = change.target(of)
    end_look(change)
    change.set(loser=seat)
    change.say(" conceded" if seat == change.actor else f" beat {change.state.seats[seat].name}")
