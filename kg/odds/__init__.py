"""Exact mathematics: castability, sources needed, mulligans and coming draws."""
