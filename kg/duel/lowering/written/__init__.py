"""Definitions written by hand, for much played lines that are one of a kind. See `registry`."""
