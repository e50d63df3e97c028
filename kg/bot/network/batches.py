"""A batch of training games: the piece of work that one core does, and that is saved when it is done."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kg.bot.network.learning import Experience
from kg.bot.network.model import Network, result_for
from kg.bot.network.selfplay import play_and_keep
from kg.bot.players import Player, SearchPlayer, heuristic_player
from kg.duel.game import Game
from kg.rng import Rng

Decks = Sequence[Sequence[str]]


class Batch(NamedTuple):
    """Games between two sides. Each deal is played twice, with the sides changing seats, if they differ."""

    file: Path
    seed: int
    games: int
    sides: tuple[Path, Path] | None  # the weights that each side searches with. None is the heuristic
    simulations: int
    lapse_rates: tuple[float, ...]  # each game takes one of these


def play_batch(batch: Batch, decks: Decks) -> None:
    """Play the games and save them."""
    rng = Rng(batch.seed)
    networks = [Network.from_bytes(file.read_bytes()) for file in batch.sides or ()]
    seats = (0, 1) if batch.sides and batch.sides[0] != batch.sides[1] else (0,)
    kept: list[Experience] = []
    scores: list[float] = []
    while len(scores) < batch.games:
        pair, seed = [decks[rng.below(len(decks))] for _ in range(2)], rng.next()
        lapse_rate = batch.lapse_rates[rng.below(len(batch.lapse_rates))]
        for seat in seats:
            players: list[Player] = [SearchPlayer(batch.simulations, side, seed) for side in networks]
            players = (players[::-1] if seat else players) or [heuristic_player] * 2
            game = Game.new(pair, seed, log=False)
            kept.append(play_and_keep(game, players, lapse_rate, rng.next()))
            scores.append(result_for(game, seat))
    file = BytesIO()
    np.savez_compressed(file, scores=np.array(scores, dtype=np.float32), **Experience.joined(kept)._asdict())
    save(batch.file, file.getvalue())


def experience_of(batch: Batch) -> Experience:
    with np.load(batch.file) as saved:
        return Experience(*(saved[name] for name in Experience._fields))


def scores_of(batch: Batch) -> list[float]:
    """What each game of a played batch was worth to the first side."""
    with np.load(batch.file) as saved:
        scores: list[float] = saved["scores"].tolist()
    return scores


def save(file: Path, data: bytes) -> None:
    """Write a file whole or not at all, so that a run may be stopped at any moment."""
    partial = file.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(file)
