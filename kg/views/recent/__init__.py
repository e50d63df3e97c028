"""The list of games to resume."""
