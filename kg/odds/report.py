"""The castability table as plain data. Imports no numpy."""

from collections.abc import Sequence
from typing import NamedTuple

THRESHOLD = 0.8
HELPED_SHUFFLES = 500
MEANINGS = {
    "conditional": "The chance to cast it, if it is in your hand",
    "joint": "The chance to draw it and cast it",
    "lands_only": "The chance to have the lands for it, whether or not you draw it",
}
VIEWS = tuple(MEANINGS)


class Losses(NamedTuple):
    """A held spell on its ideal turn. The chance and the three losses add up to 1."""

    turn: int
    chance: float
    lands: float  # too few lands of any kind
    colour: float  # enough lands, of the wrong colours
    tapped: float  # the right lands, but one enters tapped
    short_of: str = ""  # the colour that is missed most, in words

    @property
    def given_lands(self) -> float:
        """The chance, given enough lands."""
        enough = self.chance + self.avoidable
        return self.chance / enough if enough else 0.0

    @property
    def avoidable(self) -> float:
        """What other lands could win back with the same land count."""
        return self.colour + self.tapped


class Help(NamedTuple):
    """What ramp, true costs and card draw do for one face on its ideal turn."""

    name: str
    face: str
    share: float  # of the games that the lands miss, those in which it is cast
    is_alone: bool = False  # lands can't pay for it, so they miss every game


class Row(NamedTuple):
    """One castable face, or a card with none. Each list has a figure for each turn from 1."""

    name: str
    face: str
    cost: str
    copies: int  # 0 for a commander
    exact: bool
    conditional: list[float]
    joint: list[float]
    lands_only: list[float]
    ranges: dict[str, list[tuple[float, float]]]  # each view's 95% ranges; empty when exact
    ideal: Losses
    cause: str  # "lands", "colour" or "tapped", whichever loses most; "cost" for a card that has none
    never: str = ""  # why it can never be cast, as a sentence
    notes: tuple[str, ...] = ()
    with_spells: float | None = None  # the chance on its ideal turn, where the deck's spells change it

    @property
    def on_time(self) -> Losses:
        """`ideal` with the spells counted. They win back the same share of each loss."""
        ideal, chance = self.ideal, self.with_spells
        if chance is None:
            return ideal
        if chance <= ideal.chance:
            return ideal._replace(chance=chance)
        left = (1 - chance) / (1 - ideal.chance)
        lands, colour, tapped = (left * lost for lost in ideal[2:5])
        return Losses(ideal.turn, chance, lands, colour, tapped, ideal.short_of)

    def on_time_percent(self, chance: float) -> str:
        """A figure of `on_time`."""
        return self._replace(exact=self.exact and self.with_spells is None).percent(chance)

    def figures(self, view: str) -> list[float]:
        """The list that one of `VIEWS` names."""
        found: list[float] = getattr(self, view)
        return found

    def percent(self, chance: float) -> str:
        """One decimal if exact, and none with a ~ if simulated. 0 and 100 are kept for the certain."""
        digits, mark = (1, "") if self.exact else (0, "~")
        step = 10**-digits
        if 1e-12 < chance < step / 200:
            return f"<{step}"
        if 1 - step / 200 <= chance < 1 - 1e-12:
            return f">{100 - step}"
        return f"{mark * (chance > 0)}{100 * chance:.{digits}f}"

    def cell(self, view: str, turn: int) -> str:
        return self.percent(self.figures(view)[turn - 1])

    @property
    def reason(self) -> str:
        """The cause in a player's words."""
        if self.on_time.chance < self.ideal.chance:
            return "lands can't pay for it"
        short = f"short of {self.ideal.short_of}"
        return {"lands": "too few lands", "colour": short, "tapped": "tapped lands"}.get(
            self.cause, "no cost"
        )


class Need(NamedTuple):
    """The sources of one colour against Karsten's count for the card that asks for most."""

    mana: str  # as letters: two for a hybrid symbol
    colour: str  # in words
    held: int
    needed: int | None  # None when the deck has too few lands for the card
    card: str
    cost: str
    x: int | None = None  # what X is taken to be, if the cost has one

    @property
    def with_x(self) -> str:
        """The words to follow the cost."""
        return "" if self.x is None else f" with X = {self.x}"


class LandCount(NamedTuple):
    """The deck's lands beside Karsten's suggestion, and what that rests on."""

    held: int
    suggested: float
    average_mana_value: float
    cheap: dict[str, int]  # the cheap draw and ramp spells


class Report(NamedTuple):
    rows: list[Row]  # by ideal turn, then by name
    needs: list[Need]
    lands: LandCount
    curve: list[int]  # the spells of each mana value, from 0
    seen: list[int]  # the cards seen by each turn
    shuffles: int  # behind each simulated row
    simulated_for: list[str]  # the lands that the exact method can't hold
    notes: list[str]

    @property
    def is_rough(self) -> bool:
        """Whether it is a first estimate, made before the shuffles that its simulated rows need."""
        return bool(self.simulated_for) and not self.shuffles

    def helped(self, helps: Sequence[Help]) -> "Report":
        """The report with `with_spells` filled in."""
        by_face, rows = {(each.name, each.face): each for each in helps}, []
        for row in self.rows:
            if found := by_face.get((row.name, row.face)):
                paid = 0.0 if found.is_alone else row.ideal.chance
                row = row._replace(with_spells=paid + (1 - paid) * found.share)
            rows.append(row)
        return self._replace(rows=rows)

    def flagged(self, threshold: float = THRESHOLD) -> list[Row]:
        """The rows under the threshold on their ideal turn, by what colours and taplands cost them."""
        under = [row for row in self.rows if row.on_time.chance < threshold]
        return sorted(under, key=lambda row: (-round(row.on_time.avoidable, 9), row.on_time.chance))

    def saved_by_spells(self, threshold: float = THRESHOLD) -> list[Row]:
        """The rows that the lands alone would leave under the threshold."""
        return [row for row in self.rows if row.ideal.chance < threshold <= row.on_time.chance]

    def margin(self, view: str) -> float:
        """The furthest that any simulated figure's range reaches from it."""
        return max(
            (
                max(mean - low, high - mean)
                for row in self.rows
                for mean, (low, high) in zip(row.figures(view), row.ranges.get(view, ()), strict=False)
            ),
            default=0.0,
        )
