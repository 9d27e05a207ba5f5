"""Runs tournaments: stores them, keeps their tables in step, and writes their spreadsheets."""
