"""A player's speed (702.179)."""

from kg.duel.abilities import Triggered
from kg.duel.definition import Definition
from kg.duel.durations import FOR_GOOD
from kg.duel.events import LOSING_LIFE, SPEEDING_UP, Trigger
from kg.duel.language import Condition, Effect, Standing
from kg.duel.objects import Item, Scope
from kg.duel.rules.designations import designate
from kg.duel.rules.imposing import impose
from kg.duel.rules.triggers import emit
from kg.duel.state import State

SPEED, MAX_SPEED = "speed", 4


class StartsEngines(Standing):
    def clause(self) -> str:
        return "if you have no speed, it becomes 1"


def speed_of(game: State, seat: int) -> int:
    return game.players[seat].designations.get(SPEED, 0)


def _set_speed(game: State, seat: int, speed: int) -> None:
    designate(game, seat, SPEED, speed)
    game.note("speed", seat, f"reach speed {speed}")


class _CanSpeedUp(Condition):
    def holds(self, game: State, scope: Scope) -> bool:
        seat = scope.controller
        return (
            game.active == seat != scope.player
            and speed_of(game, seat) < MAX_SPEED
            and all(item.card.name != RACING.name for item in (*game.stack, *game.triggered))
            and all(each.event is not SPEEDING_UP for each in game.happened)
        )

    def words(self) -> str:
        return "it is an opponent, it is your turn, and your speed hasn't gone up this turn"


class _SpeedUp(Effect):
    def resolve(self, game: State, item: Item) -> None:
        _set_speed(game, item.controller, min(speed_of(game, item.controller) + 1, MAX_SPEED))
        emit(game, SPEEDING_UP, (), item.controller)

    def words(self) -> str:
        return "your speed increases by 1"


RACING = Definition(
    "Speed", "", "Emblem", Triggered(Trigger(LOSING_LIFE), _SpeedUp(), provided=_CanSpeedUp())
)


def start_engines(game: State) -> bool:
    """704.5z. False if no speed changes."""
    seats = {source.controller for source, _ in game.in_force(StartsEngines)}
    starting = [seat for seat in sorted(seats) if not speed_of(game, seat)]
    for seat in starting:
        _set_speed(game, seat, 1)
        impose(game, Item(seat, game.next_id, RACING), RACING.ability_set, FOR_GOOD)
    return bool(starting)
