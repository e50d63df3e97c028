"""What a player can be or have: the monarch, the initiative, the city's blessing, a place in a dungeon."""

from collections.abc import Sequence
from functools import cache

from kg.duel.abilities import Triggered
from kg.duel.definition import Definition
from kg.duel.durations import FOR_GOOD
from kg.duel.events import COMBAT, COMPLETING_DUNGEON, DAMAGING, STEP_EVENTS, Trigger
from kg.duel.language import WHOSE_TURN, Condition, Effect, Ref, Term
from kg.duel.objects import Item, Scope
from kg.duel.permissions import CITYS_BLESSING as CITYS_BLESSING
from kg.duel.permissions import INITIATIVE as INITIATIVE
from kg.duel.places import UPKEEP
from kg.duel.rules.choices import name_one
from kg.duel.rules.designations import designate
from kg.duel.rules.imposing import impose, set_imposed
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.targets import paragraph
from kg.duel.vocabulary.filters import CREATURE
from kg.duel.vocabulary.refs import YOU, ControllerOf, Subjects, orders

MONARCHY, DUNGEONS_COMPLETED = "the monarchy", "completed dungeons"


class IsDesignated(Condition):
    who: Ref
    designation: str

    def holds(self, game: State, scope: Scope) -> bool:
        seats = self.who.ids(game, scope)
        if self.designation == MONARCHY:
            return game.monarch in seats
        return any(self.designation in game.players[seat].designations for seat in seats)

    def words(self) -> str:
        return self.who.does(f"have {self.designation}")


class Room(Term):
    """`exits` are places among its dungeon's rooms."""

    name: str
    ability: Triggered
    exits: tuple[int, ...]


class Dungeon(Term):
    """A player who is in it has its name as a designation, with the place of their room counting from 1."""

    name: str
    rooms: tuple[Room, ...]
    sealed = True


class Venture(Effect):
    """You go on to a next room of one of `dungeons`, or into the first room of one of `entrances`
    (701.49)."""

    dungeons: tuple[Dungeon, ...]
    entrances: tuple[Dungeon, ...]
    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        seat, entrances = item.controller, self.entrances
        designations = game.players[seat].designations
        dungeon = next((each for each in self.dungeons if each.name in designations), None)
        dungeon = dungeon or entrances[name_one(game, seat, [each.name for each in entrances], item, self)]
        exits = dungeon.rooms[designations[dungeon.name] - 1].exits if dungeon.name in designations else (0,)
        names = [
            f"{dungeon.rooms[each].name}: {paragraph(dungeon.rooms[each].ability.effect)}" for each in exits
        ]
        place = exits[name_one(game, seat, names, item, self)]
        room = dungeon.rooms[place]
        designate(game, seat, dungeon.name, place + 1 if room.exits else 0)
        if not room.exits:
            designate(game, seat, DUNGEONS_COMPLETED, designations.get(DUNGEONS_COMPLETED, 0) + 1)
            emit(game, COMPLETING_DUNGEON, (), seat)
        game.note("venture", seat, f"venture into {room.name}")
        game.triggered += (Item(seat, item.source, item.card, room.ability),)

    def words(self) -> str:
        return f"venture into {self.entrances[0].name if len(self.entrances) == 1 else 'the dungeon'}"


class TakeInitiative(Effect):
    """A player takes the initiative, and with it the abilities of `holder`, of which the first ventures."""

    holder: Definition | None  # None for the one whose ability this is
    who: Ref = YOU
    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        holder = self.holder or item.card
        for seat in self.who.ids(game, item)[:1]:
            if seat in game.seating.playing:
                for other in game.seats:
                    designate(game, other, INITIATIVE, other == seat)
                set_imposed(game, [each for each in game.imposed if each.card.name != holder.name])
                origin = Item(seat, game.next_id, holder, holder.ability_set.triggers[0][1])
                impose(game, origin, holder.ability_set, FOR_GOOD)
                game.note("initiative", seat, "take the initiative")
                game.triggered += (origin.clone(),)

    def words(self) -> str:
        return orders(self.who, "take the initiative")


@cache
def initiative_over(venture: Venture) -> Definition:
    """What holds the initiative's abilities (726.2)."""
    hit = Trigger(DAMAGING, CREATURE, to=YOU, kind=COMBAT, batch=True)
    return Definition(
        "The Initiative",
        "",
        "Emblem",
        Triggered(Trigger(STEP_EVENTS[UPKEEP], who=YOU), venture),
        Triggered(hit, TakeInitiative(None, ControllerOf(Subjects("those creatures")))),
    )


class EarlyTurn(Condition):
    """It is your turn, and you have had no more than so many."""

    most: int

    def holds(self, game: State, scope: Scope) -> bool:
        return game.active == scope.controller and game.players[game.active].turns <= self.most

    def reads(self) -> Sequence[str]:
        return (WHOSE_TURN,)

    def words(self) -> str:
        return f"it is one of your first {self.most} turns"


class HasOpponents(Condition):
    least: int

    def holds(self, game: State, scope: Scope) -> bool:
        return len(game.opponents(scope.controller)) >= self.least

    def words(self) -> str:
        return f"you have {self.least} or more opponents"


class IsDaytime(Condition):
    """With no `daytime`, it is neither (731.1)."""

    daytime: str

    def holds(self, game: State, scope: Scope) -> bool:
        return game.daytime == self.daytime

    def words(self) -> str:
        return f"it is {self.daytime or 'neither day nor night'}"
