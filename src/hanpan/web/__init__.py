"""Both games in the browser."""
