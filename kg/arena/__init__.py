"""MTG Arena's log and card database, turned into games, duel positions and draft picks."""
