"""Planning the rest of a turn, for the search and for any other player that has an evaluator."""
