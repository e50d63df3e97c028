"""Read Arena's log, whole or as it grows, into games and drafts.

>>> reader = LogReader()
>>> reader.feed(b"DETAILED LOGS: ENABLED\\n")
>>> reader.close()
>>> reader.take_games(), reader.drafts
([], [])
"""

from collections import Counter
from collections.abc import Callable, Iterable

from kg.arena.board import SEATS, Json
from kg.arena.events import is_casual
from kg.arena.game import Follower, Game, digest
from kg.arena.log.decisions import ANSWERS, REQUESTS
from kg.arena.log.decks import DeckReader
from kg.arena.log.drafts import Draft, DraftReader
from kg.arena.log.framing import DAMAGED, LOST, MATCH, Framer, Message
from kg.arena.log.wire import numbers, word
from kg.errors import RefusedError

NOT_A_LOG = "This isn't an MTG Arena log. Choose Player.log or Player-prev.log."
EMPTY = "This file is empty. Arena fills Player.log as it runs; the last launch's is Player-prev.log."
DETAILS_OFF = (
    "Detailed logs were off when Arena wrote this, so it has no games or drafts. "
    "In Arena, turn on Options > Account > Detailed Logs (Plugin Support), then restart it."
)
_SNIFF_BYTES = 8_000_000  # an Arena log shows what it is within this many
_MAX_UNKNOWN_KINDS = 50
# What a message of an unexpected shape raises.
_MISSHAPEN = (AttributeError, LookupError, TypeError, ValueError, OverflowError, RecursionError)

# Messages that tell us nothing we use.
_IDLE_MATCH = frozenset(
    """
    AssignDamageConfirmation CancelActionReq ConcedeReq ConnectReq DeclareAttackersResp DeclareBlockersResp
    DieRollResultsResp EnterSideboardingReq IntermissionReq PerformAutoTapActionsResp PromptReq
    SelectTargetsResp SetSettingsReq SetSettingsResp SubmitAttackersResp SubmitBlockersResp
    SubmitDeckConfirmation SubmitDeckReq SubmitTargetsResp TimeoutMessage TimerStateMessage UIMessage
    UndoReq authenticateResponse authenticateRequest clientToMatchServiceMessageType
    """.split(),  # noqa: SIM905
)
_IDLE_LOBBY = (
    "BotDraft",
    "Deck",
    "Draft",
    "Event",
    "Get",
    "Graph",
    "Log",
    "Periodic",
    "Quest",
    "Rank",
    "Start",
)
_BEST_OF = {"SingleElimination": 1, "Best2of3": 3}
_ENVELOPE = ("transactionId", "requestId", "timestamp")


class LogReader:
    """Feed it the log's bytes in pieces of any size.

    It holds the games of the latest match. Earlier ones wait for `take_games`, so a caller that takes them as
    it goes reads any length of log in the same memory.
    """

    def __init__(self) -> None:
        self.match: list[Game] = []  # the latest match's games
        self.follower: Follower | None = None  # of its last game
        self.lobby = DraftReader()
        self.unknown: Counter[str] = Counter()
        self.damaged = 0
        self.messages = 0
        self.drafting = False  # a draft has moved since a game last did
        self._framer = Framer(self._is_wanted)
        self._decks = DeckReader()
        self._closed: list[Game] = []
        self._room = ("", "")  # the latest match that was announced, and its event
        self._seat = 0
        self._deck: Json = {}
        self._time = 0
        self._called_off = False

    @property
    def drafts(self) -> list[Draft]:
        return [draft for draft in self.lobby.drafts.values() if draft.picks or draft.held]

    def feed(self, data: bytes) -> None:
        self._read(self._framer.feed(data))
        if not self._framer.is_arena and self._framer.unpacker.size > _SNIFF_BYTES:
            raise RefusedError(NOT_A_LOG)

    def restart(self) -> None:
        """Go on with a new file, as after Arena's restart. A match or draft under way may continue there."""
        self._read(self._framer.close())
        self._framer = Framer(self._is_wanted)
        self._seat, self._deck = 0, {}
        self._decks.restart()

    def close(self) -> None:
        """Finish a log that won't grow. Raises RefusedError if it could hold no games."""
        self._read(self._framer.close())
        self._close_match()
        if not self._framer.is_arena:
            raise RefusedError(NOT_A_LOG if self._framer.unpacker.size else EMPTY)
        if self._framer.detailed is False and not self.messages:
            raise RefusedError(DETAILS_OFF)

    def take_games(self) -> list[Game]:
        """The games, not yet taken, of matches that can no longer change."""
        games, self._closed = self._closed, []
        return games

    def problems(self) -> list[str]:
        """What a player should know of how the reading went."""
        problems = [DETAILS_OFF] if self._framer.detailed is False else []
        if self._framer.unpacker.size and not self._framer.is_arena:
            problems.append(NOT_A_LOG)
        if self._framer.is_cut:
            problems.append("The log is cut off in the middle of a message. All before that was read.")
        if self.damaged:
            problems.append(f"Skipped {_messages(self.damaged)} that couldn't be read.")
        if self.unknown:
            kinds = ", ".join(kind for kind, _ in self.unknown.most_common(5))
            problems.append(
                f"Skipped {_messages(self.unknown.total())} of an unknown kind ({kinds}). "
                "Arena may have changed its log."
            )
        return problems

    def _is_wanted(self, name: str) -> bool:
        return name in self.lobby.handlers or name in self._decks.handlers

    def _read(self, messages: Iterable[Message]) -> None:
        before = self.messages
        for name, body in messages:
            if name in self._decks.handlers:
                self._read_decks(name, body)
            if name == MATCH:
                self._guard(self._on_match, body)
            elif name in (LOST, DAMAGED):
                self.damaged += name == DAMAGED
                self._lose_track()
            elif handler := self.lobby.handlers.get(name):
                self.messages += 1
                self._guard(handler, body)
                self.drafting = self.lobby.latest is not None and (self.drafting or "Courses" not in name)
            elif not (kind := name[3:].strip()).startswith(_IDLE_LOBBY):
                self._count_unknown(kind)
        if self.follower and self.messages != before and not self.follower.game.result:
            self.follower.settle()

    def _guard(self, handler: Callable[[Json], object], body: Json) -> None:
        try:
            handler(body)
        except _MISSHAPEN:
            self.damaged += 1
            self._lose_track()

    def _read_decks(self, name: str, body: Json) -> None:
        """A damaged one costs a deck its name, and is no gap in a game."""
        try:
            self._decks.handlers[name](body)
        except _MISSHAPEN:
            self.damaged += name not in self.lobby.handlers

    def _lose_track(self) -> None:
        self.messages += 1
        if self.follower:
            self.follower.lose_track()

    def _count_unknown(self, kind: str) -> None:
        fits = kind.isidentifier() and len(kind) <= 60 and len(self.unknown) < _MAX_UNKNOWN_KINDS
        self.unknown[kind if fits or kind in self.unknown else "other"] += 1

    def _on_match(self, body: Json) -> None:
        if "greToClientEvent" in body:
            self._time = int(body.get("timestamp", 0)) // 1000 % 2**32
            for message in body["greToClientEvent"].get("greToClientMessages", ()):
                self._guard(self._on_game_message, message)
        elif "matchGameRoomStateChangedEvent" in body:
            self._on_room(body["matchGameRoomStateChangedEvent"]["gameRoomInfo"])
        elif isinstance(body.get("payload"), dict) and "type" in body["payload"]:
            self._on_game_message(body["payload"])
        elif _IDLE_MATCH.isdisjoint(body):
            self._count_unknown(next((key for key in body if key not in _ENVELOPE), "other"))

    def _on_room(self, room: Json) -> None:
        """The room's message names both players. Only the match's event and results are read from it."""
        config = room["gameRoomConfig"]
        events = {str(each.get("eventId", "")) for each in (config, *config.get("reservedPlayers", ()))} - {
            ""
        }
        match, event = digest(config["matchId"]), min(events, key=is_casual, default="")
        self._room = match, event
        self.messages += 1
        for game in self.match:
            if game.match == match or (not game.match and "finalMatchResult" in room):
                game.match, game.event = match, game.event or event
        if self.follower and self.follower.game.match == match:
            self.follower.on_results(room.get("finalMatchResult", {}).get("resultList", ()))

    def _on_game_message(self, message: Json) -> None:
        name = word(message["type"])
        if name in _IDLE_MATCH:
            return
        self.messages += 1
        seats = message.get("systemSeatIds", ())
        if len(seats) == 1 and seats[0] in SEATS and (name == "ConnectResp" or not self._seat):
            self._seat = seats[0]
        if name == "ConnectResp":
            self._deck = message.get("connectResp", {}).get("deckMessage", {})
        elif name == "SubmitDeckResp":
            self._deck = message["submitDeckResp"]["deck"]
        elif name in ("GameStateMessage", "QueuedGameStateMessage"):
            self._on_state(message.get("gameStateMessage", {}))
        elif name not in REQUESTS and name not in ANSWERS:
            self._count_unknown(name or message["type"])
        elif self.follower and not self.follower.game.result:
            (self.follower.on_request if name in REQUESTS else self.follower.on_answer)(name, message)

    def _on_state(self, message: Json) -> None:
        info = message.get("gameInfo", {})
        match = digest(info["matchID"]) if "matchID" in info else ""
        if info and "gameNumber" not in info:  # called off before its first game
            self._close_match()
            self._seat = 0
            self._called_off = True
            return
        if self._opens_game(message, match):
            self._open_game(match, info)
        if self.follower:
            if match and not self.follower.game.match:
                self.follower.game.match, self.follower.game.number = match, max(1, int(info["gameNumber"]))
            self.drafting = False
            self.follower.on_state(message)

    def _opens_game(self, message: Json, match: str) -> bool:
        if not self._seat:
            return False
        if self.follower is None:
            return bool(match) or not self._called_off
        game, info = self.follower.game, message.get("gameInfo", {})
        full = message.get("type") == "GameStateType_Full"
        if not match:
            return False
        if not game.match:
            return full and info.get("stage") == "GameStage_Start"
        if (match, info["gameNumber"]) != (game.match, game.number):
            return True
        return full and message.get("gameStateId") == 1 and bool(game.result or game.decisions)

    def _open_game(self, match: str, info: Json) -> None:
        number = max(1, int(info.get("gameNumber", 1)))
        if self.match and (self.match[-1].match != match or self.match[-1].number >= number):
            self._close_match()
        elif self.follower and not self.follower.game.result:
            self.follower.on_results(info.get("results", ()))
            self.follower.settle()
        game = Game(match, number, self._seat, self._room[1] if match == self._room[0] else "", self._time)
        game.variant = word(info.get("variant", "GameVariant_Normal"))
        game.best_of = _BEST_OF.get(word(info.get("matchWinCondition", "")), 0)
        game.deck_id, game.deck_name = self._decks.deck_in(game.event)
        keys = ("deckCards", "sideboardCards", "commanderCards")
        game.deck, game.sideboard, game.commanders = (numbers(self._deck.get(key, ())) for key in keys)
        self._deck = {}
        self._called_off = False
        self.match.append(game)
        self.follower = Follower(game)

    def _close_match(self) -> None:
        if self.follower and not self.follower.game.result:
            self.follower.settle()
        self._closed += self.match
        self.match, self.follower = [], None


def _messages(count: int) -> str:
    return f"{count:,} message{'' if count == 1 else 's'}"
