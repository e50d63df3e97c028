"""The review of a game: each decision against the bot's, and the history over time."""
