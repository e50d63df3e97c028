import json

import pytest

from kg.bot.training import decks
from kg.bot.training import run as training
from kg.bot.training.decks import Entry, Field, Stock
from kg.bot.training.run import Recipe, Training

SHORT_DECK = ["Swamp"] * 5 + ["Rank Rat"] * 5  # its games end in a few turns
TINY = ("--decks", "2", "--games", "6", "--self-play", "2", "--trial", "2", "--simulations", "2")
SHORT = Stock([Field("fra", "limited", "fra", 1, [Entry(SHORT_DECK, [])])], [])


@pytest.fixture(autouse=True)
def short_games(monkeypatch):
    monkeypatch.setattr(decks, "stock", lambda *_: SHORT)


def test_a_resumed_run_on_other_cores_gives_the_same_weights(kg, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "CHEAP_BATCH", 2)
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


@pytest.mark.parametrize(
    ("scores", "predicts_better", "games", "best"),
    [([1, 1], False, 10, 1), ([0, 0], True, 10, 0), ([1, 0], False, 14, 0), ([1, 0], True, 14, 1)],
)
def test_a_trial_stops_once_it_is_clear_and_held_out_games_settle_one_that_never_is(
    tmp_path, monkeypatch, scores, predicts_better, games, best
):
    play_batch = training.play_batch
    monkeypatch.setattr(
        training,
        "play_batch",
        lambda batch, stock: play_batch(batch._replace(networks=batch.networks[:1]), stock),
    )
    monkeypatch.setattr(training, "SEARCHED_BATCH", 2)
    monkeypatch.setattr(training, "HELD_OUT", 2)
    monkeypatch.setattr(training, "scores_of", lambda batch: scores)
    monkeypatch.setattr(training, "predicts_better", lambda *_: predicts_better)
    monkeypatch.setattr(
        training, "fit_policy", lambda network, _: network._replace(policy=network.policy + 1)
    )
    Training(Recipe(1, 2, 1, 4, 14, 2), SHORT, tmp_path, 1, lambda *_: None).run()
    generations = [(tmp_path / f"generation-{number}.npz").read_bytes() for number in (0, 1)]
    assert generations[best] == (tmp_path / "weights.npz").read_bytes() != generations[1 - best]
    trial = json.loads((tmp_path / "recipe.json").read_text())["trials"][0]
    assert (trial["kept"], trial["games"]) == (bool(best), games)
    assert len([*tmp_path.glob("trial-*")]) == games // 2


@pytest.mark.parametrize(
    ("name", "reason"), [("missing.npz", "Can't read"), ("notes.txt", "isn't a weights")]
)
def test_a_start_that_is_no_network_is_refused(kg, tmp_path, name, reason):
    (tmp_path / "notes.txt").write_text("mine")
    result = kg("train", str(tmp_path / "run"), *TINY, "--start", str(tmp_path / name))
    assert (result.status, reason in result.err) == (2, True)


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
