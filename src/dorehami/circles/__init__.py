"""People around many games: lasting players, circles, seasons and tournaments.

As in `table/`, nothing here waits, does I/O or reads a clock.
"""
