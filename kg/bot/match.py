"""Games between two players."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from kg.bot.players import Player
from kg.duel.game import Game
from kg.duel.lists import Lists
from kg.duel.rules.turn import MAX_TURNS
from kg.rng import Rng, game_seed

MOST_DECISIONS = 20_000


def play(game: Game, players: Sequence[Player]) -> int | None:
    """Play a game to its end, with a player in each seat. Gives the winner, or None for a draw."""
    while game.decision:
        game.choose(players[game.decision.seat](game))
    return game.winner


def match(
    a: Callable[[int], Player],
    b: Callable[[int], Player],
    deck: Callable[[int], Sequence[str]],
    games: int,
    seed: int,
    legacy: bool = True,
) -> Iterator[float]:
    """A's score in each game: 1, 0, or a half for a draw. Players and decks are made from seeds.

    Games come in pairs with the same decks and shuffles, and the players change seats between them.
    With `legacy` they have the first release's options, so that a seed gives the games that it gave then.
    """
    for number in range(games):
        deal, seat = divmod(number, 2)
        rng = Rng(game_seed(seed, deal))
        game = Game.new([deck(rng.next()), deck(rng.next())], rng.next(), log=False, legacy=legacy)
        players = [a(rng.next()), b(rng.next())]
        winner = play(game, players[::-1] if seat else players)
        yield 0.5 if winner is None else float(winner == seat)


class Outcome(NamedTuple):
    """The first seat's score, and what went wrong if the game ended in an error or at a limit."""

    score: float
    fault: str = ""


def deck_match(
    players: Sequence[Callable[[int], Player]], lists: Lists, games: int, seed: int
) -> Iterator[Outcome]:
    """Each player keeps their seat and its deck. Each shuffle is played with each of them going first."""
    for number in range(games):
        deal, first = divmod(number, len(players))
        rng = Rng(game_seed(seed, deal))
        game = lists.new_game(rng.next(), first, log=False)
        yield outcome_of(game, [player(rng.next()) for player in players])


def outcome_of(game: Game, players: Sequence[Player]) -> Outcome:
    """Play a game to its end. One with a fault is a draw."""
    draw = 1 / len(players)
    try:
        while game.decision and len(game.history) < MOST_DECISIONS:
            game.choose(players[game.decision.seat](game))
    except Exception as error:  # noqa: BLE001  any error of the engine is counted, and the match goes on
        return Outcome(draw, f"{type(error).__name__} on turn {game.turn}: {error}")
    if not game.over:
        return Outcome(draw, f"no end after {MOST_DECISIONS:,} decisions")
    if game.winner is None:
        is_at_limit = game.turn >= MAX_TURNS * len(players) // 2
        return Outcome(draw, f"no end after {game.turn} turns" if is_at_limit else "")
    return Outcome(float(game.winner == 0))
