"""Training from start to finish: many cheap games, then generations of self-play.

Every batch of games and every fitted network is a file in the run's folder, made from its own seed. A run
skips the files that are there, so it can be stopped and resumed, on any number of cores, with one result.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from kg.bot.cores import spread
from kg.bot.network.encoding import FEATURES
from kg.bot.network.model import WEIGHTS_FILE, Network
from kg.bot.training.batches import (
    LAPSE_RATES,
    Batch,
    branches_of,
    experience_of,
    faults_of,
    play_batch,
    save,
    scores_of,
)
from kg.bot.training.branches import Branches
from kg.bot.training.comparisons import fit_policy, fit_value, predicts_better
from kg.bot.training.decks import Stock
from kg.bot.training.learning import Experience, Lesson, fit
from kg.bot.training.trial import verdict
from kg.errors import RefusedError
from kg.stats import Estimate, proportion

RECIPE_FILE = "recipe.json"
SCHEMA = 3

FIRST_LESSON = Lesson(epochs=6, rate=0.002, trace=0.7, decay=0.5)
CARRIED_LESSON = Lesson(epochs=4, rate=0.0007, trace=0.7, decay=0.2)  # the first, from earlier weights
LATER_LESSON = Lesson(epochs=3, rate=0.0001, trace=0.7, decay=0.2)
CHEAP_BATCH = 500
SEARCHED_BATCH = 10
HELD_OUT = 8  # one batch of self-play in so many is kept from the fit, to test it


class Recipe(NamedTuple):
    """How much to play."""

    seed: int
    games: int  # between heuristics
    generations: int
    self_play: int  # games in each generation
    trial: int  # the most games between a new generation and the last one kept
    simulations: int  # of each search in a trial


class Generation(NamedTuple):
    """How a new network did in its trial."""

    number: int
    games: int
    wins: Estimate
    verdict: bool | None  # None if the trial ended undecided
    predicts_better: bool  # what came of the plans in self-play that it wasn't fitted to

    @property
    def kept(self) -> bool:
        return self.predicts_better if self.verdict is None else self.verdict

    def to_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": self.wins._asdict(),
            "kept": self.kept,
            "undecided": self.verdict is None,
            "predicts_better": self.predicts_better,
        }


class Training:
    """One run in `folder`. `report` is told the share of a stage that is done, and the stage's name.

    `start` is a file of weights to go on from, in place of random ones.
    """

    def __init__(
        self,
        recipe: Recipe,
        stock: Stock,
        folder: Path,
        cores: int,
        report: Callable[[float, str], None],
        start: bytes = b"",
    ) -> None:
        self.recipe, self.stock, self.folder, self.cores, self.report = recipe, stock, folder, cores, report
        self.start = Network.carried_over(start) if start else None
        self._start_digest = sha256(start).hexdigest() if start else None
        self._first_lesson = CARRIED_LESSON if start else FIRST_LESSON
        self.played: list[Batch] = []

    def run(self) -> list[Generation]:
        """Train, and leave the best weights and their recipe in the folder."""
        recipe = self.recipe
        self._claim_folder()
        self.played += self._play("games", recipe.games, CHEAP_BATCH)
        best = self._fitted("generation-0", self._first_network)
        generations: list[Generation] = []
        self._publish(best, generations)
        for number in range(1, recipe.generations + 1):
            self.played += self._play(f"self-play-{number}", recipe.self_play, SEARCHED_BATCH, best)
            challenger = self._fitted(f"generation-{number}", partial(self._next_network, best))
            generations.append(self._try(number, challenger, best))
            best = challenger if generations[-1].kept else best
            self._publish(best, generations)
        return generations

    def _first_network(self, seed: int) -> Network:
        return fit(self._experience(), self._first_lesson, seed, self.start)

    def _next_network(self, best: Path, seed: int) -> Network:
        """The value is fitted to the games that `best` played, and the policy to all self-play."""
        held_out = self._held_out(best)
        taught = [batch for batch in self.played if len(batch.networks) == 1 and batch not in held_out]
        recent = _branches([batch for batch in taught if batch.networks == (best,)])
        network = fit_value(_network(best), recent, self._experience(held_out), LATER_LESSON, seed)
        return fit_policy(network, _branches(taught))

    def _held_out(self, best: Path) -> list[Batch]:
        return [batch for batch in self.played if batch.networks == (best,)][HELD_OUT - 1 :: HELD_OUT]

    def _experience(self, held_out: Sequence[Batch] = ()) -> Experience:
        taught = (batch for batch in self.played if len(batch.networks) < 2 and batch not in held_out)
        return Experience.joined([*map(experience_of, taught)])

    def _try(self, number: int, challenger: Path, best: Path) -> Generation:
        scores: list[float] = []
        for batch in self._play(f"trial-{number}", self.recipe.trial, SEARCHED_BATCH, challenger, best):
            self.played.append(batch)
            scores += scores_of(batch)
            if verdict(scores) is not None:
                break
        wins, held_out = proportion(sum(scores), len(scores)), self._held_out(best)
        is_better = bool(held_out) and predicts_better(
            _network(challenger), _network(best), _branches(held_out)
        )
        return Generation(number, len(scores), wins, verdict(scores), is_better)

    def _settings(self) -> dict[str, Any]:
        return {
            "schema": SCHEMA,
            **self.recipe._asdict(),
            "start_sha256": self._start_digest,
            "decks": {field.name: len(field.decks) for field in self.stock.fields},
            "decks_digest": _digest(self.stock.fields),
            "features_digest": _digest(FEATURES),
            "first_lesson": self._first_lesson._asdict(),
            "later_lesson": LATER_LESSON._asdict(),
            "lapse_rates": LAPSE_RATES,
        }

    def _claim_folder(self) -> None:
        """Refuse a folder that holds anything but this same run, which may have had fewer generations."""
        settings = {name: value for name, value in self._settings().items() if name != "generations"}
        wanted, file = json.dumps(settings).encode(), self.folder / "run.json"
        self.folder.mkdir(parents=True, exist_ok=True)
        if not any(self.folder.iterdir()):
            save(file, wanted)
        elif not file.is_file():
            raise RefusedError(f"{self.folder} holds other files. Train in a new or empty folder.")
        elif file.read_bytes() != wanted:
            raise RefusedError(f"{self.folder} holds a run with other settings: see its run.json.")

    def _seed(self, name: str) -> int:
        return int(_digest([self.recipe.seed, name])[:8], 16)

    def _play(self, stage: str, games: int, size: int, *networks: Path) -> Iterator[Batch]:
        """Each batch of a stage, once it has been played."""
        batches = []
        for start in range(0, games, size):
            name, count = f"{stage}-{start}.npz", min(size, games - start)
            batches.append(
                Batch(self.folder / name, self._seed(name), count, networks, self.recipe.simulations)
            )
        missing = [batch for batch in batches if not batch.file.exists()]
        playing = spread(partial(play_batch, stock=self.stock), missing, self.cores)
        for done, batch in enumerate(batches):
            self.report(done / len(batches), stage)
            if batch in missing:
                next(playing)
            yield batch

    def _fitted(self, name: str, fitting: Callable[[int], Network]) -> Path:
        file = self.folder / f"{name}.npz"
        if not file.exists():
            self.report(0, f"fitting {name}")
            save(file, fitting(self._seed(file.name)).to_bytes())
        return file

    def _publish(self, best: Path, generations: Sequence[Generation]) -> None:
        trials = [one.to_json() for one in generations]
        weights = best.read_bytes()
        record = self._settings() | {"generations": len(trials), "trials": trials}
        record["deals_left_out"] = sum(len(faults_of(batch)) for batch in self.played)
        record["weights_sha256"] = sha256(weights).hexdigest()
        save(self.folder / WEIGHTS_FILE, weights)
        save(self.folder / RECIPE_FILE, f"{json.dumps(record, indent=2)}\n".encode())


def _network(file: Path) -> Network:
    return Network.from_bytes(file.read_bytes())


def _branches(batches: Sequence[Batch]) -> Branches:
    return Branches.joined([*map(branches_of, batches)])


def _digest(data: object) -> str:
    return sha256(json.dumps(data).encode()).hexdigest()[:16]
