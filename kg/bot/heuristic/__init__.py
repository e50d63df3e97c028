"""A player by rules of thumb, quick enough for the search to play its simulations with.

It reads what cards do and never their names. Of the hidden zones it reads its own hand, the cards that a
decision shows it, and sizes. It has no memory and no chance in it.
"""

from kg.bot.heuristic.choices import choose, play_on

__all__ = ["choose", "play_on"]
