"""Ready-made actions for a view, worked out from rules text. Saved games never depend on this package."""
