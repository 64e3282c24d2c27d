"""Saved games on the console: the list, stepping through one, and importing files."""
