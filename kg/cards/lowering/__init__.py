"""From the trees of `kg.oracle` to what the table and the odds know of a card: mana, ramp and tokens."""
