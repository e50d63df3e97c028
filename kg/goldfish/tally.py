"""The figures of one setup's games so far."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import NamedTuple

from kg.goldfish.records import Batch, Notes, Record
from kg.goldfish.setup import Setup
from kg.stats import Estimate, difference, from_samples, from_sums, proportion

FIRST_OUT = "first out"
_EXAMPLES = 20  # games that are remembered for each turn
_FEWEST = 10  # games on each side of a card's effect


class Timing:
    """How many games something first happened in, by turn. Turn 0 is never."""

    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()
        self.examples: dict[int, list[int]] = defaultdict(list)  # game numbers

    def add(self, turn: int, number: int) -> None:
        self.counts[turn] += 1
        if len(self.examples[turn]) < _EXAMPLES:
            self.examples[turn].append(number)

    def by_turn(self, turns: int) -> list[int]:
        return [*accumulate(self.counts[turn] for turn in range(1, turns + 1))]

    def median(self, games: int) -> int | None:
        """The turn by which it has happened in half of so many games."""
        totals = enumerate(self.by_turn(max(self.counts, default=0)), 1)
        return next((turn for turn, total in totals if 2 * total >= games > 0), None)


class CardFigures(NamedTuple):
    """`cast` and `stuck` are shares of the games in which it was drawn. See `Tally.effect_of`."""

    name: str
    usual_turn: int | None
    cast: float
    stuck: float
    effect: Estimate | None


class Tally:
    """`done` is the win, or the setup's goal."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.notes = setup, Notes()
        self.deadline = setup.deadline
        self.turn_of: dict[int, int] = {}  # by game
        self.done, self.first_out = Timing(), Timing()
        self.cast: dict[str, Timing] = defaultdict(Timing)
        self.drawn: Counter[str] = Counter()
        self.stuck: Counter[str] = Counter()
        self.mulligans: Counter[int] = Counter()
        self.faults: Counter[str] = Counter()
        self.drew_unread = 0
        self._early: dict[str, Counter[int]] = defaultdict(Counter)

    @property
    def games(self) -> int:
        return len(self.turn_of)

    def add(self, batch: Batch) -> None:
        """A game that is in already is passed over."""
        for record in batch.records:
            self.notes = batch.notes
            if record.number not in self.turn_of:
                self._add(record)

    def _add(self, record: Record) -> None:
        number = record.number
        self.turn_of[number] = record.turn
        self.done.add(record.turn, number)
        self.first_out.add(record.first_out, number)
        for name, turn in record.cast.items():
            self.cast[name].add(turn, number)
        for name in record.early:
            self._early[name][record.turn] += 1
        self.drawn.update(record.drawn)
        self.stuck.update(record.stuck)
        self.mulligans[record.mulligans] += 1
        self.drew_unread += not record.drawn.isdisjoint(self.notes.unread)
        if record.fault:
            self.faults[record.fault] += 1

    def has(self, games: int) -> bool:
        """Whether all of the first so many are in."""
        return self.games >= games and all(number in self.turn_of for number in range(games))

    def timing(self, name: str) -> Timing:
        """Of a card's first cast, or `FIRST_OUT`, or with no name of being done."""
        return self.first_out if name == FIRST_OUT else self.cast[name] if name else self.done

    def by_turn(self, timing: Timing | None = None) -> list[Estimate]:
        return [proportion(total, self.games) for total in (timing or self.done).by_turn(self.setup.turns)]

    def score(self, turn: int) -> int:
        """1 for meeting a deadline, or else minus the turn, where never is the turn after the last."""
        if self.deadline:
            return int(0 < turn <= self.deadline)
        return -(turn or self.setup.turns + 1)

    def _mean(self, counts: Mapping[int, int]) -> Estimate:
        scores = [(self.score(turn), count) for turn, count in counts.items()]
        games, total = sum(counts.values()), sum(score * count for score, count in scores)
        if self.deadline:
            return proportion(total, games)
        return from_sums(games, total, sum(score * score * count for score, count in scores))

    @property
    def mean_score(self) -> Estimate:
        return self._mean(self.done.counts)

    def mean_over(self, numbers: Iterable[int]) -> Estimate:
        """The mean score in these games alone."""
        return self._mean(Counter(self.turn_of[each] for each in numbers))

    def lead_over(self, other: "Tally", numbers: Iterable[int] | None = None) -> Estimate | None:
        """Its score minus another's, game by game. None until they share two games."""
        shared = [*(self.turn_of.keys() & other.turn_of.keys() if numbers is None else numbers)]
        gaps = [self.score(self.turn_of[each]) - other.score(other.turn_of[each]) for each in shared]
        return from_samples(gaps) if len(gaps) > 1 else None

    def leads_by_turn(self, other: "Tally") -> list[Estimate]:
        """Its share that is done by each turn minus another's, game by game."""
        pairs = Counter(
            (turn, other.turn_of[each]) for each, turn in self.turn_of.items() if each in other.turn_of
        )
        leads = []
        for turn in range(1, self.setup.turns + 1):
            gaps = [
                ((0 < own <= turn) - (0 < theirs <= turn), count) for (own, theirs), count in pairs.items()
            ]
            total, squares = (sum(gap**power * count for gap, count in gaps) for power in (1, 2))
            leads.append(from_sums(pairs.total(), total, squares))
        return leads

    def effect_of(self, name: str) -> Estimate | None:
        """The score with a card in the first shuffle's top few, minus that without. Luck alone decides."""
        early = self._early.get(name, Counter())
        late = self.done.counts - early
        if min(early.total(), late.total()) < _FEWEST:
            return None
        return difference(self._mean(late), self._mean(early))

    def card(self, name: str) -> CardFigures:
        timing, drawn = self.cast[name], max(self.drawn[name], 1)
        cast = timing.counts.total()
        return CardFigures(
            name, timing.median(cast), cast / drawn, self.stuck[name] / drawn, self.effect_of(name)
        )

    def spell_figures(self) -> list[CardFigures]:
        """For each spell that has been drawn, but for those that need an opponent to be of use."""
        deck = self.setup.deck
        names = dict.fromkeys(card.front.name for card, _ in deck.commanders + deck.main if card.spells)
        return [self.card(name) for name in names if self.drawn[name] and name not in self.notes.answers]
