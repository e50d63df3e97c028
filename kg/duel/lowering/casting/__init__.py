"""Costs, mana, the ways to cast a card, and its faces, as terms."""
