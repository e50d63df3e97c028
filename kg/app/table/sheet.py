"""What every sheet of the table has."""

from kg.app.shell.component import Component
from kg.app.table.tabletop import Tabletop
from kg.errors import RefusedError
from kg.table.game import Game


class TableSheet(Component):
    def __init__(self, table: Tabletop) -> None:
        super().__init__(table.app)
        self.table = table

    @property
    def game(self) -> Game:
        return self.table.playing

    def press(self, key: str) -> bool:
        return key.startswith("ctrl+") and self.table.press(key)

    def dismissed(self) -> None:
        self.table.close()


def whole_number(text: str, what: str) -> int:
    """What was typed in a field. Whoever uses the number checks its range."""
    try:
        return int(text.replace("−", "-"))
    except ValueError:
        raise RefusedError(f"{what} must be a whole number.") from None
