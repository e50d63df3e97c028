"""One Arena game, and the following of it from message to message."""

from collections import Counter
from dataclasses import dataclass, field
from hashlib import sha256

from kg.arena.board import SEATS, Board, GameObject, Json, other, zone_key
from kg.arena.log.decisions import ANSWERS, CLICKED, REQUESTS, Choice, Decision, answered, ask, clicked
from kg.arena.log.happenings import Happening, Teller
from kg.arena.log.state import State
from kg.arena.log.wire import word

_LIMITED_BELOW = 60


def digest(*parts: object) -> str:
    """A short id that is the same each time a log is read, and gives none of Arena's ids away."""
    return sha256("/".join(map(str, parts)).encode(errors="replace")).hexdigest()[:16]


@dataclass
class Game:
    """All that is kept of a game. It holds no name or id of either player, only what the deck is called."""

    match: str  # a digest; empty until the log names the match
    number: int
    seat: int
    event: str = ""  # Arena's name for it; empty when the log doesn't say
    time: int = 0  # Unix seconds at its first message
    variant: str = "Normal"
    deck: tuple[int, ...] = ()
    sideboard: tuple[int, ...] = ()
    commanders: tuple[int, ...] = ()
    first_seat: int = 0
    result: str = ""  # won, lost or draw; empty until it is over
    reason: str = ""  # Arena's word: Game, Concede, Timeout
    match_result: str = ""  # likewise, in a match's last game
    best_of: int = 0  # 0 when the log doesn't say
    deck_id: str = ""  # a digest of Arena's
    deck_name: str = ""
    gaps: int = 0
    opening: tuple[int, ...] = ()  # the seven that the player kept, before any went to the bottom
    shown: dict[int, int] = field(default_factory=dict)  # the most copies of each opposing card seen at once
    looks: dict[int, GameObject] = field(default_factory=dict)  # each card and token as first seen, by grpId
    happenings: list[Happening] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    turns: list[Board] = field(default_factory=list)  # each turn's last board; the last is the latest

    @property
    def id(self) -> str:
        return digest(self.match or self.time, self.number, *sorted(self.deck))

    @property
    def won(self) -> bool | None:
        return {"won": True, "lost": False}.get(self.result)

    @property
    def board(self) -> Board:
        return self.turns[-1]

    @property
    def format(self) -> str:
        """A key of `kg.decks.formats`."""
        if self.commanders or self.variant == "Brawl":
            return "brawl"
        return "limited" if len(self.deck) < _LIMITED_BELOW else "constructed"

    def key(self, arena_id: int) -> int:
        """As a position numbers a seat or an object: the player is 0, and the opponent 1."""
        return int(arena_id != self.seat) if arena_id in SEATS else arena_id

    @property
    def life(self) -> tuple[int, int]:
        """The player's life, then the opponent's."""
        return self.board.life[self.seat - 1], self.board.life[other(self.seat) - 1]


class Follower:
    """Fills in a `Game` from its messages."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.state = State(game.seat)
        self.pending: Decision | None = None  # asked, and not yet answered
        self._teller = Teller(self.state)
        self.settle()

    def settle(self) -> None:
        """Bring the game's latest board up to date."""
        board, turns = self.state.board(len(self.game.happenings)), self.game.turns
        if turns and (turns[-1].turn == board.turn or not turns[-1].zones):
            turns.pop()
        turns.append(board)
        self.game.gaps = self.state.gaps

    def lose_track(self) -> None:
        if not self.game.result:
            self.state.lose_track()
            self.pending = None

    def on_state(self, message: Json) -> None:
        game, state = self.game, self.state
        if game.result:
            return
        if message.get("turnInfo", {}).get("turnNumber", state.turn) != state.turn:
            self.settle()
        events = state.apply(message)
        if message.get("update") == "GameStateUpdate_Undo":
            self._undo(int(message.get("prevGameStateId", 0)))
        else:
            game.happenings += self._teller.tell(message, events)
        self._look(message)
        state.forget(message)
        if state.turn == 1 and not game.first_seat:
            game.first_seat = state.active
        if message.get("gameInfo", {}).get("stage") == "GameStage_GameOver":
            self.on_results(message["gameInfo"].get("results", ()))

    def on_results(self, results: list[Json]) -> None:
        """End the game, if a match's results so far include it."""
        games = [each for each in results if each.get("scope") == "MatchScope_Game"]
        for ended in (each for each in results if each.get("scope") == "MatchScope_Match"):
            self.game.match_result = self._outcome(ended)
        if self.game.result or not results or (games and len(games) < self.game.number):
            return
        result = games[self.game.number - 1] if games else results[-1]
        self.game.result = self._outcome(result)
        self.game.reason = word(result.get("reason", ""))
        self.pending = None
        self.settle()

    def _outcome(self, result: Json) -> str:
        winner = result.get("winningTeamId")
        return "draw" if not winner else "won" if winner == self.game.seat else "lost"

    def _undo(self, state_id: int) -> None:
        game = self.game
        while state_id and game.happenings and game.happenings[-1].state > state_id:
            game.happenings.pop()
        for index in reversed(range(len(game.decisions))):
            if not 0 < state_id <= game.decisions[index].state:
                break
            game.decisions[index] = game.decisions[index]._replace(undone=True)
        self.pending = None

    def _look(self, message: Json) -> None:
        for data in message.get("gameObjects", ()):
            seen = self.state.objects[int(data["instanceId"])]
            if seen.kind in ("Card", "Token", "RevealedCard") and not seen.face_down:
                self.game.looks.setdefault(seen.grp_id, seen)
        if "zones" in message and self.state.certain:
            self.game.shown = dict(Counter(self.game.shown) | self.state.opponents_cards())

    def on_request(self, name: str, message: Json) -> None:
        kind, key = REQUESTS[name]
        body, pending = message.get(key, {}), self.pending
        same_run = (
            pending and kind in CLICKED and (pending.kind, pending.board.turn) == (kind, self.state.turn)
        )
        if pending is None or not same_run or pending.source != body.get("sourceId", 0):
            board = self.state.board(len(self.game.happenings))
            pending = ask(kind, body, int(message.get("gameStateId", 0)), board)
            if kind == "search":
                found = (self.state.objects.get(each.id) for each in pending.offered)
                pending = pending._replace(
                    offered=tuple(Choice("Select", e.id, e.grp_id) for e in found if e)
                )
        self.pending = pending._replace(chosen=clicked(kind, body)) if kind in CLICKED else pending

    def on_answer(self, name: str, message: Json) -> None:
        kind, key = ANSWERS[name]
        decision = self.pending
        if decision is None or (decision.kind != kind and (decision.kind, kind) != ("cost", "action")):
            board = self.state.board(len(self.game.happenings))._replace(certain=False)
            decision = ask(kind, {}, int(message.get("gameStateId", 0)), board)  # the request was lost
            if kind == "search" and self.game.decisions:
                self._explain_gap(self.game.decisions[-1])
        if kind not in CLICKED:
            decision = decision._replace(chosen=tuple(answered(kind, message.get(key, {}))))
        if kind == "mulligan" and decision.chosen[0].verb == "AcceptHand":
            hand = self.state.zones.get(zone_key("hand", self.game.seat), ())
            self.game.opening = tuple(self.state.objects[e].grp_id for e in hand if e in self.state.objects)
        self.game.decisions.append(decision)
        self.pending = None

    def _explain_gap(self, last: Decision) -> None:
        """A search that was lost, straight after an activation, is that ability's."""
        action = last.chosen[0] if last.kind == "action" and last.chosen else Choice("")
        is_next = last.board.certain and self.state.gaps and last.board.turn == self.state.turn
        if is_next and action.verb == "Activate" and action.id in last.board.ids("battlefield"):
            self.state.blame_search(last.board.objects[action.id], was_free=not action.mana)
