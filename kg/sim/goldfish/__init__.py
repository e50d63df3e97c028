"""The goldfish: whole games against nobody, many at a time."""
