"""Two decks on one device."""
