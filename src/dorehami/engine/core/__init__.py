"""The rules that both games share. Nothing here asks which game it is in."""
