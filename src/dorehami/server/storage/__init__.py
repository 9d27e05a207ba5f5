"""Where tables are kept. A table is its append-only log of revisions; memory is only a cache of it.

`database.py` has the SQL, which is the same for SQLite and PostgreSQL, and `store.py` is how the event
loop uses it.
"""
