"""The odds on the cards in hand, kept in step with the table."""

from kg.app.shell.app import App
from kg.app.shell.jobs import Job
from kg.app.table.odds_jobs import chips_with_ramp, first_chips, lands_only_chips
from kg.odds.from_table import position
from kg.sim.live.answer import Chip, Odds
from kg.sim.live.position import Position
from kg.table.view import View

LANDS_ONLY = "chips_lands_only"  # the setting
_BySpell = dict[tuple[str, bool], Chip]


class Chips:
    """`job` gives the lands' chances at once, and `ramp_job` then adds the ramp's.

    While `job.running`, the chips are those of the position before, and are drawn as such.
    """

    def __init__(self, app: App) -> None:
        self._app = app
        self.job, self.ramp_job = Job[Odds](app), Job[Odds](app)
        self.position: Position | None = None
        self.notes: tuple[str, ...] = ()
        self._lands_only = False
        self._first: _BySpell = {}
        self._with_ramp: _BySpell = {}

    def follow(self, view: View) -> None:
        self.ask(position(view))

    def ask(self, now: Position) -> None:
        lands_only = bool(self._app.settings.get(LANDS_ONLY))
        if (now, lands_only) != (self.position, self._lands_only):
            self.position, self._lands_only = now, lands_only
            self.ramp_job.clear()
            first = lands_only_chips if lands_only else first_chips
            self.job.ask_after_paint(lambda: first.given(now), lambda answer: self._take_first(answer, now))

    def clear(self) -> None:
        self.job.clear()
        self.ramp_job.clear()
        self.position, self.notes, self._first, self._with_ramp = None, (), {}, {}

    def of(self, name: str, commander: bool) -> Chip | None:
        key = name, commander
        return None if self.job.error else self._with_ramp.get(key) or self._first.get(key)

    def is_waiting(self, chip: Chip) -> bool:
        """Whether the chip may be about to change."""
        return self.job.running or (self.ramp_job.running and not chip.now)

    def _take_first(self, answer: Odds, asked: Position) -> None:
        self.notes = answer.notes
        before, self._first = self._first, _by_spell(answer)
        # A chip whose first figure hasn't moved keeps its fuller one meanwhile, and so doesn't flicker.
        kept = {key: chip for key, chip in self._with_ramp.items() if before.get(key) == self._first.get(key)}
        self._with_ramp = {}
        if not self._lands_only and not all(chip.now for chip in self._first.values()):
            self._with_ramp = kept
            self.ramp_job.ask(chips_with_ramp.given(asked), then=self._take_with_ramp)

    def _take_with_ramp(self, answer: Odds) -> None:
        self._with_ramp = _by_spell(answer)


def _by_spell(answer: Odds) -> _BySpell:
    return {(chip.name, chip.commander): chip for chip in answer.chips}
