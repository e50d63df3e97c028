"""Reality Fracture."""
