"""The dialogues and drawings of the terminal."""
