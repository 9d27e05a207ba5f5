"""All the tables of this node. Each is read from the store when wanted, and dropped when idle."""

import asyncio
import math
import re
import time
from collections.abc import Iterator
from contextlib import suppress

from dorehami.server import codes, logs, metrics
from dorehami.server.draft import Draft
from dorehami.server.driver import Driver
from dorehami.server.errors import Refuse
from dorehami.server.limits import Allowances, Limits
from dorehami.server.moments import Moments
from dorehami.server.peers import Peers
from dorehami.server.reviews import Reviews
from dorehami.server.saved import Saved
from dorehami.server.store.database import ConflictError, Revision
from dorehami.server.store.store import Store
from dorehami.server.table import Table, load

# Six digits, and more only on a server so full that those keep being taken.
_CODE_LENGTHS = (6, 6, 6, 6, 7, 7, 9)
_IDLE_PATIENCES = 5


def first_revisions(draft: Draft) -> Iterator[Revision]:
    """A new table under one id and code after another, until the store takes one."""
    for length in _CODE_LENGTHS:
        draft.room.code = codes.new_code(length)
        yield draft.revision(codes.new_id())


class Hall:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store = store
        self.limits = limits
        self.allowances = Allowances(limits)
        self.reviews = Reviews(store, limits.reviews_queued, self.allowances.reviews)
        self.moments = Moments()
        self._drivers: dict[str, Driver] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._back_room = asyncio.Lock()
        self._peers: Peers | None = None
        self._tidying: asyncio.Task[None] | None = None
        metrics.TABLES.set_function(self._drivers.__len__)

    def start(self) -> None:
        self._peers = Peers(self.store, self._drivers) if self.store.database.shared else None
        self._tidying = asyncio.create_task(self._keep_tidy())

    async def close(self) -> None:
        if self._tidying:
            self._tidying.cancel()
        await self.reviews.close()
        await asyncio.gather(*(driver.stop() for driver in self._drivers.values()))
        if self._peers:
            await self._peers.close()
        await self.store.close()

    async def create(self, draft: Draft, address: str) -> Table:
        self.allowances.tables.spend(address)
        for revision in first_revisions(draft):
            with suppress(ConflictError):
                await self.store.save(revision)
                draft.saved.take(draft.change, draft.room, draft.play, draft.told)
                metrics.TABLES_MADE.inc()
                logs.event("table_made", "Table {table} is made", table=revision.table, address=address)
                table = self._seat(revision.table, draft.saved)
                table.ours = True
                return table
        raise Refuse("store_failed")

    async def open(self, table_id: str) -> Table:
        """The table as of now, whichever node changed it last."""
        driver = self._drivers.get(table_id)
        if driver and not driver.table.lost:
            driver.table.presence.visit()
            if self._peers:
                await driver.table.catch_up()
            return driver.table
        if not re.fullmatch(codes.ID_PATTERN, table_id):
            raise Refuse("no_table")
        if table_id in self._loading and self._peers:
            await asyncio.shield(self._loading[table_id])
            return await self.open(table_id)  # That reading began before this request came.
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def find(self, code: str, address: str) -> str:
        self.allowances.wrong_codes.check(address)
        table_id = await self.store.ask(self.store.database.find, codes.typed_code(code))
        if table_id is None:
            self.allowances.wrong_codes.spend(address)
            raise Refuse("no_table")
        return table_id

    async def hurry_bots(self, table: Table) -> None:
        if driver := self._drivers.get(table.id):
            await driver.hurry()

    async def _load(self, table_id: str) -> Table:
        try:
            saved, _ = await load(self.store, table_id)
            return self._seat(table_id, saved)
        finally:
            del self._loading[table_id]

    def _seat(self, table_id: str, saved: Saved) -> Table:
        table = Table(table_id, saved, self.store, self.limits.patience_seconds)
        if self._peers:
            table.on_change.append(self._peers.mention)
        self._drivers[table_id] = Driver(table, self._back_room)
        return table

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(self.limits.patience_seconds)
            self.allowances.forget_the_quiet()
            await self._drop_idle_tables()
            with suppress(Refuse):
                await self._expire()

    async def _drop_idle_tables(self) -> None:
        long_enough = _IDLE_PATIENCES * self.limits.patience_seconds
        idle = [
            table_id
            for table_id, driver in self._drivers.items()
            if driver.table.presence.unwatched_for() > long_enough and driver.bots_in() == math.inf
        ]
        await asyncio.gather(*[self._drivers.pop(table_id).stop() for table_id in idle])

    async def _expire(self) -> None:
        """Deletes abandoned lobbies and old uploads. Started games never expire."""
        database, before = self.store.database, time.time() - 3600 * self.limits.lobby_hours
        await self.store.ask(database.delete, ["lobby"], before, keep=set(self._drivers))
        await self.store.ask(database.delete_uploads, before)
