"""The player of a goldfish game. It plans each turn, and never sees the order of its library."""
