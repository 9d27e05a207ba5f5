"""Reviews of finished games. They are made one at a time in another process, and then stored."""

import asyncio
import json
import logging
import sys
from asyncio.subprocess import PIPE, STDOUT
from bisect import insort
from contextlib import suppress
from dataclasses import dataclass, field
from typing import cast

from pydantic import ValidationError

from dorehami.lab.review import METHOD
from dorehami.lab.review.shapes import Review
from dorehami.server.jobs.history import History
from dorehami.server.limits import Allowance
from dorehami.server.storage.store import Store
from dorehami.server.validation import validator
from dorehami.table.played_game import PlayedGame
from dorehami.table.protocol.messages import Reviewing
from dorehami.table.protocol.refusals import Refuse

logger = logging.getLogger("dorehami")

_COMMAND = (sys.executable, "-P", "-m", "dorehami.server.jobs.review_process")
_REVIEW = validator(Review)
_MOST_MOVES = 20_000
_MOST_SECONDS = 900
_LONGEST_LINE = 2**25
_RETRY_SECONDS = 5


@dataclass
class _Job:
    table: str
    last_hash: str
    address: str = field(compare=False)
    round: int = field(default=0, compare=False)
    progress: float = field(default=0, compare=False)


def _of_the_first_method(stored: str) -> Review | None:
    """Programs were promised such a review at once, so it is given once more while the next is made."""
    with suppress(ValueError):
        if isinstance(review := json.loads(stored), dict) and "results" in review and "method" not in review:
            return cast(Review, review)
    return None


class Reviews:
    def __init__(self, store: Store, history: History, most_queued: float, allowance: Allowance) -> None:
        self._store = store
        self._history = history
        self._most_queued = most_queued
        self._allowance = allowance
        self._queue: list[_Job] = []
        self._failed: dict[str, Refuse] = {}
        self._working: asyncio.Task[None] | None = None

    async def ask(self, table: str, play: PlayedGame, address: str) -> Reviewing:
        """Gives the review, or how far it has got. An extension or an undo makes it another game."""
        job = _Job(table, play.game.last_hash, address)
        if job not in self._queue:
            stored = await self._store.ask(self._store.database.review, table, job.last_hash) or ""
            with suppress(ValidationError):  # A damaged review is made again.
                if (review := _REVIEW.validate_json(stored))["method"] == METHOD:
                    return {"review": review, "progress": 1, "ahead": 0}
            if table in self._failed:
                raise self._failed.pop(table)
            if first := _of_the_first_method(stored):
                with suppress(Refuse):
                    self._enqueue(job)
                return {"review": first, "progress": 1, "ahead": 0}
            if play.seq > _MOST_MOVES:
                raise Refuse("too_large", f"Only a game of up to {_MOST_MOVES} moves is reviewed here.")
        self._enqueue(job)
        ahead = self._queue.index(job)
        return {"review": None, "progress": self._queue[ahead].progress, "ahead": ahead}

    def _enqueue(self, job: _Job) -> None:
        """An address's second review waits behind everyone's first, and it never has all the places."""
        if job in self._queue:
            return
        own = sum(other.address == job.address for other in self._queue)
        if len(self._queue) >= self._most_queued or own >= max(2, self._most_queued / 4):
            raise Refuse("too_fast", "Too many reviews are waiting.", {"retry_after": _RETRY_SECONDS})
        self._allowance.spend(job.address)
        job.round = own + (self._queue[0].round if self._queue else 0)
        insort(self._queue, job, lo=bool(self._queue), key=lambda queued: queued.round)
        self._working = self._working or asyncio.create_task(self._work())

    async def close(self) -> None:
        if self._working:
            self._working.cancel()
            await asyncio.wait([self._working])

    async def _work(self) -> None:
        while self._queue:
            job = self._queue[0]
            try:
                async with asyncio.timeout(_MOST_SECONDS):
                    await self._review(job)
            except Refuse as refuse:
                if refuse.code != "too_fast":  # That is one address's alone, and asking again mends it.
                    self._failed[job.table] = refuse
            except Exception:
                logger.exception("The review of table %s failed", job.table)
                self._failed[job.table] = Refuse("internal")
            del self._queue[0]
        self._working = None

    async def _review(self, job: _Job) -> None:
        record = b"".join([piece async for piece in self._history.record_json(job.table, job.address)])
        process = await asyncio.create_subprocess_exec(
            *_COMMAND, stdin=PIPE, stdout=PIPE, stderr=STDOUT, limit=_LONGEST_LINE
        )
        assert process.stdin and process.stdout
        line = b""
        try:
            process.stdin.write(record)
            process.stdin.close()
            async for line in process.stdout:
                with suppress(ValueError):
                    job.progress = float(line)
            if await process.wait():
                raise RuntimeError(f"its process ended with {process.returncode}: {line!r}")
        finally:
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()
        await self._store.ask(self._store.database.keep_review, job.table, job.last_hash, line.decode())
