"""Phrases about paying for, casting and countering spells, making mana, and the faces of a card."""
