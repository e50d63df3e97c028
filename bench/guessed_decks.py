"""Whether the Constructed deck that the search guesses for an opponent is as strong as a real one.

The heuristic plays both sides: a real deck, and a guess from four cards of another.
"""

import argparse
from random import Random

from bench.real_cards import real_decks
from bench.real_duels import lists
from kg.bot.guessing import constructed_guess
from kg.bot.heuristic import choose
from kg.bot.match import outcome_of
from kg.decks.formats import FORMATS
from kg.duel.game import Game
from kg.duel.sets.registry import definition_of
from kg.rng import Rng
from kg.stats import proportion

_SEEN, _DECK = 4, 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", default="standard")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()
    decks = [deck for deck in real_decks() if deck.format.lower() == args.format]
    random, won = Random(args.seed), 0.0
    for number in range(args.games):
        real, other = lists(random.sample(decks, 2))[0]
        seen = random.sample(other, _SEEN)
        rest = constructed_guess(
            [*map(definition_of, seen)], [], _DECK - _SEEN, FORMATS["constructed"], Rng(number)
        )
        game = Game.new([real, seen + rest], number, first=number % 2, log=False)
        won += outcome_of(game, [choose, choose])[0]
    print("The real deck won {:.0%} ({:.0%} to {:.0%}).".format(*proportion(won, args.games)))


if __name__ == "__main__":
    main()
