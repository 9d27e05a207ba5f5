"""What a table does by itself: bots move, clocks run out, and a host who has gone is replaced."""

import asyncio
import logging
import time
from contextlib import suppress

from dorehami.server.botplay import Bots, next_seat, pause_after
from dorehami.server.errors import Refuse
from dorehami.server.play import Entry
from dorehami.server.table import Table

logger = logging.getLogger("dorehami")

_TICK_SECONDS = 0.5
_RETRY_SECONDS = 1.0
# After a crash the clocks go back at most this far, which is in the players' favour.
_CHECKPOINT_SECONDS = 10.0


class Driver:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._bots = Bots()
        self._stopping = False
        self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        """Never by cancelling: that could come between the store's write and memory's."""
        self._stopping = True
        self.table.stirred.set()
        await self._task
        self.table.stopwatch.run(False)
        with suppress(Refuse):
            async with self.table.lock:
                await self._checkpoint()

    async def catch_up(self) -> None:
        """Lets bots with no pace answer a script's move before it looks again."""
        with suppress(Refuse):  # The script's own move is stored; the bots will be tried again.
            async with self.table.lock:
                if self.table.room.settings.pace == "instant":
                    await self._move_bots()

    def bot_due_in(self) -> float | None:
        table = self.table
        if table.play is None or next_seat(table.room, table.play, table.stopwatch.running) is None:
            return None
        if table.room.settings.pace != "instant" and not table.watched():
            return None
        return table.moved_at + pause_after(table.saved.recent[-1], table.room, table.play) - time.monotonic()

    async def _run(self) -> None:
        while not self._stopping:
            try:
                async with self.table.lock:
                    wait = await self._step()
            except Exception as error:
                if not isinstance(error, Refuse):
                    logger.exception("Table %s could not go on", self.table.id)
                wait = _RETRY_SECONDS
            if self._stopping:
                return
            self.table.stirred.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self.table.stirred.wait()

    async def _step(self) -> float | None:
        """Does what is due, and says how soon to look again: with None, not until it is stirred."""
        self.table.announce()
        await self._run_clocks()
        await self._replace_host()
        await self._move_bots()
        await self._checkpoint()
        due = self.bot_due_in()
        if due is not None:
            return min(max(due, 0), _TICK_SECONDS)
        return _TICK_SECONDS if self.table.watched() or self.table.stopwatch.running else None

    async def _move_bots(self) -> None:
        due = self.bot_due_in()
        if due is not None and due <= 0:
            draft = self.table.draft()
            await asyncio.to_thread(self._bots.play, draft, self.table.stopwatch.running)
            await self.table.commit(draft)

    async def _run_clocks(self) -> None:
        table = self.table
        if table.play is None or not table.stopwatch.running:
            return
        limit = table.game_seconds()
        if limit is not None and table.stopwatch.seconds >= limit and table.play.clock_can_end_it():
            draft = table.draft()
            draft.move(Entry(seat=None, action="time", by="table"))
            await table.commit(draft)
        allowed = table.decision_seconds()
        if allowed is not None and table.waited_seconds() >= allowed:
            draft = table.draft()
            for seat in table.waited_for():
                draft.room.seats[seat].stand_in = True
            await table.commit(draft)

    async def _replace_host(self) -> None:
        room, presence = self.table.room, self.table.presence
        if room.host is None or presence.gone(room.seats[room.host]):
            heir = next((seat for seat in room.people() if presence.here(room.seats[seat])), None)
            if heir is not None:
                draft = self.table.draft()
                draft.room.host = heir
                await self.table.commit(draft)

    async def _checkpoint(self) -> None:
        table = self.table
        timed = table.game_seconds() is not None or table.room.settings.decision_seconds is not None
        unsaved = table.stopwatch.seconds - table.room.played
        if timed and unsaved > (_CHECKPOINT_SECONDS if table.stopwatch.running else _TICK_SECONDS):
            await table.commit(table.draft())
