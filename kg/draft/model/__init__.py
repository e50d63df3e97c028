"""What any card is worth in Limited, from its definition alone. It needs no numpy."""
