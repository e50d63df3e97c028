"""Playing the games of a setup, and noting what happened in each."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import SupportsIndex

from kg.duel.control import stop_bit
from kg.duel.definition import Definition
from kg.duel.events import CASTING, PLAYING_LAND, Happening
from kg.duel.game import Game
from kg.duel.objects import GameObject
from kg.duel.places import BLOCKERS
from kg.duel.state import Frame
from kg.goldfish.dealing import MAIN_PHASES, ME, Dealer, own_turn
from kg.goldfish.goals import parse_goal
from kg.goldfish.pilot.judge import Judge
from kg.goldfish.pilot.knowledge import Knowledge
from kg.goldfish.pilot.pilot import Pilot
from kg.goldfish.pilot.planning import EFFORT
from kg.goldfish.pilot.pursuit import Pursuit
from kg.goldfish.pilot.steps import is_at_rest
from kg.goldfish.setup import HAND_SIZE, Setup

EARLY_CARDS = 10  # a card is drawn early if it is among so many from the top of the first shuffle
_MOST_DECISIONS = 5000


@dataclass
class Record:
    """One game. A turn of 0 is never."""

    turn: int = 0  # of the win, or of meeting the goal
    first_out: int = 0  # when the first opponent lost
    mulligans: int = 0
    cast: dict[str, int] = field(default_factory=dict)  # when each card was first cast, or played as a land
    drawn: set[str] = field(default_factory=set)
    stuck: set[str] = field(default_factory=set)  # never cast, and in hand at the end
    early: set[str] = field(default_factory=set)
    fault: str = ""  # why the game couldn't be finished


class _WatchedWork(list[Frame]):
    """A game's work, which looks at the game before each piece. Copies of the game get a plain list."""

    def __init__(self, frames: list[Frame], look: Callable[[], None]) -> None:
        super().__init__(frames)
        self._look = look

    def pop(self, index: SupportsIndex = -1, /) -> Frame:
        self._look()
        return super().pop(index)


@lru_cache(maxsize=8)
def _knowledge(library: tuple[Definition, ...], commanders: tuple[Definition, ...], opponents: int) -> Knowledge:
    return Knowledge(library, commanders, opponents)


class Goldfish:
    """The games of one setup, by number."""

    def __init__(self, setup: Setup, effort: int = EFFORT) -> None:
        self.setup, self.dealer, self.effort = setup, Dealer(setup), effort
        table = self.dealer.table
        commanders = table.players[ME].commanders
        library = sorted((card.card for card in self.dealer.cards), key=lambda card: card.name)
        self.knowledge = knowledge = _knowledge(tuple(library), commanders, len(table.seats) - 1)
        if knowledge.fights_in_combat:
            table.set_control(ME, MAIN_PHASES | stop_bit(BLOCKERS, True))
        self.pursuit = Pursuit(parse_goal(setup.goal, setup.deck), knowledge, commanders) if setup.goal else None
        self.judge = Judge(knowledge, table, setup.on_draw, self.pursuit)

    def play(self, number: int) -> Record:
        """A game that the engine can't finish counts as not won, and says why."""
        record = Record()
        try:
            for _ in self.turns(number, record):
                pass
        except Exception as error:
            record.fault = f"{type(error).__name__}: {error}"
        return record

    def kept(self, number: int, log: bool = False) -> Game:
        """A game at the hand that the pilot keeps."""
        setup, mulligans = self.setup, self.setup.mulligans
        while True:
            game = self.dealer.deal(number, mulligans, log)
            is_given = setup.hand or not setup.takes_mulligans or setup.to_bottom(mulligans) >= HAND_SIZE - 1
            if is_given or Pilot(self.judge).keeps(game):
                return game
            mulligans += 1

    def turns(self, number: int, record: Record, log: bool = False) -> Iterator[Game]:
        """Play a game into `record`. It pauses at the first rest of each of the pilot's turns, and at its end."""
        setup, pilot = self.setup, Pilot(self.judge, self.effort)
        if self.pursuit:
            self.pursuit.cast = []
        game = self.kept(number, log)
        scribe = _Scribe(game, record, setup, self.pursuit)
        record.mulligans = game.players[ME].mulligans
        record.early = {card.name for card in self.dealer.shuffled(number, setup.mulligans)[-EARLY_CARDS:]}
        game.choose(0)
        paused = 0
        for _ in range(_MOST_DECISIONS):
            scribe.note()
            if record.turn or game.over or own_turn(game, setup.on_draw) > setup.turns:
                break
            if game.turn != paused and is_at_rest(game):
                paused = game.turn
                yield game
            game.choose(pilot.choose(game))
        else:
            record.fault = "it went on for too long"
        record.stuck = scribe.held - record.cast.keys()
        yield game


class _Scribe:
    def __init__(self, game: Game, record: Record, setup: Setup, pursuit: Pursuit | None) -> None:
        self.game, self.record, self.setup, self.pursuit = game, record, setup, pursuit
        self.held: set[str] = set()
        self._happened, self._read, self._turn = game.happened, 0, 0
        self._game_turn = game.turn
        self._cast: list[GameObject] = []
        if pursuit:
            game.work = _WatchedWork(game.work, self.note)

    def note(self) -> None:
        game, record = self.game, self.record
        turn = own_turn(game, self.setup.on_draw)
        if record.turn or not game.turn:
            return
        if game.turn != self._game_turn:
            self._note_plays(self._happened)
            self._game_turn, self._read = game.turn, 0
            if self.pursuit:
                self.pursuit.cast += self._cast
                self._cast = []
        self._happened, self._turn = game.happened, max(turn, 1)
        if turn > self.setup.turns:
            return
        self._note_plays(game.happened)
        self.held = {card.card.name for card in game.players[ME].hand}
        record.drawn |= self.held
        if not record.first_out and (game.winner == ME or (len(game.seating.playing) < len(game.seats) and ME in game.seating.playing)):
            record.first_out = self._turn
        if self.pursuit.is_met(game) if self.pursuit else game.winner == ME:
            record.turn = self._turn

    def _note_plays(self, happened: list[Happening]) -> None:
        for each in happened[self._read :]:
            if each.event in (CASTING, PLAYING_LAND) and each.player == ME and each.obj:
                self.record.cast.setdefault(each.obj.card.name, self._turn)
                if each.event is CASTING:
                    self._cast.append(each.obj)
        self._read = len(happened)
