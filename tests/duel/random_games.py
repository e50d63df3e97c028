"""Random decks and random play, as the benchmarks have them."""

from tooling.duels.random_play import cards_of, eager_choice, play_out, random_deck

__all__ = ["cards_of", "eager_choice", "play_out", "random_deck"]
