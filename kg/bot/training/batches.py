"""A batch of training games: the piece of work that one core does, and that is saved when it is done."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kg.bot.evaluation import result_of
from kg.bot.network.model import Network
from kg.bot.players import Player, SearchPlayer, heuristic_player
from kg.bot.training.comparisons import Comparisons, Notebook
from kg.bot.training.decks import Stock
from kg.bot.training.learning import Experience
from kg.bot.training.selfplay import play_and_keep
from kg.duel.sets.registry import introduce
from kg.rng import Rng


class Batch(NamedTuple):
    """Games between two sides. Each deal is played twice, with the sides changing seats, if they differ."""

    file: Path
    seed: int
    games: int
    sides: tuple[Path, Path] | None  # the weights that each side searches with. None is the heuristic
    simulations: int
    lapse_rates: tuple[float, ...]  # each game takes one of these


def play_batch(batch: Batch, stock: Stock) -> None:
    """Play the games and save them. A deal with a game that can't be finished is counted and replaced."""
    introduce(stock.cards)
    rng, notebook = Rng(batch.seed), Notebook()
    networks = [Network.from_bytes(file.read_bytes()) for file in batch.sides or ()]
    seats = (0, 1) if batch.sides and batch.sides[0] != batch.sides[1] else (0,)
    kept: list[Experience] = []
    scores: list[float] = []
    faults: list[str] = []
    while len(scores) < batch.games:
        field = stock.draw(rng)
        lists, seed = field.draw(rng), rng.next()
        lapse_rate = batch.lapse_rates[rng.below(len(batch.lapse_rates))]
        played = []
        try:
            for seat in seats:
                players: list[Player] = [
                    SearchPlayer(batch.simulations, side, seed, field.guess_from, notebook)
                    for side in networks
                ]
                players = (players[::-1] if seat else players) or [heuristic_player] * 2
                game = lists.new_game(seed, log=False)
                played.append((play_and_keep(game, players, lapse_rate, rng.next()), result_of(game, seat)))
        except Exception as error:  # one odd card mustn't end a run of hours
            faults.append(f"{field.name}, seed {seed}: {error!r}")
            if len(faults) > max(batch.games, 20):
                raise
            continue
        kept += [experience for experience, _ in played]
        scores += [score for _, score in played]
    file = BytesIO()
    columns = Experience.joined(kept)._asdict() | notebook.comparisons()._asdict()
    np.savez_compressed(
        file, scores=np.array(scores, dtype=np.float32), faults=np.array(faults, str), **columns
    )
    save(batch.file, file.getvalue())


def experience_of(batch: Batch) -> Experience:
    with np.load(batch.file) as saved:
        return Experience(*(saved[name] for name in Experience._fields))


def comparisons_of(batch: Batch) -> Comparisons:
    with np.load(batch.file) as saved:
        return Comparisons(*(saved[name] for name in Comparisons._fields))


def scores_of(batch: Batch) -> list[float]:
    """What each game of a played batch was worth to the first side."""
    with np.load(batch.file) as saved:
        scores: list[float] = saved["scores"].tolist()
    return scores


def faults_of(batch: Batch) -> list[str]:
    with np.load(batch.file) as saved:
        faults: list[str] = saved["faults"].tolist()
    return faults


def save(file: Path, data: bytes) -> None:
    """Write a file whole or not at all, so that a run may be stopped at any moment."""
    partial = file.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(file)
