"""People around one game: seats, the lobby, commands, clocks, bots' turns and what each seat is told.

Nothing here waits, does I/O or reads a clock. A host, such as the server, hands in the time and carries
out the requests in `host.py`. `table.py` is the place to start reading.
"""
