"""The race in a terminal: its dialogue, its output and the files that it reads."""
