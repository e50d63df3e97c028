"""Training the network: decks, games to learn from, fitting, and the trial of each generation."""
