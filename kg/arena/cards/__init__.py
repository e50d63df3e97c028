"""Which card each of Arena's ids is."""
