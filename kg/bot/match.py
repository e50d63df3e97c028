"""Games between two players."""

from collections.abc import Callable, Iterator, Sequence

from kg.bot.players import Player
from kg.duel.game import Game
from kg.rng import Rng, game_seed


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
