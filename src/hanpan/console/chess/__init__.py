"""Chess at the console: the dialogue, and the drawing of boards."""
