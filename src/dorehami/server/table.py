"""One table in memory: a cache of what the store holds, and the lock that orders its commands."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from dorehami.server import logs, metrics, telling
from dorehami.server.clock import Stopwatch
from dorehami.server.draft import Draft
from dorehami.server.errors import RULES_REFUSE, Refuse
from dorehami.server.play import Play
from dorehami.server.presence import News, Presence
from dorehami.server.room import Room
from dorehami.server.saved import RECENT_ENTRIES, Saved, phase_of
from dorehami.server.schema.messages import LogEntry, Phase, Refusal
from dorehami.server.store.database import ConflictError
from dorehami.server.store.store import Store

T = TypeVar("T")

# A player who is offline is waited for this share of the table's patience before a vote can open.
_OFFLINE_PATIENCE = 1 / 4
_MOST_ATTEMPTS = 50
# These may be wrong only because this node has not heard the latest.
_MAY_BE_STALE = (401, 403, RULES_REFUSE)


def replay(
    table: str, saved: Saved, stored: dict[int, str], telling: float = RECENT_ENTRIES
) -> list[LogEntry]:
    try:
        return saved.replay(stored, telling)
    except Exception as error:  # Damage can take any form, and must stay with this one table.
        facts = {"table": table, "revision": saved.number + 1, "error": type(error).__name__}
        logs.event(
            "table_damaged",
            "Table {table} is damaged by revision {revision}: {error}",
            logging.ERROR,
            **facts,
        )
        raise Refuse("damaged") from None


async def load(store: Store, table: str, telling: float = RECENT_ENTRIES) -> tuple[Saved, list[LogEntry]]:
    stored = await store.ask(store.database.changes, table)
    if not stored:
        raise Refuse("no_table")
    saved = Saved()
    return saved, await asyncio.to_thread(replay, table, saved, stored, telling)


async def record_of(store: Store, table: str) -> dict[str, Any]:
    """From the store, because a table in memory keeps no history."""
    saved, _ = await load(store, table, telling=0)
    if saved.play is None or not saved.play.game.winners:
        raise Refuse("not_over")
    return await asyncio.to_thread(saved.play.game.record)


class Table:
    def __init__(self, table_id: str, saved: Saved, store: Store, patience: float) -> None:
        self.id = table_id
        self.saved = saved
        self.store = store
        self.presence = Presence(patience)
        self.stopwatch = Stopwatch(saved.played)
        self.moved_at = time.monotonic()
        # Whether this node wrote the latest revision. That node goes first with the bots and the clocks.
        self.ours = not store.database.shared
        # Deleted or damaged since it was opened.
        self.lost = False
        # The seats that a vote may be opened on.
        self.votable: list[int] = []
        # Moves that the rules refused, so that a repeat is not played once it has become legal.
        self.refused: dict[tuple[int, str, str], Refusal] = {}
        self.on_change: list[Callable[[Table], None]] = []
        self._lock = asyncio.Lock()
        if saved.play:
            saved.play.forget_moves()

    @property
    def room(self) -> Room:
        return self.saved.room

    @property
    def play(self) -> Play | None:
        return self.saved.play

    @property
    def phase(self) -> Phase:
        return phase_of(self.saved.play)

    # Changing

    async def attempt(self, work: Callable[[], Awaitable[T]]) -> T:
        """Runs `work` alone at this table, and again if another node turns out to have come first."""
        async with self._lock:
            for _ in range(_MOST_ATTEMPTS):
                if self.lost:
                    raise Refuse("no_table")
                try:
                    return await work()
                except ConflictError:
                    metrics.CONFLICTS.inc()
                    await self._catch_up()
                except Refuse as refuse:
                    stale = self.store.database.shared and refuse.status in _MAY_BE_STALE
                    if not (stale and await self._catch_up()):
                        raise
            raise Refuse("store_failed")

    def draft(self) -> Draft:
        """Only within `attempt`, as is `commit`."""
        return Draft(self.saved, self.stopwatch.seconds)

    async def commit(self, draft: Draft) -> None:
        """Stores the draft, and only then believes it and tells of it."""
        revision, before = draft.revision(self.id), self.saved.play
        try:
            await self.store.save(revision)
        except Refuse:
            self.stopwatch.set(self.saved.played)  # Nobody loses time while nothing can be played.
            raise
        self.saved.take(draft.change, draft.room, draft.play, draft.told)
        self.ours = True
        news = News(draft.told, draft.change.get("chat", []))
        if "moves" in draft.change:
            metrics.ACTIONS.inc(len(draft.change["moves"]))
        if revision.listing:
            logs.event("table_changed", "Table {table} is {phase}", table=self.id, phase=self.phase)
        only_moves = before and draft.told and not revision.listing and "room" not in draft.change
        self._tell(news, before if only_moves else None)

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def _catch_up(self) -> bool:
        """Takes what other nodes have stored, and says whether there was any."""
        saved = self.saved
        stored = await self.store.ask(self.store.database.changes, self.id, saved.number)
        if self.lost or stored.pop(saved.number, None) is None:
            self._lose()
            raise Refuse("no_table")
        if not stored:
            return False
        room, seq, last_said = (
            saved.room,
            saved.play and saved.play.seq,
            saved.chat[-1]["id"] if saved.chat else 0,
        )
        before = saved.play
        saved.play = before and before.copy()
        try:
            told = replay(self.id, saved, stored)
        except Refuse:
            self._lose()
            raise
        self.stopwatch.set(saved.played)
        self.ours = False
        skipped = bool(told) and told[0]["seq"] > (seq or 0) + 1
        news = News(told, [line for line in saved.chat if line["id"] > last_said], first=skipped)
        only_moves = (
            told and not skipped and not news.chat and saved.room is room and phase_of(before) == self.phase
        )
        self._tell(news, before if only_moves else None)
        return True

    def _lose(self) -> None:
        self.lost = True
        for watcher in self.presence.watchers:
            watcher.drop()

    # Telling

    def _tell(self, news: News, before: Play | None) -> None:
        """With the game as it was `before`, where nothing but the game has changed."""
        if news.log and self.saved.play:
            self.saved.play.forget_moves()
            self.moved_at = time.monotonic()
        if before is None or self.votable:
            return self.announce(news)
        if self.presence.watchers:
            news.moved = telling.moved(self, before, news.log)
        self._spread(news)

    def announce(self, news: News | None = None) -> None:
        """Counts who is here, and tells the watchers. With no news, only if that has changed."""
        presence = self.presence
        was = presence.local, presence.overall, self.votable
        presence.count(self.room)
        # Clocks and stand-ins must not play out a game that everyone has left for the night.
        attended = bool(presence.overall.here) if self.room.people() else presence.overall.watched
        self.stopwatch.run(attended and self.phase == "playing" and not self.room.paused)
        self.votable = [seat for seat in self.waited_for() if self._overdue(seat)]
        if news or was != (presence.local, presence.overall, self.votable):
            self._spread(news or News())

    def _spread(self, news: News) -> None:
        for watcher in self.presence.watchers:
            watcher.tell(news)
        for callback in self.on_change:
            callback(self)

    # Clocks

    def waited_for(self) -> list[int]:
        """The people who must decide now, and have no stand-in."""
        play, seats = self.saved.play, self.saved.room.seats
        waiting = play.seen["waiting"] if play else []
        return [seat for seat in waiting if seats[seat].bot is None and not seats[seat].stand_in]

    def waited_seconds(self) -> float:
        return self.stopwatch.seconds - self.saved.asked_at

    def _overdue(self, seat: int) -> bool:
        share = 1 if seat in self.presence.overall.here else _OFFLINE_PATIENCE
        return not self.room.settings.banker and self.waited_seconds() >= self.presence.patience * share

    def decision_seconds(self) -> int | None:
        """How long the open decision may take, if a person is deciding it against a clock."""
        play, settings = self.saved.play, self.saved.room.settings
        if settings.decision_seconds is None or settings.banker or play is None or not self.waited_for():
            return None
        pending = play.seen["pending"]
        if pending and pending["kind"] == "auction":
            return min(settings.auction_seconds, settings.decision_seconds)
        return settings.decision_seconds

    def game_seconds(self) -> float | None:
        minutes = self.saved.room.settings.minutes or self.saved.edition["amounts"].get("minutes")
        return None if minutes is None else 60 * minutes
