"""The documents of players and circles, in SQL. Every call blocks."""

import math
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from dorehami.circles.documents import Documents, Row
from dorehami.server.storage import endings
from dorehami.server.storage.database import ConflictError, Database
from dorehami.server.storage.layout import documents


class SqlReader:
    def __init__(self, db: sa.Connection) -> None:
        self._db = db

    def one(self, folder: str, name: str) -> Row | None:
        found = self._db.execute(documents.select().filter_by(folder=folder, name=name)).first()
        return Row(*found) if found else None

    def latest(self, folder: str, before: float, most: int) -> list[Row]:
        query = documents.select().filter_by(folder=folder).order_by(documents.c.position.desc()).limit(most)
        if before < math.inf:
            query = query.where(documents.c.position < before)
        return [Row(*found) for found in self._db.execute(query)]


@contextmanager
def reading(database: Database) -> Iterator[SqlReader]:
    """All that is read is of one moment, or a season could name a member whom its circle lacks."""
    with database.transaction() as db:
        if database.shared:
            db.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield SqlReader(db)


def existing(database: Database, folder: str, names: Collection[str]) -> set[str]:
    query = sa.select(documents.c.name).filter_by(folder=folder).where(documents.c.name.in_(names))
    with database.transaction() as db:
        return set(db.scalars(query))


def store(database: Database, changed: Documents) -> int:
    """Stores all of a request's writes, or raises `ConflictError` and stores none. Counts their letters."""
    if not (writes := changed.writes()):
        return 0
    with database.transaction() as db:
        for row in writes:
            _write(db, row)
        for table in changed.followed_tables:
            endings.follow(db, table)
    return sum(len(row.body or "") for row in writes if not row.version)


def _write(db: sa.Connection, row: Row) -> None:
    values = row._replace(version=row.version + 1)._asdict()
    if row.version:
        change = documents.delete() if row.body is None else documents.update().values(values)
        if not db.execute(change.filter_by(folder=row.folder, name=row.name, version=row.version)).rowcount:
            raise ConflictError(f"{row.folder}/{row.name} has changed")
    elif row.body is not None:
        db.execute(documents.insert(), values)
