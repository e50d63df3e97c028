"""The value network: what it sees, how it judges a position, and how it is trained."""
