"""Static abilities, continuous effects, replacements, restrictions, copies and turns."""
