"""Measurements, one script a topic: `python -m bench.NAME`."""
