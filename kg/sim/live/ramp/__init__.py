"""Live odds that count rocks, creatures, Treasures and other ramp beside the lands."""
