"""Plays tables back from the store, a page of revisions at a time: to open them, or to look back on them."""

import logging
import math
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from pydantic_core import to_json

from dorehami.server import logs
from dorehami.server.jobs.queues import JobQueue, Jobs
from dorehami.server.storage.database import decoded
from dorehami.server.storage.store import Store
from dorehami.table.moments import Moments
from dorehami.table.protocol.messages import LogEntry
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.stored import RECENT_ENTRIES, Change, StoredTable

T = TypeVar("T")

_GAMES_KEPT = 8
_PIECE_BYTES = 64 * 1024


class History:
    def __init__(self, store: Store, jobs: Jobs) -> None:
        self._store = store
        self._jobs = jobs
        # The last few games stay rewound, since whoever asks for one moment soon asks for the next.
        self._moments: dict[str, Moments] = {}
        self._reported: set[str] = set()

    async def open(self, table_id: str, address: str) -> StoredTable:
        """Only the last moves need log entries, so a page is played once the next one's are counted."""
        stored, more, queue = StoredTable(), True, self._jobs.opening
        held: list[Change] = []

        def replay_held(rows: dict[int, str], first: int, last_page: bool) -> list[Change]:
            with self.catching_damage(table_id, stored):
                page = decoded(rows, first)
                later_moves = sum(len(change.get("moves", ())) for change in page)
                stored.replay(held, max(0, RECENT_ENTRIES - later_moves))
                if last_page:
                    stored.replay(page)
            if stored.play:
                stored.play.forget_moves()
            return page

        async with queue.turns.of(address):
            while more:
                first = stored.number + 1 + len(held)
                rows, more = await self._read_page(table_id, first)
                held = await queue.run_in_turn(address, partial(replay_held, rows, first, not more))
        return stored

    async def log_json(self, table_id: str, address: str) -> AsyncIterator[bytes]:
        """Gives the log as it is played back, because a long game's is too large to hold at once."""
        stored, more, queue, begun = StoredTable(), True, self._jobs.history, False
        with queue.place(address):
            while more:
                async with queue.turns.of(address):
                    entries, more = await self._next_page(queue, address, table_id, stored, math.inf)
                if entries:
                    yield (b"," if begun else b'{"log":[') + b",".join(map(to_json, entries))
                    begun = True
            yield b"]}" if begun else b'{"log":[]}'

    async def record_json(self, table_id: str, address: str) -> AsyncIterator[bytes]:
        """The place in the queue is kept until the last piece is read, which bounds the memory held."""
        with self._jobs.history.place(address):
            text = await self._from_record(table_id, address, to_json)
            for start in range(0, len(text), _PIECE_BYTES):
                yield text[start : start + _PIECE_BYTES]

    async def look_back(self, table_id: str, last_hash: str, address: str, look: Callable[[Moments], T]) -> T:
        moments = self._moments.pop(last_hash, None)
        if moments is None:
            with self._jobs.history.place(address):
                moments = await self._from_record(table_id, address, Moments)
        self._moments[last_hash] = moments
        if len(self._moments) > _GAMES_KEPT:
            del self._moments[next(iter(self._moments))]
        return await self._jobs.history.run(address, partial(look, moments))

    @contextmanager
    def catching_damage(self, table_id: str, stored: StoredTable) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Damage can take any form, and must stay with this one table.
            if table_id not in self._reported:
                self._reported.add(table_id)
                facts = {"table": table_id, "revision": stored.number + 1, "error": type(error).__name__}
                message = "Table {table} is damaged by revision {revision}: {error}"
                logs.event("table_damaged", message, logging.ERROR, **facts)
            raise Refuse("damaged") from None

    async def _from_record(self, table_id: str, address: str, convert: Callable[[dict[str, Any]], T]) -> T:
        """The record comes from the store, because a table in memory keeps no history."""
        stored, more, queue = StoredTable(), True, self._jobs.history
        async with queue.turns.of(address):
            while more:
                _, more = await self._next_page(queue, address, table_id, stored, 0, keep_moves=True)
            if (play := stored.play) is None or not play.game.winners:
                raise Refuse("not_over")
            return await queue.run_in_turn(address, lambda: convert(play.game.record()))

    async def _read_page(self, table_id: str, first: int) -> tuple[dict[int, str], bool]:
        rows, more = await self._store.ask(self._store.database.page_of_changes, table_id, first)
        if not rows and first == 0:
            raise Refuse("no_table")
        return rows, more

    async def _next_page(
        self,
        queue: JobQueue,
        address: str,
        table_id: str,
        stored: StoredTable,
        logged: float,
        keep_moves: bool = False,
    ) -> tuple[list[LogEntry], bool]:
        """Adds a page to `stored`. Gives its last so many log entries, and whether more may follow."""
        first = stored.number + 1
        rows, more = await self._read_page(table_id, first)

        def replay() -> list[LogEntry]:
            with self.catching_damage(table_id, stored):
                entries = stored.replay(decoded(rows, first), logged)
            if stored.play and not keep_moves:
                stored.play.forget_moves()
            return entries

        return await queue.run_in_turn(address, replay), more
