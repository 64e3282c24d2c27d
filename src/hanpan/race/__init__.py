"""The car race."""
