"""Scryfall's files and the snapshot, turned into a pool."""
