"""Holds the prepared readings that dealing a hand doesn't need. A site sends them after the first screen."""
