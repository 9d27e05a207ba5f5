"""Alembic's entry point. `storage.opening` hands it an open transaction and the version table's name."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()
