"""The deck with fewer lands and with more."""

from typing import TYPE_CHECKING

from kg.app.lab.tab import Tab
from kg.app.shell.component import command
from kg.sim.lab.swaps import Swap, usual_swaps, versions

if TYPE_CHECKING:
    from kg.app.lab.screen import LabScreen


class LandCountTab(Tab):
    def __init__(self, lab: "LabScreen") -> None:
        super().__init__(lab)
        self.swaps: dict[str, list[Swap]] = {}

    def forget(self) -> None:
        super().forget()
        self.swaps = {}

    def steps(self, change: int) -> list[Swap]:
        """The swaps that lead to so many more lands."""
        return self.swaps["more" if change > 0 else "fewer"][: abs(change)]

    @command
    def run(self) -> None:
        self.swaps = self.swaps or usual_swaps(self.lab.deck)
        if self.swaps:
            request = {"deck": self.lab.deck.to_json(), "settings": self.lab.settings.to_json()}
            self.job.ask("kg.sim.lab.land_count:study", request | self.swaps)

    @command
    def change(self, side: str, step: int, comes_in: bool, name: str) -> None:
        """Name the card that leaves, or the one that comes in, at one step."""
        steps = list(self.swaps[side])
        steps[step] = (steps[step][0], name) if comes_in else (name, steps[step][1])
        self.swaps = self.swaps | {side: steps}
        self.run()

    @command
    def use(self, change: int) -> None:
        deck = versions(self.lab.deck, self.steps(change))[-1]
        self.lab.adopt(deck, f"{sum(card.is_land for card in deck.library)} lands")
