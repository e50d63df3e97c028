"""Two players on one device, and the cover between them."""
