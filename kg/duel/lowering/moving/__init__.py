"""Finding, choosing and keeping track of cards, as terms."""
