"""State in, HTML out. `kg.views.X` draws the components of `kg.app.X`."""
