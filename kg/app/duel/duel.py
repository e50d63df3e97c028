"""One game at this device, and its stored form."""

import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from kg.app.duel.moments import Moment, moments_after
from kg.app.duel.terms import BOT, WINS_NEEDED, Terms
from kg.bot.levels import LEVELS
from kg.bot.moves import starts_move
from kg.bot.recording import Recording, reopen
from kg.cards.card import Card
from kg.codec import from_json
from kg.duel.control import BY_HAND, FOR_MANA, ONCE, USUAL_CONTROL, taking_control
from kg.duel.decision import ATTACK, BLOCK, MULLIGAN, PRIORITY, Decision
from kg.duel.declaring import declare, possible_attacks
from kg.duel.game import Game
from kg.duel.places import HIDDEN_ZONES
from kg.duel.sets.registry import introduce
from kg.errors import RefusedError

SCHEMA = 2
CORRECTED = "The rules have been corrected since this game began. It goes on from where it stood."
DIFFERENT = "This game was saved by an earlier version, and may not be just as you left it."


_MOVE_WORDS: dict[str | int, str] = {
    ATTACK: "Attackers",
    BLOCK: "Blockers",
    BY_HAND: "By hand",
    FOR_MANA: "Tap for mana",
}


class Move(NamedTuple):
    """Where a person began a move: the length of the history, and what they did."""

    at: int
    seat: int
    turn: int
    step: int
    words: str
    is_play: bool  # at priority, and not a pass


class Duel:
    """`seat` is whoever is looking at the device."""

    def __init__(self, terms: Terms) -> None:
        if terms.level not in LEVELS:
            raise RefusedError(f"There is no bot level “{terms.level}”.")
        self.terms = terms
        self.seat: int = terms.position["seat"]
        self.recording = Recording.of(terms.position)
        self.people = (self.seat,) if terms.against == BOT else self.game.seats
        self.notice = ""  # for the player, when the game opens
        self.reviewed = False  # whether it has been handed to the review
        self.moves: list[Move] = []
        self.yields: set[tuple[int, str, str]] = set()  # a seat, and a trigger's source and text
        self.cards = from_json(list[Card], terms.position["start"].get("cards", ()))
        lists = terms.lists if self.cards and "decks" in terms.position["start"] else None
        self.unread = [lists.unread(seat) if lists else [] for seat in self.game.seats]
        self._inherited = len(self.game.history)
        self._move_starts: list[Recording] = []  # of the player's last few moves
        self._conceded_at: dict[str, Any] | None = None

    @property
    def game(self) -> Game:
        return self.recording.game

    @property
    def conceded(self) -> bool:
        return self._conceded_at is not None

    @property
    def is_pod(self) -> bool:
        return len(self.game.seats) > 2

    @property
    def is_judged(self) -> bool:
        """Whether it has a win chance and a review."""
        return self.terms.against == BOT and not self.is_pod

    @property
    def is_over(self) -> bool:
        """A pod ends when the player is out of it."""
        return self.game.over or self.conceded or self.seat not in self.game.seating.playing

    @property
    def winners(self) -> tuple[int | None, ...]:
        """Of each finished game of the match."""
        return (*self.terms.winners, *[self.game.winner] * self.is_over)

    @property
    def match_goes_on(self) -> bool:
        return self.terms.is_match and all(self.winners.count(seat) < WINS_NEEDED for seat in self.game.seats)

    @property
    def approximation(self) -> str:
        """Why the win chance and the review are approximate, if they are."""
        names = sorted({name for names in self.unread for name in names})
        more = f" and {len(names) - 8} more" * (len(names) > 8)
        reasons = [f"It plays these cards without their unread text: {'; '.join(names[:8])}{more}."] * bool(
            names
        )
        reasons += ["It can't foresee or judge what is done by hand."] * (BY_HAND in self.game.history)
        return " ".join(reasons)

    @property
    def question(self) -> Decision | None:
        """The pending decision, if it is the player's."""
        decision = self.game.decision
        return decision if decision and decision.seat == self.seat and not self.is_over else None

    @property
    def taken(self) -> list[int]:
        return self.game.history[self._inherited :]

    @property
    def position(self) -> dict[str, Any]:
        return self.terms.position | {"history": [*self.terms.position["history"], *self.taken]}

    @property
    def move_start(self) -> dict[str, Any] | None:
        """The position in which the player began the move that they are being asked about."""
        if self.question is None:
            return None
        if starts_move(self.game) or not self._move_starts:
            return self.position
        return self.position | {"history": self._move_starts[-1].game.history[:]}

    @property
    def won(self) -> bool | None:
        return None if self.game.winner is None else self.game.winner == self.seat

    @property
    def could_attack(self) -> bool:
        return bool(possible_attacks(self.game))

    def take(self, indices: Iterable[int], is_watched: bool = True) -> list[Moment]:
        """Take these options for whoever is deciding, and say what the player saw happen."""
        introduce(self.cards)  # a review may have brought other corrections meanwhile
        moments = []
        for index in indices:
            moments += moments_after(self.game, index, self.seat) if is_watched else []
            self._choose(index)
        return moments

    def _choose(self, index: int) -> None:
        game, decision = self.game, self.game.decision
        if decision and decision.seat in self.people and index >= FOR_MANA and starts_move(game):
            self._move_starts = [*self._move_starts[-3:], self.recording.copy()]
            words = _MOVE_WORDS.get(index) or _MOVE_WORDS.get(decision.kind)
            if not words and index < len(decision.options):
                label = decision.options[index].label(decision.seat)
                words = label if decision.kind in (PRIORITY, MULLIGAN) else f"{decision.prompt} {label}"
            is_play = decision.kind == PRIORITY and index != 0
            self.moves.append(
                Move(len(game.history), decision.seat, game.turn, game.step, words or "", is_play)
            )
        self.recording.choose(index)

    def take_control(self, control: int) -> None:
        """For whoever is being asked, from their next decision on."""
        held = self.game.control.get(self.seat, USUAL_CONTROL)
        if self.question and held & ~ONCE != control:
            self._choose(taking_control(control | held & ONCE))

    def rewound(self, at: int, id: str) -> "Duel":
        """The game as it stood when its history was this long, as practice."""
        duel = Duel(self.terms._replace(id=id, practice=True))
        duel._replay(self.game.history[self._inherited : at])
        duel.yields = self.yields
        return duel

    def declaration(self, plan: Mapping[int, int]) -> list[int]:
        """The options that make up a whole attack or block. An illegal one is refused."""
        trial = self.game.copy()
        declare(trial, plan)
        return trial.history[len(self.game.history) :]

    @property
    def can_take_back(self) -> bool:
        """Whether the player's last move has shown nothing: a land, a pass, or a spell half cast."""
        if not (self._move_starts and self.question):
            return False
        before = self._move_starts[-1].game
        if not before.decision or before.decision.seat != self.seat:
            return False
        news = self.game.lines(self.seat, len(before.log or ()))
        return all(line.kind in ("land", "mana") and line.seat == self.seat for line in news) and (
            self._shows_no_card(before)
        )

    def _shows_no_card(self, before: Game) -> bool:
        """A surveil or a search shows cards before the log has a word of it."""
        assert before.decision and self.game.decision
        own = {card.id for card in self.game.players[self.seat].hand}
        looking = any(
            each.zone in HIDDEN_ZONES and each.object not in own for each in self.game.decision.options
        )
        looking |= any(
            answer.zone in HIDDEN_ZONES and answer.object not in own for answer in self.game.answers
        )
        resolved = len(self.game.stack) < len(before.stack)
        return not (looking or resolved or (before.decision.kind == MULLIGAN and starts_move(self.game)))

    def take_back(self) -> None:
        if not self.can_take_back:
            raise RefusedError("That can't be taken back: the game has moved on.")
        self.recording = self._move_starts.pop()
        self.moves.pop()

    def concede(self) -> None:
        if not self.is_over:
            self._conceded_at = self.recording.bookmark()
            if not self.is_pod:
                self.game.concede(self.seat)

    def to_json(self) -> dict[str, Any]:
        introduce(self.cards)
        terms = self.terms._asdict()
        position = terms.pop("position")
        return terms | {
            "seat": self.seat,
            "yields": sorted(self.yields),
            "conceded": self.conceded,
            "reviewed": self.reviewed,
            "notice": self.notice,
            "inherited": len(position["history"]),
            "game": self.recording.stored(position),
            "mark": self._conceded_at or self.recording.bookmark(),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Duel":
        position, from_start, _ = reopen(data["game"], data["mark"])
        inherited, history = data["inherited"] if from_start else 0, position["history"]
        duel = cls._of(data, position | {"history": history[:inherited]})
        duel._replay(history[inherited:])
        duel.notice = str(data["notice"]) if from_start or duel.game.over else CORRECTED
        duel.seat = duel.game.seats[data.get("seat", duel.seat)]
        duel.yields = {(int(seat), str(name), str(text)) for seat, name, text in data.get("yields", ())}
        if data["conceded"]:
            duel.concede()
        return duel

    @classmethod
    def _of(cls, data: dict[str, Any], position: dict[str, Any]) -> "Duel":
        id, title, level = (str(data[key]) for key in ("id", "title", "level"))
        later = str(data.get("against", BOT)), bool(data.get("is_match")), tuple(data.get("winners", ()))
        duel = cls(
            Terms(id, title, level, position, bool(data["played_on"]), *later, bool(data.get("practice")))
        )
        duel.reviewed = bool(data["reviewed"])
        return duel

    def _replay(self, indices: Iterable[int]) -> None:
        for index in indices:
            self._choose(index)


def upgrade(schema: int, data: dict[str, Any]) -> dict[str, Any]:
    """Schema 1 had the index of each option `taken`, and a `check` of their names."""
    duel = Duel._of(data, data["position"])
    with suppress(RefusedError):
        duel._replay(data["taken"])
    answers = duel.recording.answers[len(data["position"]["history"]) :]
    names = "\n".join(f"{answer.seat} {answer.kind} {answer.name}" for answer in answers)
    if zlib.crc32(names.encode()) != data["check"]:
        duel.notice = DIFFERENT
    if data["conceded"]:
        duel.concede()
    return duel.to_json()
