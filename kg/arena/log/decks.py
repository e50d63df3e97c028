"""Which of the player's decks each event is played with, and its name, from the lobby's messages."""

import json
from collections.abc import Callable

from kg.arena.board import Json
from kg.arena.game import digest

_UNTRANSLATED = "?=?"  # starts the name of one of Arena's own decks, which only its client can spell
_LONGEST_NAME = 100
_BOT_MATCH = "AIBotMatch"
_GIVEN_NAMES = ("Draft Deck", "Sealed Deck")


def own_name(name: str) -> str:
    """The empty text for a name that Arena gives to every Limited deck."""
    return "" if name in _GIVEN_NAMES else name


class DeckReader:
    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._entered: dict[str, str] = {}  # the deck's id in each event
        self.handlers: dict[str, Callable[[Json], None]] = {
            "<== EventGetCoursesV2": self._on_courses,
            "==> EventAiBotMatch": self._on_bot_match,
        }
        for version in ("V2", "V3"):
            self.handlers[f"<== DeckGetDeckSummaries{version}"] = self._on_summaries
            self.handlers[f"==> DeckUpsertDeck{version}"] = self._on_saved
            self.handlers[f"<== EventSetDeck{version}"] = self._on_course
        self.restart()

    def restart(self) -> None:
        self.handlers["<== StartHook"] = self._on_start

    def deck_in(self, event: str) -> tuple[str, str]:
        """A digest of the deck's id, and its name. Each is empty when the log doesn't say."""
        deck = self._entered.get(_BOT_MATCH if event.startswith(_BOT_MATCH) else event, "")
        return deck and digest(deck), self._names.get(deck, "")

    def _name(self, summary: Json) -> str:
        deck, name = str(summary.get("DeckId", "")), str(summary.get("Name") or "")
        if deck and not name.startswith(_UNTRANSLATED):
            self._names[deck] = name[:_LONGEST_NAME].encode(errors="replace").decode()
        return deck

    def _on_start(self, body: Json) -> None:
        """It is megabytes long and comes again after each match, so only a launch's first is read."""
        del self.handlers["<== StartHook"]
        self._on_summaries(body)

    def _on_summaries(self, body: Json) -> None:
        for key in ("Summaries", "DeckSummaries", "DeckSummariesV2"):
            for summary in body.get(key, ()):
                self._name(summary)

    def _on_saved(self, body: Json) -> None:
        self._name(json.loads(body["request"])["Summary"])

    def _on_courses(self, body: Json) -> None:
        for course in body.get("Courses", ()):
            self._on_course(course)

    def _on_course(self, course: Json) -> None:
        if deck := self._name(course.get("CourseDeckSummary") or {}):
            self._entered[str(course.get("InternalEventName"))] = deck

    def _on_bot_match(self, body: Json) -> None:
        self._entered[_BOT_MATCH] = str(json.loads(body["request"]).get("deckId", ""))
