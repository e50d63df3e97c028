"""What `build.py` does. It runs on the standard library alone."""
