"""The free-form table, for one deck or two."""
