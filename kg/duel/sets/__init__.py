"""Card definitions, a folder to a set."""
