"""A batch of training games: the piece of work that one core does, and that is saved when it is done."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from kg.bot.evaluation import result_of
from kg.bot.network.model import Network
from kg.bot.players import SearchPlayer, heuristic_player
from kg.bot.training.branches import Branches, Explorer
from kg.bot.training.decks import Stock
from kg.bot.training.learning import Experience
from kg.bot.training.selfplay import is_outgrown, play_and_keep
from kg.duel.game import Game
from kg.duel.lists import Lists
from kg.duel.places import SEATS
from kg.duel.sets.registry import introduce
from kg.rng import Rng

LAPSE_RATES = (0.0, 0.01, 0.02, 0.05)  # each game of the heuristic's takes one

Columns = dict[str, Any]  # arrays, by name


class Batch(NamedTuple):
    """Games of the heuristic's, of one network against itself, or of one against another."""

    file: Path
    seed: int
    games: int
    networks: tuple[Path, ...]
    simulations: int  # of each search, between two networks


class _Deal(NamedTuple):
    lists: Lists
    seed: int
    guess_from: str

    def game(self) -> Game:
        return self.lists.new_game(self.seed, log=False)


def play_batch(batch: Batch, stock: Stock) -> None:
    """Play the games and save them. A deal with a game that can't be finished is counted and replaced."""
    introduce(stock.cards)
    rng = Rng(batch.seed)
    networks = [Network.from_bytes(file.read_bytes()) for file in batch.networks]
    deals = -(-batch.games // max(len(networks), 1))
    played: list[Columns] = []
    faults: list[str] = []
    while len(played) < deals:
        field = stock.draw(rng)
        deal = _Deal(field.draw(rng), rng.next(), field.guess_from)
        try:
            if len(networks) == 2:
                played.append(_from_both_seats(deal, networks, batch.simulations))
            else:
                played.append(_self_play(deal, networks[0], rng) if networks else _by_heuristic(deal, rng))
        except Exception as error:  # one odd card mustn't end a run of hours
            faults.append(f"{field.name}, seed {deal.seed}: {error!r}")
            if len(faults) > max(batch.games, 20):
                raise
    columns: Columns = {name: np.concatenate([one[name] for one in played]) for name in played[0]}
    np.savez_compressed(file := BytesIO(), faults=np.array(faults, str), **columns)
    save(batch.file, file.getvalue())


def _by_heuristic(deal: _Deal, rng: Rng) -> Columns:
    lapse_rate = LAPSE_RATES[rng.below(len(LAPSE_RATES))]
    return play_and_keep(deal.game(), [heuristic_player] * 2, lapse_rate, rng.next())._asdict()


def _self_play(deal: _Deal, network: Network, rng: Rng) -> Columns:
    explorer = Explorer(network, rng.next())
    experience = play_and_keep(deal.game(), [explorer] * 2, 0.0, rng.next())
    return experience._asdict() | explorer.branches()._asdict()


def _from_both_seats(deal: _Deal, networks: Sequence[Network], simulations: int) -> Columns:
    """The first network's score in each. A game that is cut short is a draw."""
    scores = []
    for seat in SEATS:
        game = deal.game()
        players = [SearchPlayer(simulations, network, deal.seed, deal.guess_from) for network in networks]
        while game.decision and not is_outgrown(game):
            game.choose(players[game.decision.seat ^ seat](game))
        scores.append(result_of(game, seat))
    return {"scores": np.array(scores, dtype=np.float32)}


def experience_of(batch: Batch) -> Experience:
    with np.load(batch.file) as saved:
        return Experience(*(saved[name] for name in Experience._fields))


def branches_of(batch: Batch) -> Branches:
    with np.load(batch.file) as saved:
        return Branches(*(saved[name] for name in Branches._fields))


def scores_of(batch: Batch) -> list[float]:
    """What each game of a played batch was worth to the first network."""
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
