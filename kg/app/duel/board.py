"""A screen that shows a duel's board, whose cards and piles can be read."""

from collections.abc import Iterator

from kg.app.duel.faces import Faces
from kg.app.shell.app import App
from kg.app.shell.component import Component, Screen, command
from kg.duel.english import capital
from kg.duel.log import LogLine, player_name
from kg.duel.view import CardView, View


def cards_in(view: View) -> Iterator[CardView]:
    for player in view.players:
        yield from (*player.battlefield, *player.hand, *player.graveyard, *player.exile, *player.emblems)
        yield from (*player.command, *player.phased_out)
        yield from (card for _, card in player.library)
    yield from (item.card for item in view.stack if item.card)


class Board(Screen):
    """`view` is all that is drawn, so nothing hidden from the player can be."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.faces = app.service(Faces)
        self.view: View | None = None
        self.lines: list[LogLine] = []
        self.preview: int | None = None
        self.facing: int | None = None  # in a pod, the opponent whom the player has turned to

    @property
    def immersive(self) -> bool:
        return self.view is not None

    @property
    def foe(self) -> int:
        """The opponent across the table: the one turned to, or else the active one, or else the next."""
        view = self.view
        assert view is not None
        count = len(view.players)
        others = [seat for step in range(1, count) if (seat := (view.seat + step) % count) in view.playing]
        wanted = (self.facing, view.active, *others)
        return next((seat for seat in wanted if seat is not None and seat in others), (view.seat + 1) % count)

    def find(self, id: int) -> CardView | None:
        return next((card for card in cards_in(self.view) if card.id == id), None) if self.view else None

    def name_of(self, id: int) -> str:
        assert self.view is not None
        if 0 <= id < (seats := len(self.view.players)):
            return "you" if id == self.view.seat else "the opponent" if seats == 2 else player_name(id)
        found = self.find(id) or next((item for item in self.view.stack if item.id == id), None)
        return found.name if found else "something that has left"

    def plays_of(self, id: int) -> list[tuple[int, str]]:
        """What the player can do with a card now: each option's index and words."""
        return []

    @property
    def can_act_by_hand(self) -> bool:
        return False

    @command
    def by_hand(self) -> None:
        """Begin to do something by hand."""

    def mana_of(self, id: int) -> list[tuple[int, str]]:
        """Each way to tap a permanent for mana now: its number and words."""
        return []

    @command
    def tap_for_mana(self, number: int) -> None:
        """Take one of `mana_of`."""

    @command
    def face(self, seat: int) -> None:
        self.facing = seat

    @command
    def choose(self, index: int) -> None:
        """Take one of `plays_of`."""

    @command
    def tap(self, id: int, name: str = "") -> None:
        self.read(id, name)

    @command
    def read(self, id: int, name: str = "") -> None:
        """`name` is for a card that the view doesn't hold, such as one in a library being searched."""
        card = self.find(id)
        if card or name:
            self.app.show(CardSheet(self, id, self.faces.face(card).name if card else name))

    @command
    def hover(self, id: int, is_there: bool) -> None:
        """The card stays in the preview after the pointer leaves, unless a spell is waiting to be read."""
        if is_there or (self.view and self.view.stack):
            self.preview = id if is_there else None

    @command
    def open_piles(self, seat: int) -> None:
        self.app.show(PilesSheet(self, seat))

    @command
    def open_library(self) -> None:
        self.app.show(LibrarySheet(self))

    @command
    def open_log(self) -> None:
        self.app.show(LogSheet(self))


class CardSheet(Component):
    def __init__(self, board: Board, id: int, name: str) -> None:
        super().__init__(board.app, "InDuel")
        self.board, self.id, self.title = board, id, name


class PilesSheet(Component):
    """One player's graveyard, exile and emblems, and the cards of theirs that are known."""

    def __init__(self, board: Board, seat: int) -> None:
        super().__init__(board.app)
        assert board.view is not None
        self.board, self.seat = board, seat
        self.title = "Your cards" if seat == board.view.seat else f"{capital(board.name_of(seat))}’s cards"


class LibrarySheet(Component):
    title = "Left in your library"

    def __init__(self, board: Board) -> None:
        super().__init__(board.app, "InDuel")
        self.board = board


class LogSheet(Component):
    title = "Log"

    def __init__(self, board: Board) -> None:
        super().__init__(board.app, "InDuel")
        self.board = board
