"""HTTP routes, the live channel, the client's files, and the checks that every request passes."""
