"""The screen of one deck, where it is edited."""
