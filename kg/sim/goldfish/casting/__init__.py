"""Choosing each turn's land and spells."""
