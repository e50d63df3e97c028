"""A duel as it is stored: by what its parts are, so that it opens after a card's rules are corrected."""
