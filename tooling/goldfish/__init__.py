"""Checks of the pilot, for the tests and the benchmarks alike."""
