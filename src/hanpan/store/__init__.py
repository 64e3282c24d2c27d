"""Saved games and races."""
