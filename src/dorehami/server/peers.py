"""The other nodes of a PostgreSQL site. Each tells the rest of its tables' revisions and who is at them.

Nothing depends on a word arriving: the store settles races, and a poll finds what was missed.
"""

import asyncio
import json
import secrets
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from dorehami.server.driver import Driver
from dorehami.server.errors import Refuse
from dorehami.server.presence import WORD_LASTS_SECONDS, Attendance
from dorehami.server.store import postgres
from dorehami.server.store.store import Store
from dorehami.server.table import Table

_POLL_SECONDS = WORD_LASTS_SECONDS / 4
_TABLES_IN_A_WORD = 80  # under PostgreSQL's 8,000 bytes


class Peers:
    def __init__(self, store: Store, drivers: Mapping[str, Driver]) -> None:
        self._store = store
        self._drivers = drivers
        self._node = secrets.token_hex(6)
        self._untold: dict[str, Table] = {}
        self._stirred = asyncio.Event()
        self._catching_up: dict[str, asyncio.Task[None]] = {}
        self._heard: dict[str, int] = {}
        self._stop = threading.Event()
        self._loop = asyncio.get_running_loop()
        listen = partial(postgres.listen, store.database, self._pass_on, self._stop)
        self._listener = threading.Thread(target=listen, daemon=True)
        self._listener.start()
        self._tasks = [asyncio.create_task(self._keep_telling()), asyncio.create_task(self._keep_polling())]

    async def close(self) -> None:
        self._stop.set()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, *self._catching_up.values(), return_exceptions=True)
        await self._tell()
        await asyncio.to_thread(self._listener.join, 1)

    def mention(self, table: Table) -> None:
        self._untold[table.id] = table
        self._stirred.set()

    async def _keep_telling(self) -> None:
        while True:
            await self._stirred.wait()
            self._stirred.clear()
            await self._tell()

    async def _tell(self) -> None:
        tables, self._untold = self._untold, {}
        notes = []
        for table in tables.values():
            here, *rest = table.presence.local
            notes.append([table.id, table.saved.number, sorted(here), *rest])
        words = [
            json.dumps([self._node, notes[start : start + _TABLES_IN_A_WORD]], separators=(",", ":"))
            for start in range(0, len(notes), _TABLES_IN_A_WORD)
        ]
        with suppress(Refuse):
            await self._store.ask(postgres.notify, self._store.database, words)

    def _pass_on(self, word: str) -> None:
        """From the listener's thread to the event loop."""
        self._loop.call_soon_threadsafe(self._hear, word)

    def _hear(self, word: str) -> None:
        node, notes = json.loads(word)
        if node == self._node or self._stop.is_set():
            return
        for table_id, number, here, live, spectators, watched in notes:
            if driver := self._drivers.get(table_id):
                table, was = driver.table, driver.table.presence.overall
                attendance = Attendance(frozenset(here), live, spectators, watched)
                if table.presence.hear(node, attendance):
                    self.mention(table)
                if attendance.joined(table.presence.local) != was:
                    table.announce()
                self._follow(table, number)

    async def _keep_polling(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            tables = [
                driver.table for driver in self._drivers.values() if driver.table.presence.local.watched
            ]
            with suppress(Refuse):
                latest = await self._store.ask(self._store.database.revisions, [table.id for table in tables])
                for table in tables:
                    # A table that was deleted is found to be gone by catching up with it.
                    self._follow(table, latest.get(table.id, table.saved.number + 1))
                    self.mention(table)

    def _follow(self, table: Table, number: int) -> None:
        if number > table.saved.number:
            self._heard[table.id] = number
            if table.id not in self._catching_up:
                self._catching_up[table.id] = asyncio.create_task(self._catch_up(table))

    async def _catch_up(self, table: Table) -> None:
        with suppress(Refuse):
            while self._heard.pop(table.id, -1) > table.saved.number:
                await table.catch_up()
        self._heard.pop(table.id, None)
        del self._catching_up[table.id]
