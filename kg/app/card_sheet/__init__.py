"""One card: its text, how it was read, and the player's corrections."""
