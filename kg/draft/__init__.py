"""Boosters, drafts against bots, Limited decks, and the draft table that values each pick."""
