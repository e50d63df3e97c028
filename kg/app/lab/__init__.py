"""The simulation lab, and the opening hand set against random ones."""
