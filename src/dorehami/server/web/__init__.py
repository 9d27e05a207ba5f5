"""The server's face: HTTP routes, the live channel, the client's files, and what guards them."""
