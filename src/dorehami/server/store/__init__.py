"""Where tables are kept. A table is its append-only log of revisions; memory is only a cache of it.

The store holds JSON texts and knows nothing of what is in them. `database` is the SQL, which is the
same for SQLite and PostgreSQL, and `Store` is how the event loop uses it.
"""
