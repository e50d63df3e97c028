"""Reading what a card's rules text says about mana."""
