"""The game server: tables, seats, clocks, the store, HTTP and the live channel."""
