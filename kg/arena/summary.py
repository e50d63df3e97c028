"""A game's line in a list."""

from collections.abc import Iterable
from typing import NamedTuple

from kg.arena.cards.names import UNKNOWN_CARD, Labels
from kg.arena.details import Details, details_of
from kg.arena.game import Game
from kg.arena.status import NO_NAMES, no_review

OK = "ok"


class Summary(NamedTuple):
    id: str
    match: str
    number: int
    event: str
    time: int
    result: str
    ending: str  # Arena's word for how: Game, Concede, Timeout
    life: tuple[int, int]
    turns: int
    on_play: bool | None
    decisions: int
    gaps: int
    reason: str  # `ok`, or the key of why there is no review
    status: str  # `ok`, or its words
    details: Details | None = None  # the first release kept none

    @property
    def lacks_names(self) -> bool:
        """Whether Arena's card database may have more to say of it."""
        drawn = self.details.drawn if self.details else ()
        return self.reason == NO_NAMES.key or any(name.startswith(UNKNOWN_CARD) for name in drawn)

    def is_fuller_than(self, other: "Summary") -> bool:
        """Of two readings of one game, as from a log and its cut-off copy."""
        return self._fullness() > other._fullness()

    def _fullness(self) -> tuple[int, ...]:
        known = (self.details.match_result, self.details.deck_name) if self.details else ()
        return bool(self.result), self.decisions, bool(self.event), *map(bool, known)


def summarise(game: Game, labels: Labels) -> Summary:
    on_play = game.first_seat == game.seat if game.first_seat else None
    facts = game.id, game.match, game.number, game.event, game.time, game.result, game.reason, game.life
    reason, words = no_review(game, labels) or (OK, OK)
    counts = game.board.turn, on_play, len(game.decisions), game.gaps
    return Summary(*facts, *counts, reason, words, details_of(game, labels))


def score(match: str, games: Iterable[Summary]) -> tuple[int, int]:
    """The games of a match that the player won, and those that they lost."""
    results = [game.result for game in games if game.match == match]
    return results.count("won"), results.count("lost")
