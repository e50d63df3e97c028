"""What is counted for players: life, counters, commander damage and tax. Dice and the coin."""

from kg.errors import RefusedError
from kg.rng import Rng
from kg.table.actions.change import Change
from kg.table.log import counted, listed
from kg.table.pieces import add_counters

MAX_ROLLS = 100


def _needs_change(by: int) -> None:
    if not by:
        raise RefusedError("That would change nothing.")


def life(change: Change, *, by: int, of: int | None = None) -> None:
    """Gain life, or with a negative number lose it."""
    _needs_change(by)
    seat = change.target(of)
    side = change.state.seats[seat]
    change.set_seat(seat, life=side.life + by)
    if seat == change.actor:
        change.say(f" {'gained' if by > 0 else 'lost'} {abs(by)} life")
    else:
        change.say(f" had {side.name} {'gain' if by > 0 else 'lose'} {abs(by)} life")
    change.say(f" (now {side.life + by})")


def player_counter(change: Change, *, kind: str, by: int = 1, of: int | None = None) -> None:
    """Give a player counters of any kind, such as poison or energy, or take them away."""
    seat = change.target(of)
    side = change.state.seats[seat]
    had = dict(side.counters).get(kind, 0)
    _needs_change(by := max(by, -had))
    change.set_seat(seat, counters=add_counters(side.counters, kind, by))
    amount = counted(abs(by), f"{kind} counter")
    if seat == change.actor:
        change.say(f" got {amount}" if by > 0 else f" lost {amount}")
    else:
        change.say(f" gave {side.name} {amount}" if by > 0 else f" took {amount} from {side.name}")
    change.say(f" (now {had + by})")


def commander_damage(
    change: Change, *, name: str, by: int, of: int | None = None, owner: int | None = None
) -> None:
    """Deal a player damage from `owner`'s commander `name`, life included. Negative takes it back."""
    seat, source = change.target(of), (change.target(owner), name)
    side = change.state.seats[seat]
    totals = {(dealer, commander): total for dealer, commander, total in side.damage}
    _needs_change(by := max(by, -totals.get(source, 0)))
    totals[source] = totals.get(source, 0) + by
    damage = tuple(sorted((*dealer, total) for dealer, total in totals.items() if total))
    change.set_seat(seat, damage=damage, life=side.life - by)
    victim = "" if seat == change.actor else f" to {side.name}"
    change.say(f" {'counted' if by > 0 else 'took back'} {abs(by)} commander damage from {name}{victim}")
    change.say(f" ({totals[source]} in all, life {side.life - by})")


def tax(change: Change, *, commander: int, by: int) -> None:
    """Correct how many times one of your commanders was cast from the command zone (903.8)."""
    casts = list(change.me.casts)
    if commander >= len(casts):
        raise RefusedError("You have no such commander.")
    _needs_change(by := max(by, -casts[commander]))
    casts[commander] += by
    change.set_seat(change.actor, casts=tuple(casts))
    card = change.state.setup.commanders(change.actor)[commander]
    change.say(f" set the tax on {card.name} to {2 * casts[commander]}")


def land_drops(change: Change, *, by: int) -> None:
    """Correct how many lands you have played this turn."""
    _needs_change(by := max(by, -change.me.lands_played))
    change.set_seat(change.actor, lands_played=change.me.lands_played + by)
    change.say(f" set the lands played this turn to {change.me.lands_played}")


def _throw(change: Change, sides: int, count: int) -> list[int]:
    if count > MAX_ROLLS:
        raise RefusedError(f"At most {MAX_ROLLS} dice or coins go at once.")
    rng = Rng(change.state.dice)
    results = [rng.below(sides) for _ in range(count)]
    change.set(dice=rng.state)
    return results


def roll(change: Change, *, sides: int = 6, count: int = 1) -> None:
    results = [result + 1 for result in _throw(change, sides, count)]
    change.say(f" rolled {counted(count, f'd{sides}')}: {listed([str(result) for result in results])}")
    if count > 1:
        change.say(f" ({sum(results)} in all)")


def coin(change: Change, *, count: int = 1) -> None:
    results = [("heads", "tails")[result] for result in _throw(change, 2, count)]
    change.say(f" flipped {counted(count, 'coin')}: {listed(results)}")
