"""Studies made of goldfish games. Each is a worker job: plain data in, progress and plain data out."""
