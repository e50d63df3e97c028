"""The ways to play a deck."""
