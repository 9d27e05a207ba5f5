"""What a table does by itself: bots move, clocks run out, and a host who has gone is replaced.

Every node that holds a table drives it, and the store takes each revision from one of them only.
"""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, suppress

from pydantic_core import from_json

from dorehami.server.botplay import Bots, next_seat, pause_after, unattended
from dorehami.server.errors import Refuse
from dorehami.server.play import by_the_table
from dorehami.server.table import Table

logger = logging.getLogger("dorehami")

Chore = Callable[[], Awaitable[None]]

# Who is here, and who may be voted on, is counted again this often in each `patience_seconds`.
_TICKS = 12
_RETRY_SECONDS = 1.0
# After a crash the clocks go back at most this far, which is in the players' favour.
_CHECKPOINT_SECONDS = 10.0
# How long a chore is left to the node that wrote last, so that two seldom do the same work.
_TAKEOVER_SECONDS = 1.5


class Driver:
    def __init__(self, table: Table, back_room: asyncio.Lock) -> None:
        self.table = table
        self._back_room = back_room
        self._bots = Bots()
        self._tick_seconds = table.presence.patience / _TICKS
        self._timer: asyncio.TimerHandle | None = None
        self._working: asyncio.Task[None] | None = None
        self._stopped = False
        table.on_change.append(self._stir)
        table.announce()

    async def stop(self) -> None:
        """Lets a chore finish, and stores the clocks."""
        self._stopped = True
        if self._timer:
            self._timer.cancel()
        if self._working:
            await self._working
        self.table.on_change.clear()
        self.table.stopwatch.run(False)
        if self.table.ours and self._checkpoint_in() <= 0:
            with suppress(Refuse):
                await self.table.attempt(self._checkpoint)

    async def hurry(self) -> None:
        """Lets bots with no pace answer a script's move before it looks again."""

        async def move_bots() -> None:
            if self.table.room.settings.pace == "instant" and self.bots_in() <= 0:
                await self._move_bots()

        with suppress(Refuse):  # The script's own move is stored; the bots will be tried again.
            await self.table.attempt(move_bots)

    # When

    def _stir(self, _: Table) -> None:
        if not self._working:
            seconds = self._next()[0]
            if self._timer is None or seconds < self._timer.when() - asyncio.get_running_loop().time():
                self._wake_in(min(seconds, self._tick_seconds))

    def _wake_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        if not self._stopped and not self.table.lost:
            self._timer = asyncio.get_running_loop().call_later(max(seconds, 0), self._tick)

    def _tick(self) -> None:
        self.table.announce()
        seconds, _ = self._next()
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if seconds <= 0:
            self._working = asyncio.create_task(self._work())
        elif seconds < math.inf or self.table.presence.overall.watched:
            self._wake_in(min(seconds, self._tick_seconds))

    async def _work(self) -> None:
        async def what_is_due() -> None:
            seconds, chore = self._next()
            if seconds <= 0 and not self._stopped:
                await chore()

        rest = 0.0
        try:
            async with self._turn_to_think():
                await self.table.attempt(what_is_due)
        except Exception as error:
            if not isinstance(error, Refuse):
                logger.exception("Table %s could not go on", self.table.id)
            rest = _RETRY_SECONDS
        self._working = None
        self._wake_in(rest)

    @asynccontextmanager
    async def _turn_to_think(self) -> AsyncIterator[None]:
        """Bots that no person is playing with would take the whole interpreter. Together they get half."""
        if not self.table.play or not unattended(self.table.room, self.table.play):
            yield
            return
        async with self._back_room:
            began = time.monotonic()
            yield
            await asyncio.sleep(min(time.monotonic() - began, _RETRY_SECONDS))

    def _next(self) -> tuple[float, Chore]:
        seconds, chore = min(self._chores(), key=lambda due: due[0])
        return seconds if self.table.ours else seconds + _TAKEOVER_SECONDS, chore

    def _chores(self) -> Iterator[tuple[float, Chore]]:
        """Each with the seconds until it is due."""
        table = self.table
        if table.play and table.stopwatch.running:
            if (limit := table.game_seconds()) and table.play.clock_can_end_it():
                yield limit - table.stopwatch.seconds, self._call_time
            if allowed := table.decision_seconds():
                yield allowed - table.waited_seconds(), self._call_stand_ins
        if self._heir() is not None:
            yield -math.inf, self._replace_host
        yield self.bots_in(), self._move_bots
        yield self._checkpoint_in(), self._checkpoint

    def bots_in(self) -> float:
        table = self.table
        room, play = table.saved.room, table.saved.play
        if play is None or table.lost or next_seat(room, play, table.stopwatch.running) is None:
            return math.inf
        since = time.monotonic() - table.moved_at
        if room.settings.pace == "instant":
            return -since
        if not table.presence.overall.watched:
            return math.inf
        return pause_after(from_json(table.saved.recent[-1]), room) - since

    def _checkpoint_in(self) -> float:
        table = self.table
        if table.game_seconds() is None and table.room.settings.decision_seconds is None:
            return math.inf
        unsaved = table.stopwatch.seconds - table.saved.played
        if table.stopwatch.running:
            return _CHECKPOINT_SECONDS - unsaved
        return 0 if table.ours and unsaved > 1 else math.inf

    def _heir(self) -> int | None:
        room, presence = self.table.room, self.table.presence
        if room.host is not None and not presence.gone(room, room.host):
            return None
        return next((seat for seat in room.people() if seat in presence.overall.here), None)

    # What

    async def _move_bots(self) -> None:
        draft = self.table.draft()
        await asyncio.to_thread(self._bots.play, draft, self.table.stopwatch.running)
        await self.table.commit(draft)

    async def _call_time(self) -> None:
        draft = self.table.draft()
        draft.move(by_the_table("time"))
        await self.table.commit(draft)

    async def _call_stand_ins(self) -> None:
        draft = self.table.draft()
        for seat in self.table.waited_for():
            draft.edit_room().seats[seat].stand_in = True
        await self.table.commit(draft)

    async def _replace_host(self) -> None:
        draft = self.table.draft()
        draft.edit_room().host = self._heir()
        await self.table.commit(draft)

    async def _checkpoint(self) -> None:
        await self.table.commit(self.table.draft())
