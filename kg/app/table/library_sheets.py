"""The library: what to do with its top cards, the odds of the next draws, and cards picked up from it."""

from kg.app.shell.component import command
from kg.app.table.sheet import TableSheet
from kg.app.table.tabletop import Tabletop
from kg.cards.names import name_key
from kg.cards.reading.words import words_of
from kg.codec import from_json
from kg.mana.description import Description
from kg.odds.draws import Draws, next_draws
from kg.odds.from_table import position
from kg.table.actions.apply import Action
from kg.table.pieces import Piece
from kg.table.view import Side

PLACES = {
    "hand": "Hand",
    "battlefield": "Battlefield",
    "top": "Top",
    "bottom": "Bottom",
    "graveyard": "Graveyard",
    "exile": "Exile",
}
_FIRST_PLACE = {"scry": "bottom", "surveil": "graveyard"}


class LibrarySheet(TableSheet):
    def __init__(self, table: Tabletop, seat: int | None = None) -> None:
        super().__init__(table)
        self.seat = table.view.seat if seat is None else seat
        self.is_own = self.seat == table.view.seat
        self.count = 1
        self.title = (
            f"{'Library' if self.is_own else f'{self.side.name}’s library'} ({self.side.library_size})"
        )

    @property
    def side(self) -> Side:
        return self.table.view.sides[self.seat]

    @property
    def draws(self) -> Draws:
        return next_draws(position(self.table.view), self.count)

    @command
    def step(self, by: int) -> None:
        self.count = max(1, min(self.count + by, self.side.library_size))

    @command
    def type_count(self, text: str) -> None:
        if text.strip().isdecimal():
            self.step(int(text[:6]) - self.count)


class LookSheet(TableSheet):
    """Choose a place, tap the cards that go there, and finish. Unmarked cards stay where they are."""

    def __init__(self, table: Tabletop) -> None:
        super().__init__(table)
        looking = table.view.looking
        assert looking is not None
        self.looking = looking
        self.is_search = looking.kind == "search"
        count = len(looking.pieces)
        verb = {"look": "Look at the top", "reveal": "Reveal the top"}.get(looking.kind, looking.kind.title())
        self.title = "Search the library" if self.is_search else f"{verb} {count}"
        asked = table.offers.questions[0] if table.offers.questions else {}
        self.words, self._rest = asked.get("words", ""), asked.get("rest", "")
        self._wanted = from_json(Description, asked["of"]) if asked.get("of") else None
        self.place = asked.get("place") or _FIRST_PLACE.get(looking.kind, "hand")
        self.marks: dict[int, str] = {}  # in the order they were marked
        self.options = {
            "tapped": asked.get("tapped", False),
            "reveal": False,
            "random": False,
            "shuffle": self.is_search,
        }
        self.filter = ""

    @property
    def groups(self) -> list[list[Piece]]:
        """The cards to show. In a search, unmarked copies of a card are one group."""
        wanted, groups = name_key(self.filter), dict[object, list[Piece]]()
        for piece in self.looking.pieces:
            words = (name_key(face.name + face.type_line) for face in piece.card.faces)
            if piece.id in self.marks or not self.is_search:
                groups[piece.id] = [piece]
            elif self._wanted and not wanted and not self._wanted.fits(words_of(piece.card.front)):
                continue
            elif any(wanted in word for word in words):
                groups.setdefault(piece.card.name, []).append(piece)
        return list(groups.values())

    @command
    def choose_place(self, place: str) -> None:
        self.place = place

    @command
    def set_filter(self, text: str) -> None:
        self.filter = text

    @command
    def set_option(self, name: str, on: bool) -> None:
        self.options[name] = on

    @command
    def mark(self, id: int) -> None:
        if self.marks.pop(id, None) != self.place:
            self.marks[id] = self.place

    @command
    def mark_rest(self) -> None:
        self.marks |= {piece.id: self.place for piece in self.looking.pieces if piece.id not in self.marks}

    @command
    def finish(self) -> None:
        action: Action = {"do": "arrange"} | {name: True for name, on in self.options.items() if on}
        for id, place in self.marks.items():
            action.setdefault(place, []).append(id)
        for piece in self.looking.pieces if self._rest else ():
            if piece.id not in self.marks:
                action.setdefault(self._rest, []).append(piece.id)
        if self._rest == "top" and self.options["shuffle"]:
            action.pop("top", None)
        self.table.answer(action)

    def dismissed(self) -> None:
        self.table.answer({"do": "arrange"})
