"""How the bots play Monopoly."""
