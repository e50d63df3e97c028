"""Ramp, as the goldfish plays it."""
