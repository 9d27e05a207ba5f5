"""The store in SQL, on one connection and one thread of its own."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import sqlalchemy as sa

from dorehami.server.store import CHAT_KEPT, ConflictError, Revision, StoreError
from dorehami.server.store.layout import chat, log, tables

T = TypeVar("T")

_ADVANCE = tables.update().where(
    tables.c.id == sa.bindparam("table"), tables.c.revision == sa.bindparam("before")
)


def cause(error: sa.exc.SQLAlchemyError) -> str:
    """The database's own words, without the statement: its parameters may hold a game's secret."""
    return str(getattr(error, "orig", None) or type(error).__name__)


class SqlStore:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "store")

    async def save(self, revision: Revision) -> None:
        await self._transaction(lambda db: _save(db, revision))

    async def load(self, table: str) -> Revision | None:
        return await self._transaction(lambda db: _load(db, table))

    async def find(self, code: str) -> str | None:
        return await self._transaction(lambda db: db.scalar(sa.select(tables.c.id).filter_by(code=code)))

    async def expire_lobbies(self, before: float, keep: list[str]) -> None:
        stale = tables.delete().where(
            tables.c.phase == "lobby", tables.c.saved < before, tables.c.id.not_in(keep)
        )
        await self._transaction(lambda db: db.execute(stale))

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()

    async def _transaction(self, work: Callable[[sa.Connection], T]) -> T:
        def run() -> T:
            try:
                with self._engine.begin() as db:
                    return work(db)
            except sa.exc.SQLAlchemyError as error:
                raise StoreError(cause(error)) from None

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)


def _save(db: sa.Connection, new: Revision) -> None:
    row = {
        "revision": new.number,
        "phase": new.phase,
        "code": new.code,
        "saved": time.time(),
        "room": new.room,
    }
    if new.number == 0:
        try:
            db.execute(tables.insert(), {"id": new.table, **row})
        except sa.exc.IntegrityError as error:
            raise ConflictError(cause(error)) from None
    elif db.execute(_ADVANCE, {"table": new.table, "before": new.number - 1, **row}).rowcount != 1:
        raise ConflictError(f"table {new.table} is not at revision {new.number - 1}")
    for place, entries in ((log, new.log), (chat, new.chat)):
        if entries:
            rows = [{"table_id": new.table, "seq": seq, "entry": entry} for seq, entry in entries.items()]
            db.execute(place.insert(), rows)
    if new.chat:
        db.execute(chat.delete().where(chat.c.table_id == new.table, chat.c.seq <= max(new.chat) - CHAT_KEPT))


def _load(db: sa.Connection, table: str) -> Revision | None:
    def entries(place: sa.Table) -> dict[int, str]:
        query = sa.select(place.c.seq, place.c.entry).filter_by(table_id=table).order_by(place.c.seq)
        return {row.seq: row.entry for row in db.execute(query)}

    row = db.execute(tables.select().filter_by(id=table)).first()
    if row is None:
        return None
    return Revision(table, row.revision, row.phase, row.code, row.room, entries(log), entries(chat))
