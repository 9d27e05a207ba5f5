"""One table in memory: a cache of what the store holds, and the lock that orders its commands."""

import asyncio
import json
import logging
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from dorehami import editions
from dorehami.server.clock import Stopwatch
from dorehami.server.draft import Draft, phase_of
from dorehami.server.errors import Refuse
from dorehami.server.play import Play, reopened, replayed
from dorehami.server.presence import News, Presence
from dorehami.server.room import Room
from dorehami.server.schema.messages import ChatLine, LogEntry, Phase
from dorehami.server.store import CHAT_KEPT, ConflictError, Revision, Store, StoreError

logger = logging.getLogger("dorehami")

RECENT_ENTRIES = 120
# A player who is offline is waited for this share of the table's patience before a vote can open.
OFFLINE_PATIENCE = 1 / 4


@contextmanager
def storing() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        logger.error("The database failed: %s", error)
        raise Refuse("store_failed") from error


@dataclass
class Saved:
    """All that is known of a table from its stored revisions."""

    room: Room
    number: int = -1
    play: Play | None = None
    recent: deque[LogEntry] = field(default_factory=lambda: deque(maxlen=RECENT_ENTRIES))
    chat: deque[ChatLine] = field(default_factory=lambda: deque(maxlen=CHAT_KEPT))
    keys: dict[tuple[int | None, str], int] = field(default_factory=dict)

    @classmethod
    def read(cls, stored: Revision) -> "Saved":
        saved = cls(Room.model_validate_json(stored.room), stored.number)
        saved.chat.extend(map(json.loads, stored.chat.values()))
        if stored.phase != "lobby":
            saved.play = reopened(stored.log, saved.room.settings.banker)
            saved.recent.append(saved.play.opening())
            for entry, told in replayed(saved.play, stored.log):
                saved.recent.append(told)
                if entry.key is not None:
                    saved.keys[entry.seat, entry.key] = told["seq"]
        return saved

    def take(self, draft: Draft) -> None:
        self.number += 1
        self.room, self.play = draft.room, draft.play
        self.recent.extend(draft.told)
        self.chat.extend(draft.chat)
        self.keys.update(draft.keys)


async def load(store: Store, table: str) -> Saved:
    with storing():
        stored = await store.load(table)
    if stored is None:
        raise Refuse("no_table")
    try:
        return await asyncio.to_thread(Saved.read, stored)
    except Exception as error:  # Damage can take any form, and must stay with this one table.
        logger.error("Table %s is damaged: %s", table, type(error).__name__)
        raise Refuse("damaged") from error


class Table:
    def __init__(self, table_id: str, saved: Saved, store: Store, patience: float) -> None:
        self.id = table_id
        self.saved = saved
        self.store = store
        self.lock = asyncio.Lock()
        self.stirred = asyncio.Event()
        self.presence = Presence(patience)
        self.stopwatch = Stopwatch(saved.room.played)
        self.moved_at = time.monotonic()
        # Moves that the rules refused, so that a repeat is not played once it has become legal.
        self.refused: dict[tuple[int, str, str], Refuse] = {}
        self._shown: object = None

    @property
    def room(self) -> Room:
        return self.saved.room

    @property
    def play(self) -> Play | None:
        return self.saved.play

    @property
    def phase(self) -> Phase:
        return phase_of(self.play)

    @property
    def edition(self) -> editions.Edition:
        return self.play.game.edition_data if self.play else editions.load(self.room.settings.edition)

    def draft(self) -> Draft:
        """Hold the lock from here to `commit`."""
        room = self.room.model_copy(deep=True)
        room.played = self.stopwatch.seconds
        return Draft(room, self.play.copy() if self.play else None)

    async def commit(self, draft: Draft) -> None:
        """Stores the draft, and only then believes it and tells of it."""
        with storing():
            try:
                await self.store.save(draft.revision(self.id, self.saved.number + 1))
            except ConflictError:
                # A write that was reported lost got through after all, or another process wrote.
                self.saved = await load(self.store, self.id)
                self.announce(News(first=True))
                raise
        self.saved.take(draft)
        if draft.told:
            self.moved_at = time.monotonic()
        self.announce(News(draft.told, draft.chat))

    def announce(self, news: News | None = None) -> None:
        """Tells the watchers. With no news, only if who is here has changed."""
        self.stopwatch.run(self.phase == "playing" and not self.room.paused and self._attended())
        here = [(self.presence.here(seat), self.votable(index)) for index, seat in enumerate(self.room.seats)]
        shown = (here, self.stopwatch.running, len(self.presence.watchers))
        if news is None and shown == self._shown:
            return
        self._shown = shown
        news = news or News()
        for watcher in self.presence.watchers:
            watcher.tell(news)
        self.stirred.set()

    def watched(self) -> bool:
        return self.presence.unwatched_for() < self.presence.patience

    def _attended(self) -> bool:
        """Clocks and stand-ins must not play out a game that everyone has left for the night."""
        people = [self.room.seats[seat] for seat in self.room.people()]
        return any(map(self.presence.here, people)) if people else self.watched()

    def waited_for(self) -> list[int]:
        """The people who must decide now, and have no stand-in."""
        waiting = self.play.game.waiting if self.play else []
        return [seat for seat in self.room.people() if seat in waiting and not self.room.seats[seat].stand_in]

    def waited_seconds(self) -> float:
        return self.stopwatch.seconds - self.room.asked_at

    def votable(self, seat: int) -> bool:
        share = 1 if self.presence.here(self.room.seats[seat]) else OFFLINE_PATIENCE
        overdue = self.waited_seconds() >= self.presence.patience * share
        return overdue and not self.room.settings.banker and seat in self.waited_for()

    def decision_seconds(self) -> int | None:
        """How long the open decision may take, if a person is deciding it against a clock."""
        settings = self.room.settings
        pending = self.play.game.pending if self.play else None
        if settings.decision_seconds is None or settings.banker or pending is None or not self.waited_for():
            return None
        if pending.kind == "auction":
            return min(settings.auction_seconds, settings.decision_seconds)
        return settings.decision_seconds

    def game_seconds(self) -> float | None:
        minutes = self.room.settings.minutes or self.edition["amounts"].get("minutes")
        return None if minutes is None else 60 * minutes
