"""Card data in the page: the pool, fresh bulk files, look-ups and pictures."""
