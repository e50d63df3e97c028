"""The first screen, and choosing a deck."""
