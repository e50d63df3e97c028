"""Training from start to finish: many cheap games, then generations of self-play.

Every batch of games and every fitted network is a file in the run's folder, made from its own seed. A run
skips the files that are there, so it can be stopped and resumed, on any number of cores, with one result.
"""

import json
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from kg.bot.cores import spread
from kg.bot.network.batches import Batch, Decks, experience_of, play_batch, save, scores_of
from kg.bot.network.encoding import FEATURES
from kg.bot.network.learning import Experience, Lesson, fit
from kg.bot.network.model import WEIGHTS_FILE, Network
from kg.errors import RefusedError
from kg.stats import Estimate, proportion

RECIPE_FILE = "recipe.json"
SCHEMA = 1

FIRST_LESSON = Lesson(epochs=6, rate=0.002, trace=0.7, decay=0.5)
LATER_LESSON = Lesson(epochs=1, rate=0.0003, trace=0.7, decay=0.5)
LAPSE_RATES = (0.0, 0.01, 0.02, 0.05)
CHEAP_BATCH = 500
SEARCHED_BATCH = 20


class Recipe(NamedTuple):
    """How much to play."""

    seed: int
    games: int  # between heuristics
    generations: int
    self_play: int  # games in each generation
    trial: int  # games between a new generation and the last one kept
    simulations: int  # of each search in those


class Generation(NamedTuple):
    """How a new network did in its trial."""

    number: int
    wins: Estimate

    @property
    def kept(self) -> bool:
        return self.wins.mean > 0.5


class Training:
    """One run in `folder`. `report` is told the share of a stage that is done, and the stage's name."""

    def __init__(
        self, recipe: Recipe, decks: Decks, folder: Path, cores: int, report: Callable[[float, str], None]
    ) -> None:
        self.recipe, self.decks, self.folder, self.cores, self.report = recipe, decks, folder, cores, report
        self.played: list[Batch] = []

    def run(self) -> list[Generation]:
        """Train, and leave the best weights and their recipe in the folder."""
        recipe = self.recipe
        self._claim_folder()
        self._play("games", recipe.games, None, LAPSE_RATES)
        best = self._fit(0, FIRST_LESSON, None)
        generations: list[Generation] = []
        self._publish(best, generations)
        for number in range(1, recipe.generations + 1):
            self._play(f"self-play-{number}", recipe.self_play, (best, best), LAPSE_RATES[:2])
            challenger = self._fit(number, LATER_LESSON, best)
            trial = self._play(f"trial-{number}", recipe.trial, (challenger, best), (0.0,))
            scores = [score for batch in trial for score in scores_of(batch)]
            generations.append(Generation(number, proportion(sum(scores), len(scores))))
            if generations[-1].kept:
                best = challenger
            self._publish(best, generations)
        return generations

    def _settings(self) -> dict[str, Any]:
        return {
            "schema": SCHEMA,
            **self.recipe._asdict(),
            "decks": len(self.decks),
            "decks_digest": _digest(self.decks),
            "features_digest": _digest(FEATURES),
            "first_lesson": FIRST_LESSON._asdict(),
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

    def _play(
        self, stage: str, games: int, sides: tuple[Path, Path] | None, lapses: tuple[float, ...]
    ) -> list[Batch]:
        size = SEARCHED_BATCH if sides else CHEAP_BATCH
        batches = []
        for start in range(0, games, size):
            name, count = f"{stage}-{start}.npz", min(size, games - start)
            batches.append(
                Batch(self.folder / name, self._seed(name), count, sides, self.recipe.simulations, lapses)
            )
        self._play_all([batch for batch in batches if not batch.file.exists()], stage)
        self.played += batches
        return batches

    def _play_all(self, batches: Sequence[Batch], stage: str) -> None:
        self.report(0, stage)
        for done, _ in enumerate(spread(partial(play_batch, decks=self.decks), batches, self.cores), 1):
            self.report(done / len(batches), stage)

    def _fit(self, number: int, lesson: Lesson, start: Path | None) -> Path:
        file = self.folder / f"generation-{number}.npz"
        if not file.exists():
            self.report(0, f"fitting {file.stem}")
            experience = Experience.joined([experience_of(batch) for batch in self.played])
            before = Network.from_bytes(start.read_bytes()) if start else None
            save(file, fit(experience, lesson, self._seed(file.name), before).to_bytes())
        return file

    def _publish(self, best: Path, generations: Sequence[Generation]) -> None:
        trials = [{"wins": one.wins._asdict(), "kept": one.kept} for one in generations]
        weights = best.read_bytes()
        record = self._settings() | {"generations": len(trials), "trials": trials}
        record["weights_sha256"] = sha256(weights).hexdigest()
        save(self.folder / WEIGHTS_FILE, weights)
        save(self.folder / RECIPE_FILE, f"{json.dumps(record, indent=2)}\n".encode())


def _digest(data: object) -> str:
    return sha256(json.dumps(data).encode()).hexdigest()[:16]
