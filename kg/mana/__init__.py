"""Mana: costs, sources, and whether the one pays the other."""
