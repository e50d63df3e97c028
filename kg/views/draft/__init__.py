"""Packs, advice, pools, decks and draft reviews, drawn."""
