"""A player's life and counters, the mana pool, and dice."""

from kg.app.shell.component import command
from kg.app.table.sheet import TableSheet, whole_number
from kg.app.table.tabletop import Tabletop
from kg.table.actions.apply import Action
from kg.table.view import Side


class PlayerSheet(TableSheet):
    def __init__(self, table: Tabletop, seat: int) -> None:
        super().__init__(table)
        self.choose(seat)

    @property
    def side(self) -> Side:
        return self.table.view.sides[self.seat]

    @command
    def choose(self, seat: int) -> None:
        self.seat = seat
        self.title = self.side.name

    @command
    def set_life(self, form: dict[str, str]) -> None:
        if by := whole_number(form["life"], "Life") - self.side.life:
            self.table.adjust({"do": "life", "of": self.seat}, by)

    @command
    def add_counter(self, form: dict[str, str]) -> None:
        self.table.adjust({"do": "player_counter", "kind": form["kind"], "of": self.seat}, 1)


class ManaSheet(TableSheet):
    title = "Mana pool"

    @command
    def step(self, letter: str, by: int) -> None:
        if by > 0 or letter in self.table.view.me.pool:
            self.game.apply({"do": "mana", "add" if by > 0 else "spend": letter})
            self.table.changed(closing=False)

    def press(self, key: str) -> bool:
        if key in tuple("wubrgc"):
            self.step(key.upper(), 1)
            return True
        return super().press(key)


class DiceSheet(TableSheet):
    title = "Dice and coin"
    result = ""

    @command
    def throw(self, action: Action) -> None:
        self.result = self.game.apply(action)
        self.table.changed(closing=False)

    @command
    def roll(self, form: dict[str, str]) -> None:
        count, sides = whole_number(form["count"], "The number of dice"), whole_number(form["sides"], "Sides")
        self.throw({"do": "roll", "count": count, "sides": sides})
