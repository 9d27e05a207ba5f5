"""Which followed tables have ended without their followers having heard of it yet."""

import secrets

import sqlalchemy as sa

from dorehami.server.storage.database import Database
from dorehami.server.storage.layout import tables

_AT_ONCE = 100


def follow(db: sa.Connection, table: str) -> None:
    """Call this in the transaction that makes a table matter. Its game may have ended already."""
    db.execute(tables.update().filter_by(id=table), {"followed": True, "unheard": secrets.token_hex(8)})


def unheard(database: Database) -> dict[str, str]:
    """Gives some of these tables, each with the mark of its latest change."""
    query = sa.select(tables.c.id, tables.c.unheard).where(tables.c.unheard.is_not(None)).limit(_AT_ONCE)
    with database.transaction() as db:
        return dict(db.execute(query).all())


def mark_heard(database: Database, table: str, mark: str) -> None:
    """A table that has changed again meanwhile has another mark, and so stays unheard."""
    with database.transaction() as db:
        db.execute(tables.update().filter_by(id=table, unheard=mark), {"unheard": None})
