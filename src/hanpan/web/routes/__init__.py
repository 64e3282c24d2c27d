"""The HTTP and WebSocket routes. They check and word things; the work is done elsewhere."""
