"""Decks of our own for the bot to play. Every card is fully read."""
