"""The monarch (725), and day and night (731)."""

from collections.abc import Sequence

from kg.duel.abilities import Triggered
from kg.duel.definition import Definition
from kg.duel.durations import FOR_GOOD
from kg.duel.events import BECOMING_MONARCH, CASTING, CHANGING_DAYTIME, COMBAT, DAMAGING, STEP_EVENTS, Trigger
from kg.duel.language import Effect, Ref
from kg.duel.objects import Item, Scope
from kg.duel.permissions import ASCENDS, CITYS_BLESSING, holds_for
from kg.duel.places import END_STEP, NOBODY
from kg.duel.rules.faces import follow_daytime
from kg.duel.rules.imposing import impose, set_imposed
from kg.duel.rules.library import draw
from kg.duel.rules.permanents import shifted
from kg.duel.rules.triggers import emit
from kg.duel.state import State

DAY, NIGHT = "day", "night"


class _Monarch(Ref):
    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return () if game.monarch == NOBODY else (game.monarch,)

    def words(self) -> str:
        return "the monarch"


class _MonarchDraws(Effect):
    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        draw(game, item.player)

    def words(self) -> str:
        return "that player draws a card"


class _Usurp(Effect):
    def resolve(self, game: State, item: Item) -> None:
        if creature := game.find(item.subjects[0]):
            crown(game, creature.controller)

    def words(self) -> str:
        return "its controller becomes the monarch"


MONARCH = _Monarch()
THE_MONARCH = Definition(
    "The Monarch",
    "",
    "Emblem",
    Triggered(
        Trigger(STEP_EVENTS[END_STEP], who=MONARCH),
        _MonarchDraws(),
        called="At the beginning of the monarch's end step, that player draws a card.",
    ),
    Triggered(Trigger(DAMAGING, to=MONARCH, kind=COMBAT), _Usurp()),
)


def crown(game: State, seat: int) -> None:
    """Make a player the monarch, and so the controller of its two triggered abilities (725.2)."""
    if seat != game.monarch and seat in game.seating.playing:
        game.monarch = seat
        set_imposed(game, [each for each in game.imposed if each.card is not THE_MONARCH])
        impose(game, Item(seat, game.next_id, THE_MONARCH), THE_MONARCH.ability_set, FOR_GOOD)
        game.note("monarch", seat, "become the monarch")
        emit(game, BECOMING_MONARCH, (), seat)


def designate(game: State, seat: int, designation: str, value: int) -> None:
    """Give a player a designation, with a number if it has one, or with 0 take it away."""
    player = game.players[seat]
    player.designations = shifted(
        player.designations, designation, value - player.designations.get(designation, 0)
    )
    game.touch()


def ascend(game: State) -> None:
    """702.131b."""
    for seat, player in enumerate(game.players):
        if (
            len(player.battlefield) >= 10
            and CITYS_BLESSING not in player.designations
            and holds_for(game, seat, ASCENDS)
        ):
            designate(game, seat, CITYS_BLESSING, 1)
            game.note("blessing", seat, "get the city's blessing")


def set_daytime(game: State, daytime: str) -> None:
    before, game.daytime = game.daytime, daytime
    if daytime != before:
        game.note("daytime", NOBODY, f"it becomes {daytime}")
        game.touch()
        follow_daytime(game)
        if before:
            emit(game, CHANGING_DAYTIME, (), game.active, kind=daytime)


def check_daytime(game: State, previous: int) -> None:
    """Turn day to night or back, by the spells of the `previous` turn's active player (502.2)."""
    spells = sum(each.event is CASTING and each.player == previous for each in game.happened_before)
    set_daytime(game, NIGHT if not spells else DAY if spells > 1 else game.daytime)
