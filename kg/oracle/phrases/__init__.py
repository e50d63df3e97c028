"""The constructs of rules text, by topic: each one's node, and the phrases that it is read from."""
