"""Tuning the evaluation's weights on games that the engine plays against itself."""
