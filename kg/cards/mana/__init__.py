"""What the lands and other sources that were read give, in a deck and on a table."""
