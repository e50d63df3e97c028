"""Cards, the pool they come from, and what their rules text says about mana."""
