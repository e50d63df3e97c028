"""The plain things that a card does, which the table can do for the player."""
