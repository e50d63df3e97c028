"""The games on each table, and those that were put away."""
