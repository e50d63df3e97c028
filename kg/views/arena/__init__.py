"""The Arena screen, drawn. It shows cards by name, never by picture."""
