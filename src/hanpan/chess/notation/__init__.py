"""FEN, SAN and PGN."""
