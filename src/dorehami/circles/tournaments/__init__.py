"""Tournaments: who sits with whom, what each result is worth, and what an organiser may change."""
