"""Rivals with the habits that people have, for fitting and tuning. No table seats them."""
