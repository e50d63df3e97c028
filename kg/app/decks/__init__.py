"""The saved decks, and the first screen, where a list is pasted."""
