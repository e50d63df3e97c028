"""The mulligan calculator: fields as typed, kept in the URL, and the study that they ask for."""

import re
from collections.abc import Mapping
from typing import Any

from kg.app.decks.picker import DeckPicker
from kg.app.decks.store import DeckStore, SavedDeck
from kg.app.mulligan.groups import GroupSheet
from kg.app.mulligan.presets import DEFAULT, PRESETS
from kg.app.shell.app import App
from kg.app.shell.component import Screen, command
from kg.app.shell.jobs import Job
from kg.odds.jobs import mulligan
from kg.odds.mulligan import MODES, Question
from kg.odds.mulligan_study import Study

NUMBERS = tuple(field for field in Question._fields if field not in ("mode", "free"))


def _as_typed(question: Question) -> dict[str, str]:
    return {
        field: str(int(value) if field == "free" else value) for field, value in question._asdict().items()
    }


class MulliganScreen(Screen):
    title = "Opening hands"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.typed = _as_typed(DEFAULT)
        self.problems: dict[str, str] = {}
        self.question: Question | None = None  # None while a field is at fault
        self.study: Study | None = None
        self.saved: SavedDeck | None = None
        self.groups: GroupSheet | None = None
        self.job = Job[Study](app)

    async def open(self, params: Mapping[str, str]) -> None:
        if given := {field: params[field] for field in self.typed if field in params}:
            self.typed = _as_typed(DEFAULT) | given
        # A link with its own numbers is about no deck, unless it names one.
        saved = (
            await self.app.service(DeckStore).open(params.get("deck"))
            if "deck" in params or not given
            else None
        )
        if saved != self.saved:
            self._take_deck(saved, fills=not given)
        self._ask()

    @command
    def set(self, field: str, value: str | bool) -> None:
        self.typed[field] = str(int(value)) if isinstance(value, bool) else value
        self._ask()

    @command
    def use_preset(self, name: str) -> None:
        self.typed, self.saved, self.groups = _as_typed(PRESETS[name]), None, None
        self._ask()

    @command
    def choose_deck(self) -> None:
        self.app.show(DeckPicker(self.app, self._take_deck))

    @command
    def choose_cards(self) -> None:
        self.app.show(self.groups)

    def _take_deck(self, saved: SavedDeck | None, fills: bool = True) -> None:
        self.saved, self.groups = saved, saved and GroupSheet(self.app, saved.deck, self._take_groups)
        if saved and self.groups and fills:
            self.typed["free"] = str(int(saved.deck.format.free_mulligan))
            self._take_groups(self.groups.counts())

    def _take_groups(self, counts: dict[str, int]) -> None:
        self.typed |= {field: str(count) for field, count in counts.items()}
        mode = MODES[bool(counts["targets"]) + 2 * bool(counts["support"])]
        if (mode, self.typed["mode"]) != ("both", "either"):
            self.typed["mode"] = mode
        self._ask()

    def _ask(self) -> None:
        self.app.remember(deck=self.saved and self.saved.id, **self.typed)
        self.question, self.problems = _read(self.typed)
        if self.question:
            self.job.ask(mulligan.given(self.question), then=self._answered)

    def _answered(self, study: Study) -> None:
        self.study = study


def _read(typed: Mapping[str, str]) -> tuple[Question | None, dict[str, str]]:
    """The question, or a sentence for each field at fault."""
    fields: dict[str, Any] = {"mode": typed["mode"], "free": typed["free"] == "1"}
    problems = {}
    for field in NUMBERS:
        text = typed[field].strip().replace("−", "-")
        if re.fullmatch(r"[+-]?[0-9]{1,9}", text):
            fields[field] = int(text)
        else:
            problems[field] = "Type a whole number, of at most nine digits." if text else "Type a number."
    if typed["free"] not in ("0", "1"):
        problems["free"] = "The link doesn't say whether it is free: set the switch."
    question = Question(**fields)
    # A clash with a field that couldn't be read would be with its default.
    faults = question.faults() if problems else question.problems()
    problems |= {field: f"This {problem}." for field, problem in faults.items()}
    return None if problems else question, problems
