"""Lists of our own making, for a first look."""
