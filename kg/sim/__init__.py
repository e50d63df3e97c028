"""Simulation with numpy, across games. The page's own thread imports only the modules without it."""
