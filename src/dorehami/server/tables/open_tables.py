"""All the tables of this node. Each is read from the store when wanted, and dropped when idle."""

import asyncio
import logging
import math
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import SystemRandom
from typing import Any

from dorehami.server import logs, metrics
from dorehami.server.circles import Circles
from dorehami.server.clock import now
from dorehami.server.jobs.cpu_share import AddressLocks
from dorehami.server.jobs.history import History
from dorehami.server.jobs.queues import Jobs
from dorehami.server.jobs.reviews import Reviews
from dorehami.server.jobs.uploads import Uploads
from dorehami.server.limits import Allowances, Limits
from dorehami.server.storage import tournaments
from dorehami.server.storage.database import ConflictError, encoded
from dorehami.server.storage.store import Store
from dorehami.server.tables.cluster import Cluster
from dorehami.server.tables.endings import Endings
from dorehami.server.tables.hosted_table import HostedTable
from dorehami.server.tables.public_list import PublicList
from dorehami.server.tables.scheduler import Scheduler
from dorehami.table import bot_turns, codes, host
from dorehami.table.draft import Draft
from dorehami.table.new_tables import first_revisions
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.stored import Revision, StoredTable
from dorehami.table.table import Table

logger = logging.getLogger("dorehami")

_IDLE_PATIENCES = 5
_REQUESTS_FOR_ADVICE = 10
_CHECK_STORE_SECONDS = 1
# Bots with no pace play in bursts of this much processor time, each of which is stored as one revision.
_BURST_SECONDS = 0.02


class OpenTables:
    def __init__(self, store: Store, limits: Limits, to_strangers: bool = False) -> None:
        self.store = store
        self.limits = limits
        self.settings = host.HostSettings(SystemRandom(), limits.patience_seconds, limits.moves, to_strangers)
        self.allowances = Allowances(limits)
        self.jobs = Jobs()
        self.cpu = self.jobs.cpu
        self.history = History(store, self.jobs)
        self.uploads = Uploads(store, self.jobs.boards, self.allowances.stored)
        self.reviews = Reviews(store, self.history, limits.reviews_queued, self.allowances.reviews)
        self.endings = Endings(store, self.open)
        self.public_list = PublicList()
        self.circles = Circles(self)
        self._schedulers: dict[str, Scheduler] = {}
        self._loading: dict[str, asyncio.Task[HostedTable]] = {}
        self._unattended = AddressLocks()
        self._cluster: Cluster | None = None
        self._chores: list[asyncio.Task[None]] = []
        metrics.TABLES.set_function(self._schedulers.__len__)

    def start(self) -> None:
        if self.store.database.shared:
            self._cluster = Cluster(self.store, self._schedulers, self.public_list)
        self._chores = [
            asyncio.create_task(chore)
            for chore in (self._keep_tidy(), self.endings.keep_telling(), self.circles.keep_reviewing())
        ]

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        self.cpu.stop_sharing()
        await self.reviews.close()
        await asyncio.gather(*(scheduler.stop() for scheduler in self._schedulers.values()))
        if self._cluster:
            await self._cluster.close()
        await self.store.close()

    async def create(self, draft: Draft, address: str) -> HostedTable:
        self.allowances.check_room_for_more(address)
        self.allowances.tables.spend(address)
        for table_id, revision in first_revisions(draft, self.settings.random):
            with suppress(ConflictError):
                await self.save(table_id, revision, address)
                metrics.TABLES_MADE.inc()
                logs.event("table_made", "Table {table} is made", table=table_id, address=address)
                return self._hold(table_id, draft.accept(), address, wrote_last=True)
        raise Refuse("store_failed")

    def save(self, table_id: str, revision: Revision, address: str) -> Awaitable[None]:
        row = encoded(table_id, revision)
        self.cpu.hold_back(address, self.allowances.stored.charge(address, len(row.change)))
        saved = self.store.save(row)
        if revision.listing and revision.number > 0:
            saved.add_done_callback(lambda _: self.endings.tell_soon())
        return saved

    async def open(self, table_id: str, address: str) -> HostedTable:
        """Gives the table as of now, whichever node changed it last."""
        scheduler = self._schedulers.get(table_id)
        if scheduler and not scheduler.hosted.lost:
            scheduler.hosted.used_at = time.monotonic()
            if self._cluster:
                await scheduler.hosted.catch_up()
            elif time.monotonic() - scheduler.hosted.checked_at > _CHECK_STORE_SECONDS:
                await scheduler.hosted.check_store()
            return scheduler.hosted
        if not re.fullmatch(codes.ID_PATTERN, table_id):
            raise Refuse("no_table")
        if table_id in self._loading and self._cluster:
            await asyncio.shield(self._loading[table_id])
            return await self.open(table_id, address)  # That reading began before this request came.
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id, address))
        return await asyncio.shield(self._loading[table_id])

    async def find(self, code: str, address: str) -> dict[str, str]:
        """Gives the `id` of the table that has this code, or that of the `tournament`."""
        database, code = self.store.database, codes.typed_code(code)
        async with self.allowances.guessing(address, wrong="no_table"):
            if table_id := await self.store.ask(database.find, code):
                return {"id": table_id}
            if tournament_id := await self.store.ask(tournaments.find, database, code):
                return {"tournament": tournament_id}
            raise Refuse("no_table")

    async def hurry_bots(self, hosted: HostedTable) -> None:
        if scheduler := self._schedulers.get(hosted.id):
            await scheduler.hurry()

    async def perform(self, request: host.Request, table_id: str, address: str) -> Any:
        """Carries out what a table asks of its host, apart from storing its own revisions."""
        match request:
            case host.Spend():
                return self.allowances.spend_at_table(request, table_id, address)
            case host.MoveBots(move, alone):
                queue = self.jobs.bots_alone if alone else self.jobs.bots
                return await queue.run(address, lambda: _burst(move, rest=alone))
            case host.Think(job):
                self.allowances.requests.spend(address, _REQUESTS_FOR_ADVICE)
                return await self.jobs.advice.run(address, job)
            case host.FindEdition(name):
                return await self.uploads.edition_for_a_game(name, address)
            case host.CreateTable(draft):
                rematch = await self.create(draft, address)
                if earlier := self._schedulers.get(table_id):
                    await self.circles.follow_rematch(earlier.hosted, rematch.id, address)
                return rematch.id
            case host.TableExists(other):
                return await self._exists(other, address)
            case host.Report(message, error):
                return logger.error(message, exc_info=error)
        raise TypeError(f"no host for {request!r}")

    async def _exists(self, table_id: str, address: str) -> bool:
        try:
            await self.open(table_id, address)
        except Refuse as refuse:
            if refuse.code == "store_failed":
                raise
            return False
        return True

    async def _load(self, table_id: str, address: str) -> HostedTable:
        try:
            stored = await self.history.open(table_id, address)
            with self.history.catching_damage(table_id, stored):
                return self._hold(table_id, stored, address, wrote_last=not self.store.database.shared)
        finally:
            del self._loading[table_id]

    def _hold(self, table_id: str, stored: StoredTable, address: str, wrote_last: bool) -> HostedTable:
        table = Table(table_id, stored, self.settings, now())
        table.wrote_last = wrote_last
        hosted = HostedTable(table, self, address)
        if self._cluster:
            hosted.on_change.append(self._cluster.report_if_changed)
        if self.settings.open_tables:
            hosted.on_change.append(self.public_list.note_change)
        self._schedulers[table_id] = Scheduler(hosted, self._unattended, self.cpu)
        return hosted

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(self.limits.patience_seconds)
            self.allowances.forget_unused()
            self.cpu.forget_unused()
            idle = [
                table_id for table_id, scheduler in self._schedulers.items() if self._idle(scheduler.hosted)
            ]
            await asyncio.gather(*[self._schedulers.pop(table_id).stop() for table_id in idle])
            with suppress(Refuse):
                await self._expire()

    def _idle(self, hosted: HostedTable) -> bool:
        unused = time.monotonic() - hosted.used_at > _IDLE_PATIENCES * self.limits.patience_seconds
        no_bots = hosted.lost or bot_turns.next_move_in(hosted.table.state) == math.inf
        return unused and not hosted.listeners and no_bots

    async def _expire(self) -> None:
        """Deletes abandoned lobbies and old uploads. Started games never expire."""
        database, before = self.store.database, time.time() - 3600 * self.limits.lobby_hours
        await self.store.ask(database.delete, ["lobby"], before, keep=set(self._schedulers))
        await self.store.ask(database.delete_uploads, before)
        await self.store.ask(tournaments.delete_abandoned, database)


def _burst(move: Callable[[], bool], rest: bool) -> None:
    """Bots that no person is playing with would take the whole interpreter. By resting they get half."""
    began = time.thread_time()
    while move() and time.thread_time() < began + _BURST_SECONDS:
        pass
    if rest:
        time.sleep(time.thread_time() - began)
