"""The terms that card definitions are written in."""
