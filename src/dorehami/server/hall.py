"""All the tables of this server. Each is read from the store when wanted, and dropped when idle."""

import asyncio
import re
import time
from contextlib import suppress

from dorehami.server import codes
from dorehami.server.draft import Draft
from dorehami.server.driver import Driver
from dorehami.server.errors import Refuse
from dorehami.server.limits import Allowances, Limits
from dorehami.server.store import ConflictError, Store
from dorehami.server.table import Saved, Table, load, storing

# Six digits, and more only on a server so full that those keep being taken.
_CODE_LENGTHS = (6, 6, 6, 6, 7, 7, 9)
_IDLE_PATIENCES = 5


async def store_new(store: Store, draft: Draft) -> str:
    """Stores a table's first revision under a free id and code, and gives the id."""
    with storing():
        for length in _CODE_LENGTHS:
            table_id, draft.room.code = codes.new_id(), codes.new_code(length)
            with suppress(ConflictError):
                await store.save(draft.revision(table_id, 0))
                return table_id
    raise Refuse("store_failed")


class Hall:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store = store
        self.limits = limits
        self.allowances = Allowances(limits)
        self._drivers: dict[str, Driver] = {}
        self._loading: dict[str, asyncio.Task[Saved]] = {}

    async def create(self, draft: Draft, address: str) -> Table:
        self.allowances.tables.spend(address)
        table_id = await store_new(self.store, draft)
        saved = Saved(draft.room)
        saved.take(draft)
        return self._seat(table_id, saved)

    async def open(self, table_id: str) -> Table:
        if not re.fullmatch(codes.ID_PATTERN, table_id):
            raise Refuse("no_table")
        if table_id not in self._drivers:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(load(self.store, table_id))
                self._loading[table_id].add_done_callback(lambda _: self._loading.pop(table_id))
            saved = await asyncio.shield(self._loading[table_id])
            if table_id not in self._drivers:
                self._seat(table_id, saved)
        table = self._drivers[table_id].table
        table.presence.visit()
        return table

    async def find(self, code: str, address: str) -> str:
        self.allowances.wrong_codes.check(address)
        with storing():
            table_id = await self.store.find(codes.typed_code(code))
        if table_id is None:
            self.allowances.wrong_codes.spend(address)
            raise Refuse("no_table")
        return table_id

    async def catch_up(self, table: Table) -> None:
        if driver := self._drivers.get(table.id):
            await driver.catch_up()

    async def tidy(self) -> None:
        """Drops idle tables from memory, and deletes lobbies that were abandoned."""
        self.allowances.forget_the_quiet()
        for table_id, driver in list(self._drivers.items()):
            idle = driver.table.presence.unwatched_for() > _IDLE_PATIENCES * self.limits.patience_seconds
            if idle and driver.bot_due_in() is None:
                del self._drivers[table_id]
                await driver.stop()
        lobbies = [table_id for table_id, driver in self._drivers.items() if driver.table.play is None]
        with suppress(Refuse), storing():
            await self.store.expire_lobbies(time.time() - 3600 * self.limits.lobby_hours, lobbies)

    async def close(self) -> None:
        await asyncio.gather(*(driver.stop() for driver in self._drivers.values()))
        self.store.close()

    def _seat(self, table_id: str, saved: Saved) -> Table:
        table = Table(table_id, saved, self.store, self.limits.patience_seconds)
        self._drivers[table_id] = Driver(table)
        return table
