"""A deck's mana and lands as tables."""
