"""Decisions over time, one game's review, and the board at one of its decisions."""

from collections.abc import Mapping

from kg.app.duel.board import Board, cards_in
from kg.app.duel.moments import told
from kg.app.review.store import Kept, Reviews
from kg.app.shell.app import App
from kg.app.shell.component import command
from kg.bot.positions import game_at
from kg.errors import RefusedError

KINDS = {"bot": "Against the bot", "arena": "On Arena", "replay": "Played on"}
_CHANGED = "The rules have been corrected since this game, so the board may differ a little."


class ReviewScreen(Board):
    """`#review?kind=bot` lists games, `#review?game=ID` is a review, and `&at=N` is its Nth decision."""

    title = "Reviews"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.reviews = app.service(Reviews)
        self.kind = "bot"
        self.id = ""
        self.at = 0  # the index of the decision on show
        self.only_marked = False
        self._kept: list[Kept] = []
        self._read_at = -1

    @property
    def games(self) -> list[Kept]:
        """The open review alone, or else all of them."""
        if self._read_at != self.reviews.changes:
            self._read_at = self.reviews.changes
            self._kept = list(filter(None, [self.reviews.get(self.id)])) if self.id else self.reviews.all()
        return self._kept

    @property
    def shows_names_only(self) -> bool:
        return self.kind == "arena"

    async def open(self, params: Mapping[str, str]) -> None:
        self.id = self.reviews.first = params.get("game", "")
        self.view, self._read_at = None, -1
        if self.id and not self.games:
            raise RefusedError("That review isn't on this device. It may have been deleted.")
        newest = self.games[0].review.source if self.games else self.kind
        self.kind = params["kind"] if params.get("kind") in KINDS else newest
        if self.id and "at" in params:
            self._show(params["at"])
        else:
            self.reviews.resume()

    def _show(self, number: str) -> None:
        verdicts = self.games[0].review.verdicts
        if number not in map(str, range(1, len(verdicts) + 1)):
            raise RefusedError("This review has no such decision.")
        self.at = int(number) - 1
        try:
            position, taken, _ = self.reviews.decision(self.id, self.at)
            game = game_at(position, log=True)
        except (ValueError, LookupError, TypeError) as error:
            raise RefusedError(f"This board can't be read, but its review stands. {error}") from error
        seat = position["seat"]
        if not taken or game.turn != verdicts[self.at].turn:
            self.app.say(_CHANGED)
        self.app.spawn(self.reviews.record(self.id))
        self.view, self.lines = game.view(seat), told(game.lines(seat))
        self.app.spawn(self.faces.load(card.name for card in cards_in(self.view)))

    @command
    def choose_kind(self, kind: str) -> None:
        self.kind = kind
        self.app.remember(kind=kind)

    @command
    def filter(self, only_marked: bool) -> None:
        self.only_marked = only_marked

    @command
    def open_game(self, id: str) -> None:
        self.app.go("review", game=id)

    @command
    def open_decision(self, index: int) -> None:
        if 0 <= index < len(self.games[0].review.verdicts):
            self.app.go("review", replace=self.view is not None, game=self.id, at=index + 1)

    @command
    def play_on(self) -> None:
        # The bot and the Sealed pools load only when a game begins.
        from kg.app.duel.starting import play_on

        turn = self.games[0].review.verdicts[self.at].turn
        title = f"From turn {turn}" if turn else "From the opening hand"
        play_on(self.app, title, self.reviews.decision(self.id, self.at).position)

    @command
    def judge_again(self) -> None:
        self.reviews.judge_again(self.id)

    @command
    def delete(self) -> None:
        self.reviews.delete(self.id)
        self.app.go("review", replace=True, kind=self.kind)

    def press(self, key: str) -> bool:
        step = {"arrowleft": -1, "arrowright": 1}.get(key.lower())
        if step and self.view:
            self.open_decision(self.at + step)
        return bool(step and self.view)
