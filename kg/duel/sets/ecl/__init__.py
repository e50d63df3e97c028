"""Lorwyn Eclipsed, in part."""
