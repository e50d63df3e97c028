"""An Arena board as a position of the duel, and the moves that were made there."""
