"""Noting what happens in a game, while it is played."""

from collections.abc import Callable
from typing import SupportsIndex

from kg.duel.decision import ACTIVATE, PRIORITY
from kg.duel.events import CASTING, PLAYING_LAND, Happening
from kg.duel.game import Game
from kg.duel.objects import GameObject
from kg.duel.state import Frame
from kg.goldfish.dealing import ME, own_turn
from kg.goldfish.pilot.pursuit import Pursuit
from kg.goldfish.records import Record
from kg.goldfish.setup import Setup


class _WatchedWork(list[Frame]):
    """A game's work, which looks at the game before each piece. Copies of the game get a plain list."""

    def __init__(self, frames: list[Frame], look: Callable[[], None]) -> None:
        super().__init__(frames)
        self._look = look

    def pop(self, index: SupportsIndex = -1, /) -> Frame:
        self._look()
        return super().pop(index)


class Scribe:
    """Call `note` at every decision, and `close` at the end. It looks for a goal between decisions too."""

    def __init__(self, game: Game, record: Record, setup: Setup, pursuit: Pursuit | None) -> None:
        self.game, self.record, self.setup, self.pursuit = game, record, setup, pursuit
        self._happened, self._read = game.happened, 0
        self._game_turn, self._turn = game.turn, 1
        self._cast: list[GameObject] = []  # this turn
        self._since: dict[GameObject, int] = {}  # the turn in which each card was first in hand
        self._hand: list[GameObject] = []
        self._offered: set[int] = set()  # the cards that could have been cast
        if pursuit:
            pursuit.cast = []
            game.work = _WatchedWork(game.work, self._look)

    def _look(self) -> None:
        if self.pursuit and self.pursuit.may_have_changed(self.game):
            self.note()

    def note(self) -> None:
        game, record = self.game, self.record
        if record.turn or not game.turn:
            return
        if game.turn != self._game_turn:
            self._note_plays(self._happened)
            self._game_turn, self._read = game.turn, 0
            if self.pursuit:
                self.pursuit.cast += self._cast
            self._cast = []
        self._happened, turn = game.happened, max(own_turn(game, self.setup.on_draw), 1)
        if turn > self.setup.turns:
            return
        self._turn = turn
        self._note_plays(game.happened)
        self._hand = game.players[ME].hand[:]
        for card in self._hand:
            self._since.setdefault(card, turn)
        if game.decision and game.decision.kind == PRIORITY:
            self._offered.update([each.object for each in game.decision.options if each.kind != ACTIVATE])
        playing = game.seating.playing
        if not record.first_out and (game.winner == ME or (ME in playing and len(playing) < len(game.seats))):
            record.first_out = turn
        if self.pursuit.is_met(game) if self.pursuit else game.winner == ME:
            record.turn = turn

    def _note_plays(self, happened: list[Happening]) -> None:
        for each in happened[self._read :]:
            if each.event in (CASTING, PLAYING_LAND) and each.player == ME and each.obj:
                self.record.cast.setdefault(each.obj.card.name, self._turn)
                if each.event is CASTING:
                    self._cast.append(each.obj)
        self._read = len(happened)

    def close(self) -> None:
        record, commanders = self.record, self.game.players[ME].commanders
        names = [card.name for card in commanders] + [card.card.name for card in self._since]
        record.drawn = frozenset(names).union(record.cast)
        held = (card.card.name for card in self._hand if self._since[card] < self._turn)
        offered = [card.card.name for card in self._since if card.id in self._offered]
        record.stuck = frozenset(held).difference(record.cast, offered)
