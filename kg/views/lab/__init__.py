"""The simulation lab."""
