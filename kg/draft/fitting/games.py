"""Bot games between dealt decks, recorded as the order in which each deck was shuffled."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from kg.bot.cores import spread
from kg.bot.heuristic import choose, play_on
from kg.bot.match import MOST_DECISIONS
from kg.cards.card import Card
from kg.codec import from_json, to_json
from kg.draft.facts import Facts
from kg.draft.fitting.decks import Dealt, DeckDealer
from kg.duel.decision import BOTTOM, MULLIGAN
from kg.duel.game import Game
from kg.duel.sets.registry import front_name, introduce
from kg.rng import Rng, game_seed

BATCH = 100  # games


class Record(NamedTuple):
    """Seat 0 played first. An order is the kept hand, then the library from the top."""

    orders: tuple[tuple[str, ...], ...]
    splashed: tuple[tuple[str, ...], ...]
    mulligans: tuple[int, ...]
    turns: int
    score: float  # for seat 0: 1, 0, or a half for a draw


class Batch(NamedTuple):
    """Some games of one set. `cards` are those of its cards that aren't written."""

    code: str
    number: int
    seed: int
    facts: tuple[Facts, ...]
    cards: tuple[Card, ...]
    games: int = BATCH

    @property
    def file(self) -> str:
        return f"{self.code}-{self.seed}-{self.number}-{self.games}.json"


def record_game(decks: Sequence[Dealt], seed: int) -> Record | None:
    """None for a game that doesn't end."""
    game = Game.new([deck.names for deck in decks], seed, log=False)
    while game.decision and game.decision.kind in (MULLIGAN, BOTTOM):
        game.choose(choose(game))
    full = {front_name(name): name for deck in decks for name in deck.names}
    orders = tuple(
        tuple(full[front_name(obj.card.name)] for obj in (*player.hand, *reversed(player.library)))
        for player in game.players
    )
    while game.decision and len(game.history) < MOST_DECISIONS:
        play_on(game)
    if not game.over:
        return None
    return Record(
        orders,
        tuple(deck.splashed for deck in decks),
        tuple(player.mulligans for player in game.players),
        game.turn,
        0.5 if game.winner is None else 1.0 - game.winner,
    )


def play_batch(batch: Batch) -> list[Record]:
    """A game that ends in an error of the engine is left out."""
    introduce(batch.cards)
    dealer = DeckDealer(batch.facts)
    rng = Rng(game_seed(batch.seed ^ crc32(batch.code.encode()), batch.number))
    records = []
    for _ in range(batch.games):
        decks, seed = [dealer.deal(rng), dealer.deal(rng)], rng.next()
        try:
            records.append(record_game(decks, seed))
        except Exception:  # noqa: BLE001  the fit reports how many games it lost
            records.append(None)
    return [record for record in records if record]


def played(batches: Sequence[Batch], folder: Path | None, cores: int = 1) -> Iterator[list[Record]]:
    """Each batch's games, in order. Those that a `folder` holds aren't played again, and new ones join it."""
    kept = {batch.file: folder / batch.file for batch in batches if folder and (folder / batch.file).exists()}
    fresh = spread(play_batch, [batch for batch in batches if batch.file not in kept], cores)
    for batch in batches:
        if batch.file in kept:
            yield from_json(list[Record], json.loads(kept[batch.file].read_text(encoding="utf-8")))
            continue
        records = next(fresh)
        if folder:
            part = folder / f"{batch.file}.part"
            part.write_text(json.dumps([*map(to_json, records)]), encoding="utf-8")
            part.replace(folder / batch.file)
        yield records
