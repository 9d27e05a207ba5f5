"""Hosts players and circles: runs their requests on the database, and tells them of ends and reviews."""

import asyncio
import json
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from dorehami.circles import following, layout, players
from dorehami.circles.documents import Documents
from dorehami.circles.outcomes import Outcome
from dorehami.circles.protocol import PLAYER_PREFIX
from dorehami.server.clock import now
from dorehami.server.jobs.queues import JobQueue
from dorehami.server.storage import documents as sql
from dorehami.server.storage.database import ConflictError, StoreError
from dorehami.server.tables.endings import OWN_ADDRESS
from dorehami.server.tables.hosted_table import HostedTable
from dorehami.table import codes
from dorehami.table.protocol.refusals import Refuse

if TYPE_CHECKING:
    from dorehami.server.tables.open_tables import OpenTables

T = TypeVar("T")

logger = logging.getLogger("dorehami")

_MOST_ATTEMPTS = 50
_REVIEWS_AT_ONCE = 2
_REVIEWING_SECONDS = 1
_IDLE_SECONDS = 30


def player_keys(tokens: Iterable[str]) -> set[str]:
    """Gives the hashes of those tokens that are a player's."""
    return {codes.hashed(token) for token in tokens if token.startswith(PLAYER_PREFIX)}


class Circles:
    def __init__(self, tables: "OpenTables") -> None:
        self._tables = tables
        self._queue = JobQueue("circles", tables.cpu)
        self._review_due = asyncio.Event()
        tables.endings.listeners.append(self._hear)

    async def run(self, address: str, request: Callable[[Documents], T]) -> T:
        """Runs a request, again if another came first, and stores what it wrote."""
        try:
            answer, added = await self._queue.run(address, partial(self._attempt, request))
        except StoreError as error:
            self._tables.store.report(error)
            raise Refuse("store_failed") from None
        self._tables.allowances.stored.charge(address, added)
        return answer

    async def outcome(self, hosted: HostedTable, address: str) -> Outcome:
        outcome = Outcome.of(hosted.id, hosted.table.state.stored)
        if not outcome.places:
            return outcome
        log = b"".join([piece async for piece in self._tables.history.log_json(hosted.id, address)])
        return await self._queue.run(address, lambda: outcome.with_log(json.loads(log)["log"]))

    async def seats_behind(self, tokens: Iterable[str], hosted: HostedTable, address: str) -> set[str]:
        """A player's token stands for their seats' tokens. This gives the hashes of those at one table."""
        if not (own := player_keys(tokens)):
            return set()
        hashes = await self.run(address, partial(players.seat_hashes, token_hashes=own))
        return hashes.intersection(seat.token_hash for seat in hosted.table.state.room.seats)

    async def keys_in_use(self, keys: set[str]) -> set[str]:
        """This is asked before a move, so it does not wait behind the circles' other work."""
        store = self._tables.store
        return await store.ask(sql.existing, store.database, layout.KEYS, keys)

    async def follow_rematch(self, earlier: HostedTable, rematch: str, address: str) -> None:
        seat_ids = [seat.id for seat in earlier.table.state.room.seats]
        await self.run(address, lambda kept: following.follow_rematch(kept, earlier.id, seat_ids, rematch))
        self._tables.endings.tell_soon()

    async def keep_reviewing(self) -> None:
        """The list of games that want a review is stored, so a restart loses none of them."""
        while True:
            self._review_due.clear()
            waiting: list[str] = []
            with suppress(Refuse):
                waiting = await self.run(
                    OWN_ADDRESS, lambda kept: kept.latest(layout.UNREVIEWED, _REVIEWS_AT_ONCE)
                )
                for table_id in waiting:
                    await self._review(table_id)
            with suppress(TimeoutError):
                async with asyncio.timeout(_REVIEWING_SECONDS if waiting else _IDLE_SECONDS):
                    await self._review_due.wait()

    def _attempt(self, request: Callable[[Documents], T]) -> tuple[T, int]:
        database = self._tables.store.database
        for _ in range(_MOST_ATTEMPTS):
            with sql.reading(database) as reader:
                kept = Documents(reader, now().unix, self._tables.settings.random)
                answer = request(kept)
            with suppress(ConflictError):
                return answer, sql.store(database, kept)
        raise Refuse("store_failed")

    async def _hear(self, hosted: HostedTable) -> None:
        if await self.run(OWN_ADDRESS, lambda kept: kept.get(layout.FOLLOWED, hosted.id)):
            await self.run(
                OWN_ADDRESS, partial(following.hear, outcome=await self.outcome(hosted, OWN_ADDRESS))
            )
            self._review_due.set()

    async def _review(self, table_id: str) -> None:
        """A game that cannot be reviewed still counts, and is not tried again."""
        try:
            hosted = await self._tables.open(table_id, OWN_ADDRESS)
            play = hosted.table.finished_game()
            review = (await self._tables.reviews.ask(table_id, play, OWN_ADDRESS))["review"]
            if review and "method" in review:  # One of the first method is being made again.
                outcome = await self.outcome(hosted, OWN_ADDRESS)
                if outcome.started.game.last_hash == play.game.last_hash:
                    await self.run(OWN_ADDRESS, partial(following.hear, outcome=outcome.with_review(review)))
            return
        except Refuse as refuse:
            if refuse.code in ("too_fast", "store_failed"):
                return
        except Exception:
            logger.exception("The review of table %s could not be counted", table_id)
        await self.run(OWN_ADDRESS, lambda kept: kept.delete(layout.UNREVIEWED, table_id))
