"""Terms for finding, choosing and keeping track of cards."""
