"""What both games share. It never asks which game it is in."""
