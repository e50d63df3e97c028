"""The screen of one deck."""
