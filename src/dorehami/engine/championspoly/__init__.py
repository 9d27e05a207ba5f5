"""Clubs, cups, star tokens and the Locker Room."""
