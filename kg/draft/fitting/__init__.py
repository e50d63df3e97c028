"""Fitting the draft table on bot drafts and the games that their decks play. Needs numpy."""
