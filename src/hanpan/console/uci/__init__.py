"""The engine's side of the Universal Chess Interface, on standard input and output."""
