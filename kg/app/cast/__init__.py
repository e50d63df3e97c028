"""The castability screen."""
