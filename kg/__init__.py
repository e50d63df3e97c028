"""King Goldfish: a Magic: The Gathering playtester and odds engine."""

__version__ = "0.1.0"
