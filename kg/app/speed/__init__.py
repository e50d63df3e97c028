"""How fast a deck wins, on the rules engine."""
