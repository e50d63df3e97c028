"""Reads what a spell does for its caster's mana. `kg.cards.ramp.spell.read_ramp` is the way in."""
