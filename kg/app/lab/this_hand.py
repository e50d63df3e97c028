"""An opening hand against random hands, for the mulligan screen."""

from collections import Counter
from collections.abc import Callable, Sequence

from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.jobs import Job
from kg.sim.goldfish.rules import HAND
from kg.sim.lab.answers import Bottoming, HandStudy
from kg.sim.lab.jobs import study_hand
from kg.sim.lab.settings import Settings
from kg.table.view import View


class ThisHand(Component):
    """Call `follow` whenever the game may have changed. `on_bottom` gets the ids of a tapped choice."""

    def __init__(self, app: App, key: str, on_bottom: Callable[[list[int]], object]) -> None:
        super().__init__(app, key)
        self.job = Job[HandStudy](app)
        self.size = HAND
        self.next_size: int | None = None  # after one more mulligan, if one is allowed
        self._on_bottom = on_bottom
        self._view: View | None = None

    @property
    def ramp(self) -> bool:
        return bool(self.app.settings.get("ramp", True))

    def follow(self, view: View | None, free_mulligans: int = 0) -> None:
        """Study the viewer's hand while it is still to be kept. With no view, forget it."""
        if view is None or not view.opening or not view.me.hand:
            self._view = None
            self.job.clear()
            return
        if self._view is None or _names(view) != _names(self._view) or view.to_bottom != self._view.to_bottom:
            self.job.clear()
        self._view, self.size = view, len(view.me.hand) - view.to_bottom
        is_free = view.me.mulligans < free_mulligans
        self.next_size = self.size - (not is_free) if view.may_mulligan and self.size else None
        self._ask(view)

    def choices(self) -> list[Bottoming]:
        """Each choice of cards for the bottom, with its figures: the most mana first."""
        found = self.job.result.choices if self.job.result else []
        return sorted(found, key=lambda choice: -choice.figures["mana_used"].mean)

    def chosen(self, bottom: Sequence[int]) -> Bottoming:
        """The first of `choices` that bottoms the cards with these ids."""
        hand = self._view.me.hand if self._view else ()
        marked = Counter(piece.card.name for piece in hand if piece.id in bottom)
        return max(self.choices(), key=lambda choice: marked <= Counter(choice.bottom))

    @command
    def choose(self, names: Sequence[str]) -> None:
        left = list(self._view.me.hand if self._view else ())
        ids = [left.pop([piece.card.name for piece in left].index(name)).id for name in names]
        self._on_bottom(ids)

    @command
    def set_ramp(self, on: bool) -> None:
        self.app.set_setting("ramp", on)
        if self._view:
            self._ask(self._view)

    def _ask(self, view: View) -> None:
        settings = Settings(seed=view.odds_seed, draw=view.draws_first, ramp=self.ramp, multiplayer=False)
        settings = settings._replace(opponents=len(view.others))
        self.job.ask(study_hand.given(view.deck, settings, _names(view), self.size, self.next_size))


def _names(view: View) -> list[str]:
    return sorted(piece.card.name for piece in view.me.hand)
