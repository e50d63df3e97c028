"""The rules of the game, as functions that change a `State`."""
