"""The win chance, reviews, and decisions over time."""
