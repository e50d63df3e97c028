import json

import pytest

from kg.bot.network import training
from kg.bot.training.run import Recipe, Training
from kg.cli.commands import train

SHORT_DECK = ["Swamp"] * 5 + ["Rank Rat"] * 5  # its games end in a few turns
TINY = ("--decks", "2", "--games", "6", "--self-play", "2", "--trial", "2", "--simulations", "2")


def test_a_resumed_run_on_other_cores_gives_the_same_weights(kg, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "CHEAP_BATCH", 2)
    monkeypatch.setattr(train, "sealed_deck", lambda _: SHORT_DECK)
    whole, resumed = tmp_path / "whole", tmp_path / "resumed"
    result = kg("train", str(whole), *TINY, "--generations", "1", "--cores", "1", "--json").json
    assert (result["weights"], len(result["trials"])) == (str(whole / "weights.npz"), 1)
    resumed.mkdir()
    for name in ("run.json", "games-0.npz", "self-play-1-0.npz"):
        (resumed / name).write_bytes((whole / name).read_bytes())
    (resumed / "games-2.partial").write_text("cut short")
    written = (resumed / "games-0.npz").stat().st_mtime_ns
    assert kg("train", str(resumed), *TINY, "--generations", "1", "--cores", "2").status == 0
    assert (resumed / "games-0.npz").stat().st_mtime_ns == written
    for name in ("generation-1.npz", "weights.npz", "recipe.json"):
        assert (resumed / name).read_bytes() == (whole / name).read_bytes()


@pytest.mark.parametrize(("scores", "best"), [([1, 1, 0], 1), ([1, 0], 0), ([0, 0, 1], 0)])
def test_a_generation_is_kept_only_if_it_beats_the_last(tmp_path, monkeypatch, scores, best):
    def play_here(self, batches, stage):
        for batch in batches:
            training.play_batch(batch._replace(sides=None), self.decks)

    monkeypatch.setattr(Training, "_play_all", play_here)
    monkeypatch.setattr(training, "scores_of", lambda batch: scores)
    Training(Recipe(1, 2, 1, 2, 2, 2), [SHORT_DECK], tmp_path, 1, lambda *_: None).run()
    generations = [(tmp_path / f"generation-{number}.npz").read_bytes() for number in (0, 1)]
    assert generations[best] == (tmp_path / "weights.npz").read_bytes() != generations[1 - best]
    assert json.loads((tmp_path / "recipe.json").read_text())["trials"][0]["kept"] == bool(best)


@pytest.mark.parametrize(("file", "reason"), [("weights.npz", "other files"), ("run.json", "other settings")])
def test_a_folder_that_holds_something_else_is_refused_and_left_alone(kg, tmp_path, file, reason):
    folder = tmp_path / "run"
    folder.mkdir()
    (folder / file).write_text("mine")
    result = kg("train", str(folder), *TINY)
    assert (result.status, reason in result.err) == (2, True)
    assert [path.read_text() for path in folder.iterdir()] == ["mine"]


def test_a_file_is_no_folder_to_train_in(kg, tmp_path):
    (tmp_path / "file").write_text("")
    result = kg("train", str(tmp_path / "file"), *TINY)
    assert (result.status, "Can't train in" in result.err) == (2, True)
