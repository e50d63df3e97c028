"""The players of a duel: a heuristic, and a search that also gives the win chance."""
