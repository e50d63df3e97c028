"""Reading rules text into a typed tree. It knows English, and no engine. Start at `reader`."""
