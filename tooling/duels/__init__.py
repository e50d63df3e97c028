"""Duels for the tests and the benchmarks alike: random play, the soak, and another engine."""
