"""A game's review as plain data, and as text."""

from typing import Any, NamedTuple

from kg.codec import by_fields

SCHEMA = 1
JUDGE = 2  # which judge makes verdicts now. The first valued a move by how the heuristic went on from it
SOURCES = ("bot", "arena", "replay")
MARKS = ("", "Inaccuracy", "Mistake", "Blunder")
THRESHOLDS = (3, 7, 15)  # the weighted points from which each mark is given
CAVEAT = "The bot can be wrong either way: you may have been right at a mark, and it misses some mistakes."
OUTDATED = "An earlier judge made this review. It often marked good plays as mistakes."
COSTLIEST = 3
# The weight stops falling here. At 100% it would be nothing, and throwing away a won game would be free.
_MOST_ONE_SIDED = 0.95


def weight(chance: float) -> float:
    """How open a game is when the best option has this chance: 1 at 50%, and about 0.6 from 5% or 95%."""
    chance = max(1 - _MOST_ONE_SIDED, min(_MOST_ONE_SIDED, chance))
    return float((4 * chance * (1 - chance)) ** 0.3)


def grade_of(loss: float, chance: float) -> int:
    """The index in MARKS for a loss of so many points."""
    return sum(loss * weight(chance) >= threshold for threshold in THRESHOLDS)


class Verdict(NamedTuple):
    """One decision against the bot's."""

    turn: int  # counts both players' turns from 1; 0 is the mulligans
    step: str
    kind: str
    taken: str
    best: str
    same: bool
    chance: float  # after the best option
    loss: float  # in points: 60% against 55% is 5
    grade: int
    routine: bool = False  # a pass that cost nothing, which isn't counted as a decision

    @property
    def mark(self) -> str:
        return MARKS[self.grade]

    @property
    def moment(self) -> str:
        return f"Turn {self.turn}, {self.step}" if self.turn else "Opening hand"

    def line(self) -> str:
        opening = f"{self.moment} ({_percent(self.chance)}): {self.taken}"
        if self.routine:
            return f"{opening}."
        if self.same:
            return f"{opening}. Same as the bot."
        if not (self.loss or self.grade):
            return f"{opening}. The bot: {self.best}. About as good."
        points = f"{self.loss:.1f} points" if self.loss else "next to nothing"
        mark = f" ({self.mark.lower()})" if self.grade else ""
        return f"{opening}. The bot: {self.best}. Lost {points}{mark}."

    def validate(self) -> None:
        if not (0 <= self.chance <= 1 and 0 <= self.loss <= 100 and 0 <= self.grade < len(MARKS)):
            raise ValueError("A verdict has a figure that is out of range.")


class Review(NamedTuple):
    """The verdicts on one player's decisions in one game. `when` is in seconds since 1970."""

    id: str
    source: str
    when: float
    title: str
    won: bool | None
    verdicts: tuple[Verdict, ...]
    judge: int = JUDGE
    approximation: str = ""  # why it is approximate, if it is

    @property
    def is_outdated(self) -> bool:
        return self.judge < JUDGE

    @property
    def choices(self) -> list[Verdict]:
        """The verdicts that count: all but the passes that cost nothing."""
        return [verdict for verdict in self.verdicts if not verdict.routine]

    @property
    def same_share(self) -> float:
        """The share of decisions that were the same as the bot's. With no decisions, none differed."""
        choices = self.choices
        return sum(verdict.same for verdict in choices) / len(choices) if choices else 1.0

    @property
    def points_lost(self) -> float:
        return sum(verdict.loss for verdict in self.verdicts)

    @property
    def costliest(self) -> list[int]:
        """The indices of up to three decisions that lost the most, the worst first."""
        losing = (index for index, verdict in enumerate(self.verdicts) if verdict.loss > 0)
        return sorted(losing, key=lambda index: -self.verdicts[index].loss)[:COSTLIEST]

    @property
    def chances(self) -> list[float]:
        return [verdict.chance for verdict in self.verdicts]

    def text(self) -> str:
        """The whole review, to be pasted anywhere."""
        verdicts = self.verdicts
        result = {True: " (won)", False: " (lost)", None: ""}[self.won]
        marks = (f"{mark} {sum(verdict.mark == mark for verdict in verdicts)}" for mark in MARKS[1:])
        lines = [
            f"King Goldfish review: {self.title}{result}",
            f"Same as the bot: {self.same_share:.0%} of {decisions(len(self.choices))}",
            f"Points of win chance lost: {self.points_lost:.1f}",
            f"Marks: {', '.join(marks)}",
        ]
        lines += [OUTDATED] * self.is_outdated
        lines += [f"This review is approximate. {self.approximation}"] * bool(self.approximation)
        for heading, indices in (("Costliest", self.costliest), ("Every decision", range(len(verdicts)))):
            if indices:
                lines += ["", heading, *(f"{index + 1}. {verdicts[index].line()}" for index in indices)]
        return "\n".join([*lines, "", CAVEAT])

    def to_json(self) -> dict[str, Any]:
        return {"schema": SCHEMA, **by_fields(Review).write(self)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Review":
        """A review has a schema of its own, and the first judge's didn't name their judge."""
        fields = {"judge": 1} | data
        if fields.pop("schema") != SCHEMA or data["source"] not in SOURCES:
            raise ValueError("This isn't a kind of review that this version knows.")
        review: Review = by_fields(Review).read(fields)
        return review


def decisions(count: int) -> str:
    return "1 decision" if count == 1 else f"{count} decisions"


def _percent(chance: float) -> str:
    """0% and 100% are kept for a result that is forced."""
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
