"""Decks: the list, its format, and the files that people keep lists in."""
