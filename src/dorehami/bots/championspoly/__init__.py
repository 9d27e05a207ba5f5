"""How the bots play Championspoly."""
