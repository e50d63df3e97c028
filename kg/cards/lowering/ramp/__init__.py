"""Reads what a spell does for its caster's mana. `spell.ramp_of` is the way in."""
