"""The mulligan calculator."""
