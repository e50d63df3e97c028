"""The castability screen: a deck, trial changes to its lands, and the table for them."""

from collections.abc import Mapping
from math import sqrt

from kg.app.cast.spell import SpellSheet
from kg.app.decks.picker import DeckPicker
from kg.app.decks.store import DeckStore, SavedDeck
from kg.app.shell.app import App
from kg.app.shell.component import Screen, command
from kg.app.shell.jobs import Job
from kg.app.shell.pools import Pools
from kg.cards.card import Card
from kg.decks.deck import Deck
from kg.decks.editing import count_of
from kg.decks.legality import new_warnings, why_not, with_copy
from kg.decks.naming import colours
from kg.errors import RefusedError
from kg.mana.colours import BASIC_TYPE, mask_of
from kg.odds.first_estimate import carried_over
from kg.odds.jobs import castability, spells_help
from kg.odds.report import THRESHOLD, VIEWS, Help, Report, Row

HANDS = (7, 6, 5)
TURNS = range(1, 11)
_THRESHOLD_STEP = 5
_CHOICES = {
    "draw": ("0", "1"),
    "hand": tuple(map(str, HANDS)),
    "view": VIEWS,
    "flag": tuple(map(str, range(101))),
    "sort": ("turn", "name", "chance", "given", *map(str, TURNS)),
    "reverse": ("0", "1"),
}
_DEFAULTS = {key: choices[0] for key, choices in _CHOICES.items()} | {"flag": str(round(100 * THRESHOLD))}


class Answer:
    """A report, with the one for the saved deck when lands were changed. Views may cache by its identity."""

    def __init__(self, report: Report, before: Report | None, helps: list[Help]) -> None:
        self.by_lands, self.report = report, report.helped(helps)
        self.before = {(row.name, row.face): row.ideal.chance for row in before.rows} if before else {}

    def gain(self, row: Row) -> float:
        """What the changes add to the chance on the ideal turn."""
        return row.ideal.chance - self.before.get((row.name, row.face), row.ideal.chance)

    def has_moved(self, row: Row) -> bool:
        """Whether the gain is more than sampling could have made."""
        if row.exact or self.report.is_rough:
            return row.exact
        low, high = row.ranges["conditional"][min(row.ideal.turn, TURNS[-1]) - 1]
        return abs(self.gain(row)) > (high - low) / sqrt(2)

    def averages(self) -> tuple[float, float]:
        """The chance on the ideal turn and its gain, over every copy of every spell."""
        rows = [row for row in self.report.rows if row.cause != "cost" for _ in range(row.copies or 1)]
        count = len(rows) or 1
        return sum(row.ideal.chance for row in rows) / count, sum(map(self.gain, rows)) / count


class CastScreen(Screen):
    title = "Mana"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saved: SavedDeck | None = None
        self.deck: Deck | None = None  # with the trial changes
        self.lands: list[Card] = []  # those that can be changed
        self.options = dict(_DEFAULTS)
        self.answer: Answer | None = None
        self.job, self.spells_job = Job[Report](app), Job[list[Help]](app)
        self._helps: list[Help] = []  # the latest, which stand in while the next are worked out
        self._of_saved: dict[tuple[str, str], Report] = {}  # by `draw` and `hand`
        self._simulated: dict[tuple[str, str], tuple[Report, Report]] = {}  # the latest, rough and in full
        self._asked: tuple[Deck, bool, int] | None = None
        self._is_estimated = False

    async def open(self, params: Mapping[str, str]) -> None:
        given = {key: params[key] for key in _CHOICES if key in params}
        for key, value in given.items():
            if value not in _CHOICES[key]:
                raise RefusedError(f"The link's “{key}” is not one that this screen knows.")
        self.options = (_DEFAULTS if given else self.options) | given
        saved = await self.app.service(DeckStore).open(params.get("deck"))
        if not (saved and self.saved and saved[:2] == self.saved[:2]):
            self.saved, self.deck, self.answer, self._of_saved = (
                saved,
                saved.deck if saved else None,
                None,
                {},
            )
            self.job.clear()
            self.spells_job.clear()
            self._simulated, self._helps = {}, []
            self.lands = await self._lands(saved.deck) if saved else []
        self._ask()

    def leave(self) -> None:
        self.job.cancel()
        self.spells_job.cancel()

    @property
    def is_changed(self) -> bool:
        return bool(self.saved and self.deck != self.saved.deck)

    @property
    def is_refining(self) -> bool:
        """Whether the answer is for the present lands, and only waits for its shuffles."""
        return self.job.running and self._is_estimated

    @command
    def choose_deck(self) -> None:
        self.app.show(DeckPicker(self.app, lambda saved: self.app.go("cast", deck=saved.id)))

    @command
    def set(self, key: str, value: str) -> None:
        self.options[key] = value
        self._ask()

    @command
    def sort(self, column: str) -> None:
        """A second tap on a column turns the order round."""
        again = (self.options["sort"], self.options["reverse"]) == (column, "0")
        self.options["reverse"] = str(int(again))
        self.set("sort", column)

    @command
    def move_threshold(self, steps: int) -> None:
        self.set("flag", str(min(100, max(0, int(self.options["flag"]) + steps * _THRESHOLD_STEP))))

    @command
    def change_land(self, name: str, by: int) -> None:
        if self.deck and count_of(self.deck, "main", name) + by >= 0:
            land = next(card for card in self.lands if card.name == name)
            if by > 0 and (reason := why_not(self.deck, land)):
                raise RefusedError(reason)
            self.deck = with_copy(self.deck, land, by)
            self._ask()

    @command
    def reset_lands(self) -> None:
        if self.saved:
            self.deck = self.saved.deck
            self._ask()

    @command
    def save_lands(self) -> None:
        if not (self.saved and self.deck):
            return
        decks, before, after = self.app.service(DeckStore), self.saved, self.deck
        decks.save(before.id, after, before.deck)
        self.saved, self._of_saved = decks.get(before.id), {}
        if self.answer and not self.job.running:
            self._take(self.answer.by_lands)

        async def undo() -> None:
            decks.save(before.id, before.deck, after)
            if self.app.screen is self:
                await self.open(self.app.params)

        said = [f"Saved the lands of {before.deck.name}.", *new_warnings(before.deck, after)]
        self.app.say_saved(" ".join(said), undo=undo)

    @command
    def explain(self, name: str, face: str) -> None:
        if self.answer:
            report = self.answer.report
            row = next(row for row in report.rows if (row.name, row.face) == (name, face))
            self.app.show(SpellSheet(self.app, row, report))

    async def _lands(self, deck: Deck) -> list[Card]:
        """The deck's lands, and the basic lands of its colours even where it has none."""
        wanted = [name for name, colour in BASIC_TYPE.items() if colour & mask_of(colours(deck))]
        basics = {card.name: card for card in await self.app.service(Pools).cards(wanted) if card.is_land}
        lands = basics | {card.name: card for card, _ in deck.main if card.is_land}
        return sorted(lands.values(), key=lambda card: not card.front.has_type("Basic"))

    @property
    def _start(self) -> tuple[str, str]:
        return self.options["draw"], self.options["hand"]

    def _request(self, deck: Deck) -> tuple[Deck, bool, int]:
        return (
            deck._replace(sideboard=(), maybeboard=()),
            self.options["draw"] == "1",
            int(self.options["hand"]),
        )

    def _ask(self) -> None:
        if not (self.saved and self.deck):
            return
        changed = {key: value for key, value in self.options.items() if value != _DEFAULTS[key]}
        self.app.remember(deck=self.saved.id, **changed)
        if not self.is_changed and self._start in self._of_saved:
            self.job.clear()
            self._take(self._of_saved[self._start])
        else:
            request = self._request(self.deck)
            if request != self._asked or not self.job.is_asked:
                self._asked, self._is_estimated = request, False
                self.spells_job.cancel()
                self.job.ask(castability.given(*request, rough=True), then=self._estimated)

    def _estimated(self, rough: Report) -> None:
        """Show the figures that take no shuffles at once, and then ask for any that do."""

        def answered(report: Report) -> None:
            self._simulated[self._start] = rough, report
            self._take(report)

        last = self._simulated.get(self._start)
        self._take(carried_over(rough, *last) if last else rough)
        self._is_estimated = True
        if rough.is_rough and self._asked:
            self.job.ask(castability.given(*self._asked, rough=False), then=answered)

    def _take(self, report: Report) -> None:
        if not (self.is_changed or report.is_rough):
            self._of_saved[self._start] = report
        self._show(report)
        if self.deck and not report.is_rough:
            self.spells_job.ask(spells_help.given(*self._request(self.deck)), then=self._take_helps)

    def _take_helps(self, helps: list[Help]) -> None:
        self._helps = helps
        if self.answer:
            self._show(self.answer.by_lands)

    def _show(self, report: Report) -> None:
        before = self._of_saved.get(self._start) if self.is_changed else None
        self.answer = Answer(report, before, self._helps)
